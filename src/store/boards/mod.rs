//! Scores, leaderboards and seasons.

pub mod champions;
pub mod players;
pub mod rankings;
pub mod results;
