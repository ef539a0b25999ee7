//! Scores, leaderboards and seasons.

mod crowning;
mod scoring;
mod standing;

pub use self::{crowning::*, scoring::*, standing::*};
