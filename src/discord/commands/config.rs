//! `/config`.

use std::ops::RangeInclusive;

use serenity::all::CreateAutocompleteResponse;

use super::{App, Command, Reply, Request, required};
use crate::{
    game::{CARD_COUNTS, Calendar, Change, Refusal, Rule, TIMER_SECONDS},
    puzzle::{CARD_VALUES, Operations, TARGETS},
    service::Result,
    text::{Language, say},
};

pub const DAILY_CAPS: RangeInclusive<u32> = 0..=1_000_000;
const SUGGESTION_LIMIT: usize = 25;

pub async fn run(app: &App, request: &Request, command: &Command) -> Result<Reply> {
    let (language, visit) = (request.language, &request.visit);
    if command.subcommand() == "show" {
        let settings = app.service.server(visit.place.server).await?.settings;
        return Ok(Reply::private(format!(
            "{}\n{}",
            language.rules(&settings, &visit.nesting),
            language.server_settings(&settings)
        )));
    }
    let change = read_change(command)?;
    let settings = app.service.configure(visit, change.clone()).await?;
    let changed = match change {
        Change::Reset(None) => return Ok(Reply::private(say!(language, "config-reset"))),
        Change::Rule(_, channel) | Change::Reset(channel) => language.rules(&settings, channel.as_slice()),
        _ => language.server_settings(&settings),
    };
    Ok(Reply::private(format!("{}\n{changed}", say!(language, "config-saved"))))
}

fn read_change(command: &Command) -> Result<Change, Refusal> {
    let channel = command.channel();
    let rule = |rule| Change::Rule(rule, channel);
    let enabled = || required(command.flag("enabled"));
    Ok(match command.subcommand() {
        "range" => {
            rule(Rule::Range(command.within("min", &CARD_VALUES)?, command.within("max", &CARD_VALUES)?))
        }
        "cards" => rule(Rule::Cards(command.within("count", &CARD_COUNTS)?)),
        "target" => rule(Rule::Target(command.within("number", &TARGETS)?)),
        "timer" => rule(Rule::Timer(command.within("seconds", &TIMER_SECONDS)?)),
        "difficulty" => rule(Rule::Level(command.choice("level"))),
        "fractions" => rule(Rule::Fractions(enabled()?)),
        "powers" => rule(Rule::Operations(if enabled()? { Operations::Powers } else { Operations::Classic })),
        "impossible" => rule(Rule::Impossible(enabled()?)),
        "channels" => channel.map_or(Change::AllowAll, |channel| {
            Change::Allow(channel, command.flag("allowed").unwrap_or(true))
        }),
        "language" => Change::Language(Language::of(command.text("language")).code().to_owned()),
        "timezone" => Change::Timezone(required(command.text("zone"))?.to_owned()),
        "daily" => Change::DailyChannel(channel),
        "cap" => Change::DailyCap(Some(command.within("points", &DAILY_CAPS)?.into()).filter(|&cap| cap > 0)),
        "reset" => Change::Reset(channel),
        _ => return Err(Refusal::UnknownRequest),
    })
}

pub fn suggest_zones(typed: &str) -> Reply {
    let zones = Calendar::zones_like(typed).into_iter().take(SUGGESTION_LIMIT);
    Reply::Suggestions(
        zones
            .fold(CreateAutocompleteResponse::new(), |choices, zone| choices.add_string_choice(&zone, &zone)),
    )
}
