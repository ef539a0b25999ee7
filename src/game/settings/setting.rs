//! The description of a setting. Its subcommand, its storage and its place on the panel are all derived from it.
//!
//! Rules are declared in `rules.rs`, and the settings of a whole server in `server.rs`. A setting's name is the message
//! `setting-NAME`, `about-NAME` explains it, and its line is `config-NAME`, or `config-NAME-off` while it is switched off. Its subcommand is
//! described by `command-config-NAME`, and each of its parameters is labelled `part-PARAMETER`.

use crate::{
    game::{
        ChannelId, Input, Millis, Mode, Parameter, Parts, RULES, Refusal, RoleId, Rule, SERVER_SETTINGS,
        Settings, Value, Values,
    },
    puzzle::{Level, Operations},
};

pub struct Setting {
    pub name: &'static str,
    /// Whether the setting gets a subcommand of its own. `/config` is nearly at Discord's limit of 25 subcommands.
    pub has_subcommand: bool,
    pub parameters: fn() -> Vec<Parameter>,
    pub scope: Scope,
}

pub enum Scope {
    /// A rule of play. It is set for the server, and a channel can override it.
    Channel { read: fn(&Input) -> Option<Rule> },
    Server {
        set: fn(&mut Settings, &Input) -> Result<(), Refusal>,
        reset: fn(&mut Settings),
        /// Returns the values that `set` would take to leave the setting as it is.
        current: fn(&Settings) -> Parts,
        /// Returns the values for the setting's line at the given time, or None if the setting is switched off.
        show: fn(&Settings, Millis) -> Option<Details>,
        /// Returns what the bot must be allowed to do for the setting to work.
        needs: fn(&Settings) -> Option<Need>,
    },
}

pub enum Need {
    /// The bot must be able to post in this channel, and to ping this role there.
    Posting(ChannelId, Option<RoleId>),
    GivingRole(RoleId),
}

/// The variables of a setting's line, by name.
pub type Details = Vec<(&'static str, Detail)>;

/// A value in a setting's line. The front end turns it into words.
pub enum Detail {
    Flag(bool),
    Number(i64),
    Points(i64),
    /// One of a parameter's choices.
    Choice(String),
    Text(String),
    /// Text that is shown as code, such as the name of a time zone.
    Code(String),
    Language(Option<String>),
    Channels(Vec<ChannelId>),
    Role(RoleId),
    /// A clause that names the role to ping, if there is one.
    Ping(Option<RoleId>),
    /// A clause that says when something next happens.
    Next(Option<Millis>),
    Match(Mode),
    /// A clause that names a difficulty, if one is chosen.
    Level(Option<Level>),
}

impl Setting {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        RULES.iter().chain(SERVER_SETTINGS)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|setting| setting.name == name)
    }

    pub fn is_rule(&self) -> bool {
        matches!(self.scope, Scope::Channel { .. })
    }

    pub fn is_off(&self, settings: &Settings) -> bool {
        matches!(self.scope, Scope::Server { show, .. } if show(settings, 0).is_none())
    }

    /// Returns true if `Change::Inherit` would have something to remove.
    pub fn is_set(&self, settings: &Settings, channel: Option<ChannelId>) -> bool {
        match self.scope {
            Scope::Channel { .. } => settings.own_rules(channel).iter().any(|rule| rule.name() == self.name),
            Scope::Server { .. } => self.inherited(settings, None) != *settings,
        }
    }

    /// Returns the settings without the value that this one has in `channel`, or in the server if that is None.
    pub fn inherited(&self, settings: &Settings, channel: Option<ChannelId>) -> Settings {
        let mut inherited = settings.clone();
        match self.scope {
            Scope::Channel { .. } => inherited.set(channel, |rule| rule.name() == self.name, []),
            Scope::Server { reset, .. } => reset(&mut inherited),
        }
        inherited
    }

    /// Returns the parameters of the setting's subcommand.
    pub fn options(&self) -> Vec<Parameter> {
        (self.parameters)().into_iter().filter(|parameter| !parameter.is_list()).collect()
    }

    /// Returns the parameters that the panel offers. Lists take the place of a subcommand's way of editing them. A
    /// setting that is off offers only its first parameter, which switches it on.
    pub fn parts(&self, settings: &Settings) -> Vec<Parameter> {
        let (lists, mut others): (Vec<_>, Vec<_>) =
            (self.parameters)().into_iter().partition(Parameter::is_list);
        if self.is_off(settings) {
            others.truncate(1);
        }
        if lists.is_empty() { others } else { lists }
    }

    /// Returns true if a part can be cleared, and then stays empty. `blank` is an input with no values.
    pub fn can_do_without(&self, part: &Parameter, settings: &Settings, blank: &Input) -> bool {
        let Scope::Server { set, current, .. } = self.scope else { return false };
        let mut cleared = settings.clone();
        set(&mut cleared, &blank.over(vec![(part.name, Value::Nothing)])).is_ok()
            && current(&cleared).iter().all(|&(name, _)| name != part.name)
    }

    /// Returns the setting's values in `channel`, or in the server if `channel` is None.
    pub fn values(&self, settings: &Settings, channel: Option<ChannelId>) -> Parts {
        match self.scope {
            Scope::Server { current, .. } => current(settings),
            Scope::Channel { .. } => settings.rule(self, channel.as_slice()).0.values(),
        }
    }
}

impl Parameter {
    fn is_list(&self) -> bool {
        matches!(self.values, Values::Channels)
    }
}

impl Rule {
    /// Returns the variables of the rule's line.
    pub fn details(self) -> Details {
        let detail = |value| match value {
            Value::Flag(on) => Detail::Flag(on),
            Value::Number(number) => Detail::Number(number),
            choice => Detail::Choice(choice.as_text().unwrap_or_default()),
        };
        self.values().into_iter().map(|(name, value)| (name, detail(value))).collect()
    }
}

/// A type that a rule's field can have.
pub trait RuleValue: Sized {
    fn read(input: &Input, name: &str) -> Option<Self>;
    fn value(self) -> Value;
}

impl RuleValue for bool {
    fn read(input: &Input, name: &str) -> Option<Self> {
        input.flag(name)
    }

    fn value(self) -> Value {
        Value::Flag(self)
    }
}

impl RuleValue for u8 {
    fn read(input: &Input, name: &str) -> Option<Self> {
        input.number(name)
    }

    fn value(self) -> Value {
        Value::Number(self.into())
    }
}

impl RuleValue for u16 {
    fn read(input: &Input, name: &str) -> Option<Self> {
        input.number(name)
    }

    fn value(self) -> Value {
        Value::Number(self.into())
    }
}

/// None stands for any level.
impl RuleValue for Option<Level> {
    fn read(input: &Input, name: &str) -> Option<Self> {
        Some(input.choice(name))
    }

    fn value(self) -> Value {
        Value::of(self.map_or("any", Into::into))
    }
}

/// An admin switches powers on or off.
impl RuleValue for Operations {
    fn read(input: &Input, name: &str) -> Option<Self> {
        Some(if input.flag(name)? { Self::Powers } else { Self::Classic })
    }

    fn value(self) -> Value {
        Value::Flag(self == Self::Powers)
    }
}
