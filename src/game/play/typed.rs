//! How a game handles a message that is typed in its channel.

use crate::{
    game::{
        Answer, Answers, DELIVERY, EndsEarly, Game, Judged, Millis, Phase, Refusal, Round, Seat, Timestamp,
        Tip,
    },
    puzzle::{LoneStep, Verdict},
};

/// The parts of a typed message that the rules need.
#[derive(Clone, Copy)]
pub struct Said<'a> {
    /// When the message was first sent. An edit has its own `timestamp`, but it cannot turn a message from before the
    /// deal into an answer.
    pub sent_at: Millis,
    pub timestamp: Timestamp,
    pub text: &'a str,
    pub can_be_removed: bool,
    /// A forwarded message can give an answer away, but is never its sender's own answer.
    pub is_forward: bool,
}

impl Round {
    /// Returns true if the round was open at `timestamp` and no earlier answer had decided it. It compares timestamps,
    /// because events can arrive in any order.
    fn was_unsolved_at(&self, timestamp: Timestamp) -> bool {
        self.is_open_at(timestamp)
            && (!self.is_decided_by_answers()
                || self.first_solved_at.is_none_or(|first| timestamp.at < first))
    }
}

impl Game {
    pub fn hear(
        &mut self,
        seat: &mut Seat,
        said @ Said { timestamp, text, .. }: Said,
        now: Millis,
    ) -> Judged {
        let is_outsider =
            matches!(self.round_for(seat, None), Err(Refusal::NotPlaying | Refusal::KnockedOut));
        let Some(round) = self.round().filter(|round| round.is_open_at(timestamp)) else {
            return Judged::Chat;
        };
        let can_spoil = is_outsider || round.terms.answers == Answers::Private;
        if said.is_forward {
            let gives_it_away = can_spoil && matches!(round.judge(text), Verdict::Right(_));
            return if gives_it_away {
                self.overhear(seat, said, None, is_outsider, now)
            } else {
                Judged::Chat
            };
        }
        let step = round.dealt.puzzle.lone_step(text);
        let next_step = step.filter(|_| seat.attempt.lone_step.is_some_and(|first| first != timestamp));
        if step.is_some_and(|step| step.is_on_the_cards) {
            seat.attempt.lone_step.get_or_insert(timestamp);
        }
        if let Some(tip) = Tip::asked_for(text).filter(|_| !is_outsider && !round.is_decided()) {
            return match tip {
                Tip::HintButton if !round.terms.hints => seat.tell(Tip::NoHints),
                Tip::GiveUpButton if round.terms.ends_early != EndsEarly::ByVote => Judged::Chat,
                tip => seat.tell(tip),
            };
        }
        if can_spoil {
            return self.overhear(seat, said, next_step, is_outsider, now);
        }
        let is_working = |step: LoneStep| step.is_equation || round.judge(text) == Verdict::Chat;
        if next_step.is_some_and(is_working) && !seat.tips.contains(&Tip::StepsInOneMessage) {
            return seat.tell(Tip::StepsInOneMessage);
        }
        match self.round_for(seat, None) {
            Ok(round) if said.sent_at >= round.started_at => {
                round.answer(&mut seat.attempt, timestamp, Answer::Typed(text), now).unwrap_or(Judged::Chat)
            }
            _ => Judged::Chat,
        }
    }

    /// Handles a message that cannot count as an answer, but may give the answer away.
    fn overhear(
        &mut self,
        seat: &mut Seat,
        said: Said,
        next_step: Option<LoneStep>,
        is_outsider: bool,
        now: Millis,
    ) -> Judged {
        let Some(round) = self.round() else { return Judged::Chat };
        let (verdict, ends_working) =
            (round.judge(said.text), next_step.is_some_and(|step| step.makes_target));
        if (matches!(verdict, Verdict::Right(_)) || ends_working) && round.was_unsolved_at(said.timestamp) {
            // Deleting the message does not undo the harm if it has been visible for a while, or if the messages with
            // its earlier steps remain.
            let was_visible_too_long = now > said.timestamp.at + DELIVERY;
            if !said.can_be_removed || ends_working || round.is_decided() || was_visible_too_long {
                self.spoil(seat, said.timestamp, now);
            }
            if said.can_be_removed {
                return Judged::Spoiler;
            }
        }
        let is_meant = verdict != Verdict::Chat || next_step.is_some();
        if is_meant && !is_outsider { seat.tell(Tip::AnswerInPrivate) } else { Judged::Chat }
    }

    /// Records that a right answer which does not count could be read in the channel. In a rated game, the first hand
    /// that is spoiled in this way is withdrawn.
    pub fn spoil(&mut self, seat: &mut Seat, timestamp: Timestamp, now: Millis) {
        let Phase::Round(round) = &mut self.phase else { return };
        if round.was_unsolved_at(timestamp) {
            seat.attempt.spoiled.get_or_insert(timestamp);
            if self.mode.rated && !self.has_replaced_a_hand {
                round.is_withdrawn = true;
                round.cut(timestamp.at, now);
            }
        }
    }
}
