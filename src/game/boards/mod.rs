//! Scores, leaderboards and seasons.

mod scoring;
mod standing;

pub use self::{scoring::*, standing::*};
