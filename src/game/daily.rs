//! The daily hand: one private round for each player, open until the day turns.

use super::{Answers, Attempt, Closes, Day, Dealt, MINUTE, Millis, Outcome, Player, Round, Scoring, Terms};
use crate::puzzle::Operations;

/// The daily gives no points, so a hint costs time.
pub const HINT_DELAY: Millis = MINUTE;

/// A server's hand for one day, with the rules as they stood when it was drawn.
#[derive(Clone, Debug)]
pub struct Daily {
    pub dealt: Dealt,
    pub operations: Operations,
}

/// One player's round on a daily. The round's number is the day.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyPlay {
    pub round: Round,
    pub attempt: Attempt,
}

/// A player's daily as it stands.
pub struct DailyView {
    pub player: Player,
    pub play: DailyPlay,
    pub streak: i64,
    pub rank: Option<i64>,
    /// The hand is live in a channel too, so no solution is shown.
    pub concealed: bool,
    pub language: Option<String>,
    pub faces: bool,
}

/// Days in a row on which a player solved the daily.
#[derive(Clone, Copy, Debug)]
pub struct Streak {
    pub days: i64,
    pub best: i64,
    pub last: Day,
}

impl Daily {
    pub fn open(self, day: Day, at: Millis, until: Millis) -> DailyPlay {
        let terms = Terms {
            timer: until - at,
            operations: self.operations,
            answers: Answers::Private,
            closes: Closes::OnFirstRight,
            scoring: Scoring::Nothing,
            hints: true,
            claims: false,
            close_behind: false,
            faces: true,
        };
        DailyPlay { round: Round::new(day.0, self.dealt, terms, at), attempt: Attempt::default() }
    }
}

impl DailyPlay {
    pub fn day(&self) -> Day {
        Day(self.round.number)
    }

    /// When the day turns, even if the player gave up before.
    pub fn ends_at(&self) -> Millis {
        self.round.started_at + self.round.terms.timer
    }

    pub fn is_finished(&self) -> bool {
        self.round.is_decided()
    }

    pub fn is_open(&self, at: Millis) -> bool {
        !self.is_finished() && at < self.round.deadline
    }

    /// The time that goes on the day's board.
    pub fn time(&self) -> Option<Millis> {
        let (solved, _) = self.attempt.right.as_ref()?;
        Some(solved.at - self.round.started_at + Millis::from(self.attempt.hints) * HINT_DELAY)
    }
}

impl DailyView {
    pub fn outcome(&self) -> Outcome {
        Outcome { concealed: self.concealed, ..self.play.round.outcome([(&self.player, &self.play.attempt)]) }
    }
}

impl Streak {
    /// Its length, if its last day is no earlier than the one that keeps a streak.
    pub fn alive_from(self, keeps_streak: Day) -> i64 {
        if self.last >= keeps_streak { self.days } else { 0 }
    }

    pub fn solved(self, day: Day, keeps_streak: Day) -> Self {
        // A change of time zone can bring an earlier day back.
        if day <= self.last {
            return self;
        }
        let days = self.alive_from(keeps_streak) + 1;
        Self { days, best: self.best.max(days), last: day }
    }
}
