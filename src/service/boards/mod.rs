//! Scores, leaderboards and seasons.

pub mod corrections;
pub mod scoring;
pub mod seasons;
pub mod standing;
