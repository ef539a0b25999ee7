//! Practice: one hand after another with no clock, each chosen to suit the player's puzzle rating.

use std::collections::HashSet;

use itertools::Itertools;
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Credit, DAY, Day, Graded, Help, Millis, Rating, Refusal, Rule, Rules},
    puzzle::{Hand, Lesson, Pattern},
};

/// Practice aims for hands that are rated this far below the player, who then solves three in four.
const EDGE: f64 = 191.0;
/// Practice deals the best match among this many random hands. That is close enough to the player's rating, and keeps
/// the order of the hands from repeating.
const HANDS_TO_CHOOSE_FROM: usize = 48;
/// A drill avoids the main steps of this many of the latest solved hands, and of as many missed ones.
const RECENT_IN_DRILL: usize = 7;
/// How long until a missed hand comes back: after the first miss, and after each later miss.
const RETURNS_AFTER: [Millis; 2] = [DAY, 7 * DAY];
const HISTORY_DAYS: usize = 365;
const MILESTONES: usize = 8;
/// A pattern is called strong or weak only after the player has tried this many hands of it.
const FEWEST_TO_JUDGE: i64 = 3;

/// A player's record and choices in solo play, which are the same in every place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SoloRecord {
    pub rating: Rating,
    /// The rating at the end of each day of practice.
    pub history: Vec<(Day, i64)>,
    pub patterns: Vec<PatternRecord>,
    pub range: Option<(u8, u8)>,
    /// How many practice hands the player has finished.
    pub hands: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PatternRecord {
    pub pattern: Pattern,
    pub tried: i64,
    pub solved: i64,
}

/// The hand that a player is on. It stays until it is solved or given up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeHand {
    pub graded: Graded,
    #[serde(rename = "meeting")]
    pub encounter: Encounter,
    /// The pattern that the player is drilling, if any. The next hand has the same pattern.
    pub drill: Option<Pattern>,
    #[serde(default)]
    pub help: Help,
}

/// Whether the player has had a practice hand before. Only the first encounter changes their rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Encounter {
    First,
    /// The player missed the hand earlier, and it has come back.
    Return,
    /// The hand is repeated because no new hand was left.
    Repeat,
}

/// A hand that the player has had, and when it comes back if it was missed.
#[derive(Clone, Debug)]
pub struct PastHand {
    pub hand: Hand,
    pub returns_at: Option<Millis>,
}

/// How a practice hand ended.
#[derive(Clone, Debug)]
pub struct PracticeResult {
    pub hand: PracticeHand,
    /// The player's right answer, or None if they gave up.
    pub answer: Option<String>,
    /// How long the hand took since the player last opened it.
    pub took: Millis,
    pub rating: Rating,
    /// The change in the player's rating.
    pub moved: i64,
    pub returns_at: Option<Millis>,
    /// True if the same hand is in play somewhere, so that no solution may be shown.
    pub concealed: bool,
}

impl Graded {
    /// Returns the hand's rating. An average hand has 1,500, and one whose solution takes twice as long to find has
    /// about 240 more.
    pub fn rating(&self) -> f64 {
        1500.0 + 350.0 * (self.search_seconds / 4.5).ln()
    }

    /// Returns the lesson of the hand's simplest solution.
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        Some(Lesson::of(&self.dealt.examples.first()?.parse().ok()?))
    }
}

impl SoloRecord {
    pub fn rules(&self) -> Rules {
        self.range.map_or(Rules::default(), |(min, max)| Rules::default().with(Rule::Range(min, max)))
    }

    /// Sets the player's card range. If `min` or `max` is None, that end of the range stays as it was.
    pub fn set_range(&mut self, min: Option<u8>, max: Option<u8>) -> Result<(), Refusal> {
        let rules = self.rules().with_ends(min, max)?;
        rules.check()?;
        self.range = Some((rules.min, rules.max));
        Ok(())
    }

    /// Returns the record as it deals in a channel with these `rules`. A player who has set no range of their own gets
    /// the channel's, unless four cards from it cannot make 24.
    pub fn in_channel(mut self, Rules { min, max, .. }: Rules) -> Self {
        let has_hands = |&(min, max): &_| Rules::default().with(Rule::Range(min, max)).have_a_hand();
        self.range = self.range.or_else(|| Some((min, max)).filter(has_hands));
        self
    }

    /// Chooses the player's next hand. A missed hand that is due comes first, then a new hand, and then a repeat.
    /// `past` must list the least recently played hand first.
    pub fn choose(
        &self,
        drill: Option<Pattern>,
        past: &[PastHand],
        barred: impl Fn(&Hand) -> bool,
        now: Millis,
        rng: &mut impl Rng,
    ) -> Result<PracticeHand, Refusal> {
        let (rules, known) = (self.rules(), past.iter().map(|past| &past.hand).collect::<HashSet<_>>());
        let grade = |hand: &Hand| rules.grade(hand.clone(), drill);
        // A barred hand is dealt only if there is no other.
        let grade_unless_barred = |hand: &Hand| grade(hand).filter(|_| !barred(hand));
        let distance = |graded: &Graded| (graded.rating() - (self.rating.value - EDGE)).abs();
        // A missed hand does not come back while it is outside the player's card range.
        let mut due =
            past.iter().filter(|past| past.returns_at.is_some_and(|at| at <= now) && rules.cover(&past.hand));
        // Hands that differ only in their spare cards, such as 12 + 12 + n − n, have much the same rating. A drill
        // would deal one after another.
        let main_steps = |graded: &Graded| {
            // Any pair makes a 1, so the pair that does is no difference either.
            graded.lesson().map(|lesson| {
                lesson.main_steps.into_iter().filter(|step| step.value != 1.into()).collect_vec()
            })
        };
        let latest = |is_missed: bool| {
            past.iter().rev().filter(move |past| past.returns_at.is_some() == is_missed).take(RECENT_IN_DRILL)
        };
        let recent = latest(false).chain(latest(true)).filter(|_| drill.is_some());
        let recent = recent.filter_map(|past| main_steps(&grade(&past.hand)?)).collect_vec();
        let is_alike = |graded: &Graded| main_steps(graded).is_some_and(|steps| recent.contains(&steps));
        let hands = rules.shuffled_hands(rng);
        let fresh = || {
            let fitting = hands.iter().filter(|hand| !known.contains(hand)).filter_map(grade_unless_barred);
            let nearest_first =
                fitting.take(HANDS_TO_CHOOSE_FROM).sorted_by(|a, b| distance(a).total_cmp(&distance(b)));
            nearest_first.find_or_first(|graded| !is_alike(graded))
        };
        let repeated =
            || past.iter().filter(|past| rules.cover(&past.hand)).find_map(|past| grade(&past.hand));
        let (graded, encounter) = (due
            .find_map(|past| grade_unless_barred(&past.hand))
            .zip(Some(Encounter::Return)))
        .or_else(|| fresh().zip(Some(Encounter::First)))
        .or_else(|| repeated().zip(Some(Encounter::Repeat)))
        .or_else(|| hands.iter().filter(|hand| barred(hand)).find_map(grade).zip(Some(Encounter::First)))
        .ok_or(Refusal::NoPatternHand { min: rules.min, max: rules.max })?;
        Ok(PracticeHand { graded, encounter, drill, help: Help::None })
    }

    /// Records a finished hand. `answer` is the player's right answer, or None if they gave up.
    pub fn finish(
        &mut self,
        hand: PracticeHand,
        answer: Option<String>,
        took: Millis,
        now: Millis,
    ) -> PracticeResult {
        let credit = if answer.is_some() { hand.credit() } else { Credit::Nothing };
        let (before, solved, today) = (self.rating.points(), credit != Credit::Nothing, Day(now / DAY));
        self.hands += 1;
        if hand.is_rated() {
            self.rating = self.rating.after(hand.graded.rating(), credit);
            self.history.retain(|&(day, _)| day != today);
            self.history.push((today, self.rating.points()));
            self.history.drain(..self.history.len().saturating_sub(HISTORY_DAYS));
            hand.graded.pattern.inspect(|&pattern| self.note(pattern, solved));
        }
        PracticeResult {
            returns_at: (!solved)
                .then(|| now + RETURNS_AFTER[usize::from(hand.encounter == Encounter::Return)]),
            hand,
            answer,
            took,
            rating: self.rating,
            moved: self.rating.points() - before,
            concealed: false,
        }
    }

    /// Returns how many rating points the player would lose by giving up, unless the hand counts as missed anyway.
    pub fn cost_of_giving_up(&self, hand: &PracticeHand) -> Option<i64> {
        let after = self.rating.after(hand.graded.rating(), Credit::Nothing);
        let lost = self.rating.points() - after.points();
        (hand.is_rated() && hand.credit() != Credit::Nothing && lost > 0).then_some(lost)
    }

    fn note(&mut self, pattern: Pattern, solved: bool) {
        match self.patterns.iter_mut().find(|record| record.pattern == pattern) {
            Some(record) => {
                (record.tried, record.solved) = (record.tried + 1, record.solved + i64::from(solved))
            }
            None => self.patterns.push(PatternRecord { pattern, tried: 1, solved: solved.into() }),
        }
    }

    /// Returns a few days of the rating's history, evenly spread from its first day to its last.
    pub fn milestones(&self) -> impl Iterator<Item = (Day, i64)> {
        let (count, last) = (self.history.len().min(MILESTONES), self.history.len().saturating_sub(1));
        (0..count).map(move |nth| self.history[nth * last / (count - 1).max(1)])
    }

    /// Returns the patterns that the player solves most and least often. The strongest needs at least one solve, and
    /// the weakest is None unless it is solved less often than the strongest.
    pub fn strongest_and_weakest(&self) -> (Option<PatternRecord>, Option<PatternRecord>) {
        let share = |record: &PatternRecord| 1000 * record.solved / record.tried;
        let judged = self.patterns.iter().copied().filter(|record| record.tried >= FEWEST_TO_JUDGE);
        let sorted = judged.sorted_by_key(|record| (share(record), record.solved)).collect_vec();
        let strongest = sorted.last().copied().filter(|best| best.solved > 0);
        let is_weaker = |worst: &PatternRecord| strongest.is_none_or(|best| share(worst) < share(&best));
        (strongest, sorted.first().copied().filter(is_weaker))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    /// Simulates a player whose chance of solving follows the Elo curve. Returns their mean rating and the share of
    /// hands that they solve, once the rating has settled.
    fn simulate(skill: f64) -> (f64, f64) {
        const SETTLING: usize = 40;
        const HANDS: usize = 160;
        let (mut rng, mut record, mut past) =
            (StdRng::seed_from_u64(skill as u64), SoloRecord::default(), Vec::new());
        let mut play = |_| {
            let chosen = record.choose(None, &past, |_| false, 0, &mut rng).unwrap();
            let solved = rng.random_bool(1.0 / (1.0 + 10_f64.powf((chosen.graded.rating() - skill) / 400.0)));
            let hand = chosen.graded.dealt.puzzle.hand().clone();
            past.push(PastHand {
                hand,
                returns_at: record.finish(chosen, solved.then(String::new), 0, 0).returns_at,
            });
            (record.rating.value, f64::from(u8::from(solved)))
        };
        let hands = (0..SETTLING + HANDS).map(&mut play).collect_vec();
        assert!(!record.rating.is_provisional());
        let mean =
            |part: fn(&(f64, f64)) -> f64| hands[SETTLING..].iter().map(part).sum::<f64>() / HANDS as f64;
        (mean(|hand| hand.0), mean(|hand| hand.1))
    }

    #[test]
    fn a_drill_does_not_deal_the_same_solution_with_other_spare_cards() {
        let (mut rng, mut past, mut ways) = (StdRng::seed_from_u64(24), Vec::new(), Vec::new());
        let beginner =
            SoloRecord { rating: Rating { value: 900.0, ..Rating::default() }, ..SoloRecord::default() };
        for _ in 0..8 {
            let graded = beginner.choose(Some(Pattern::Sum), &past, |_| false, 0, &mut rng).unwrap().graded;
            let way = graded.lesson().unwrap().main_steps;
            assert!(!ways.contains(&way), "{:?}", graded.dealt.examples);
            ways.push(way);
            past.push(PastHand { hand: graded.dealt.puzzle.hand().clone(), returns_at: None });
        }
    }

    #[test]
    fn players_settle_near_their_skill_and_solve_about_three_hands_in_four() {
        for skill in [1300.0, 1600.0, 1900.0, 2200.0] {
            let (rating, share) = simulate(skill);
            println!("skill {skill}: rating {rating:.0}, solved {:.0}%", 100.0 * share);
            assert!(
                (rating - skill).abs() < 100.0 && (0.67..0.83).contains(&share),
                "{skill}: {rating} {share}"
            );
        }
    }
}
