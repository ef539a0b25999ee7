//! What comes in from Discord: the gateway's events, and messages that are read back from a channel.

pub mod events;
pub mod history;
mod interaction;
pub mod sieve;
mod typed;
mod typed_alone;
mod welcome;
