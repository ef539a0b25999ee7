//! Scores, leaderboards and seasons.

pub mod corrections;
pub mod export;
pub mod scoring;
pub mod seasons;
pub mod standing;
