//! Finds a hand that fits the rules, in a bounded search.

use itertools::Itertools;
use rand::{Rng, RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Refusal, Rules},
    puzzle::{Difficulty, Expression, Hand, Level, Operations, Pattern, Puzzle, bank},
};

/// The dealer avoids repeating this many of a channel's latest hands.
pub const RECENT_HANDS: i64 = 50;
const IMPOSSIBLE_SHARE: f64 = 0.2;

/// A hand with everything that its round needs to know about it, so that no move has to run the solver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    pub puzzle: Puzzle,
    /// The hand's difficulty, or None if it has no solution with the classic operations.
    pub level: Option<Level>,
    pub solutions: usize,
    /// Up to two solutions. Two are enough to show one that the winner did not use.
    pub examples: Vec<String>,
    /// The hand's pattern, for a term's report. Only the hands of a lesson have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Pattern>,
}

/// A solvable hand, with the measures that are used to match it to a player's skill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    pub dealt: Dealt,
    pub pattern: Option<Pattern>,
    pub search_seconds: f64,
}

impl Dealt {
    pub fn solve(puzzle: Puzzle, rules: Rules) -> Self {
        let mut solutions = puzzle.solutions();
        let level = Difficulty::of(&puzzle, &solutions).map(|difficulty| difficulty.level);
        if !rules.fractions {
            Expression::sort_fractions_last(&mut solutions);
        }
        Self::new(puzzle, level, &solutions, rules)
    }

    fn new(puzzle: Puzzle, level: Option<Level>, solutions: &[Expression], rules: Rules) -> Self {
        let examples = solutions.iter().take(2).map(typeset).collect();
        let pattern = rules.private_records.then(|| Pattern::of_hand(solutions)).flatten();
        Self { puzzle, level, solutions: solutions.len(), examples, pattern }
    }

    /// Prepares a hand that a player chose. A hand with no solution is refused, unless the rules allow impossible
    /// hands.
    pub fn own(puzzle: Puzzle, rules: Rules) -> Result<Self, Refusal> {
        let mut dealt = Self::solve(puzzle, rules);
        if dealt.solutions == 0 && rules.operations == Operations::Powers {
            dealt.examples.extend(dealt.puzzle.solution_with_powers().as_ref().map(typeset));
        }
        if dealt.examples.is_empty() && !rules.impossible {
            return Err(Refusal::Unsolvable(dealt.puzzle));
        }
        Ok(dealt)
    }
}

pub fn typeset(expression: &Expression) -> String {
    format!("{expression:#}")
}

/// Returns true if `asked` holds all the cards of `live`, so that solving it could give `live` away. A spare card makes
/// no difference, because it can be used as `× 1`.
pub fn gives_away(asked: &Hand, live: &Hand) -> bool {
    let mut sorted = asked.cards().iter();
    live.cards().iter().all(|card| sorted.any(|other| other == card))
}

impl Rules {
    /// Draws a hand that is not in `avoid`, which lists the newest hand first. If there is no such hand, repeats the
    /// oldest one in `avoid` that fits the rules.
    pub fn draw(self, avoid: &[Hand], rng: &mut impl Rng) -> Result<Dealt, Refusal> {
        let impossible = self.impossible && rng.random_bool(IMPOSSIBLE_SHARE);
        // If every impossible hand was dealt recently, deal a solvable one. Players would recognise a repeat.
        let unsolvable = impossible.then(|| self.search(avoid, rng, |hand| self.unsolvable(hand))).flatten();
        unsolvable
            .or_else(|| self.search(avoid, rng, |hand| self.fitting(hand)))
            .or_else(|| {
                let stalest_first = avoid.iter().unique().collect_vec().into_iter().rev();
                stalest_first.filter(|hand| self.cover(hand)).find_map(|hand| self.fitting(hand.clone()))
            })
            .ok_or(Refusal::NoHand(self))
    }

    /// Draws a hand of `level` that is not in `avoid`. If there is none, draws any hand that the rules allow.
    pub fn draw_preferring(
        self,
        level: Option<Level>,
        avoid: &[Hand],
        rng: &mut impl Rng,
    ) -> Result<Dealt, Refusal> {
        let fresh =
            Self { level, ..self }.draw(avoid, rng).ok().filter(|dealt| !avoid.contains(dealt.puzzle.hand()));
        fresh.map_or_else(|| self.draw(avoid, rng), Ok)
    }

    /// Returns true if some hand fits the rules. `draw` then always finds a hand, because both try the same fixed
    /// candidates.
    pub fn have_a_hand(self) -> bool {
        self.fixed_candidates().into_iter().any(|hand| self.fitting(hand).is_some())
    }

    fn search(
        self,
        avoid: &[Hand],
        rng: &mut impl Rng,
        fit: impl Fn(Hand) -> Option<Dealt>,
    ) -> Option<Dealt> {
        let fresh = |hand: Hand| if avoid.contains(&hand) { None } else { fit(hand) };
        let drawn = (0..self.budget() / 4).map(|_| self.random_hand(rng)).find_map(fresh);
        drawn.or_else(|| self.shuffled_hands(rng).into_iter().find_map(fresh))
    }

    /// Returns every hand of the card range once, in random order. For a large range, it shuffles a fixed sample
    /// instead.
    pub fn shuffled_hands(self, rng: &mut impl Rng) -> Vec<Hand> {
        let mut candidates = self.fixed_candidates();
        candidates.shuffle(rng);
        candidates
    }

    /// Grades a hand. Returns None if the hand does not fit the rules, or does not have the `wanted` pattern. The first
    /// example in the result is a solution with the hand's pattern.
    pub fn grade(self, hand: Hand, wanted: Option<Pattern>) -> Option<Graded> {
        let puzzle = Puzzle::new(hand, self.target.into()).ok()?;
        // This quick check rules out nearly every hand without listing its solutions.
        if wanted == Some(Pattern::Fractions) && puzzle.is_solvable_without_fractions() {
            return None;
        }
        let solutions = puzzle.solutions();
        let mut whole_first = solutions.clone();
        Expression::sort_fractions_last(&mut whole_first);
        let pattern = Pattern::of(whole_first.first()?);
        let has_other_pattern = wanted.is_some() && wanted != pattern;
        let needs_banned_fractions = !self.fractions && pattern == Some(Pattern::Fractions);
        if has_other_pattern || needs_banned_fractions {
            return None;
        }
        let difficulty = Difficulty::of(&puzzle, &solutions)
            .filter(|it| self.level.is_none_or(|level| level == it.level))?;
        let search_seconds = difficulty.search_seconds(&puzzle);
        Some(Graded {
            dealt: Dealt::new(puzzle, Some(difficulty.level), &whole_first, self),
            pattern,
            search_seconds,
        })
    }

    /// Returns how many hands a search may try. Each extra card makes a hand much slower to solve.
    pub fn budget(self) -> usize {
        match self.cards {
            ..=4 => 4000,
            5 => 1000,
            _ => 200,
        }
    }

    fn fixed_candidates(self) -> Vec<Hand> {
        if bank::size(self.min..=self.max, self.cards) <= self.budget() as u64 {
            return bank::hands(self.min..=self.max, self.cards).collect();
        }
        let mut rng = StdRng::seed_from_u64(24);
        (0..self.budget()).map(|_| self.random_hand(&mut rng)).unique().collect()
    }

    pub fn random_hand(self, rng: &mut impl Rng) -> Hand {
        let cards: Vec<u8> = (0..self.cards).map(|_| rng.random_range(self.min..=self.max)).collect();
        cards.try_into().expect("checked rules give hands")
    }

    /// Returns true if the hand has the number of cards that the rules ask for, all within their range.
    pub fn cover(self, hand: &Hand) -> bool {
        hand.cards().len() == usize::from(self.cards)
            && hand.cards().iter().all(|card| (self.min..=self.max).contains(card))
    }

    fn fitting(self, hand: Hand) -> Option<Dealt> {
        let puzzle = Puzzle::new(hand, self.target.into()).ok()?;
        if !self.fractions && !puzzle.is_solvable_without_fractions() {
            return None;
        }
        let dealt = Dealt::solve(puzzle, self);
        (dealt.level.is_some() && self.level.is_none_or(|wanted| dealt.level == Some(wanted)))
            .then_some(dealt)
    }

    fn unsolvable(self, hand: Hand) -> Option<Dealt> {
        let puzzle = Puzzle::new(hand, self.target.into()).ok()?;
        (!puzzle.is_solvable()).then(|| Dealt::solve(puzzle, self))
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::game::Rule;

    fn draws(rules: Rules, count: usize) -> Vec<Dealt> {
        let mut rng = StdRng::seed_from_u64(1);
        let mut recent = Vec::new();
        let draw = |_| {
            let dealt = rules.draw(&recent, &mut rng).unwrap();
            recent.insert(0, dealt.puzzle.hand().clone());
            recent.truncate(RECENT_HANDS as usize);
            dealt
        };
        (0..count).map(draw).collect()
    }

    #[test]
    fn a_small_range_deals_every_hand_before_it_repeats_one() {
        let rules = Rules::default().with(Rule::Range(3, 4));
        let solvable = bank::hands(3..=4, 4).filter_map(|hand| rules.fitting(hand)).count();
        let dealt = draws(rules, 3 * solvable);
        for run in dealt.windows(solvable) {
            assert!(run.iter().map(|dealt| &dealt.puzzle).all_unique());
        }
    }

    #[test]
    fn the_level_that_is_asked_for_is_dealt() {
        for &level in Level::VARIANTS {
            let dealt = draws(Rules::default().with(Rule::Level(Some(level))), 10);
            assert!(dealt.iter().all(|dealt| dealt.level == Some(level)));
        }
    }

    #[test]
    fn hands_that_need_fractions_can_be_left_out() {
        let needy: Hand = "3 3 8 8".parse().unwrap();
        assert!(Rules::default().fitting(needy.clone()).is_some());
        assert!(Rules::default().with(Rule::Fractions(false)).fitting(needy).is_none());
    }

    #[test]
    fn about_one_hand_in_five_is_impossible_when_that_is_on() {
        let impossible = |rules| draws(rules, 300).iter().filter(|dealt| dealt.solutions == 0).count();
        assert_eq!(impossible(Rules::default()), 0);
        assert!((40..80).contains(&impossible(Rules::default().with(Rule::Impossible(true)))));
    }

    #[test]
    fn a_hand_with_spare_cards_gives_the_live_one_away() {
        let gives = |asked: &str| gives_away(&asked.parse().unwrap(), &"3 3 8 8".parse().unwrap());
        assert!(gives("8 3 8 3") && gives("1 3 3 8 8"));
        assert!(!gives("3 8 8 8") && !gives("3 3 8"));
    }
}
