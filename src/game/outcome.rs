//! What a closed round is worth to each player.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Millis, Player, Round, round::Attempt};
use crate::puzzle::{Level, Puzzle};

/// Won by a right claim and lost by a wrong one. Four hands in five are solvable, so guessing loses.
pub const CLAIM_POINTS: i64 = 20;
const HINT_PERCENT: i64 = 30;
const SPEED_BONUS_PERCENT: i64 = 30;

/// What solving a hand of this level is worth after so many hints.
pub fn points(level: Level, hints: u8) -> i64 {
    let full = match level {
        Level::Easy => 10,
        Level::Medium => 20,
        Level::Hard => 30,
        Level::Expert => 50,
    };
    full * (100 - HINT_PERCENT * i64::from(hints)) / 100
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub number: i64,
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub solutions: usize,
    pub race: bool,
    pub ranked: bool,
    pub cut_short: bool,
    pub ended_at: Millis,
    /// Right answers first, the earliest leading.
    pub marks: Vec<Mark>,
    /// A solution that no scoring player used.
    pub unused: Option<String>,
    /// The hand is live elsewhere in the server, so nothing that solves it is shown.
    pub concealed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub player: Player,
    /// How long the right answer or claim took.
    pub took: Option<Millis>,
    /// Answers that are the same solution carry the first one's text.
    pub answer: Option<String>,
    pub won: bool,
    pub scored: bool,
    pub hints: u8,
    pub mistakes: i64,
    pub points: i64,
    /// The part of the points that the daily cap keeps off the boards.
    pub over_cap: i64,
}

impl Round {
    pub fn outcome(&self) -> Outcome {
        let in_order = self.attempts.iter().sorted_by_key(|attempt| {
            (attempt.right.is_none(), attempt.right.as_ref().map(|(stamp, _)| *stamp))
        });
        let mut marks: Vec<_> =
            in_order.enumerate().map(|(place, attempt)| self.mark(place, attempt)).collect();

        let mut used = Vec::new();
        for answer in marks.iter_mut().filter(|mark| mark.scored).filter_map(|mark| mark.answer.as_mut()) {
            let Some(expression) = self.read(answer) else { continue };
            match used.iter().find(|(other, _)| expression.is_same_solution(other)) {
                Some((_, first)) => answer.clone_from(first),
                None => used.push((expression, answer.clone())),
            }
        }
        let unused = self.dealt.examples.iter().find(|example| {
            self.read(example)
                .is_some_and(|example| !used.iter().any(|(other, _)| example.is_same_solution(other)))
        });

        Outcome {
            number: self.number,
            puzzle: self.dealt.puzzle.clone(),
            level: self.dealt.level,
            solutions: self.dealt.solutions,
            race: self.terms.race,
            ranked: self.terms.ranked,
            cut_short: self.cut_short,
            ended_at: marks
                .first()
                .and_then(|mark| mark.took)
                .map_or(self.deadline, |took| self.started_at + took),
            unused: unused.cloned(),
            marks,
            concealed: false,
        }
    }

    fn mark(&self, place: usize, attempt: &Attempt) -> Mark {
        let took = attempt.right.as_ref().map(|(stamp, _)| (stamp.at - self.started_at).max(0));
        let won = took.is_some() && place == 0;
        let scored = won || (took.is_some() && !self.terms.race);
        let worth = self.dealt.level.map_or(CLAIM_POINTS, |level| points(level, attempt.hints));
        let points = match took {
            _ if !self.terms.ranked => 0,
            Some(took) if !self.terms.race => {
                let left = (self.terms.timer - took).max(0) as f64 / self.terms.timer as f64;
                worth + ((worth * SPEED_BONUS_PERCENT) as f64 * left / 100.0).round() as i64
            }
            Some(_) if won => worth,
            None if attempt.wrong_claim.is_some() => -CLAIM_POINTS,
            _ => 0,
        };
        Mark {
            player: attempt.player.clone(),
            took,
            answer: attempt.right.as_ref().and_then(|(_, answer)| answer.clone()),
            won,
            scored,
            hints: attempt.hints,
            mistakes: attempt.wrong.len() as i64 + i64::from(attempt.wrong_claim.is_some()),
            points,
            over_cap: 0,
        }
    }
}

impl Outcome {
    pub fn winner(&self) -> Option<&Mark> {
        self.marks.first().filter(|mark| mark.won)
    }
}

impl Mark {
    pub fn tried(&self) -> bool {
        self.took.is_some() || self.mistakes > 0
    }

    /// A claim solves nothing, and a runner-up may have copied, so neither has a solving time.
    pub fn solving_time(&self) -> Option<Millis> {
        self.took.filter(|_| self.scored && self.answer.is_some())
    }

    pub fn apply_cap(&mut self, cap: i64, earned_today: i64) {
        self.over_cap = (self.points - (cap - earned_today).max(0)).max(0);
    }

    /// The points that reach the boards.
    pub fn credited(&self) -> i64 {
        self.points - self.over_cap
    }
}
