//! Games in a channel: hands, rounds, lobbies and matches.

pub mod deal;
pub mod finale;
pub mod keypad;
pub mod lobby;
pub mod results;
pub mod solutions;
pub mod verdict;
