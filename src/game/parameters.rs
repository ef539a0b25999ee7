//! The parameters of commands and settings, and the values that a user gave for them. A front end turns parameters into
//! its own options or menus.

use std::{collections::BTreeMap, ops::RangeInclusive, str::FromStr};

use itertools::Itertools;
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::{ChannelId, Player, Refusal, RoleId, ServerId};
use crate::puzzle::{digits, words};

pub struct Parameter {
    pub name: &'static str,
    /// The key of the message that describes it.
    pub description: &'static str,
    pub values: Values,
    pub is_required: bool,
    /// The text that the settings panel starts from, where it cannot ask for this value before it needs one.
    pub suggestion: Option<&'static str>,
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
    /// Any number of channels with games. No command can offer this, so only the settings panel does.
    Channels,
    Role,
    Player,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Clears the value that a setting has for this parameter.
    Nothing,
    Flag(bool),
    Number(i64),
    Text(String),
    Channel(ChannelId),
    Channels(Vec<ChannelId>),
    Role(RoleId),
    Player {
        player: Player,
        is_bot: bool,
    },
}

/// Values under the names of their parameters.
pub type Parts = Vec<(&'static str, Value)>;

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
        Self { name, description, values, is_required: false, suggestion: None }
    }

    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub fn suggesting(self, text: &'static str) -> Self {
        Self { suggestion: Some(text), ..self }
    }

    /// Reads a value from a menu or a form, where every value is text. An empty text clears the value.
    pub fn read(&self, text: &str) -> Result<Value, Refusal> {
        Ok(match self.values {
            _ if text.trim().is_empty() => Value::Nothing,
            Values::Flag => Value::Flag(required(text.parse().ok())?),
            Values::Number(_) | Values::NumberFrom(_) => {
                Value::Number(whole_number(text).ok_or_else(|| Refusal::NotANumber(text.to_owned()))?)
            }
            _ => Value::Text(text.trim().to_owned()),
        })
    }
}

/// Reads a number such as `90`, `９０`, `1,000` or `90 s`.
fn whole_number(typed: &str) -> Option<i64> {
    let plain = typed.nfkc().map(digits::to_ascii).collect::<String>().to_lowercase();
    let (digits, unit) = plain.trim().split_at(plain.trim().rfind(|c: char| c.is_ascii_digit())? + 1);
    // A unit other than seconds or points would change the number.
    if !unit.is_empty() && words::under("units").all(|word| word.text != unit.trim()) {
        return None;
    }
    let mut groups = digits.split([',', '.', ' ', '\'']);
    let first = groups.next()?;
    groups.clone().all(|group| group.len() == 3).then(|| format!("{first}{}", groups.join("")))?.parse().ok()
}

impl Value {
    pub fn of(choice: impl Into<&'static str>) -> Self {
        Self::Text(choice.into().to_owned())
    }

    /// Returns the text that `Parameter::read` takes for this value, if it is one that a menu or a form can hold.
    pub fn as_text(&self) -> Option<String> {
        match self {
            Self::Flag(flag) => Some(flag.to_string()),
            Self::Number(number) => Some(number.to_string()),
            Self::Text(text) => Some(text.clone()),
            _ => None,
        }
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

    /// Returns this input with each value that it leaves out taken from `current`.
    pub fn over(&self, current: Parts) -> Self {
        let current = current.into_iter().map(|(name, value)| (name.to_owned(), value));
        Self { values: current.chain(self.values.clone()).collect(), ..self.clone() }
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

    /// Returns the list of hands, if one is given. Refuses it together with any of the `rivals`, which choose hands too.
    pub fn list(&self, rivals: &[&'static str]) -> Result<Option<&str>, Refusal> {
        match (self.text("list"), rivals.iter().find(|&&rival| self.values.contains_key(rival))) {
            (Some(_), Some(rival)) => Err(Refusal::NotWithList(rival)),
            (list, _) => Ok(list),
        }
    }

    pub fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn channel(&self) -> Option<ChannelId> {
        if let Value::Channel(channel) = self.values.get("channel")? { Some(*channel) } else { None }
    }

    pub fn channels(&self, name: &str) -> Option<&[ChannelId]> {
        if let Value::Channels(channels) = self.values.get(name)? { Some(channels) } else { None }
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

/// Returns those of the parts that have a value.
pub fn present(parts: impl IntoIterator<Item = (&'static str, Option<Value>)>) -> Parts {
    parts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// The value of a required parameter. Only an outdated client leaves one out.
pub fn required<T>(value: Option<T>) -> Result<T, Refusal> {
    value.ok_or(Refusal::UnknownRequest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_as_people_type_it() {
        for typed in
            ["1000", " 1,000 ", "1.000", "1\u{202f}000", "１０００", "1000s", "1000 Seconds", "1000秒"]
        {
            assert_eq!(whole_number(typed), Some(1000), "{typed}");
        }
        assert_eq!(["1.5", "2 min", "ten", "s", "1,0000"].map(whole_number), [None; 5]);
    }
}
