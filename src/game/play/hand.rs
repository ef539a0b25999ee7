//! Ids for every kind of hand, and the moves that can be played on any of them.

use serde::{Deserialize, Serialize};

use crate::game::{Answer, Day, GameId, Hint, Judged};

/// A hand that a player can play. Its JSON is a part of buttons' ids, so no variant may be renamed or reshaped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HandId {
    /// A round in a channel, by its number in the server.
    Round(i64),
    Daily(Day),
    /// A sprint, and the position of one of its hands.
    Sprint(GameId, usize),
    Practice(i64),
}

#[derive(Clone, Copy, Debug)]
pub enum Move<'a> {
    /// Opens the hand, for example to show the keypad or the form.
    Open,
    Answer(Answer<'a>),
    Hint,
    /// Gives up on the hand. In a sprint, this skips to the next hand.
    GiveUp,
}

/// What a move did.
#[derive(Clone, Debug)]
pub enum Effect {
    /// The player only looked, or the hand had ended before the move.
    Nothing,
    /// The player opened a round that has not yet noted them as one of its players.
    FirstLook,
    /// The player opened a round that they have solved.
    AlreadySolved,
    Judged(Judged),
    Hint(Hint),
    GaveUp {
        /// How many more players must give up before the hand ends.
        votes_missing: u32,
    },
}

impl HandId {
    pub fn round(self) -> Option<i64> {
        if let Self::Round(number) = self { Some(number) } else { None }
    }
}
