//! Lobbies, in which players join a game before it starts. A duel's invitation is a lobby too, and its second seat may
//! be reserved for one player.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::game::{
    Entry, Game, GameId, MINUTE, Millis, Mode, Phase, Player, PlayerId, Presence, Refusal, Seats, Side,
    Starts,
};

pub const INVITATION_COOLDOWN: Millis = MINUTE;
pub const LOBBY_SIZE: u8 = 200;

/// A lobby as everyone sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub game: GameId,
    pub mode: Mode,
    pub lineup: Vec<Side>,
    #[serde(rename = "door")]
    pub state: LobbyState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LobbyState {
    Open { until: Millis },
    Started { first_hand_at: Millis },
    Closed,
}

#[derive(Clone, Copy)]
pub enum LobbyMove {
    /// Joins the side with this number, or the smallest side if none is given.
    Join(Option<u8>),
    Leave,
    Start {
        moderator: bool,
    },
    /// Removes a player, or lets one who was removed back in.
    Remove {
        player: PlayerId,
        moderator: bool,
    },
}

impl Starts {
    fn open_for(self) -> Millis {
        match self {
            Self::WhenFull => MINUTE,
            Self::ByHost => 15 * MINUTE,
            Self::ByItself => 5 * MINUTE,
        }
    }

    /// Brings the deadline `until` forward, so that the lobby's time counts from the earliest moment at which it is
    /// known to have been visible.
    pub(super) fn count_from(self, shown_at: Millis, until: &mut Millis) {
        *until = (shown_at + self.open_for()).min(*until);
    }
}

impl Lobby {
    /// Returns the lobby with the deadline that it has if it first becomes visible at the time `at`.
    pub fn shown(mut self, at: Millis) -> Self {
        if let LobbyState::Open { until } = &mut self.state {
            self.mode.starts.count_from(at, until);
        }
        self
    }
}

impl Game {
    /// Opens the lobby. Seats the host if they play, and reserves a seat for each player in `invited`. The lobby's time
    /// counts from `show_by`, or from when its message appears if that is sooner.
    pub fn open_lobby(
        &mut self,
        seats: &mut Seats,
        host: Option<&Player>,
        invited: &[Player],
        show_by: Millis,
    ) -> Result<Lobby, Refusal> {
        self.phase = Phase::Lobby { until: show_by + self.mode.starts.open_for() };
        host.into_iter().try_for_each(|host| self.seat(seats, host, Presence::Present, None))?;
        invited.iter().try_for_each(|player| self.seat(seats, player, Presence::Invited, None))?;
        Ok(self.lobby(seats))
    }

    pub fn lobby(&self, seats: &Seats) -> Lobby {
        let state = match self.phase {
            Phase::Lobby { until } => LobbyState::Open { until },
            Phase::Pause { until } => LobbyState::Started { first_hand_at: until },
            Phase::Round(_) | Phase::Over => LobbyState::Closed,
        };
        Lobby { game: self.id, mode: self.mode, lineup: seats.lineup(), state }
    }

    /// Handles a press on a button of the lobby of game `id`. The press is refused if the lobby had closed by `at`, the
    /// time of the press, unless the mode lets players join late.
    pub fn move_in_lobby(
        &mut self,
        seats: &mut Seats,
        (id, at): (GameId, Millis),
        player: &Player,
        wanted: LobbyMove,
        now: Millis,
    ) -> Result<Lobby, Refusal> {
        let is_open = match self.phase {
            Phase::Lobby { until } => at <= until,
            _ => matches!(wanted, LobbyMove::Join(_)) && self.mode.admits_late(),
        };
        if !is_open || id != self.id || self.ending.is_some() {
            return Err(Refusal::LobbyOver);
        }
        if let Phase::Lobby { until } = &mut self.phase {
            self.mode.starts.count_from(at, until);
            self.show_by = None;
        }
        match wanted {
            LobbyMove::Join(side) => self.join(seats, player, side, now)?,
            LobbyMove::Leave => self.leave(seats, player)?,
            LobbyMove::Start { moderator } => {
                self.is_run_by(player.id, moderator)?;
                self.begin(seats, now)?
            }
            LobbyMove::Remove { player: unwanted, moderator } => {
                self.is_run_by(player.id, moderator)?;
                let seat = seats.get_mut(unwanted).filter(|seat| seat.side.is_some() || seat.is_removed);
                let seat = seat.ok_or(Refusal::NobodyToRemove)?;
                match seat.side.take() {
                    Some(_) => seat.is_removed = unwanted != player.id,
                    None => {
                        seat.is_removed = false;
                        let player = seat.player.clone();
                        self.seat(seats, &player, Presence::Present, None)?
                    }
                }
            }
        }
        Ok(self.lobby(seats))
    }

    fn join(
        &mut self,
        seats: &mut Seats,
        player: &Player,
        side: Option<u8>,
        now: Millis,
    ) -> Result<(), Refusal> {
        let seat = seats.of(player);
        match (seat.presence, seat.side) {
            (Presence::Erased, _) => return Err(Refusal::OutOfRound),
            _ if seat.is_removed => return Err(Refusal::Removed),
            (Presence::Present, Some(own)) if side.is_none_or(|side| side == own) => {
                return Err(Refusal::AlreadyIn(self.mode.teams().and(Some(own))));
            }
            _ => self.seat(seats, player, Presence::Present, side)?,
        }
        if let Phase::Round(round) = &mut self.phase
            && !round.is_decided()
        {
            round.contenders += 1;
        }
        let ((sides, size), present) = (self.lobby_size(), seats.contenders().count());
        let is_full = present == usize::from(sides) * size;
        if self.mode.starts == Starts::WhenFull && is_full {
            self.begin(seats, now)?;
        }
        Ok(())
    }

    /// A lobby that starts only when it is full closes if its host leaves, or if an invited player declines.
    fn leave(&mut self, seats: &mut Seats, player: &Player) -> Result<(), Refusal> {
        let seat = seats.of(player);
        if seat.side.is_none() {
            return Err(Refusal::NotIn);
        } else if self.mode.starts == Starts::WhenFull
            && (self.host.is(player.id) || seat.presence == Presence::Invited)
        {
            self.phase = Phase::Over;
        } else {
            seat.side = None;
        }
        Ok(())
    }

    /// Closes the lobby and starts the countdown. Fails if too few sides have players.
    pub(super) fn begin(&mut self, seats: &Seats, now: Millis) -> Result<(), Refusal> {
        let sides = seats.contenders().filter_map(|seat| seat.side).unique().count();
        let least = if self.mode.teams().is_some() || self.mode.ends.knocks_out() { 2 } else { 1 };
        if sides < least {
            return Err(Refusal::TooFewToStart { least, teams: self.mode.teams().is_some() });
        }
        self.former_teams.clear();
        self.count_down(now);
        Ok(())
    }

    /// Starts the countdown to the first hand, so that all players see that hand at the same time. Returns when it is
    /// dealt.
    pub fn count_down(&mut self, now: Millis) -> Millis {
        let until = now + self.mode.between_hands;
        self.phase = Phase::Pause { until };
        until
    }

    /// Puts a player on the side that they chose, are already on, or had before a rematch. Any other player goes on the
    /// smallest side that has room.
    fn seat(
        &self,
        seats: &mut Seats,
        player: &Player,
        presence: Presence,
        chosen: Option<u8>,
    ) -> Result<(), Refusal> {
        let (sides, size) = self.lobby_size();
        let others =
            seats.iter().filter(|seat| seat.player.id != player.id).filter_map(|seat| seat.side).counts();
        let members = |side: &u8| others.get(side).copied().unwrap_or(0);
        let seat = seats.of(player);
        let former = self.former_teams.iter().find(|(id, _)| *id == player.id).map(|&(_, team)| team);
        let own = chosen.or(seat.side).or(former);
        let open = (0..sides).filter(|side| members(side) < size && own.is_none_or(|own| own == *side));
        let lobby_has_room = others.values().sum::<usize>() < usize::from(LOBBY_SIZE);
        let side = open.min_by_key(members).filter(|_| lobby_has_room);
        (seat.side, seat.presence) = (Some(side.ok_or(Refusal::LobbyFull)?), presence);
        Ok(())
    }

    /// Returns the number of sides, and the most players that one side can have.
    fn lobby_size(&self) -> (u8, usize) {
        match self.mode.entry {
            Entry::Lobby { sides, size } => (sides, size.into()),
            Entry::Anyone => (0, 0),
        }
    }
}
