//! Scores, leaderboards and seasons.

pub mod standing;
