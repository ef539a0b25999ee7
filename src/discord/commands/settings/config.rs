//! `/config`. Most of its subcommands are generated from the settings that `game/settings/` declares.

use itertools::Itertools;
use serenity::all::CreateAutocompleteResponse;

use crate::{
    audience::Permission,
    discord::{
        App,
        commands::{
            command::{Command, Reach},
            replies::refuse_if_absent,
        },
        membership,
        outbound::reply::Reply,
        request::Request,
        roles,
    },
    game::{
        Change, ChannelId, Input, Need, Parameter, Preset, Refusal, RoleId, Rule, Scope, Setting, Settings,
        Values, Zone, required,
    },
    service::Result,
    text::{Language, say},
};

pub fn command() -> Command {
    let in_channel = || Parameter::new("channel", "option-scope", Values::ChannelWithGames);
    let subcommand = |setting: &Setting| {
        Command::new(setting.name, &format!("command-config-{}", setting.name), set)
            .parameters((setting.parameters)())
            .parameters(matches!(setting.scope, Scope::Channel { .. }).then(in_channel))
    };
    let name = Parameter::new("name", "option-preset", Values::of::<Preset>()).required();
    let subcommands = [
        Command::new("show", "command-config-show", show),
        Command::new("preset", "command-config-preset", preset).parameters([name, in_channel()]),
    ]
    .into_iter()
    .chain(Setting::all().filter(|setting| setting.has_subcommand).map(subcommand))
    .chain([Command::new("reset", "command-config-reset", reset).parameters([in_channel()])]);
    Command::group("config", "command-config", subcommands.collect()).reach(Reach::Admins)
}

async fn show(app: &App, Request { language, caller, .. }: &Request, _: &Input) -> Result<Reply> {
    let settings = app.service.server(caller.place.server()).await?.settings;
    Ok(Reply::private(format!(
        "{}\n{}",
        language.rules(&settings, &caller.channel_path, |_| true),
        language.server_settings(&settings, app.service.now())
    )))
}

async fn preset(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    let preset = required(input.choice("name"))?;
    let settings = app.service.configure(&request.caller, &Change::Preset(preset, input.channel())).await?;
    Ok(saved_rules(request.language, &settings, input.channel(), Preset::covers))
}

async fn reset(app: &App, Request { language, caller, .. }: &Request, input: &Input) -> Result<Reply> {
    let settings = app.service.configure(caller, &Change::Reset(input.channel())).await?;
    Ok(match input.channel() {
        None => Reply::private(say!(language, "config-reset")),
        channel => saved_rules(*language, &settings, channel, |_| true),
    })
}

async fn set(
    app: &App,
    request @ Request { language, caller, .. }: &Request,
    input: &Input,
) -> Result<Reply> {
    let setting = required(Setting::named(&input.name))?;
    let change = Change::Set(setting, input.clone());
    let Scope::Server { needs, .. } = setting.scope else {
        let settings = app.service.configure(caller, &change).await?;
        return Ok(saved_rules(*language, &settings, input.channel(), |_| true));
    };
    let wanted = app.service.server(input.server).await?.settings.changed(&change, app.service.now())?;
    let mut warning = None;
    if let Some(need) = needs(&wanted) {
        if let Some(refusal) = refuse_if_absent(app, *language, caller.place).await {
            return Ok(refusal);
        }
        match need {
            Need::GivingRole(role) => roles::check(app, request, role).await.map_err(Refusal::Role)?,
            Need::Posting(channel, role) => match check_posting(app, request, channel, role).await {
                Ok(may_ping) => warning = (!may_ping).then(|| say!(language, "config-no-ping")),
                Err(refusal) => return Ok(Reply::private(refusal)),
            },
        }
    }
    let settings = app.service.configure(caller, &change).await?;
    Ok(saved(*language, language.server_settings(&settings, app.service.now()), warning))
}

/// Confirms a change by showing the rules of `channel`, or of the server if no channel is given. `wanted` selects which
/// rules are shown.
fn saved_rules(
    language: Language,
    settings: &Settings,
    channel: Option<ChannelId>,
    wanted: fn(Rule) -> bool,
) -> Reply {
    let hides_records_here_only =
        settings.rules_in(channel.as_slice()).private_records && !settings.rules_in(&[]).private_records;
    let warning = hides_records_here_only.then(|| say!(language, "config-seen-elsewhere"));
    saved(language, language.rules(settings, channel.as_slice(), wanted), warning)
}

fn saved(language: Language, settings: String, warning: Option<String>) -> Reply {
    Reply::private([say!(language, "config-saved"), settings].into_iter().chain(warning).join("\n"))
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

pub fn suggest_zones(language: Language, typed: &str) -> Reply {
    let zones = Zone::suggest(typed, language.code().starts_with("zh")).into_iter();
    Reply::Suggestions(zones.fold(CreateAutocompleteResponse::new(), |choices, (label, zone)| {
        choices.add_string_choice(label, zone.name())
    }))
}
