//! `/config`.

use serenity::all::CreateAutocompleteResponse;

use super::{App, Reply, Request};
use crate::{
    discord::membership,
    game::{Change, Zone},
    service::Result,
    text::{Language, say},
};

pub async fn show(app: &App, Request { language, visit, .. }: &Request) -> Result<Reply> {
    let settings = app.service.server(visit.place.server()).await?.settings;
    Ok(Reply::private(format!(
        "{}\n{}",
        language.rules(&settings, &visit.nesting),
        language.server_settings(&settings, app.service.now())
    )))
}

pub async fn change(app: &App, Request { language, visit, .. }: &Request, change: &Change) -> Result<Reply> {
    let mut warning = None;
    if let &Change::Daily { channel, here, role, .. } = change {
        if let Some(refusal) = super::refuse_if_absent(app, *language, visit.place).await {
            return Ok(refusal);
        }
        let channel = channel
            .or(app.service.server(visit.place.server()).await?.settings.daily_channel)
            .unwrap_or(here);
        let (lacking, pings) = membership::check_posting(app, visit.place.server(), channel, role).await;
        if !lacking.is_empty() {
            let (channel, permissions) = (format!("<#{channel}>"), language.permissions(&lacking));
            return Ok(Reply::private(say!(
                language,
                "refuse-lacking-there",
                channel = channel,
                permissions = permissions
            )));
        }
        warning = (!pings).then(|| format!("\n{}", say!(language, "config-no-ping")));
    }
    let settings = app.service.configure(visit, change.clone()).await?;
    let changed = match change {
        Change::Reset(None) => return Ok(Reply::private(say!(language, "config-reset"))),
        Change::Rule(_, channel) | Change::Reset(channel) => language.rules(&settings, channel.as_slice()),
        _ => language.server_settings(&settings, app.service.now()),
    };
    Ok(Reply::private(format!(
        "{}\n{changed}{}",
        say!(language, "config-saved"),
        warning.unwrap_or_default()
    )))
}

pub fn suggest_zones(language: Language, typed: &str) -> Reply {
    let zones = Zone::suggest(typed, language.code().starts_with("zh")).into_iter();
    Reply::Suggestions(zones.fold(CreateAutocompleteResponse::new(), |choices, (label, zone)| {
        choices.add_string_choice(label, zone.name())
    }))
}
