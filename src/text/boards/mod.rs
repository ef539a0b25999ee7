//! Scores, leaderboards and seasons.

pub mod season;
mod standing;
