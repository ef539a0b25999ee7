//! Reads Discord's ids and timestamps. An id tells when a thing was created, and which shard receives a server's
//! events.

use crate::game::{MessageId, Millis, SECOND, ServerId, Timestamp};

const EPOCH: Millis = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

pub fn timestamp(MessageId(id): MessageId) -> Timestamp {
    timestamp_of(id)
}

/// Returns the timestamp in any of Discord's ids, such as an interaction's.
pub fn timestamp_of(id: i64) -> Timestamp {
    Timestamp { at: (id >> TIME_SHIFT) + EPOCH, id }
}

/// Returns an id that is lower than the id of every message sent at `at` or later.
pub fn before(at: Millis) -> MessageId {
    MessageId(((at - EPOCH) << TIME_SHIFT) - 1)
}

/// Returns the shard that receives a server's events. Discord sends all events from outside servers to shard 0.
pub fn shard(server: Option<ServerId>, shards: u32) -> u32 {
    server.map_or(0, |server| ((server.0 >> TIME_SHIFT) % i64::from(shards)) as u32)
}

pub fn millis(time: serenity::all::Timestamp) -> Millis {
    time.unix_timestamp() * SECOND + Millis::from(time.millisecond())
}
