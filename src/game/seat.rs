//! The players of a game, and the sides that they play for.
//!
//! A seat is kept apart from its game, so that a move reads and writes one seat however many play.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;

use super::{Attempt, Ends, Judged, Player, PlayerId, Score, Tip};

/// One player's part in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub player: Player,
    pub presence: Presence,
    /// Given in a lobby. Elsewhere each player is a side.
    pub side: Option<u8>,
    /// None until they gain or lose something.
    pub score: Option<Score>,
    /// On the hand in play.
    pub attempt: Attempt,
    /// What they have been told so far.
    pub tips: Vec<Tip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Invited,
    Present,
    /// They deleted their data, and with it the record of their hints and claims, so they are out.
    Erased,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seats(BTreeMap<PlayerId, Seat>);

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub players: Vec<Player>,
    /// The players' average points, so that size does not decide, and all their wins.
    pub score: Score,
}

impl Seat {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            presence: Presence::Present,
            side: None,
            score: None,
            attempt: Attempt::default(),
            tips: Vec::new(),
        }
    }

    pub(super) fn tell(&mut self, tip: Tip) -> Judged {
        if self.tips.contains(&tip) {
            return Judged::Chat;
        }
        self.tips.push(tip);
        Judged::Tip(tip)
    }

    /// Nothing has happened in it, so there is nothing to keep.
    pub fn is_blank(&self) -> bool {
        *self == Self::new(self.player.clone())
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().map(|seat| (seat.player.id, seat)).collect())
    }
}

impl Seats {
    /// The player's seat under their present name. It is a new one if they have none.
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

    pub fn iter(&self) -> impl Iterator<Item = &Seat> {
        self.0.values()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.0.values_mut()
    }

    /// The sides that a lobby made, the host's first.
    pub fn lineup(&self) -> Vec<Side> {
        let sides = self.iter().filter_map(|seat| Some((seat.side?, seat))).into_group_map();
        sides.into_iter().sorted_by_key(|&(side, _)| side).map(|(_, seats)| Side::of(&seats)).collect()
    }

    /// Every side, the leader first.
    pub(super) fn standings(&self, ends: Ends) -> Vec<Side> {
        let alone = self.iter().filter(|seat| seat.side.is_none() && seat.score.is_some());
        let sides = self.lineup().into_iter().chain(alone.map(|seat| Side::of(&[seat])));
        sides.sorted_by_key(|side| Reverse(side.score.under(ends))).collect()
    }
}

impl Side {
    fn of(seats: &[&Seat]) -> Self {
        let scores = || seats.iter().filter_map(|seat| seat.score);
        let points = scores().map(|score| score.points).sum::<i64>() as f64 / seats.len() as f64;
        Self {
            players: seats.iter().map(|seat| seat.player.clone()).collect(),
            score: Score { points: points.round() as i64, wins: scores().map(|score| score.wins).sum() },
        }
    }
}
