//! The players of a game, and the sides that they play for.
//!
//! A seat is kept apart from its game, so that a move reads and writes one seat however many play.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::game::{Attempt, BoardLine, Ends, Judged, Player, PlayerId, Score, Tip};

/// One player's part in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub player: Player,
    pub presence: Presence,
    /// The side that the player joined in the lobby. In a game without a lobby it is None, and each player is a side of
    /// their own.
    pub side: Option<u8>,
    /// The player's score in this game. It is None until they score or lose points.
    pub score: Option<Score>,
    /// What the player has done on the hand in play.
    pub attempt: Attempt,
    /// The tips that the player has already been given in this game.
    #[serde(default)]
    pub tips: Vec<Tip>,
    /// The number of the hand on which the player was knocked out, counted from 1 within the game.
    #[serde(default)]
    pub out_on: Option<u8>,
    /// True if the player has dealt or opened a hand. This tells the guard on solutions that they are playing in this
    /// game.
    #[serde(default)]
    pub has_looked: bool,
    /// In a quiz without a lobby, the latest hand that the player opened or tried, counted from 1 within the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_played: Option<u8>,
    /// In a lesson without a lobby, true once the player has worked on a hand. Every later hand counts for them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_in_report: bool,
    /// True if the host has removed the player from the lobby, so that they cannot join again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_removed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Invited,
    Present,
    /// The player deleted their data. That erased the record of their hints and claims, so they may not play on.
    Erased,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seats(BTreeMap<PlayerId, Seat>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub players: Vec<Player>,
    /// The players' average points and their total wins. Points are averaged so that a larger team has no advantage.
    pub score: Score,
    /// The sum of the players' points.
    #[serde(default)]
    pub total: i64,
    /// The side's number in the lobby, from 0.
    #[serde(default)]
    pub number: u8,
    #[serde(default)]
    pub out_on: Option<u8>,
}

impl Seat {
    /// Returns true if the player joined in the lobby and is still in the game.
    pub(super) fn is_contender(&self) -> bool {
        self.side.is_some() && self.presence == Presence::Present && self.out_on.is_none()
    }

    pub fn new(player: Player) -> Self {
        Self {
            player,
            presence: Presence::Present,
            side: None,
            score: None,
            attempt: Attempt::default(),
            tips: Vec::new(),
            out_on: None,
            has_looked: false,
            last_played: None,
            is_in_report: false,
            is_removed: false,
        }
    }

    /// Gives the player a tip. If they have had that tip before, their message is treated as chat.
    pub(super) fn tell(&mut self, tip: Tip) -> Judged {
        if self.tips.contains(&tip) {
            return Judged::Chat;
        }
        self.tips.push(tip);
        Judged::Tip(tip)
    }

    /// Returns true if nothing has happened in this seat, so that it need not be stored.
    pub fn is_blank(&self) -> bool {
        *self == Self::new(self.player.clone())
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().map(|seat| (seat.player.id, seat)).collect())
    }
}

impl Extend<Seat> for Seats {
    /// Adds the seats, each in place of any that its player had.
    fn extend<I: IntoIterator<Item = Seat>>(&mut self, seats: I) {
        self.0.extend(seats.into_iter().map(|seat| (seat.player.id, seat)));
    }
}

impl Seats {
    /// Returns the player's seat, and updates the name on it. Creates the seat if the player has none.
    pub fn of(&mut self, player: &Player) -> &mut Seat {
        let seat = self.0.entry(player.id).or_insert_with(|| Seat::new(player.clone()));
        if seat.presence != Presence::Erased {
            seat.player.name.clone_from(&player.name);
        }
        seat
    }

    pub fn get(&self, player: PlayerId) -> Option<&Seat> {
        self.0.get(&player)
    }

    pub fn get_mut(&mut self, player: PlayerId) -> Option<&mut Seat> {
        self.0.get_mut(&player)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Seat> {
        self.0.values()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.0.values_mut()
    }

    pub(super) fn contenders(&self) -> impl Iterator<Item = &Seat> {
        self.iter().filter(|seat| seat.is_contender())
    }

    /// Returns the players in the top `ranks` places by points, whatever their sides.
    pub fn best(&self, ranks: i64) -> Vec<BoardLine> {
        let scores = self.iter().filter_map(|seat| Some((seat.player.clone(), seat.score?.points)));
        let ranking = BoardLine::ranking(scores.collect()).into_iter();
        ranking.filter(|line| line.rank <= ranks && line.value > 0).collect()
    }

    /// Returns the sides that were formed in the lobby, in the order of their numbers. In a duel, the host's side is
    /// first.
    pub fn lineup(&self) -> Vec<Side> {
        let sides = self.iter().filter_map(|seat| Some((seat.side?, seat))).into_group_map();
        sides.into_iter().sorted_by_key(|&(side, _)| side).map(|(_, seats)| Side::of(&seats)).collect()
    }

    /// Returns every side, with the leader first.
    pub(super) fn standings(&self, ends: Ends) -> Vec<Side> {
        let alone = self.iter().filter(|seat| seat.side.is_none() && seat.score.is_some());
        let sides = self.lineup().into_iter().chain(alone.map(|seat| Side::of(&[seat])));
        sides.sorted_by_key(|side| Reverse(side.merit(ends))).collect()
    }
}

impl Side {
    fn of(seats: &[&Seat]) -> Self {
        let scores = || seats.iter().filter_map(|seat| seat.score);
        let total = scores().map(|score| score.points).sum();
        let points = (total as f64 / seats.len() as f64).round() as i64;
        Self {
            players: seats.iter().map(|seat| seat.player.clone()).collect(),
            score: Score { points, wins: scores().map(|score| score.wins).sum() },
            total,
            number: seats[0].side.unwrap_or(0),
            out_on: seats[0].out_on,
        }
    }

    pub fn average(&self) -> f64 {
        self.total as f64 / self.players.len() as f64
    }

    /// Returns the key that sides are ranked by: how long the side lasted, and then its score in tenths. A team's
    /// average is rounded to a tenth, because that is what players see.
    pub fn merit(&self, ends: Ends) -> (u8, i64) {
        let tenths = if self.players.len() > 1 {
            (10.0 * self.average()).round() as i64
        } else {
            10 * self.score.under(ends)
        };
        (self.out_on.unwrap_or(u8::MAX), tenths)
    }
}
