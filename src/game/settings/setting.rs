//! The description of a setting. Its subcommand, its storage and its line in `/config show` are all derived from it.
//!
//! Rules are declared in `rules.rs`, and the settings of a whole server in `server.rs`. A setting's texts are the
//! messages `command-config-NAME` and `config-NAME`, and `config-NAME-off` if it can be switched off.

use crate::{
    game::{
        ChannelId, Input, Millis, Mode, Parameter, RULES, Refusal, RoleId, Rule, SERVER_SETTINGS, Settings,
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
    Choice(&'static str),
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
}

impl Setting {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        RULES.iter().chain(SERVER_SETTINGS)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|setting| setting.name == name)
    }
}

/// A type that a rule's field can have.
pub trait RuleValue: Sized {
    fn read(input: &Input, name: &str) -> Option<Self>;
    fn detail(self) -> Detail;
}

impl RuleValue for bool {
    fn read(input: &Input, name: &str) -> Option<Self> {
        input.flag(name)
    }

    fn detail(self) -> Detail {
        Detail::Flag(self)
    }
}

impl RuleValue for u8 {
    fn read(input: &Input, name: &str) -> Option<Self> {
        input.number(name)
    }

    fn detail(self) -> Detail {
        Detail::Number(self.into())
    }
}

impl RuleValue for u16 {
    fn read(input: &Input, name: &str) -> Option<Self> {
        input.number(name)
    }

    fn detail(self) -> Detail {
        Detail::Number(self.into())
    }
}

/// None stands for any level.
impl RuleValue for Option<Level> {
    fn read(input: &Input, name: &str) -> Option<Self> {
        Some(input.choice(name))
    }

    fn detail(self) -> Detail {
        Detail::Choice(self.map_or("any", Into::into))
    }
}

/// An admin switches powers on or off.
impl RuleValue for Operations {
    fn read(input: &Input, name: &str) -> Option<Self> {
        Some(if input.flag(name)? { Self::Powers } else { Self::Classic })
    }

    fn detail(self) -> Detail {
        Detail::Flag(self == Self::Powers)
    }
}
