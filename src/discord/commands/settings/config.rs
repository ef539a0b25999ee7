//! `/config`. Most of its subcommands are generated from the settings that `game/settings/` declares.

use serenity::all::CreateAutocompleteResponse;

use super::{
    apply::{Applied, apply},
    panel,
};
use crate::{
    discord::{
        App,
        button::Button,
        commands::command::{Command, Reach},
        outbound::{Post, reply::Reply, setting_page::inherit_button},
        panel_step::PanelStep,
        request::Request,
    },
    game::{Change, Input, Parameter, Preset, Setting, Value, Values, Zone, required},
    service::Result,
    text::Language,
};

pub fn command() -> Command {
    let in_channel = || Parameter::new("channel", "option-scope", Values::ChannelWithGames);
    let subcommand = |setting: &Setting| {
        Command::new(setting.name, &format!("command-config-{}", setting.name), set)
            .parameters(setting.options())
            .parameters(setting.is_rule().then(in_channel))
    };
    let name = Parameter::new("name", "option-preset", Values::of::<Preset>()).required();
    let shown = Parameter::new("channel", "option-shown", Values::ChannelWithGames);
    let subcommands = [
        Command::new("show", "command-config-show", show).parameters([shown]),
        Command::new("preset", "command-config-preset", preset).parameters([name, in_channel()]),
    ]
    .into_iter()
    .chain(Setting::all().filter(|setting| setting.has_subcommand).map(subcommand))
    .chain([Command::new("reset", "command-config-reset", reset).parameters([in_channel()])]);
    Command::group("config", "command-config", subcommands.collect()).reach(Reach::Admins)
}

async fn show(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    panel::home(app, request, input.channel().or(Some(input.here))).await.map(Reply::Private)
}

async fn preset(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    change(app, request, Change::Preset(required(input.choice("name"))?, input.channel())).await
}

async fn reset(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    let (settings, now) = (app.service.server(input.server).await?.settings, app.service.now());
    Ok(Reply::Private(Post::ask_before_reset(
        request.language,
        &settings,
        input.channel(),
        Button::Cancel,
        now,
    )))
}

async fn set(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    change(app, request, Change::Set(required(Setting::named(&input.name))?, input.clone())).await
}

async fn change(app: &App, request @ &Request { language, .. }: &Request, change: Change) -> Result<Reply> {
    let (Applied { settings, report }, channel) = (apply(app, request, &change).await?, change.channel());
    // An admin who gives a channel the server's value most likely wants it to follow the server again.
    let is_pinned = |setting: &&Setting| {
        channel.is_some() && setting.values(&settings, channel) == setting.values(&settings, None)
    };
    let inherit =
        change.setting().filter(is_pinned).and_then(|it| inherit_button(language, it, &settings, channel));
    let home = Button::Panel(channel, PanelStep::Home).draw(language);
    Ok(Reply::Private(Post::new(report).row(inherit.into_iter().chain([home]))))
}

/// Sets the language that was chosen under the welcome, and shows the welcome in it.
pub async fn choose_language(app: &App, Request { caller, .. }: &Request, code: &str) -> Result<Reply> {
    let (setting, language) = (required(Setting::named("language"))?, required(Language::find(code))?);
    let input = caller.blank_input(setting.name).over(vec![("language", Value::of(language.code()))]);
    app.service.configure(caller, &Change::Set(setting, input)).await?;
    Ok(Reply::Update(Post::welcome(language, caller.place)))
}

pub fn suggest_zones(language: Language, typed: &str) -> Reply {
    let zones = Zone::suggest(typed, language.code()).into_iter();
    Reply::Suggestions(zones.fold(CreateAutocompleteResponse::new(), |choices, (label, zone)| {
        choices.add_string_choice(label, zone.name())
    }))
}
