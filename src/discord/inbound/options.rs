//! A command's options, read by name.

use std::{ops::RangeInclusive, str::FromStr};

use serenity::all::{CommandData, CommandDataOption, CommandDataOptionValue as Value};

use crate::{
    discord::ids,
    game::{ChannelId, Format, MATCH_ROUNDS, MatchKind, Place, Player, Refusal, RoleId, TEAMS},
    puzzle::CARD_VALUES,
    service::RangeEnds,
};

pub struct Options<'a> {
    data: &'a CommandData,
    pub subcommand: &'a str,
    given: &'a [CommandDataOption],
}

impl<'a> Options<'a> {
    pub fn of(data: &'a CommandData) -> Self {
        match data.options.as_slice() {
            [CommandDataOption { name, value: Value::SubCommand(given), .. }] => {
                Self { data, subcommand: name, given }
            }
            given => Self { data, subcommand: "", given },
        }
    }

    fn value(&self, name: &str) -> Option<&'a Value> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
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

    pub fn role(&self) -> Option<RoleId> {
        self.value("role")?.as_role_id().map(RoleId::from)
    }

    /// Refuses @everyone, which has its server's id.
    pub fn role_to_ping(&self, place: Place) -> Result<Option<RoleId>, Refusal> {
        match self.role() {
            Some(RoleId(id)) if id == place.server().0 => Err(Refusal::PingsEveryone),
            role => Ok(role),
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
        self.value("channel")?.as_channel_id().map(ChannelId::from)
    }

    /// The chosen player, and whether they are a bot.
    pub fn player(&self, name: &str) -> Option<(Player, bool)> {
        let (id, resolved) = (self.value(name)?.as_user_id()?, &self.data.resolved);
        let (user, member) = (resolved.users.get(&id)?, resolved.members.get(&id));
        Some((ids::player(user, member.and_then(|member| member.nick.as_deref())), user.bot))
    }
}

pub fn required<T>(option: Option<T>) -> Result<T, Refusal> {
    option.ok_or(Refusal::UnknownRequest)
}
