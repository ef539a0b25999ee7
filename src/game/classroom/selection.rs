//! Chooses hands for a worksheet, a match or a sample. The same seed always gives the same hands.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::{
    game::{Graded, Refusal, Rules},
    puzzle::{Hand, Pattern, bank},
};

pub const WORKSHEET_HANDS: RangeInclusive<u8> = 1..=120;
/// A selection may try this many times as many hands as a single deal may.
const PATIENCE: usize = 12;
/// A sample that is larger than any worksheet may try this many hands for each that it wants.
const TRIES_PER_SAMPLED_HAND: usize = 100;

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
        if self.pattern == Some(Pattern::Fractions) && !self.rules.fractions {
            return Err(Refusal::FractionsWantedAndBarred);
        }
        let (Self { rules, count, .. }, (candidates, is_exhaustive)) = (self, self.candidates());
        let allowed = candidates.filter(|hand| !barred(hand));
        let picked: Vec<_> = allowed.filter_map(|hand| rules.grade(hand, self.pattern)).take(count).collect();
        if picked.len() < count {
            return Err(Refusal::TooFewHands { wanted: count, found: picked.len(), is_exhaustive });
        }
        Ok(picked)
    }

    /// Returns the hands to try, each once and in a seeded order, and whether they are all the hands that there are.
    pub(super) fn candidates(self) -> (Box<dyn Iterator<Item = Hand>>, bool) {
        let (Self { rules, count, .. }, mut rng) = (self, StdRng::seed_from_u64(self.seed));
        let (values, usual_tries) = (rules.min..=rules.max, PATIENCE * rules.budget());
        let tries = if count > usize::from(*WORKSHEET_HANDS.end()) {
            usual_tries.max(count * TRIES_PER_SAMPLED_HAND)
        } else {
            usual_tries
        };
        let size = bank::size(values.clone(), rules.cards);
        let is_exhaustive = size <= tries as u64;
        // A large range begins with random draws however many hands are wanted, so that a seed gives the same first hands.
        let draws = if size <= usual_tries as u64 {
            0
        } else if is_exhaustive {
            usual_tries
        } else {
            tries
        };
        let mut all: Vec<_> =
            is_exhaustive.then(|| bank::hands(values, rules.cards)).into_iter().flatten().collect();
        all.shuffle(&mut StdRng::seed_from_u64(self.seed));
        (Box::new((0..draws).map(move |_| rules.random_hand(&mut rng)).chain(all).unique()), is_exhaustive)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rule;

    fn candidates(rule: Rule, count: usize) -> Vec<Hand> {
        Selection::new(Rules::default().with(rule), None, count, Some(1))
            .candidates()
            .0
            .take(200_000)
            .collect()
    }

    #[test]
    fn a_large_sample_tries_enough_hands_and_begins_like_a_small_one() {
        for (rule, count, tried) in [(Rule::Cards(6), 3000, 18_564), (Rule::Range(1, 100), 10_000, 200_000)] {
            let (few, many) = (candidates(rule, 12), candidates(rule, count));
            assert_eq!(many.len(), tried);
            assert!(many.starts_with(&few));
        }
    }
}
