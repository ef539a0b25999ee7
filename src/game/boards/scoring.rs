//! Points, the daily cap on them, and ratings.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    elo::{EloConfig, EloRating, elo},
};

use crate::{
    game::{Day, Ends, Millis, Outcome, PlayerResult, SECOND, Terms},
    puzzle::Level,
};

/// The points that a right claim of no solution wins, and a wrong one loses. Four hands in five are solvable, so
/// guessing does not pay.
pub const CLAIM_POINTS: i64 = 20;
/// A right answer within this time of the winner's gets half the points.
pub const CLOSE_BEHIND: Millis = 2 * SECOND;
/// Replaces `CLOSE_BEHIND` for an answer that repeats one which is visible in the channel. Nobody can read, copy and
/// send an answer within this time.
pub const CLOSE_BEHIND_IF_SAME: Millis = SECOND;
pub const START_RATING: i64 = 1000;
/// Only this many duels a day between the same two players change their ratings.
pub const RATED_DUELS_A_DAY: u8 = 3;
/// The shortest solving time that can be recorded. Nobody can read and answer a hand faster.
pub const SHORTEST_RECORD: Millis = SECOND;
const HINT_PERCENT: i64 = 30;
const SPEED_BONUS_PERCENT: i64 = 30;

/// Who gets a hand's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scoring {
    /// Nobody gets points, and the hand counts on no board.
    Nothing,
    Winner,
    /// Every right answer gets points, with a bonus for speed unless that is switched off.
    Everyone,
}

/// A hand whose results are on a server's boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scored {
    Round(i64),
    Daily(Day),
}

/// What a player or a side has so far in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: i64,
    pub wins: i64,
}

/// Returns the points for solving a hand of this level after taking `hints` hints.
pub fn points(level: Level, hints: u8) -> i64 {
    let full = match level {
        Level::Easy => 10,
        Level::Medium => 20,
        Level::Hard => 30,
        Level::Expert => 50,
    };
    full * (100 - HINT_PERCENT * i64::from(hints)) / 100
}

/// The Elo points that a duel's winner takes from its loser.
pub fn rate_duel(winner: i64, loser: i64) -> i64 {
    let rated = |rating: i64| EloRating { rating: rating as f64 };
    let (after, _) = elo(&rated(winner), &rated(loser), &Outcomes::WIN, &EloConfig::new());
    after.rating.round() as i64 - winner
}

impl Scored {
    /// Whether the cap on points from playing alone applies. It never applies to the daily, which everyone can play.
    pub fn was_played_alone(self, outcome: &Outcome) -> bool {
        let players = outcome.results.iter().map(|result| &result.player.id).chain(&outcome.opened);
        matches!(self, Self::Round(_)) && players.dedup().count() == 1
    }
}

impl Scoring {
    pub fn is_ranked(self) -> bool {
        self != Self::Nothing
    }

    /// Returns the points for an answer that scores. A `level` of None means that the hand was impossible, and the
    /// answer was a claim.
    pub fn reward(self, level: Option<Level>, hints: u8, took: Millis, terms: Terms) -> i64 {
        let worth = level.map_or(CLAIM_POINTS, |level| points(level, hints));
        match self {
            Self::Nothing => 0,
            Self::Everyone if terms.speed_bonus => {
                let left = (terms.timer - took).max(0) as f64 / terms.timer as f64;
                worth + ((worth * SPEED_BONUS_PERCENT) as f64 * left / 100.0).round() as i64
            }
            Self::Winner | Self::Everyone => worth,
        }
    }

    /// What a wrong claim costs.
    pub fn penalty(self) -> i64 {
        if self.is_ranked() { CLAIM_POINTS } else { 0 }
    }
}

impl Score {
    /// The number that ranks the sides in a game that ends this way.
    pub fn under(self, ends: Ends) -> i64 {
        match ends {
            Ends::AfterHands(_) | Ends::LastStanding(_) => self.points,
            Ends::FirstTo { .. } => self.wins,
        }
    }
}

impl PlayerResult {
    /// Works out how many of the points exceed a cap, and so do not count on the boards. `room` and `solo_room` are the
    /// points that the player can still earn today under the daily cap and the solo cap. None means that the cap does
    /// not apply.
    pub fn apply_caps(&mut self, room: Option<i64>, solo_room: Option<i64>) {
        let [over, over_solo] =
            [room, solo_room].map(|room| room.map_or(0, |room| (self.points - room.max(0)).max(0)));
        (self.over_cap, self.is_over_solo_cap) = (over.max(over_solo), over_solo > over);
    }

    /// The points that reach the boards.
    pub fn credited(&self) -> i64 {
        self.points - self.over_cap
    }
}
