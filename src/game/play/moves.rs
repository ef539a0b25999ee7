//! What a player can do in a running game.

use crate::game::{
    Attempt, Closes, Effect, Ending, Entry, Event, Game, GameId, Host, LONGEST_PAUSE_BY_HOST, Millis, Move,
    Phase, Player, PlayerId, Presence, Refusal, Round, SECOND, Seat, Seats, Timestamp,
};

/// The time from when a host resumes a paused game until the next hand is dealt.
const COUNTDOWN: Millis = 3 * SECOND;

impl Game {
    /// Returns the round in play, if the player in `seat` may take part in it. If a `number` is given, as by a button,
    /// the round must have that number.
    pub fn round_for(&mut self, seat: &Seat, number: Option<i64>) -> Result<&mut Round, Refusal> {
        match &mut self.phase {
            Phase::Round(round) if number.is_none_or(|number| number == round.number) => {
                if self.mode.entry != Entry::Anyone && seat.side.is_none() {
                    Err(Refusal::NotPlaying)
                } else if seat.out_on.is_some() {
                    Err(Refusal::KnockedOut)
                } else if seat.presence == Presence::Erased {
                    Err(Refusal::OutOfRound)
                } else {
                    Ok(round)
                }
            }
            _ if number.is_some() => Err(Refusal::RoundOver),
            _ => Err(Refusal::BetweenHands),
        }
    }

    /// Like `round_for`, but returns a copy and also admits a player who is knocked out. It is for looking at a hand,
    /// or solving it for no points.
    pub fn round_to_see(&mut self, seat: &Seat, number: Option<i64>) -> Result<Round, Refusal> {
        self.round_for(&Seat { out_on: None, ..seat.clone() }, number).cloned()
    }

    /// Fails unless the player is the game's host or a moderator.
    pub(super) fn is_run_by(&self, player: PlayerId, moderator: bool) -> Result<(), Refusal> {
        if moderator || self.host.is(player) { Ok(()) } else { Err(Refusal::NotTheHost) }
    }

    /// Plays a move on round `number` for the player in `seat`.
    pub fn play(
        &mut self,
        seat: &mut Seat,
        number: i64,
        wanted: Move,
        moderator: bool,
        timestamp: Timestamp,
        now: Millis,
    ) -> Result<Effect, Refusal> {
        let was_awaited = self.awaits(seat);
        let effect = match wanted {
            Move::Open => return Ok(Effect::Nothing),
            Move::Answer(answer) => Effect::Judged(self.round_for(seat, Some(number))?.answer(
                &mut seat.attempt,
                timestamp,
                answer,
                now,
            )?),
            Move::Hint => {
                Effect::Hint(self.round_for(seat, Some(number))?.hint(&mut seat.attempt, timestamp)?)
            }
            Move::GiveUp => {
                Effect::GaveUp { votes_missing: self.give_up(seat, number, moderator, timestamp, now)? }
            }
        };
        self.note_playing(seat, was_awaited, now);
        Ok(effect)
    }

    /// Records that the player in `seat` has opened round `number`.
    pub fn open(
        &mut self,
        seat: &mut Seat,
        number: i64,
        timestamp: Timestamp,
        now: Millis,
    ) -> Result<(), Refusal> {
        let was_awaited = self.awaits(seat);
        let round = self.round_for(seat, Some(number))?;
        round.note_opened(seat.player.id);
        seat.has_looked = true;
        if round.is_open_at(timestamp) {
            self.note_playing(seat, was_awaited, now);
        }
        Ok(())
    }

    /// Votes to give up on a round, and returns how many more votes are needed. In a rated game both players must vote,
    /// because one could otherwise skip a hand that the other is solving.
    pub fn give_up(
        &mut self,
        seat: &mut Seat,
        number: i64,
        moderator: bool,
        timestamp: Timestamp,
        now: Millis,
    ) -> Result<u32, Refusal> {
        let decisive = !self.mode.rated && self.is_run_by(seat.player.id, moderator).is_ok();
        match self.round_for(seat, Some(number)) {
            Err(Refusal::NotPlaying) if decisive => {
                self.reveal(seat, number, moderator, timestamp, now).map(|()| 0)
            }
            round => round?.give_up(&mut seat.attempt, timestamp, decisive, now),
        }
    }

    /// Ends a hand for a host or a moderator, who need not be playing.
    pub fn reveal(
        &mut self,
        seat: &Seat,
        number: i64,
        moderator: bool,
        timestamp: Timestamp,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.is_run_by(seat.player.id, moderator)?;
        match &mut self.phase {
            Phase::Round(round) if round.number == number && !self.mode.rated => {
                round.may_cut(&seat.attempt, timestamp, true).map(|()| round.cut(timestamp.at, now))
            }
            _ => Err(Refusal::RoundOver),
        }
    }

    /// Pauses game `id` between its hands if `is_paused` is true, and resumes it otherwise.
    pub fn set_paused(
        &mut self,
        id: GameId,
        is_paused: bool,
        (player, moderator): (PlayerId, bool),
        now: Millis,
    ) -> Result<(), Refusal> {
        if id != self.id || self.ending.is_some() || !self.mode.hosted {
            return Err(Refusal::MatchOver);
        }
        self.is_run_by(player, moderator)?;
        if std::mem::replace(&mut self.is_paused, is_paused) == is_paused {
            return Err(Refusal::PauseUnchanged { is_paused });
        }
        if let Phase::Pause { until } = &mut self.phase {
            *until = now + if is_paused { LONGEST_PAUSE_BY_HOST } else { COUNTDOWN };
        }
        Ok(())
    }

    pub fn stop(
        &mut self,
        seat: &Seat,
        moderator: bool,
        timestamp: Timestamp,
        now: Millis,
    ) -> Result<Ending, Refusal> {
        let ending = if self.stakes_rating_of(seat) && !matches!(self.phase, Phase::Lobby { .. }) {
            Ending::Forfeit(seat.player.id)
        } else {
            self.is_run_by(seat.player.id, moderator).map(|()| Ending::Stopped)?
        };
        let has_scored = seat.attempt.unsolved_at(timestamp).is_err();
        let could_be_knocked_out = self.mode.plays_out && seat.is_contender();
        match &mut self.phase {
            // A player who has scored must not cut the others off, so they get a last call. One who has not must not
            // escape being knocked out, so that hand is played to its end.
            Phase::Round(round)
                if round.terms.closes == Closes::AtDeadline && (has_scored || could_be_knocked_out) =>
            {
                self.ending = Some(ending);
                if has_scored {
                    round.call_last_seconds(true, now);
                }
            }
            _ => self.end(ending, timestamp.at, now),
        }
        Ok(ending)
    }

    /// Stops this game if `newcomer` has the right to its channel. Returns true if it does.
    ///
    /// Without this, pupils could block their teacher's match by dealing, and anybody could block the weekly match by
    /// leaving a lobby open.
    pub fn give_way_to(&mut self, newcomer: &Game, now: Millis) -> bool {
        let yields_to_moderator = newcomer.rules.moderated && newcomer.mode.hosted && self.mode.is_casual;
        let yields_to_schedule = newcomer.host == Host::Schedule && self.is_waiting(now);
        let gives_way = yields_to_moderator || yields_to_schedule;
        if gives_way {
            self.end(Ending::Stopped, now, now);
        }
        gives_way
    }

    /// Removes a player who is deleting their data from the game. If they are playing a rated game, they forfeit at
    /// once, while their rating still exists, and the event that ends the game is returned.
    pub fn erase(&mut self, seats: &mut Seats, player: PlayerId, now: Millis) -> Option<Event> {
        let nobody = Player { id: player, name: String::new() };
        let seat = seats.of(&nobody);
        let (was_awaited, last_played) = (self.awaits(seat), seat.last_played);
        if let Phase::Round(round) = &mut self.phase {
            round.change(&mut seat.attempt, |attempt| *attempt = Attempt::default());
            if seat.is_contender() {
                round.lose_contender(now);
            }
        }
        // The player keeps their side in a duel, because its result needs a loser. Any other game goes on without them.
        *seat = Seat {
            presence: Presence::Erased,
            side: seat.side.filter(|_| self.mode.rated),
            ..Seat::new(nobody)
        };
        if last_played.is_some() {
            self.recount_awaited(seat, was_awaited, now);
        }
        self.stakes_rating_of(seat).then(|| {
            self.end(Ending::Forfeit(player), now, now);
            self.advance(seats, now)
        })?
    }

    fn stakes_rating_of(&self, seat: &Seat) -> bool {
        self.mode.rated && seat.side.is_some()
    }
}
