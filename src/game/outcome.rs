//! How a round went for each player.

use itertools::Itertools;

use super::{Attempt, Millis, Player, Round, Scoring};
use crate::puzzle::{Expression, Level, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub number: i64,
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub solutions: usize,
    pub scoring: Scoring,
    pub cut_short: bool,
    pub ended_at: Millis,
    /// Right answers first, the earliest leading.
    pub results: Vec<PlayerResult>,
    /// A solution that no scoring player used.
    pub unused: Option<String>,
    /// The hand is live elsewhere in the server, so nothing that solves it is shown.
    pub concealed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerResult {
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
    pub fn outcome<'a>(&self, attempts: impl IntoIterator<Item = (&'a Player, &'a Attempt)>) -> Outcome {
        let mut results = (attempts.into_iter())
            .filter(|(_, attempt)| **attempt != Attempt::default())
            .sorted_by_key(|(_, attempt)| {
                (attempt.right.is_none(), attempt.right.as_ref().map(|right| right.0))
            })
            .enumerate()
            .map(|(nth, (player, attempt))| self.result(player, attempt, nth == 0))
            .collect_vec();

        let mut used: Vec<(Expression, String)> = Vec::new();
        for answer in
            results.iter_mut().filter(|result| result.scored).filter_map(|result| result.answer.as_mut())
        {
            let Ok(expression) = answer.parse::<Expression>() else { continue };
            match used.iter().find(|(other, _)| expression.is_same_solution(other)) {
                Some((_, first)) => answer.clone_from(first),
                None => used.push((expression, answer.clone())),
            }
        }
        let is_unused = |example: Expression| !used.iter().any(|(other, _)| example.is_same_solution(other));

        Outcome {
            number: self.number,
            puzzle: self.dealt.puzzle.clone(),
            level: self.dealt.level,
            solutions: self.dealt.solutions,
            scoring: self.terms.scoring,
            cut_short: self.cut_short,
            ended_at: results
                .first()
                .and_then(|first| first.took)
                .map_or(self.deadline, |took| self.started_at + took),
            unused: self.dealt.examples.iter().find(|example| example.parse().is_ok_and(is_unused)).cloned(),
            results,
            concealed: false,
        }
    }

    fn result(&self, player: &Player, attempt: &Attempt, is_first: bool) -> PlayerResult {
        let scoring = self.terms.scoring;
        let took = attempt.right.as_ref().map(|(stamp, _)| (stamp.at - self.started_at).max(0));
        let scored = took.is_some() && scoring.counts(is_first);
        PlayerResult {
            player: player.clone(),
            took,
            answer: attempt.right.as_ref().and_then(|(_, answer)| answer.clone()),
            won: took.is_some() && is_first,
            scored,
            hints: attempt.hints,
            mistakes: attempt.wrong.len() as i64 + i64::from(attempt.wrong_claim.is_some()),
            points: match took {
                Some(took) if scored => {
                    scoring.reward(self.dealt.level, attempt.hints, took, self.terms.timer)
                }
                None if attempt.wrong_claim.is_some() => -scoring.penalty(),
                _ => 0,
            },
            over_cap: 0,
        }
    }
}

impl Outcome {
    pub fn winner(&self) -> Option<&PlayerResult> {
        self.results.first().filter(|result| result.won)
    }
}

impl PlayerResult {
    pub fn tried(&self) -> bool {
        self.took.is_some() || self.mistakes > 0
    }

    /// A claim solves nothing, and a runner-up may have copied, so neither has a solving time.
    pub fn solving_time(&self) -> Option<Millis> {
        self.took.filter(|_| self.scored && self.answer.is_some())
    }
}
