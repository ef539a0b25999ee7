//! The daily hand: one private round for each player, open until the day turns.

use serde::{Deserialize, Serialize};

use super::{Day, Dealt, MINUTE, Mark, Millis, Round, Terms};
use crate::puzzle::Operations;

/// The daily gives no points, so a hint costs time.
pub const HINT_DELAY: Millis = MINUTE;

/// A server's hand for one day, with the rules as they stood when it was drawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Daily {
    pub dealt: Dealt,
    pub operations: Operations,
}

/// A player's daily as it stands.
pub struct DailyView {
    pub day: Day,
    pub ends_at: Millis,
    pub round: Round,
    pub streak: i64,
    pub place: Option<i64>,
    /// The hand is live in a channel too, so no solution is shown.
    pub concealed: bool,
    pub language: Option<String>,
}

/// Days in a row on which a player solved the daily.
#[derive(Clone, Copy, Debug)]
pub struct Streak {
    pub days: i64,
    pub best: i64,
    pub last: Day,
}

impl Daily {
    pub fn open(self, day: Day, at: Millis, until: Millis) -> Round {
        let terms = Terms {
            timer: until - at,
            operations: self.operations,
            race: true,
            ranked: false,
            hints: true,
            claims: false,
        };
        Round::new(day.0, self.dealt, terms, at)
    }

    pub fn is_finished(round: &Round) -> bool {
        round.is_decided()
    }

    pub fn is_open(round: &Round, at: Millis) -> bool {
        !Self::is_finished(round) && at < round.deadline
    }

    /// The time that goes on the day's board.
    pub fn time(mark: &Mark) -> Option<Millis> {
        Some(mark.took? + Millis::from(mark.hints) * HINT_DELAY)
    }
}

impl Streak {
    /// A streak lives until a whole day has been missed.
    pub fn on(self, today: Day) -> i64 {
        if self.last >= today.plus(-1) { self.days } else { 0 }
    }

    pub fn solved(self, day: Day) -> Self {
        // A change of time zone can bring an earlier day back.
        if day <= self.last {
            return self;
        }
        let days = self.on(day) + 1;
        Self { days, best: self.best.max(days), last: day }
    }
}
