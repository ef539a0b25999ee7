//! The daily hand. Each player gets a private round on it, which is open until the day ends.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        Attempt, Day, Dealt, MINUTE, Millis, Outcome, Player, Refusal, Round, Rules, SHORTEST_RECORD,
        SoloHand, switched_on,
    },
    puzzle::{Hand, Level, Operations},
};

/// Each hint adds this much to a player's time, because the daily's board is ranked by time.
pub const HINT_DELAY: Millis = MINUTE;
/// The daily's difficulty on each day of the week, starting with Monday.
const WEEK: [Level; 7] = {
    use Level::*;
    [Easy, Easy, Medium, Medium, Hard, Hard, Expert]
};

/// A server's hand for one day, with the rules as they stood when it was drawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Daily {
    pub dealt: Dealt,
    pub operations: Operations,
    #[serde(default = "switched_on")]
    pub hints: bool,
}

/// One player's round on a daily. The round's number is the day.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyPlay {
    pub hand: SoloHand,
    /// The language that the player opened it in, for the reply to a typed answer.
    pub language: Option<String>,
}

/// The current state of a player's daily.
pub struct DailyView {
    pub player: Player,
    pub play: DailyPlay,
    pub streak: i64,
    pub rank: Option<i64>,
    /// The points that this daily added to the boards.
    pub points: Option<i64>,
    /// True if the same hand is in play in a channel, so that no solution may be shown.
    pub concealed: bool,
    /// True if the player is looking at it in a place whose daily it is.
    pub can_be_shared: bool,
    /// True for the daily that is played outside servers. It has no points and no board.
    pub is_for_everyone: bool,
}

/// What a player sees before they start today's daily.
pub struct DailyInvitation {
    pub day: Day,
    pub ends_at: Millis,
    pub streak: i64,
    pub has_hints: bool,
    pub is_for_everyone: bool,
}

/// Days in a row on which a player solved the daily.
#[derive(Clone, Copy, Debug)]
pub struct Streak {
    pub days: i64,
    pub best: i64,
    pub last: Day,
}

impl Daily {
    /// Draws a day's hand. Hands get harder through the week, unless the rules fix a difficulty or allow no hand of
    /// that day's difficulty.
    pub fn draw(day: Day, rules: Rules, avoid: &[Hand], rng: &mut impl Rng) -> Result<Self, Refusal> {
        let rules = Rules { impossible: false, ..rules };
        let level = rules.level.or(Some(WEEK[(day.0 - day.monday().0) as usize]));
        Ok(Self {
            dealt: rules.draw_preferring(level, avoid, rng)?,
            operations: rules.operations,
            hints: rules.hints,
        })
    }

    pub fn open(self, day: Day, at: Millis, until: Millis) -> DailyPlay {
        let mut round = Round::alone(day.0, self.dealt, self.operations, at..=until);
        round.terms.hints &= self.hints;
        DailyPlay { hand: SoloHand { round, attempt: Attempt::default() }, language: None }
    }
}

impl DailyPlay {
    pub fn day(&self) -> Day {
        Day(self.hand.round.number)
    }

    /// Returns when the day ends. Giving up early does not change this time.
    pub fn ends_at(&self) -> Millis {
        self.hand.round.started_at + self.hand.round.terms.timer
    }

    pub fn is_finished(&self) -> bool {
        self.hand.is_finished()
    }

    pub fn is_open(&self, at: Millis) -> bool {
        !self.is_finished() && at < self.hand.round.deadline
    }

    /// Returns the outcome to record on the boards. A solved daily does not count as a win, because nobody was beaten.
    pub fn for_the_boards(&self, player: &Player) -> Outcome {
        let mut outcome = self.hand.round.outcome([(player, &self.hand.attempt)]);
        outcome.results.iter_mut().for_each(|result| result.won = false);
        outcome
    }

    /// The time that goes on the day's board.
    pub fn time(&self) -> Option<Millis> {
        let (solved, _) = self.hand.attempt.right.as_ref()?;
        Some(
            (solved.at - self.hand.round.started_at).max(SHORTEST_RECORD)
                + Millis::from(self.hand.attempt.hints) * HINT_DELAY,
        )
    }
}

impl DailyView {
    pub fn outcome(&self) -> Outcome {
        Outcome {
            concealed: self.concealed,
            ..self.play.hand.round.outcome([(&self.player, &self.play.hand.attempt)])
        }
    }
}

impl Streak {
    /// Returns the streak's length, or 0 if the streak is broken because its last day is before `streak_cutoff`.
    pub fn current_length(self, streak_cutoff: Day) -> i64 {
        if self.last >= streak_cutoff { self.days } else { 0 }
    }

    /// Returns the streak with `day` taken off, if that is its last day. Otherwise returns the streak unchanged.
    pub fn without(self, day: Day) -> Self {
        if day != self.last || self.days == 0 {
            return self;
        }
        Self { days: self.days - 1, best: self.best - i64::from(self.best == self.days), last: day.plus(-1) }
    }

    /// Returns the streak after its player has given up on the daily of `day`.
    pub fn given_up(self, day: Day) -> Self {
        if day <= self.last { self } else { Self { days: 0, last: day, ..self } }
    }

    pub fn solved(self, day: Day, streak_cutoff: Day) -> Self {
        // A change of time zone can bring an earlier day back.
        if day <= self.last {
            return self;
        }
        let days = self.current_length(streak_cutoff) + 1;
        Self { days, best: self.best.max(days), last: day }
    }
}
