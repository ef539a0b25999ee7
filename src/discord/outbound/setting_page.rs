//! The panel's page for one setting. Its menus, buttons and form all follow from the setting's parameters.

use itertools::Itertools;
use serenity::all::{
    CreateActionRow, CreateButton, CreateInputText, CreateModal, CreateSelectMenu, CreateSelectMenuKind,
    InputTextStyle,
};

use super::Post;
use crate::{
    discord::{access::Access, button::Button, panel_step::PanelStep, permissions::channel_types},
    game::{CHANNEL_LIMIT, ChannelId, Input, Millis, Parameter, Setting, Settings, Value, Values},
    text::{Language, say},
};

/// A message has five rows, and a page may need two of them for its buttons.
const MENUS_ON_A_PAGE: usize = 3;
/// A number with more values than this is typed, because no menu holds them and the choice that clears it.
const MOST_CHOICES: i64 = 24;

pub struct SettingPage<'a> {
    pub language: Language,
    pub setting: &'static Setting,
    pub settings: &'a Settings,
    /// The channel whose rules the panel shows, or None for the server's.
    pub channel: Option<ChannelId>,
    /// An input with no values, for trying out which parts can be cleared.
    pub blank: Input,
}

impl Parameter {
    fn is_typed(&self) -> bool {
        match &self.values {
            Values::Number(range) => range.end() - range.start() >= MOST_CHOICES,
            values => matches!(values, Values::NumberFrom(_) | Values::Text | Values::TimeZone),
        }
    }
}

impl SettingPage<'_> {
    /// Builds page `number`, counted from 0. `note` says what the last press did.
    pub fn post(&self, number: usize, note: Option<String>, now: Millis) -> Post {
        let &Self { language, setting, settings, channel, .. } = self;
        let (typed, picked) = self.parts();
        let pages = picked.chunks(MENUS_ON_A_PAGE).collect_vec();
        let shown = pages.get(number).copied().unwrap_or_default();
        let text =
            note.into_iter().chain([language.setting_page(setting, settings, channel, now)]).join("\n");
        let post = shown.iter().fold(Post::new(text), |post, part| self.with_control(post, part));

        let labelled = |step, label| self.button(step).labelled(label, false);
        let form = (!typed.is_empty()).then(|| {
            let names = language.list(typed.iter().map(|part| language.part_name(part)), usize::MAX);
            self.button(PanelStep::Type(setting.name.into())).labelled(format!("{names}…"), true)
        });
        // On a phone, it is hard to take the one choice off a menu of roles.
        let no_role =
            shown.iter().filter(|part| matches!(part.values, Values::Role) && self.value(part).is_some());
        let no_role =
            no_role.map(|part| self.setter(part, "").labelled(say!(language, "button-no-role"), false));
        let more = (pages.len() > 1).then(|| {
            labelled(
                PanelStep::Open(setting.name.into(), (number + 1) % pages.len()),
                say!(language, "button-more"),
            )
        });
        let server = channel.filter(|_| setting.is_rule()).map(|_| {
            Button::Panel(None, PanelStep::Open(setting.name.into(), 0))
                .labelled(say!(language, "button-whole-server"), false)
        });
        let others = [more, inherit_button(language, setting, settings, channel), server];
        post.row(
            form.into_iter()
                .chain(no_role)
                .chain(others.into_iter().flatten())
                .chain([self.button(PanelStep::Home).draw(language)]),
        )
    }

    /// Returns the number of the page that has the menu for this part. It is the first page for a part that is typed.
    pub fn number_of(&self, part: &str) -> usize {
        self.parts().1.iter().position(|other| other.name == part).unwrap_or(0) / MENUS_ON_A_PAGE
    }

    /// Builds the form for the parts that are typed, filled in with their values. Returns None if there are none.
    pub fn form(&self, access: Access) -> Option<CreateModal> {
        let &Self { language, setting, .. } = self;
        let field = |part: &Parameter| {
            let example = match &part.values {
                Values::Number(range) if range.start() > &0 => {
                    say!(language, "form-range", min = *range.start(), max = *range.end())
                }
                _ => say!(language, part.description),
            };
            let field = CreateInputText::new(InputTextStyle::Short, language.part_name(part), part.name)
                .placeholder(example)
                .required(!self.can_be_cleared(part));
            CreateActionRow::InputText(self.text(part).into_iter().fold(field, CreateInputText::value))
        };
        let fields = self.parts().0.iter().map(field).collect_vec();
        let id = access.form_id(&self.button(PanelStep::Type(setting.name.into())));
        (!fields.is_empty()).then(|| CreateModal::new(id, language.setting_name(setting)).components(fields))
    }

    /// Returns the parts that are typed into the form, and those that are picked.
    fn parts(&self) -> (Vec<Parameter>, Vec<Parameter>) {
        self.setting.parts(self.settings).into_iter().partition(Parameter::is_typed)
    }

    fn with_control(&self, post: Post, part: &Parameter) -> Post {
        let (language, name, current) = (self.language, self.language.part_name(part), self.text(part));
        let choices = match &part.values {
            Values::Flag => {
                let switch = |(value, label)| {
                    self.setter(part, value)
                        .labelled(say!(language, label), current.as_deref() == Some(value))
                };
                return post.row([("true", "button-on"), ("false", "button-off")].map(switch));
            }
            Values::Number(range) => {
                range.clone().map(|number| (number.to_string(), number.to_string())).collect_vec()
            }
            Values::Choice(choices) => {
                choices.iter().map(|&it| (it.to_owned(), language.choice(it))).collect()
            }
            Values::Language => {
                Language::all().map(|it| (it.code().to_owned(), say!(it, "language-name"))).collect()
            }
            _ => return post.picker(self.picker(part).placeholder(name)),
        };
        let clear = (current.is_some() && self.can_be_cleared(part))
            .then(|| (String::new(), say!(language, "panel-not-set")));
        // A menu shows its choice in place of its name, so the choices repeat the name where they need it.
        let is_alone = self.setting.parts(self.settings).len() == 1;
        let choice = |(value, label): (String, String)| {
            let label = if is_alone { label } else { language.labelled(&name, &label) };
            (self.setter(part, &value), label, current.as_ref() == Some(&value))
        };
        post.menu(name.clone(), choices.into_iter().chain(clear).map(choice))
    }

    /// Returns a menu that Discord fills with the server's channels or roles.
    fn picker(&self, part: &Parameter) -> CreateSelectMenu {
        let id = self.button(PanelStep::Pick(self.setting.name.into(), part.name.into())).id();
        let channels = |chosen: Vec<ChannelId>| CreateSelectMenuKind::Channel {
            channel_types: Some(channel_types(&part.values)),
            default_channels: Some(chosen.into_iter().map(Into::into).collect()),
        };
        match (&part.values, self.value(part)) {
            (Values::Role, role) => {
                let default_roles =
                    if let Some(Value::Role(role)) = role { Some(vec![role.into()]) } else { None };
                CreateSelectMenu::new(id, CreateSelectMenuKind::Role { default_roles })
            }
            (_, Some(Value::Channels(chosen))) => {
                CreateSelectMenu::new(id, channels(chosen)).min_values(0).max_values(CHANNEL_LIMIT as u8)
            }
            (_, Some(Value::Channel(chosen))) => CreateSelectMenu::new(id, channels(vec![chosen])),
            _ => CreateSelectMenu::new(id, channels(Vec::new())),
        }
    }

    fn can_be_cleared(&self, part: &Parameter) -> bool {
        self.setting.can_do_without(part, self.settings, &self.blank)
    }

    fn value(&self, part: &Parameter) -> Option<Value> {
        let mut values = self.setting.values(self.settings, self.channel).into_iter();
        values.find_map(|(name, value)| (name == part.name).then_some(value))
    }

    fn text(&self, part: &Parameter) -> Option<String> {
        self.value(part)?.as_text()
    }

    fn setter(&self, part: &Parameter, value: &str) -> Button {
        self.button(PanelStep::Set(self.setting.name.into(), part.name.into(), value.into()))
    }

    fn button(&self, step: PanelStep) -> Button {
        Button::Panel(self.channel, step)
    }
}

/// Returns the button that takes a setting back to what it inherits, if it has a value of its own.
pub fn inherit_button(
    language: Language,
    setting: &Setting,
    settings: &Settings,
    channel: Option<ChannelId>,
) -> Option<CreateButton> {
    let label = match channel {
        Some(_) if setting.is_rule() => "button-inherit",
        _ if setting.is_off(&setting.inherited(settings, None)) => "button-switch-off",
        _ => "button-default",
    };
    let button = Button::Panel(channel, PanelStep::Inherit(setting.name.into()));
    setting.is_set(settings, channel).then(|| button.labelled(say!(language, label), false))
}
