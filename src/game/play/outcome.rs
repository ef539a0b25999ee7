//! How a round went for each player.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        Answer, Attempt, CLOSE_BEHIND, CLOSE_BEHIND_IF_SAME, Closes, Judged, Millis, Player, PlayerId, Round,
        Scoring, Timestamp,
    },
    puzzle::{Expression, Level, Operations, Puzzle, Verdict},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub number: i64,
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub solutions: usize,
    pub scoring: Scoring,
    pub cut_short: bool,
    pub ended_at: Millis,
    /// Each player's result. Right answers come first, from the earliest to the latest.
    pub results: Vec<PlayerResult>,
    /// A solution that no scoring player used.
    pub unused: Option<String>,
    /// True if the same hand is in play elsewhere in the server, so that no solution may be shown.
    pub concealed: bool,
    #[serde(default)]
    pub operations: Operations,
    /// Up to two of the players who opened the keypad or the form.
    #[serde(default)]
    pub opened: Vec<PlayerId>,
    /// The players who gave the answer away while others could still use it.
    #[serde(default)]
    pub spoilers: Vec<Player>,
    /// True if somebody gave the answer away and another hand replaces this one.
    #[serde(default)]
    pub is_withdrawn: bool,
    /// How many of the players who joined in the lobby were still in the game.
    #[serde(default)]
    pub contenders: u32,
    #[serde(default)]
    pub is_spoiled_by_outage: bool,
}

/// What is kept of a closed round, so that late answers can still be judged.
#[derive(Clone, Debug)]
pub struct PastRound {
    pub puzzle: Puzzle,
    pub operations: Operations,
    /// The winner, and the time of the winning answer.
    pub winner: Option<(Player, Millis)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerResult {
    pub player: Player,
    /// How long the right answer or claim took.
    pub took: Option<Millis>,
    /// The player's right answer. If several scoring players found the same solution, they all get the first player's
    /// text.
    pub answer: Option<String>,
    pub won: bool,
    pub scored: bool,
    pub hints: u8,
    pub mistakes: i64,
    pub points: i64,
    /// How many of the points do not count on the boards, because they exceed a cap.
    pub over_cap: i64,
    #[serde(default)]
    pub is_over_solo_cap: bool,
    /// True if the answer was fast enough to score as close behind, but did not score because it repeated an answer
    /// that was visible in the channel.
    #[serde(default)]
    pub is_late_repeat: bool,
}

impl Round {
    pub fn outcome<'a>(&self, attempts: impl IntoIterator<Item = (&'a Player, &'a Attempt)>) -> Outcome {
        let in_order = |(_, attempt): &(&Player, &Attempt)| (attempt.right.is_none(), attempt.solved_at());
        let attempts = attempts.into_iter().sorted_by_key(in_order).collect_vec();
        let first = attempts.first().and_then(|(_, attempt)| attempt.solved_at());
        let shown = attempts.iter().filter_map(|(_, attempt)| attempt.shown).collect_vec();
        let mut results = (attempts.iter())
            .filter(|(_, attempt)| attempt.takes_part())
            .map(|(player, attempt)| self.result(player, attempt, first, &shown))
            .collect_vec();
        // In a quiz, a spoiler helps whoever is still solving, however the hand then ends.
        let spoils =
            |spoiled| self.terms.closes == Closes::AtDeadline || first.is_none_or(|first| spoiled < first);
        let spoilers = attempts.iter().filter(|(_, attempt)| attempt.spoiled.is_some_and(spoils));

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
            // A host who stops a knockout must not put out those whom the last call leaves too little time.
            cut_short: self.cut_short || self.last_call.is_some_and(|call| call.is_final),
            ended_at: results
                .first()
                .and_then(|first| first.took)
                .map_or(self.deadline, |took| self.started_at + took),
            unused: self.dealt.examples.iter().find(|example| example.parse().is_ok_and(is_unused)).cloned(),
            results,
            concealed: false,
            contenders: self.contenders,
            is_spoiled_by_outage: self.is_spoiled_by_outage,
            operations: self.terms.operations,
            opened: self.opened.clone(),
            spoilers: spoilers.map(|(player, _)| (*player).clone()).collect(),
            is_withdrawn: self.is_withdrawn && first.is_none(),
        }
    }

    /// Works out one player's result. `first` is the timestamp of the winning answer. `shown` has the timestamps and
    /// fingerprints of the right answers that were typed in the channel.
    fn result(
        &self,
        player: &Player,
        attempt: &Attempt,
        first: Option<Timestamp>,
        shown: &[(Timestamp, i64)],
    ) -> PlayerResult {
        let (scoring, solved) = (self.terms.scoring, attempt.solved_at());
        let (took, won) = (
            solved.map(|timestamp| (timestamp.at - self.started_at).max(0)),
            solved.is_some() && solved == first,
        );
        let margin = solved
            .zip(first)
            .filter(|_| self.terms.close_behind && !won)
            .map(|(own, first)| own.at - first.at);
        let repeats =
            shown.iter().any(|&(at, written)| Some(at) < solved && Some(written) == attempt.written);
        let is_late_repeat =
            repeats && margin.is_some_and(|margin| margin > CLOSE_BEHIND_IF_SAME && margin <= CLOSE_BEHIND);
        let is_close_behind = !is_late_repeat && margin.is_some_and(|margin| margin <= CLOSE_BEHIND);
        let scored = won || is_close_behind || (solved.is_some() && scoring == Scoring::Everyone);
        PlayerResult {
            player: player.clone(),
            took,
            answer: attempt.right.as_ref().and_then(|(_, answer)| answer.clone()),
            won,
            scored,
            hints: attempt.hints,
            mistakes: attempt.wrong.len() as i64 + i64::from(attempt.wrong_claim.is_some()),
            points: match took {
                Some(took) if scored => {
                    let full = scoring.reward(self.dealt.level, attempt.hints, took, self.terms);
                    if is_close_behind { (full + 1) / 2 } else { full }
                }
                None if attempt.wrong_claim.is_some() => -scoring.penalty(),
                _ => 0,
            },
            over_cap: 0,
            is_over_solo_cap: false,
            is_late_repeat,
        }
    }
}

impl Outcome {
    pub fn winner(&self) -> Option<&PlayerResult> {
        self.results.first().filter(|result| result.won)
    }

    /// Returns the solving time that goes in the player's record. There is none for a claim, which solves nothing, or
    /// for a race's runner-up, who may have copied.
    pub fn solving_time(&self, result: &PlayerResult) -> Option<Millis> {
        result.took.filter(|_| (result.won || self.scoring == Scoring::Everyone) && result.answer.is_some())
    }
}

impl PastRound {
    /// Judges a late answer. Returns None for a claim.
    pub fn judge(&self, answer: Answer) -> Option<Judged> {
        Some(match answer.verdict(&self.puzzle, self.operations)? {
            Verdict::Right(_) => Judged::Right,
            Verdict::Wrong(mistake) => Judged::Wrong { mistake, nth: None },
            Verdict::Chat => Judged::Chat,
        })
    }
}

impl PlayerResult {
    pub fn tried(&self) -> bool {
        self.took.is_some() || self.mistakes > 0
    }
}
