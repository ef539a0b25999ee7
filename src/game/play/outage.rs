//! Keeps an outage from deciding a game. It matters only where a player can lose something by not answering: their
//! place in a knockout, or their rating in a duel.

use std::ops::Range;

use crate::game::{Closes, Downtime, Game, Millis, Phase, SECOND, Seats};

impl Game {
    /// Returns the span of time that the current phase has taken by `now`, if an outage in it could decide the game.
    pub fn exposed_to_outages(&self, now: Millis) -> Option<Range<Millis>> {
        match &self.phase {
            _ if !self.mode.rated && !self.mode.ends.knocks_out() => None,
            Phase::Round(round) if !round.seen => Some(round.started_at..now),
            Phase::Round(round) if round.terms.closes == Closes::OnFirstRight => {
                Some(round.started_at..round.first_solved_at.unwrap_or(round.deadline))
            }
            Phase::Round(round) => (!round.is_decided()).then_some(round.started_at..round.deadline),
            Phase::Pause { until } => self.mode.rated.then_some(until - self.mode.between_hands..now),
            Phase::Lobby { .. } | Phase::Over => None,
        }
    }

    /// Notes whether an outage has hit the current phase. Call this just before that phase ends.
    pub fn note_downtime(&mut self, seats: &Seats, downtime: &Downtime, now: Millis) {
        let Some(span) = self.exposed_to_outages(now) else { return };
        let is_hit = match &mut self.phase {
            Phase::Round(round) => {
                round.is_spoiled_by_outage = downtime.spoils_hand(&span);
                round.is_spoiled_by_outage
            }
            // Players who have waited this long for their next hand may well have left.
            _ => downtime.within(&span) >= Millis::from(self.rules.timer) * SECOND / 3,
        };
        if is_hit && self.mode.rated {
            let players = seats.iter().filter(|seat| seat.is_contender());
            self.missing_since_outage = players.map(|seat| seat.player.id).collect();
        }
    }
}
