//! A hand that one player has to themselves. The daily, sprints and practice all play their moves on it.

use std::ops::RangeInclusive;

use crate::{
    game::{Attempt, Dealt, Effect, Millis, Move, Refusal, Round, Timestamp},
    puzzle::Operations,
};

#[derive(Clone, Debug, PartialEq)]
pub struct SoloHand {
    pub round: Round,
    pub attempt: Attempt,
}

/// What giving up on a hand would cost.
#[derive(Clone, Copy, Debug)]
pub enum Loss {
    /// The day's only try, and a streak of this many days.
    Daily {
        streak: i64,
    },
    RatingPoints(i64),
}

impl SoloHand {
    /// A hand with the classic operations and no hints, which can be played `during` that time.
    pub fn without_hints(dealt: Dealt, during: RangeInclusive<Millis>) -> Self {
        let mut round = Round::alone(0, dealt, Operations::Classic, during);
        round.terms.hints = false;
        Self { round, attempt: Attempt::default() }
    }

    pub fn play(&mut self, wanted: Move, timestamp: Timestamp, now: Millis) -> Result<Effect, Refusal> {
        let Self { round, attempt } = self;
        Ok(match wanted {
            _ if !round.is_open_at(timestamp) => Effect::Nothing,
            Move::Open => Effect::Nothing,
            Move::Answer(answer) => Effect::Judged(round.answer(attempt, timestamp, answer, now)?),
            Move::Hint => Effect::Hint(round.hint(attempt, timestamp)?),
            Move::GiveUp => Effect::GaveUp { votes_missing: round.give_up(attempt, timestamp, true, now)? },
        })
    }

    /// Whether the hand was solved or given up.
    pub fn is_finished(&self) -> bool {
        self.round.is_decided()
    }

    /// The player's right answer, as the bot prints it.
    pub fn solution(&self) -> Option<String> {
        self.attempt.right.clone()?.1
    }
}
