//! The presses on the panel that `/config show` opens. `buttons.rs` has already checked that an admin made them.

use super::apply::{Applied, apply};
use crate::{
    discord::{
        App,
        button::Button,
        outbound::{Post, reply::Reply, setting_page::SettingPage},
        panel_step::PanelStep,
        request::{Asked, Request},
    },
    game::{
        Change, ChannelId, Input, Parameter, Refusal, RoleId, Setting, Settings, Value, Values, present,
        required,
    },
    service::Result,
    text::say,
};

pub async fn home(
    app: &App,
    Request { language, caller, .. }: &Request,
    channel: Option<ChannelId>,
) -> Result<Post> {
    let server = caller.place.server();
    let (stored, hidden) = tokio::try_join!(app.service.server(server), app.service.hidden_players(server))?;
    Ok(Post::panel(*language, &stored.settings, channel, &hidden, app.service.now()))
}

pub async fn press(
    app: &App,
    request: &Request,
    channel: Option<ChannelId>,
    step: &PanelStep,
) -> Result<Reply> {
    let panel = Panel { app, request, channel };
    let post = match (step, &request.asked) {
        (PanelStep::Home, _) => home(app, request, channel).await?,
        (PanelStep::PickChannel, Asked::Pick(_, ids)) => {
            home(app, request, ids.first().copied().map(ChannelId)).await?
        }
        (PanelStep::Open(name, number), _) => {
            panel.page(named(name)?, &panel.settings().await?).post(*number, None, app.service.now())
        }
        (PanelStep::Set(name, part, text), _) => panel.set(name, &[(part, Given::Text(text))]).await?,
        (PanelStep::Pick(name, part), Asked::Pick(_, ids)) => {
            panel.set(name, &[(part, Given::Ids(ids))]).await?
        }
        (PanelStep::Type(name), Asked::Fields(_, fields)) => {
            panel
                .set(name, &fields.iter().map(|(part, text)| (part, Given::Text(text))).collect::<Vec<_>>())
                .await?
        }
        (PanelStep::Type(name), _) => {
            let form = panel.page(named(name)?, &panel.settings().await?).form(request.access);
            return Ok(Reply::Form(required(form)?));
        }
        (PanelStep::Inherit(name), _) => {
            let setting = named(name)?;
            let Applied { settings, report } =
                apply(app, request, &Change::Inherit(setting, channel)).await?;
            panel.page(setting, &settings).post(0, Some(report), app.service.now())
        }
        (PanelStep::Preset(name), _) => {
            panel.change_many(Change::Preset(required(name.parse().ok())?, channel)).await?
        }
        (PanelStep::AskReset, _) => {
            let back = Button::Panel(channel, PanelStep::Home);
            Post::ask_before_reset(
                request.language,
                &panel.settings().await?,
                channel,
                back,
                app.service.now(),
            )
        }
        (PanelStep::Reset, _) => panel.change_many(Change::Reset(channel)).await?,
        (PanelStep::PickChannel | PanelStep::Pick(..), _) => return Err(Refusal::UnknownRequest.into()),
    };
    Ok(Reply::Update(post))
}

fn named(name: &str) -> Result<&'static Setting, Refusal> {
    required(Setting::named(name))
}

/// What a button, a menu or a form gave for one part of a setting.
enum Given<'a> {
    Text(&'a str),
    Ids(&'a [i64]),
}

impl Given<'_> {
    fn value(&self, part: &Parameter) -> Result<Value, Refusal> {
        Ok(match (self, &part.values) {
            (Self::Text(text), _) => part.read(text)?,
            (Self::Ids(ids), Values::Channels) => {
                Value::Channels(ids.iter().copied().map(ChannelId).collect())
            }
            (Self::Ids([]), _) => Value::Nothing,
            (Self::Ids([id, ..]), Values::Role) => Value::Role(RoleId(*id)),
            (Self::Ids([id, ..]), _) => Value::Channel(ChannelId(*id)),
        })
    }
}

struct Panel<'a> {
    app: &'a App,
    request: &'a Request,
    /// The channel whose rules the panel shows, or None for the server's.
    channel: Option<ChannelId>,
}

impl Panel<'_> {
    async fn settings(&self) -> Result<Settings> {
        Ok(self.app.service.server(self.request.caller.place.server()).await?.settings)
    }

    fn page<'a>(&self, setting: &'static Setting, settings: &'a Settings) -> SettingPage<'a> {
        let Request { language, caller, .. } = self.request;
        let blank = caller.blank_input(setting.name);
        let blank = Input { here: self.channel.unwrap_or(blank.here), ..blank };
        SettingPage { language: *language, setting, settings, channel: self.channel, blank }
    }

    /// Changes parts of one setting, and shows its page again with what has happened.
    async fn set(&self, name: &str, given: &[(&String, Given<'_>)]) -> Result<Post> {
        let (setting, settings) = (named(name)?, self.settings().await?);
        let Applied { settings, report } = match input(&self.page(setting, &settings), given) {
            Ok(input) => apply(self.app, self.request, &Change::Set(setting, input)).await?,
            // A form's field has a label, where a command's option has its name.
            Err(Refusal::OutOfRange { name, min, max }) => {
                let language = self.request.language;
                let name = say!(language, &format!("part-{name}"));
                Applied {
                    settings,
                    report: say!(language, "refuse-range", name = name, min = min, max = max),
                }
            }
            Err(refusal) => Applied { settings, report: self.request.language.refusal(&refusal) },
        };
        let page = self.page(setting, &settings);
        let number = given.first().map_or(0, |(part, _)| page.number_of(part));
        Ok(page.post(number, Some(report), self.app.service.now()))
    }

    /// Makes a change to many settings. Its report leaves no room in the message for the panel.
    async fn change_many(&self, change: Change) -> Result<Post> {
        let Applied { report, .. } = apply(self.app, self.request, &change).await?;
        Ok(Post::new(report).buttons(self.request.language, [Button::Panel(self.channel, PanelStep::Home)]))
    }
}

/// Returns the input that a subcommand with the `given` values would have.
fn input(
    SettingPage { setting, settings, channel, blank, .. }: &SettingPage,
    given: &[(&String, Given)],
) -> Result<Input, Refusal> {
    let parameters = (setting.parameters)();
    let mut values = match setting.is_rule() {
        true => present([("channel", channel.map(Value::Channel))]),
        false if setting.is_off(settings) => {
            present(parameters.iter().map(|it| (it.name, it.suggestion.map(Value::of))))
        }
        false => Vec::new(),
    };
    for (name, given) in given {
        let part = required(parameters.iter().find(|part| part.name == *name))?;
        match given.value(part)? {
            Value::Nothing if part.is_required => return Err(Refusal::NoValue),
            value => values.push((part.name, value)),
        }
    }
    let input = blank.over(values);
    input.check(&parameters).map(|()| input)
}
