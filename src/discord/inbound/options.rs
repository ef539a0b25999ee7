//! A command's options, read by name.

use std::{ops::RangeInclusive, str::FromStr};

use serde_json::Value;

use crate::{
    discord::wire::{Data, Id},
    game::{ChannelId, Format, MATCH_ROUNDS, MatchKind, Place, Player, Refusal, RoleId, TEAMS},
    puzzle::CARD_VALUES,
    service::RangeEnds,
};

pub struct Options<'a> {
    data: &'a Data,
    pub subcommand: &'a str,
    given: &'a [Data],
}

impl<'a> Options<'a> {
    pub fn of(data: &'a Data) -> Self {
        let options = |data: &'a Data| data.options.as_deref().unwrap_or_default();
        match options(data) {
            // Only a subcommand has no value.
            [inner @ Data { name: Some(name), value: None, .. }] => {
                Self { data, subcommand: name, given: options(inner) }
            }
            given => Self { data, subcommand: "", given },
        }
    }

    fn value(&self, name: &str) -> Option<&'a Value> {
        self.given.iter().find(|option| option.name.as_deref() == Some(name))?.value.as_ref()
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.value(name)?.as_str()
    }

    pub fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.value(name)?.as_i64()
    }

    pub fn within<T>(&self, name: &'static str, range: &RangeInclusive<T>) -> Result<T, Refusal>
    where
        T: TryFrom<i64> + Into<i64> + PartialOrd + Copy,
    {
        required(self.if_within(name, range)?)
    }

    pub fn if_within<T>(&self, name: &'static str, range: &RangeInclusive<T>) -> Result<Option<T>, Refusal>
    where
        T: TryFrom<i64> + Into<i64> + PartialOrd + Copy,
    {
        self.integer(name).map(|value| Refusal::unless_within(name, value, range)).transpose()
    }

    pub fn ends(&self) -> Result<RangeEnds, Refusal> {
        Ok((self.if_within("min", &CARD_VALUES)?, self.if_within("max", &CARD_VALUES)?))
    }

    /// A role to ping. The role @everyone has its server's id.
    pub fn role(&self, place: Place) -> Result<Option<RoleId>, Refusal> {
        match self.choice("role") {
            Some(id) if id == place.server().0 => Err(Refusal::PingsEveryone),
            id => Ok(id.map(RoleId)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    pub fn format(&self) -> Result<Format, Refusal> {
        let kind: MatchKind = self.choice("mode").unwrap_or_default();
        Ok(Format {
            kind,
            rounds: self.if_within("rounds", &MATCH_ROUNDS)?.unwrap_or(kind.usual_rounds()),
            level: self.choice("difficulty"),
            teams: self.if_within("teams", &TEAMS)?,
            lobby: self.flag("lobby") == Some(true),
        })
    }

    pub fn channel(&self) -> Option<ChannelId> {
        self.choice("channel").map(ChannelId)
    }

    /// The chosen player, and whether they are a bot.
    pub fn player(&self, name: &str) -> Option<(Player, bool)> {
        let (id, resolved) = (Id(self.choice(name)?), self.data.resolved.as_ref()?);
        let user = resolved.users.as_ref()?.get(&id)?;
        Some((
            user.player(resolved.members.as_ref().and_then(|members| members.get(&id))),
            user.bot == Some(true),
        ))
    }
}

pub fn required<T>(option: Option<T>) -> Result<T, Refusal> {
    option.ok_or(Refusal::UnknownRequest)
}
