//! The parameters of commands and settings, and the values that a user gave for them. A front end turns parameters into
//! its own options or menus.

use std::{collections::BTreeMap, ops::RangeInclusive, str::FromStr};

use strum::VariantArray;

use super::{ChannelId, Player, Refusal, RoleId, ServerId};

pub struct Parameter {
    pub name: &'static str,
    /// The key of the message that describes it.
    pub description: &'static str,
    pub values: Values,
    pub is_required: bool,
}

/// The values that a parameter takes.
pub enum Values {
    Flag,
    Number(RangeInclusive<i64>),
    /// A number with no upper limit. Whoever reads it must check it.
    NumberFrom(i64),
    /// One of a list of choices. A choice's label is the message whose key is `name-` followed by the choice.
    Choice(Vec<&'static str>),
    Text,
    /// The code of one of the bot's languages.
    Language,
    /// Text, for which time zones are suggested.
    TimeZone,
    ChannelWithGames,
    ChannelForPosts,
    Role,
    Player,
}

#[derive(Clone, Debug)]
pub enum Value {
    Flag(bool),
    Number(i64),
    Text(String),
    Channel(ChannelId),
    Role(RoleId),
    Player { player: Player, is_bot: bool },
}

/// The values that a user gave, and where they did so.
#[derive(Clone, Debug)]
pub struct Input {
    /// The name of the command or subcommand that the values are for.
    pub name: String,
    pub values: BTreeMap<String, Value>,
    pub server: ServerId,
    /// The channel that is meant where none is given. In a thread, it is the thread's parent.
    pub here: ChannelId,
}

impl Parameter {
    pub fn new(name: &'static str, description: &'static str, values: Values) -> Self {
        Self { name, description, values, is_required: false }
    }

    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }
}

impl Values {
    pub fn within<T: Into<i64> + Copy>(range: RangeInclusive<T>) -> Self {
        Self::Number((*range.start()).into()..=(*range.end()).into())
    }

    /// Offers every variant of an enum as a choice.
    pub fn of<T: VariantArray + Copy + Into<&'static str>>() -> Self {
        Self::of_or::<T>(&[])
    }

    /// Offers every variant of an enum as a choice, followed by the `others`.
    pub fn of_or<T: VariantArray + Copy + Into<&'static str>>(others: &[&'static str]) -> Self {
        Self::Choice(
            T::VARIANTS.iter().map(|&variant| variant.into()).chain(others.iter().copied()).collect(),
        )
    }
}

impl Input {
    /// Refuses a number that is out of its range. Discord checks that too, but an outdated client may not.
    pub fn check(&self, parameters: &[Parameter]) -> Result<(), Refusal> {
        for Parameter { name, values, .. } in parameters {
            if let (Values::Number(range), Some(number)) = (values, self.number(name)) {
                Refusal::unless_within(name, number, range)?;
            }
        }
        Ok(())
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.values.get(name)? { Some(*flag) } else { None }
    }

    pub fn number<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        if let Value::Number(number) = self.values.get(name)? { T::try_from(*number).ok() } else { None }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.values.get(name)? { Some(text) } else { None }
    }

    pub fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn channel(&self) -> Option<ChannelId> {
        if let Value::Channel(channel) = self.values.get("channel")? { Some(*channel) } else { None }
    }

    pub fn role(&self) -> Option<RoleId> {
        if let Value::Role(role) = self.values.get("role")? { Some(*role) } else { None }
    }

    /// Returns the role to ping, if one was given. Refuses @everyone, whose role id is the same as the server's id.
    pub fn role_to_ping(&self) -> Result<Option<RoleId>, Refusal> {
        match self.role() {
            Some(RoleId(id)) if id == self.server.0 => Err(Refusal::PingsEveryone),
            role => Ok(role),
        }
    }

    pub fn player(&self, name: &str) -> Option<&Player> {
        if let Value::Player { player, .. } = self.values.get(name)? { Some(player) } else { None }
    }

    pub fn is_bot(&self, name: &str) -> bool {
        matches!(self.values.get(name), Some(Value::Player { is_bot: true, .. }))
    }
}

/// The value of a required parameter. Only an outdated client leaves one out.
pub fn required<T>(value: Option<T>) -> Result<T, Refusal> {
    value.ok_or(Refusal::UnknownRequest)
}
