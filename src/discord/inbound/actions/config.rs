//! `/config`.

use serenity::all::CreateAutocompleteResponse;

use super::{App, Reply, Request};
use crate::{
    audience::Permission,
    discord::{membership, roles},
    game::{Change, ChannelId, Preset, Refusal, RoleId, Rule, Zone},
    service::Result,
    text::{Language, say},
};

pub async fn show(app: &App, Request { language, caller, .. }: &Request) -> Result<Reply> {
    let settings = app.service.server(caller.place.server()).await?.settings;
    Ok(Reply::private(format!(
        "{}\n{}",
        language.rules(&settings, &caller.nesting, |_| true),
        language.server_settings(&settings, app.service.now())
    )))
}

pub async fn change(
    app: &App,
    request @ Request { language, caller, .. }: &Request,
    change: &Change,
) -> Result<Reply> {
    let server = caller.place.server();
    let posts_in = match *change {
        Change::Daily { channel, here, role, .. } => {
            Some((channel.or(app.service.server(server).await?.settings.daily_channel).unwrap_or(here), role))
        }
        Change::Schedule(Some(schedule)) => Some((schedule.channel, schedule.role)),
        Change::Seasons(Some((_, channel))) => Some((channel, None)),
        _ => None,
    };
    if (posts_in.is_some() || matches!(change, Change::Champion(Some(_))))
        && let Some(refusal) = super::refuse_if_absent(app, *language, caller.place).await
    {
        return Ok(refusal);
    }
    if let &Change::Champion(Some(role)) = change {
        roles::check(app, request, role).await.map_err(Refusal::Role)?;
    }
    let mut warning = String::new();
    if let Some((channel, role)) = posts_in {
        match check_posting(app, request, channel, role).await {
            Ok(true) => {}
            Ok(false) => warning = format!("\n{}", say!(language, "config-no-ping")),
            Err(refusal) => return Ok(Reply::private(refusal)),
        }
    }
    let settings = app.service.configure(caller, change.clone()).await?;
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

/// Gives the reason if the bot cannot post in `channel`, and otherwise whether it can ping `role` there.
async fn check_posting(
    app: &App,
    Request { language, caller, .. }: &Request,
    channel: ChannelId,
    role: Option<RoleId>,
) -> Result<bool, String> {
    let link = format!("<#{channel}>");
    let is_parent_of_thread = caller.nesting.len() > 1 && caller.nesting[0] == channel;
    let lacking = match membership::granted_in(app, caller.place.server(), channel).await {
        Ok(granted) if granted.is_forum() => return Err(say!(language, "refuse-forum", channel = link)),
        Ok(granted) if granted.lacking().is_empty() => {
            return Ok(role.is_none_or(|role| granted.may_ping(role)));
        }
        Ok(granted) => granted.lacking(),
        Err(failure) if failure.shuts_channel() => vec![Permission::View],
        // Discord could not be asked, and a thread's parent may be a forum.
        Err(_) if is_parent_of_thread => {
            return Err(say!(language, "refuse-unchecked-channel", channel = link));
        }
        Err(_) => return Ok(true),
    };
    Err(say!(language, "refuse-lacking-there", channel = link, permissions = language.permissions(&lacking)))
}

pub fn suggest_zones(language: Language, typed: &str) -> Reply {
    let zones = Zone::suggest(typed, language.code().starts_with("zh")).into_iter();
    Reply::Suggestions(zones.fold(CreateAutocompleteResponse::new(), |choices, (label, zone)| {
        choices.add_string_choice(label, zone.name())
    }))
}
