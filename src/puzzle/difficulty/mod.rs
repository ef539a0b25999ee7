//! How hard people find a puzzle.
//!
//! The model assumes that a player reads the cards and then searches until they notice any one solution. Each
//! solution is noticed at its own rate, and the rates add up. `docs/difficulty.md` gives the model, its data
//! and its accuracy.

mod feature;
mod weights;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use self::{feature::Solution, weights::WEIGHTS};
use super::{expression::Expression, form::Form, hand::Puzzle};

const READING_SECONDS_PER_CARD: f64 = 1.0;
/// The model counts at most this many solutions, simplest first. No hand in the data has more.
const RACING_SOLUTIONS: usize = 12;
/// The cap on the estimated search time. An estimate this far beyond the data only shows that the search is
/// long.
const LONGEST_SEARCH_SECONDS: f64 = 600.0;
/// Each level with the search time, in seconds, at which it ends. Anything longer is `Expert`.
const LEVELS: [(Level, f64); 3] = [(Level::Easy, 3.0), (Level::Medium, 5.5), (Level::Hard, 10.0)];

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difficulty {
    pub level: Level,
    /// An estimate of players' median solving time.
    pub seconds: f64,
}

/// A band of solving times, from the shortest to the longest.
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
    ///
    /// The model was fitted on four cards from 1 to 13 and the target 24. Anything else is extrapolated.
    pub fn of(puzzle: &Puzzle, solutions: &[Expression]) -> Option<Difficulty> {
        let weights = WEIGHTS.iter().map(|&(_, weight)| weight).collect_vec();
        let seconds = Self::seconds_by_weights(puzzle, solutions)?(&weights);
        let search = seconds - reading_seconds(puzzle);
        let level =
            LEVELS.iter().find(|&&(_, limit)| search < limit).map_or(Level::Expert, |&(level, _)| level);
        Some(Self { level, seconds })
    }

    /// The estimated solving time, minus the time that it takes to read the cards.
    pub(crate) fn search_seconds(self, puzzle: &Puzzle) -> f64 {
        self.seconds - reading_seconds(puzzle)
    }

    /// Returns a function that estimates the puzzle's solving time from a list of weights, or `None` if there
    /// is no solution. It is public for `examples/fit_difficulty.rs`, and is not a stable interface.
    #[doc(hidden)]
    pub fn seconds_by_weights(
        puzzle: &Puzzle,
        solutions: &[Expression],
    ) -> Option<impl Fn(&[f64]) -> f64 + use<>> {
        let racing = solutions.iter().take(RACING_SOLUTIONS);
        let forms = racing.filter_map(|solution| Form::of(&solution.0)).collect_vec();
        let measure = |form| {
            let solution = Solution::new(puzzle, form, forms.len());
            WEIGHTS.iter().map(|&(feature, _)| solution.measure(feature)).collect_vec()
        };
        let measures = forms.iter().map(measure).collect_vec();
        let reading = reading_seconds(puzzle);
        (!measures.is_empty()).then_some(move |weights: &[f64]| {
            let cost = |measures: &Vec<f64>| measures.iter().zip(weights).map(|(a, b)| a * b).sum::<f64>();
            let finds_per_second: f64 = measures.iter().map(|measures| (-cost(measures)).exp()).sum();
            reading + finds_per_second.recip().min(LONGEST_SEARCH_SECONDS)
        })
    }

    /// The name of each weight's feature, in the order of the weights. Not a stable interface.
    #[doc(hidden)]
    pub fn feature_names() -> Vec<String> {
        WEIGHTS.iter().map(|(feature, _)| format!("{feature:?}")).collect()
    }
}

fn reading_seconds(puzzle: &Puzzle) -> f64 {
    READING_SECONDS_PER_CARD * puzzle.hand().cards().len() as f64
}
