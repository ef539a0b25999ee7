//! `make24 doctor`: what stands between this set-up and a running bot.

use std::io::Write;

use super::{Failure, block_on};
use crate::{
    config::{Config, Variables},
    discord,
    finding::Finding,
    store,
};

/// Says whether the bot can run.
pub fn run(out: &mut impl Write) -> Result<bool, Failure> {
    let findings = block_on(async { Ok(examine().await) })?;
    findings.iter().try_for_each(|finding| writeln!(out, "{finding}"))?;
    let can_run = !findings.iter().any(Finding::is_fatal);
    writeln!(
        out,
        "{}",
        if can_run { "The bot can run." } else { "The bot cannot run until each FAIL is mended." }
    )?;
    Ok(can_run)
}

/// A fault on one side does not hide those on the other.
async fn examine() -> Vec<Finding> {
    let variables = match Variables::load() {
        Ok(variables) => variables,
        Err(error) => return vec![Finding::fatal("settings", error)],
    };
    let location = variables.database();
    let mut findings = match Config::new(&variables) {
        Ok(config) => discord::checkup::check(&config).await,
        Err(error) if location.as_ref().is_err_and(|same| same.to_string() == error.to_string()) => {
            Vec::new()
        }
        Err(error) => vec![Finding::fatal(if variables.has_token() { "settings" } else { "token" }, error)],
    };
    match location {
        Ok(location) => findings.extend(store::checkup::check(&location).await),
        Err(error) => findings.push(Finding::fatal("database", error)),
    }
    findings
}
