//! Games in a channel: hands, rounds, lobbies and matches.

pub mod games;
pub mod hands;
pub mod open_hands;
pub mod rounds;
