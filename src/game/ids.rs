//! Who, where and when. The rules only compare ids, and read nothing into them.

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
    /// A chat that the bot is not in, where a player who has installed it brings its commands.
    Away(ChannelId),
    /// What only one player sees of such a chat. A server can make Discord keep their deal to themselves.
    Private(ChannelId, PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// Empty once the player has deleted their data.
    pub name: String,
}

/// When a player did something. It orders their moves, and tells a repeated one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp {
    pub at: Millis,
    pub id: i64,
}

impl Place {
    /// Whose settings and boards apply. A place outside any server is a server of its own.
    pub fn server(self) -> ServerId {
        match self {
            Self::Channel(server, _) => server,
            Self::Direct(channel) | Self::Away(channel) | Self::Private(channel, _) => ServerId(channel.0),
        }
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

    pub fn is_in_server(self) -> bool {
        matches!(self, Self::Channel(..))
    }
}
