//! What a player can do in a running game.

use super::{
    Attempt, Closes, Ending, Entry, Event, Game, Millis, Phase, Player, PlayerId, Presence, Refusal, Round,
    Seat, Seats, Stamp,
};

impl Game {
    /// The round in play, if the seat may take part and it is the one that a button names.
    pub fn round_for(&mut self, seat: &Seat, number: Option<i64>) -> Result<&mut Round, Refusal> {
        match &mut self.phase {
            Phase::Round(round) if number.is_none_or(|number| number == round.number) => {
                if self.mode.entry != Entry::Anyone && seat.side.is_none() {
                    Err(Refusal::NotPlaying)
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

    /// Says whether the round ends. In a rated game it takes both, or one could skip a hand that the other is solving.
    pub fn give_up(
        &mut self,
        seat: &mut Seat,
        number: i64,
        moderator: bool,
        stamp: Stamp,
        now: Millis,
    ) -> Result<bool, Refusal> {
        let decisive = !self.mode.rated && (moderator || seat.player.id == self.host);
        self.round_for(seat, Some(number))?.give_up(&mut seat.attempt, stamp, decisive, now)
    }

    pub fn stop(
        &mut self,
        seat: &Seat,
        moderator: bool,
        stamp: Stamp,
        now: Millis,
    ) -> Result<Ending, Refusal> {
        let ending = if self.stakes_rating_of(seat) && !matches!(self.phase, Phase::Lobby { .. }) {
            Ending::Forfeit(seat.player.id)
        } else if moderator || seat.player.id == self.host {
            Ending::Stopped
        } else {
            return Err(Refusal::NotYoursToStop);
        };
        // Whoever has scored cannot cut the others off, so that hand is played out.
        let others_may_score = self.round().is_some_and(|round| round.terms.closes == Closes::AtDeadline);
        if others_may_score && seat.attempt.unsolved_at(stamp).is_err() {
            self.ending = Some(ending);
        } else {
            self.end(ending, stamp.at, now);
        }
        Ok(ending)
    }

    /// Takes a player out for good. A rated game ends at once, while there is a rating to lose.
    pub fn erase(&mut self, seats: &mut Seats, player: PlayerId, now: Millis) -> Option<Event> {
        let nobody = Player { id: player, name: String::new() };
        let seat = seats.of(&nobody);
        if let Phase::Round(round) = &mut self.phase {
            round.change(&mut seat.attempt, |attempt| *attempt = Attempt::default());
        }
        *seat = Seat { presence: Presence::Erased, side: seat.side, ..Seat::new(nobody) };
        self.stakes_rating_of(seat).then(|| {
            self.end(Ending::Forfeit(player), now, now);
            self.advance(seats, now)
        })?
    }

    fn stakes_rating_of(&self, seat: &Seat) -> bool {
        self.mode.rated && seat.side.is_some()
    }
}
