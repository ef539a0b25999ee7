//! Games in a channel: hands, rounds, lobbies and matches.

pub mod giving_way;
pub mod guard;
pub mod hosting;
pub mod moves;
pub mod open_hands;
pub mod progress;
pub mod round;
pub mod solve;
pub mod start;
pub mod typed;
