//! Games in a channel: hands, rounds, lobbies and matches.

pub mod giving_way;
pub mod hosting;
pub mod progress;
pub mod round;
pub mod solve;
pub mod start;
pub mod typed;
