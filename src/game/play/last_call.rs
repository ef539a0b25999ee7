//! The last call, which shortens a quiz hand that nobody needs all of its time for.
//!
//! A quiz without a lobby has no list of players. So it counts as playing whoever has opened or tried this hand or the
//! one before, and the round keeps the number of those who are not yet done.

use serde::{Deserialize, Serialize};

use super::round::SHORTEST_RECOUNT;
use crate::game::{Closes, DELIVERY, Entry, Game, Millis, Phase, Round, SECOND, Seat};

const LAST_CALL: Millis = 15 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastCall {
    pub until: Millis,
    /// True if the game is being stopped. Nobody can cancel such a call.
    pub is_final: bool,
}

impl Game {
    /// Returns true if the hand in play is still waiting for this player.
    pub(super) fn awaits(&self, seat: &Seat) -> bool {
        let attempt = &seat.attempt;
        let is_done = attempt.right.is_some() || attempt.wrong_claim.is_some() || attempt.gives_up;
        !is_done && seat.last_played.is_some_and(|hand| hand + 1 >= self.hands)
    }

    /// Records that a player has opened or tried the hand in play. `was_awaited` is what `awaits` said before that.
    pub(super) fn note_playing(&mut self, seat: &mut Seat, was_awaited: bool, now: Millis) {
        // With a lobby, the hand knows its players. Where moderators run the matches, their pace stands.
        if self.mode.closes == Closes::AtDeadline && self.mode.entry == Entry::Anyone && !self.rules.moderated
        {
            seat.last_played = Some(self.hands);
            self.recount_awaited(seat, was_awaited, now);
        }
    }

    /// Calls the last seconds if this player was the last whom the hand awaited, and cancels the call if they are new.
    pub(super) fn recount_awaited(&mut self, seat: &Seat, was_awaited: bool, now: Millis) {
        let is_awaited = self.awaits(seat);
        let Phase::Round(round) = &mut self.phase else { return };
        round.awaited = (round.awaited + u32::from(is_awaited)).saturating_sub(was_awaited.into());
        let is_everyone_done = round.awaited == 0 && round.solvers > 0;
        match round.last_call {
            None if is_everyone_done => round.call_last_seconds(false, now),
            Some(LastCall { is_final: false, .. }) if !is_everyone_done => round.set_last_call(None, now),
            _ => {}
        }
    }
}

impl Round {
    /// Only a final call is made if the hand would end as soon without it.
    pub(super) fn call_last_seconds(&mut self, is_final: bool, now: Millis) {
        let full_time = self.started_at + self.terms.timer;
        let until = self.last_call.map_or(now + LAST_CALL, |call| call.until).min(full_time);
        if is_final || until < full_time {
            self.set_last_call(Some(LastCall { until, is_final }), now);
        }
    }

    fn set_last_call(&mut self, call: Option<LastCall>, now: Millis) {
        if self.is_decided() || call == self.last_call {
            return;
        }
        // Players who arrive one after another make and cancel many calls, which then share an edit.
        let show_at = match self.call_shown_at {
            Some(pending) if pending > now => pending,
            shown => shown.map_or(now, |shown| now.max(shown + SHORTEST_RECOUNT)),
        };
        (self.last_call, self.call_shown_at, self.recount_at) = (call, Some(show_at), Some(show_at));
        self.reset_deadline();
    }

    /// Sets the deadline to the end of the last call if there is one, and otherwise to the end of the timer.
    pub(super) fn reset_deadline(&mut self) {
        self.deadline = self.last_call.map_or(self.started_at + self.terms.timer, |call| call.until);
        self.closes_at = self.deadline + DELIVERY;
    }
}
