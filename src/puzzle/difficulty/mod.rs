//! How hard people find a puzzle.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{expression::Expression, hand::Puzzle};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difficulty {
    pub level: Level,
    /// An estimate of players' median solving time.
    pub seconds: f64,
}

/// A band of solving times.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    /// Rates a puzzle from its [`solutions`](Puzzle::solutions). `None` if it has none.
    pub fn of(_puzzle: &Puzzle, solutions: &[Expression]) -> Option<Difficulty> {
        // Provisional, until the fitted model lands: by the length of the simplest solution.
        let length = solutions.first()?.to_string().len();
        Some(Self { level: Level::VARIANTS[length.saturating_sub(8).min(3)], seconds: length as f64 })
    }
}
