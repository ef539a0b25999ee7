//! What a game makes of a message that is typed for all to see.

use super::{Answer, Answers, Game, Judged, Millis, Phase, Refusal, Seat, Stamp, Tip};
use crate::puzzle::Verdict;

/// A message, as the rules need it.
#[derive(Clone, Copy)]
pub struct Said<'a> {
    /// An edit has a stamp of its own, but it cannot make an answer of what was sent before the cards.
    pub sent_at: Millis,
    pub stamp: Stamp,
    pub text: &'a str,
    pub can_be_removed: bool,
}

impl Game {
    pub fn hear(&mut self, seat: &mut Seat, said: Said, now: Millis) -> Judged {
        let Said { stamp, text, .. } = said;
        let is_outsider = matches!(self.round_for(seat, None), Err(Refusal::NotPlaying));
        let Some(round) = self.round().filter(|round| round.is_open_at(stamp)) else { return Judged::Chat };
        if is_outsider || round.terms.answers == Answers::Private {
            let verdict = round.judge(text);
            if matches!(verdict, Verdict::Right(_)) && !round.is_decided() {
                if said.can_be_removed {
                    return Judged::Spoiler;
                }
                self.spoil(seat, stamp, now);
            }
            if verdict != Verdict::Chat {
                return if is_outsider { Judged::Chat } else { seat.tell(Tip::AnswerInPrivate) };
            }
        }
        let round = match self.round_for(seat, None) {
            Ok(round) if said.sent_at >= round.started_at => round,
            _ => return Judged::Chat,
        };
        if let Some(tip) = Tip::asked_for(text) {
            let is_of_use = !round.is_decided() && (tip != Tip::HintButton || round.terms.hints);
            return if is_of_use { seat.tell(tip) } else { Judged::Chat };
        }
        let judged = round.answer(&mut seat.attempt, stamp, Answer::Typed(text), now).unwrap_or(Judged::Chat);
        match (round.dealt.puzzle.lone_step(text).filter(|_| judged != Judged::Right), seat.attempt.lone_step)
        {
            (Some(_), Some(first)) if first != stamp && !seat.tips.contains(&Tip::StepsInOneMessage) => {
                return seat.tell(match round.terms.answers {
                    Answers::Public => Tip::StepsInOneMessage,
                    Answers::Private => Tip::AnswerInPrivate,
                });
            }
            (Some(true), None) => seat.attempt.lone_step = Some(stamp),
            _ => {}
        }
        judged
    }

    /// A right answer that does not count stands in the channel. A rated game withdraws one such hand.
    pub fn spoil(&mut self, seat: &mut Seat, stamp: Stamp, now: Millis) {
        let Phase::Round(round) = &mut self.phase else { return };
        if round.is_open_at(stamp) && !round.is_decided() {
            seat.attempt.spoiled.get_or_insert(stamp);
            if self.mode.rated && !self.has_replaced_a_hand {
                round.is_withdrawn = true;
                round.cut(stamp.at, now);
            }
        }
    }
}
