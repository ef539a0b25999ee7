//! `/config`.

use serenity::all::CreateAutocompleteResponse;

use super::{App, Reply, Request};
use crate::{
    discord::{membership, roles},
    game::{Change, Preset, Refusal, Rule, Zone},
    service::Result,
    text::{Language, say},
};

pub async fn show(app: &App, Request { language, visit, .. }: &Request) -> Result<Reply> {
    let settings = app.service.server(visit.place.server()).await?.settings;
    Ok(Reply::private(format!(
        "{}\n{}",
        language.rules(&settings, &visit.nesting, |_| true),
        language.server_settings(&settings, app.service.now())
    )))
}

pub async fn change(
    app: &App,
    request @ Request { language, visit, .. }: &Request,
    change: &Change,
) -> Result<Reply> {
    let server = visit.place.server();
    let posts_in = match *change {
        Change::Daily { channel, here, role, .. } => {
            Some((channel.or(app.service.server(server).await?.settings.daily_channel).unwrap_or(here), role))
        }
        Change::Schedule(Some(schedule)) => Some((schedule.channel, schedule.role)),
        Change::Seasons(Some((_, channel))) => Some((channel, None)),
        _ => None,
    };
    if (posts_in.is_some() || matches!(change, Change::Champion(Some(_))))
        && let Some(refusal) = super::refuse_if_absent(app, *language, visit.place).await
    {
        return Ok(refusal);
    }
    if let &Change::Champion(Some(role)) = change {
        roles::check(app, request, role).await.map_err(Refusal::Role)?;
    }
    let mut warning = String::new();
    if let Some((channel, role)) = posts_in {
        let (lacking, pings) = membership::check_posting(app, server, channel, role).await;
        if !lacking.is_empty() {
            let (channel, permissions) = (format!("<#{channel}>"), language.permissions(&lacking));
            return Ok(Reply::private(say!(
                language,
                "refuse-lacking-there",
                channel = channel,
                permissions = permissions
            )));
        } else if !pings {
            warning = format!("\n{}", say!(language, "config-no-ping"));
        }
    }
    let settings = app.service.configure(visit, change.clone()).await?;
    let hides_in_one_channel = matches!(
        change,
        Change::Preset(Preset::Classroom, Some(_)) | Change::Rule(Rule::PrivateRecords(true), Some(_))
    );
    if hides_in_one_channel && !settings.rules_in(&[]).private_records {
        warning = format!("\n{}", say!(language, "config-seen-elsewhere"));
    }
    let changed = match change {
        Change::Reset(None) => return Ok(Reply::private(say!(language, "config-reset"))),
        Change::Preset(_, channel) => language.rules(&settings, channel.as_slice(), Preset::covers),
        Change::Rule(_, channel) | Change::Reset(channel) => {
            language.rules(&settings, channel.as_slice(), |_| true)
        }
        _ => language.server_settings(&settings, app.service.now()),
    };
    Ok(Reply::private(format!("{}\n{changed}{warning}", say!(language, "config-saved"))))
}

pub fn suggest_zones(language: Language, typed: &str) -> Reply {
    let zones = Zone::suggest(typed, language.code().starts_with("zh")).into_iter();
    Reply::Suggestions(zones.fold(CreateAutocompleteResponse::new(), |choices, (label, zone)| {
        choices.add_string_choice(label, zone.name())
    }))
}
