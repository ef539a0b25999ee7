//! `/config`.

use serenity::all::CreateAutocompleteResponse;

use super::{App, Reply, Request};
use crate::{
    game::{Calendar, Change},
    service::Result,
    text::say,
};

const SUGGESTION_LIMIT: usize = 25;

pub async fn show(app: &App, Request { language, visit, .. }: &Request) -> Result<Reply> {
    let settings = app.service.server(visit.place.server()).await?.settings;
    Ok(Reply::private(format!(
        "{}\n{}",
        language.rules(&settings, &visit.nesting),
        language.server_settings(&settings)
    )))
}

pub async fn change(app: &App, Request { language, visit, .. }: &Request, change: &Change) -> Result<Reply> {
    let settings = app.service.configure(visit, change.clone()).await?;
    let changed = match change {
        Change::Reset(None) => return Ok(Reply::private(say!(language, "config-reset"))),
        Change::Rule(_, channel) | Change::Reset(channel) => language.rules(&settings, channel.as_slice()),
        _ => language.server_settings(&settings),
    };
    Ok(Reply::private(format!("{}\n{changed}", say!(language, "config-saved"))))
}

pub fn suggest_zones(typed: &str) -> Reply {
    let zones = Calendar::zones_like(typed).into_iter().take(SUGGESTION_LIMIT);
    Reply::Suggestions(
        zones
            .fold(CreateAutocompleteResponse::new(), |choices, zone| choices.add_string_choice(&zone, &zone)),
    )
}
