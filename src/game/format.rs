//! The kinds of game, and what ends each.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    elo::{EloConfig, EloRating, elo},
};

use super::{MINUTE, Millis, Player, PlayerId};

pub const MATCH_ROUNDS: RangeInclusive<u8> = 1..=30;
pub const DUEL_WINS: i64 = 3;
pub const CHALLENGE_COOLDOWN: Millis = MINUTE;
pub const START_RATING: i64 = 1000;
/// Ends a duel in which both try and neither solves.
const DUEL_HANDS: u8 = 15;
const IDLE_HANDS: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Format {
    Single {
        ranked: bool,
    },
    Match {
        rounds: u8,
        quiz: bool,
    },
    /// The challenger, then the opponent.
    Duel([Player; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Played,
    Idle,
    Stopped,
    Forfeit(PlayerId),
    /// The cards never showed, or the message or the channel is gone.
    Broken,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub player: Player,
    pub points: i64,
    pub wins: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finale {
    pub ending: Ending,
    /// A duel's winner, then its loser.
    pub duel: Option<[Player; 2]>,
    /// Their new ratings, and what the winner took from the loser.
    pub ratings: Option<([i64; 2], i64)>,
}

impl Format {
    pub fn is_ranked(&self) -> bool {
        *self != Self::Single { ranked: false }
    }

    pub fn is_quiz(&self) -> bool {
        matches!(self, Self::Match { quiz: true, .. })
    }

    pub(super) fn duellists(&self) -> Option<&[Player; 2]> {
        match self {
            Self::Duel(players) => Some(players),
            _ => None,
        }
    }

    pub(super) fn has_duellist(&self, player: PlayerId) -> bool {
        self.duellists().is_some_and(|players| players.iter().any(|other| other.id == player))
    }

    /// Why the game is over after so many hands, the last `idle` of them untried.
    pub(super) fn ending(&self, hands: u8, idle: u8, scores: &[Score]) -> Option<Ending> {
        let played = match self {
            Self::Single { .. } => true,
            Self::Match { rounds, .. } => hands >= *rounds,
            Self::Duel(_) => hands >= DUEL_HANDS || scores.iter().any(|score| score.wins >= DUEL_WINS),
        };
        if played { Some(Ending::Played) } else { (idle >= IDLE_HANDS).then_some(Ending::Idle) }
    }

    /// However a duel ends, its leader wins, unless they forfeit or a moderator calls it off.
    pub(super) fn finale(&self, ending: Ending, scores: &[Score]) -> Finale {
        let wins =
            |player: &Player| scores.iter().find(|score| score.player.id == player.id).map_or(0, |s| s.wins);
        let duel = self.duellists().and_then(|[first, second]| {
            let first_won = match ending {
                Ending::Forfeit(loser) => loser == second.id,
                Ending::Stopped => return None,
                _ if wins(first) == wins(second) => return None,
                _ => wins(first) > wins(second),
            };
            Some(if first_won { [first.clone(), second.clone()] } else { [second.clone(), first.clone()] })
        });
        Finale { ending, duel, ratings: None }
    }
}

/// The Elo points that a duel's winner takes from its loser.
pub fn rate_duel(winner: i64, loser: i64) -> i64 {
    let rated = |rating: i64| EloRating { rating: rating as f64 };
    let (after, _) = elo(&rated(winner), &rated(loser), &Outcomes::WIN, &EloConfig::new());
    after.rating.round() as i64 - winner
}
