//! `make24 doctor`, which checks the set-up and reports whatever would keep the bot from running.

use std::{
    io::{ErrorKind, Write},
    net::{SocketAddr, TcpListener},
};

use itertools::Itertools;

use super::{Failure, block_on};
use crate::{
    config::{Config, Variables},
    discord,
    finding::Finding,
    store,
    text::{Language, say},
};

/// Prints the findings. Returns true if the bot can run.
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

/// Runs every check, even after one has failed. A check is skipped only if it needs the part that is faulty.
async fn examine() -> Vec<Finding> {
    let (variables, bad_lines) = Variables::load_what_is_readable();
    let (config, problems) = Config::read(&variables);
    let is_bad =
        |names: &[&str]| problems.iter().any(|problem| names.contains(&&*problem.variable.to_uppercase()));

    let mut findings: Vec<_> = bad_lines.iter().map(|line| Finding::fatal("settings", line)).collect();
    findings.extend(variables.warnings().into_iter().map(|warning| Finding::warning("settings", warning)));
    findings.extend(problems.iter().map(|problem| Finding::fatal(topic_of(&problem.variable), problem)));
    // An unreadable line may have named another database or another address for Discord.
    let (skips_all, for_the_line) = (!bad_lines.is_empty(), "mend .env first, as it may say where to look");

    if skips_all
        || is_bad(&["DISCORD_TOKEN", "DISCORD_TOKEN_FILE", "DISCORD_API_URL", "HTTPS_PROXY", "ALL_PROXY"])
    {
        let reason = if skips_all { for_the_line } else { "they need the token and the way to Discord" };
        if !is_bad(&["DISCORD_TOKEN", "DISCORD_TOKEN_FILE"]) {
            let reason = if skips_all { for_the_line } else { "it needs the way to Discord" };
            findings.push(Finding::skipped("token", reason));
        }
        findings.push(Finding::skipped(discord::checkup::TOPICS, reason));
    } else {
        findings.extend(discord::checkup::check(&config).await);
    }
    findings.extend(config.metrics_addr.map(check_port));
    if skips_all || is_bad(&["DATABASE_URL"]) {
        let reason = if skips_all { for_the_line } else { "they need DATABASE_URL" };
        findings.push(Finding::skipped("database and disk", reason));
    } else {
        findings.extend(store::database::checkup::check(&config.database).await);
    }
    findings.extend(check_fonts());
    findings
}

/// Returns a warning for each package of fonts that some language's worksheets lack.
fn check_fonts() -> impl Iterator<Item = Finding> {
    let lacking = Language::all().filter(|language| !language.can_be_printed());
    let by_package = lacking.into_group_map_by(|language| say!(language, "worksheet-font-package"));
    by_package.into_iter().sorted_by_key(|(package, _)| package.clone()).map(|(package, languages)| {
        let codes = languages.iter().map(|language| language.code()).join(", ");
        Finding::warning(
            "fonts",
            format!("worksheets in {codes} fall back to English; install the package {package}"),
        )
    })
}

fn topic_of(variable: &str) -> &'static str {
    match variable {
        "DISCORD_TOKEN" | "DISCORD_TOKEN_FILE" => "token",
        "DATABASE_URL" => "database",
        _ => "settings",
    }
}

fn check_port(address: SocketAddr) -> Finding {
    match TcpListener::bind(address) {
        Ok(_) => Finding::good("METRICS_ADDR", format!("{address} is free")),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Finding::fatal(
            "METRICS_ADDR",
            format!(
                "{address} is in use; choose another port, or stop what listens there, which may be the bot itself"
            ),
        ),
        Err(error) => Finding::fatal("METRICS_ADDR", format!("cannot listen on {address}: {error}")),
    }
}
