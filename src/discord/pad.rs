//! The part of a key's id that says which hand its keypad is for. Like any part of a button's id, it may not change.

use serde::{Deserialize, Serialize};

use crate::game::{DailyPlay, Day, GameId, HandId, Millis, PracticeHand, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pad {
    /// The fields are the round's number and, while the round is in play, its deadline.
    Round(i64, Option<Millis>),
    /// A round in play that allows hints. The name in the id is short, because a key's id has no room to spare.
    #[serde(rename = "hints")]
    RoundWithHints(i64, Millis),
    Daily(Day),
    #[serde(rename = "no_hints")]
    DailyWithoutHints(Day),
    /// The fields are the sprint, the position of the hand in it, the score so far, and the time at which the sprint
    /// ends, in Unix seconds.
    Sprint(GameId, usize, i64, i64),
    /// The field is the number of the practice hand.
    Practice(i64),
    /// A practice hand that is still worth its full rating, so that the keypad says what a hint would cost.
    Unaided(i64),
}

impl Pad {
    pub fn hand(self) -> HandId {
        match self {
            Self::Round(number, _) | Self::RoundWithHints(number, _) => HandId::Round(number),
            Self::Daily(day) | Self::DailyWithoutHints(day) => HandId::Daily(day),
            Self::Sprint(id, position, ..) => HandId::Sprint(id, position),
            Self::Practice(number) | Self::Unaided(number) => HandId::Practice(number),
        }
    }

    pub fn of_practice(number: i64, hand: &PracticeHand) -> Self {
        if hand.check_costs() { Self::Unaided(number) } else { Self::Practice(number) }
    }

    pub fn of_daily(play: &DailyPlay) -> Self {
        if play.hand.round.terms.hints {
            Self::Daily(play.day())
        } else {
            Self::DailyWithoutHints(play.day())
        }
    }

    pub fn of_round(number: i64, terms: Terms, deadline: Millis) -> Self {
        if terms.hints { Self::RoundWithHints(number, deadline) } else { Self::Round(number, Some(deadline)) }
    }

    /// Moves the deadline that a round's keypad shows, as a last call does.
    pub fn ending_at(self, deadline: Millis) -> Self {
        match self {
            Self::Round(number, Some(_)) => Self::Round(number, Some(deadline)),
            Self::RoundWithHints(number, _) => Self::RoundWithHints(number, deadline),
            other => other,
        }
    }

    pub fn is_practice(self) -> bool {
        matches!(self.hand(), HandId::Practice(_))
    }

    pub fn without_clock(self) -> Self {
        match self {
            Self::Round(number, _) | Self::RoundWithHints(number, _) => Self::Round(number, None),
            other => other,
        }
    }
}
