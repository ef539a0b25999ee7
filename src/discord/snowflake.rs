//! What Discord's ids and timestamps tell: when a thing was made, and which shard hears of it.

use crate::game::{MessageId, Millis, SECOND, ServerId, Timestamp};

const EPOCH: Millis = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

pub fn timestamp(MessageId(id): MessageId) -> Timestamp {
    timestamp_of(id)
}

/// The same for the id of anything else, such as an interaction.
pub fn timestamp_of(id: i64) -> Timestamp {
    Timestamp { at: (id >> TIME_SHIFT) + EPOCH, id }
}

/// An id below that of every message sent from `at` on.
pub fn before(at: Millis) -> MessageId {
    MessageId(((at - EPOCH) << TIME_SHIFT) - 1)
}

/// Discord sends everything from outside servers to shard 0.
pub fn shard(server: Option<ServerId>, shards: u32) -> u32 {
    server.map_or(0, |server| ((server.0 >> TIME_SHIFT) % i64::from(shards)) as u32)
}

pub fn millis(time: serenity::all::Timestamp) -> Millis {
    time.unix_timestamp() * SECOND + Millis::from(time.millisecond())
}
