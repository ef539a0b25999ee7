//! Makes a change of settings, whether a subcommand or the panel asks for it.

use crate::{
    audience::Permission,
    discord::{App, commands::replies::absence, membership, request::Request, roles},
    game::{Change, ChannelId, Need, Refusal, RoleId, Scope, Setting, Settings},
    service::{Error, Result},
    text::say,
};

pub struct Applied {
    /// The settings as they now are.
    pub settings: Settings,
    /// What has changed, or why nothing has.
    pub report: String,
}

pub async fn apply(
    app: &App,
    request @ Request { language, caller, .. }: &Request,
    change: &Change,
) -> Result<Applied> {
    let (settings, now) = (app.service.server(caller.place.server()).await?.settings, app.service.now());
    let checked = match settings.changed(change, now) {
        Ok(wanted) => check_needs(app, request, change.setting(), &wanted).await,
        Err(refusal) => Err(language.refusal(&refusal)),
    };
    let warning = match checked {
        Ok(warning) => warning,
        Err(report) => return Ok(Applied { settings, report }),
    };
    match app.service.configure(caller, change).await {
        Ok((before, after)) => {
            let report: Vec<_> =
                [language.saved(change, &before, &after, now)].into_iter().chain(warning).collect();
            Ok(Applied { settings: after, report: report.join("\n") })
        }
        Err(Error::Refused(refusal)) => Ok(Applied { settings, report: language.refusal(&refusal) }),
        Err(error) => Err(error),
    }
}

/// Checks that Discord lets the bot do what the setting needs. Returns a warning if there is one, or fails with the
/// reason, both in words for the admin.
async fn check_needs(
    app: &App,
    request @ Request { language, caller, .. }: &Request,
    setting: Option<&Setting>,
    wanted: &Settings,
) -> Result<Option<String>, String> {
    let Some(Setting { scope: Scope::Server { needs, .. }, .. }) = setting else { return Ok(None) };
    let Some(need) = needs(wanted) else { return Ok(None) };
    if let Some(absence) = absence(app, *language, caller.place).await {
        return Err(absence);
    }
    match need {
        Need::GivingRole(role) => match roles::check(app, request, role).await {
            Ok(()) => Ok(None),
            Err(objection) => Err(language.refusal(&Refusal::Role(objection))),
        },
        Need::Posting(channel, role) => {
            Ok((!check_posting(app, request, channel, role).await?).then(|| say!(language, "config-no-ping")))
        }
    }
}

/// Checks that the bot can post in `channel`. The error is the reason why it cannot, in words for the admin.
/// `Ok(false)` means that the bot can post there but cannot ping `role`.
async fn check_posting(
    app: &App,
    Request { language, caller, .. }: &Request,
    channel: ChannelId,
    role: Option<RoleId>,
) -> Result<bool, String> {
    let link = format!("<#{channel}>");
    let is_parent_of_thread = caller.channel_path.len() > 1 && caller.channel_path[0] == channel;
    let lacking = match membership::granted_in(app, caller.place.server(), channel).await {
        Ok(granted) if granted.is_forum() => return Err(say!(language, "refuse-forum", channel = link)),
        Ok(granted) if granted.lacking().is_empty() => {
            return Ok(role.is_none_or(|role| granted.may_ping(role)));
        }
        Ok(granted) => granted.lacking(),
        Err(failure) if failure.shuts_channel() => vec![Permission::View],
        // The look-up failed. The channel is refused because it is a thread's parent, and so may be a forum.
        Err(_) if is_parent_of_thread => {
            return Err(say!(language, "refuse-unchecked-channel", channel = link));
        }
        Err(_) => return Ok(true),
    };
    Err(say!(language, "refuse-lacking-there", channel = link, permissions = language.permissions(&lacking)))
}
