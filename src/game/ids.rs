//! Who, where and when, as Discord numbers them.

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
    )*};
}

ids!(ServerId, ChannelId, PlayerId, MessageId);

const DISCORD_EPOCH: Millis = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

/// Where a game is played. A direct message is a server of its own, under its channel's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
    pub direct: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// Empty once the player has deleted their data.
    pub name: String,
}

/// When Discord saw a message, an edit or an interaction. It orders them, and tells a repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp {
    pub at: Millis,
    pub id: i64,
}

impl Place {
    pub fn new(server: Option<ServerId>, channel: ChannelId) -> Self {
        Self { server: server.unwrap_or(ServerId(channel.0)), channel, direct: server.is_none() }
    }

    /// Modulo the count of shards, this is the shard that hears the place.
    pub fn shard_key(self) -> i64 {
        if self.direct { 0 } else { self.server.0 >> TIME_SHIFT }
    }
}

impl Stamp {
    pub fn of(id: i64) -> Self {
        Self { at: (id >> TIME_SHIFT) + DISCORD_EPOCH, id }
    }
}

impl MessageId {
    /// An id below that of every message sent from `at` on.
    pub fn before(at: Millis) -> Self {
        Self(((at - DISCORD_EPOCH) << TIME_SHIFT) - 1)
    }
}
