//! What the bot must tell a channel. It is stored with the change that causes it, and worded later.

use serde::{Deserialize, Serialize};

use super::{Abilities, Day, Finale, Format, MessageId, Millis, Outcome, Player, Ranked, Score, Terms};
use crate::puzzle::{Level, Puzzle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Deal(Deal),
    /// Takes the buttons and the deadline off a deal.
    Retire(MessageId, Deal),
    Report(Box<Report>),
    /// Takes the buttons off a challenge that nobody answered.
    Lapsed(MessageId, [Player; 2]),
    Daily {
        day: Day,
        yesterday: Vec<Ranked>,
    },
}

/// What the table may know of a hand in play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub number: i64,
    pub puzzle: Puzzle,
    /// Hidden where the hand may be impossible.
    pub level: Option<Level>,
    pub terms: Terms,
    pub format: Format,
    /// Which hand of the game this is, from 1.
    pub hand: u8,
    pub abilities: Abilities,
}

/// The end of a round, of a game, or of both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub outcome: Option<Outcome>,
    pub format: Format,
    /// The level that was asked for, which the next game keeps.
    pub level: Option<Level>,
    /// The leader first.
    pub scores: Vec<Score>,
    pub next_hand_at: Option<Millis>,
    pub finale: Option<Finale>,
}
