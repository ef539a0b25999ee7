//! Ids, places and timestamps. The rules only compare ids, and never interpret them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Millis;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl From<$name> for i64 {
            fn from(id: $name) -> Self {
                id.0
            }
        }
    )*};
}

ids!(GameId, ServerId, ChannelId, PlayerId, MessageId, RoleId);

/// Where a game can be. A place has one game at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Place {
    Channel(ServerId, ChannelId),
    /// One player's chat with the bot.
    Direct(ChannelId),
    /// A chat that the bot is not in. A player who has installed the app on their own account can use its commands
    /// there.
    Away(ChannelId),
    /// A game that only one player can see, in a chat that the bot is not in. A server's settings can make Discord show
    /// a player's deal to nobody else.
    Private(ChannelId, PlayerId),
}

/// Who runs a game, besides the moderators. It is stored as a player's id, or as 0 for the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub enum Host {
    Player(PlayerId),
    /// The server's schedule opened the match, so only moderators run it.
    Schedule,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// The player's name. It is empty once the player has deleted their data.
    pub name: String,
}

/// When a player did something, with the id of the event. Timestamps put moves in order, and identify a move that
/// arrives twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp {
    pub at: Millis,
    pub id: i64,
}

impl ServerId {
    /// The daily for everyone is stored like that of a server with this id, which Discord gives to nothing. That server
    /// has the default settings, so its rules are classic and its day is UTC's.
    pub const EVERYONE: Self = Self(0);
}

impl Host {
    pub fn is(self, player: PlayerId) -> bool {
        self == Self::Player(player)
    }
}

impl From<i64> for Host {
    fn from(stored: i64) -> Self {
        if stored == 0 { Self::Schedule } else { Self::Player(PlayerId(stored)) }
    }
}

impl From<Host> for i64 {
    fn from(host: Host) -> Self {
        match host {
            Host::Player(player) => player.0,
            Host::Schedule => 0,
        }
    }
}

impl Place {
    /// Returns the server whose settings and boards apply. A place outside any Discord server counts as a server of its
    /// own, with its channel's id.
    pub fn server(self) -> ServerId {
        match self {
            Self::Channel(server, _) => server,
            Self::Direct(channel) | Self::Away(channel) | Self::Private(channel, _) => ServerId(channel.0),
        }
    }

    /// Returns the server whose daily is played here.
    pub fn home_of_daily(self) -> ServerId {
        self.in_server().unwrap_or(ServerId::EVERYONE)
    }

    pub fn channel(self) -> ChannelId {
        let (Self::Channel(_, channel)
        | Self::Direct(channel)
        | Self::Away(channel)
        | Self::Private(channel, _)) = self;
        channel
    }

    pub fn has_the_bot(self) -> bool {
        matches!(self, Self::Channel(..) | Self::Direct(_))
    }

    /// The Discord server that this place belongs to, if there is one.
    pub fn in_server(self) -> Option<ServerId> {
        self.is_in_server().then(|| self.server())
    }

    pub fn is_in_server(self) -> bool {
        matches!(self, Self::Channel(..))
    }
}
