//! What a game has to announce, as data that a front end words.

use super::{Millis, Mode, Outcome, Player, PlayerId, Side, Terms};
use crate::puzzle::{Level, Puzzle};

/// What ends a phase.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Closed(Box<Report>),
    /// A lobby ran out of time, with these sides.
    Lapsed(Vec<Side>),
}

/// What everyone may know of a hand in play.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub number: i64,
    pub puzzle: Puzzle,
    /// Hidden where the hand may be impossible.
    pub level: Option<Level>,
    pub terms: Terms,
    pub mode: Mode,
    /// Which hand of the game this is, from 1.
    pub hand: u8,
    /// Empty where anyone may answer.
    pub lineup: Vec<Side>,
}

/// The end of a round, of a game, or of both.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub outcome: Option<Outcome>,
    pub mode: Mode,
    /// The level that was asked for, which the next game keeps.
    pub level: Option<Level>,
    /// The leader first.
    pub standings: Vec<Side>,
    pub next_hand_at: Option<Millis>,
    pub finale: Option<Finale>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finale {
    pub ending: Ending,
    /// The winner and the loser of a rated game that has them.
    pub decided: Option<[Player; 2]>,
    /// Their new ratings, and what the winner took from the loser.
    pub ratings: Option<([i64; 2], i64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Played,
    Idle,
    Stopped,
    Forfeit(PlayerId),
    /// The cards never showed, or they or their place are gone.
    Broken,
}

impl Finale {
    /// However a rated game ends, its leader wins, unless they forfeit or a moderator calls it off.
    pub(super) fn new(mode: Mode, ending: Ending, standings: &[Side]) -> Self {
        let decided = match (standings, ending) {
            _ if !mode.rated => None,
            ([first, second], Ending::Forfeit(leaver)) if first.players[0].id == leaver => {
                Some([second, first])
            }
            ([first, second], Ending::Forfeit(_)) => Some([first, second]),
            ([first, second], Ending::Played | Ending::Idle | Ending::Broken) => {
                (first.score.under(mode.ends) > second.score.under(mode.ends)).then_some([first, second])
            }
            _ => None,
        };
        Self {
            ending,
            decided: decided.map(|sides| sides.map(|side| side.players[0].clone())),
            ratings: None,
        }
    }
}
