//! Games in a channel: hands, rounds, lobbies and matches.

pub mod answers;
pub mod giving_way;
pub mod guard;
pub mod hosting;
pub mod progress;
pub mod start;
pub mod typed;
