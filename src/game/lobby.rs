//! A game that waits for its sides to fill. A challenge is a lobby whose other seat is kept for one player.

use super::{Entry, Game, GameId, MINUTE, Millis, Phase, Player, Presence, Refusal, Seats};

pub const CHALLENGE_COOLDOWN: Millis = MINUTE;
const OPEN_FOR: Millis = MINUTE;

impl Game {
    /// Seats the host, and keeps a seat for each of the `invited`. Gives the time at which the lobby lapses.
    pub fn open_lobby(
        &mut self,
        seats: &mut Seats,
        host: &Player,
        invited: &[Player],
        at: Millis,
    ) -> Result<Millis, Refusal> {
        let until = at + OPEN_FOR;
        self.phase = Phase::Lobby { until };
        self.seat(seats, host, Presence::Present)?;
        invited.iter().try_for_each(|player| self.seat(seats, player, Presence::Invited))?;
        Ok(until)
    }

    /// The game starts when every side is full.
    pub fn join(
        &mut self,
        seats: &mut Seats,
        id: GameId,
        player: &Player,
        at: Millis,
    ) -> Result<(), Refusal> {
        self.lobby_is_open(id, at)?;
        let seat = seats.of(player);
        if seat.presence == Presence::Erased || (seat.presence == Presence::Present && seat.side.is_some()) {
            return Err(Refusal::NotYourChallenge);
        }
        self.seat(seats, player, Presence::Present)?;
        let present = seats.iter().filter(|seat| seat.side.is_some() && seat.presence == Presence::Present);
        let (sides, size) = self.lobby_size();
        if present.count() == usize::from(sides) * size {
            self.phase = Phase::Pause { until: at + self.mode.pause };
        }
        Ok(())
    }

    /// The lobby closes if its host leaves, or if one whom it waits for declines.
    pub fn leave(
        &mut self,
        seats: &mut Seats,
        id: GameId,
        player: &Player,
        at: Millis,
    ) -> Result<(), Refusal> {
        self.lobby_is_open(id, at)?;
        let seat = seats.of(player);
        if seat.side.is_none() {
            return Err(Refusal::NotYourChallenge);
        } else if player.id == self.host || seat.presence == Presence::Invited {
            self.phase = Phase::Over;
        } else {
            seat.side = None;
        }
        Ok(())
    }

    /// Keeps a player on their side, or puts them on the smallest one that has room.
    fn seat(&self, seats: &mut Seats, player: &Player, presence: Presence) -> Result<(), Refusal> {
        let (sides, size) = self.lobby_size();
        let members = |side: &u8| seats.iter().filter(|seat| seat.side == Some(*side)).count();
        let smallest = (0..sides).filter(|side| members(side) < size).min_by_key(members);
        let seat = seats.of(player);
        seat.side = Some(seat.side.or(smallest).ok_or(Refusal::NotYourChallenge)?);
        seat.presence = presence;
        Ok(())
    }

    fn lobby_size(&self) -> (u8, usize) {
        match self.mode.entry {
            Entry::Lobby { sides, size } => (sides, size.into()),
            Entry::Anyone => (0, 0),
        }
    }

    fn lobby_is_open(&self, id: GameId, at: Millis) -> Result<(), Refusal> {
        match self.phase {
            Phase::Lobby { until } if id == self.id && at <= until && self.ending.is_none() => Ok(()),
            _ => Err(Refusal::ChallengeOver),
        }
    }
}
