//! Chooses hands for a worksheet or a sample. The same seed always gives the same hands.

use std::{collections::HashSet, ops::RangeInclusive};

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::{
    game::{Graded, Refusal, Rules},
    puzzle::{Hand, Pattern, bank},
};

pub const WORKSHEET_HANDS: RangeInclusive<u8> = 1..=120;
/// A selection may try this many times as many hands as a single deal may.
const PATIENCE: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Selection {
    pub rules: Rules,
    pub pattern: Option<Pattern>,
    pub count: usize,
    pub seed: u64,
}

impl Selection {
    /// Creates a selection. If no seed is given, picks a random one that is short enough to type again.
    pub fn new(rules: Rules, pattern: Option<Pattern>, count: usize, seed: Option<u64>) -> Self {
        Self { rules, pattern, count, seed: seed.unwrap_or_else(|| rand::random_range(1..1_000_000)) }
    }

    /// Returns true if the search could be slow when too few hands fit the rules.
    pub fn is_costly(self) -> bool {
        self.rules.cards > 4
            || bank::size(self.rules.min..=self.rules.max, self.rules.cards) > self.rules.budget() as u64
    }

    /// Picks `count` different solvable hands, leaving out those for which `barred` returns true.
    pub fn pick(self, barred: impl Fn(&Hand) -> bool) -> Result<Vec<Graded>, Refusal> {
        let (Self { rules, count, .. }, mut rng) = (self, StdRng::seed_from_u64(self.seed));
        let (values, most) = (rules.min..=rules.max, PATIENCE * rules.budget());
        let is_exhaustive = bank::size(values.clone(), rules.cards) <= most as u64;
        let candidates: Vec<_> = if is_exhaustive {
            let mut all: Vec<_> = bank::hands(values, rules.cards).collect();
            all.shuffle(&mut rng);
            all
        } else {
            let mut seen = HashSet::new();
            (0..most).map(|_| rules.random_hand(&mut rng)).filter(|hand| seen.insert(hand.clone())).collect()
        };
        let allowed = candidates.into_iter().filter(|hand| !barred(hand));
        let picked: Vec<_> = allowed.filter_map(|hand| rules.grade(hand, self.pattern)).take(count).collect();
        if picked.len() < count {
            return Err(Refusal::TooFewHands { wanted: count, found: picked.len(), is_exhaustive });
        }
        Ok(picked)
    }
}
