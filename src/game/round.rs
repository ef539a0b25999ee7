//! One hand in play. Every mode runs on this.

use serde::{Deserialize, Serialize};

use super::{Dealt, MessageId, Millis, Player, PlayerId, Refusal, Stamp, dealer::typeset};
use crate::puzzle::{Expression, Level, Mistake, Operations, Step, Verdict};

/// How long a decided round stays open for earlier answers that are still on their way.
pub const SETTLE: Millis = 750;
/// A player's wrong answers beyond these are not marked or kept. A right one always counts.
const MARKED_MISTAKES: usize = 10;
const HINT_STAGES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub timer: Millis,
    pub operations: Operations,
    /// Only the earliest right answer scores, and it ends the round.
    pub race: bool,
    pub ranked: bool,
    pub hints: bool,
    /// The hand may be impossible, and players may say so.
    pub claims: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub number: i64,
    pub dealt: Dealt,
    pub terms: Terms,
    /// Discord took the cards, though it may not have said in which message.
    pub seen: bool,
    pub message: Option<MessageId>,
    pub started_at: Millis,
    /// Answers count up to here, by Discord's clock.
    pub deadline: Millis,
    pub closes_at: Millis,
    pub cut_short: bool,
    pub(super) attempts: Vec<Attempt>,
}

/// What one player has done in a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Attempt {
    pub player: Player,
    pub wrong: Vec<Stamp>,
    /// The earliest right answer. A right claim has no expression.
    pub right: Option<(Stamp, Option<String>)>,
    pub wrong_claim: Option<Stamp>,
    pub hints: u8,
    pub gives_up: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Entry<'a> {
    Text(&'a str),
    NoSolution,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judged {
    Right,
    /// `nth` counts the player's mistakes from 1. It is None for a repeated event, and past the limit.
    Wrong {
        mistake: Mistake,
        nth: Option<usize>,
    },
    WrongClaim,
    /// Typed in the open during a quiz.
    Aloud {
        remind: bool,
    },
    Chat,
}

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub taken: u8,
    pub last_step: Step,
    pub first_step: Option<Step>,
}

/// What is needed to word a verdict or a hint.
#[derive(Clone, Copy, Debug)]
pub struct Stakes {
    pub target: u16,
    pub race: bool,
    pub ranked: bool,
    /// The level that sets the points, in a round that gives any.
    pub level: Option<Level>,
}

impl Round {
    pub fn new(number: i64, dealt: Dealt, terms: Terms, at: Millis) -> Self {
        let deadline = at + terms.timer;
        Self {
            number,
            dealt,
            terms,
            seen: false,
            message: None,
            started_at: at,
            deadline,
            closes_at: deadline + SETTLE,
            cut_short: false,
            attempts: Vec::new(),
        }
    }

    /// Starts the clock from the message that shows the cards, or else leaves it running from the deal.
    pub(super) fn shown(&mut self, message: Option<Stamp>) {
        self.seen = true;
        self.message = message.map(|message| MessageId(message.id));
        self.started_at = message.map_or(self.started_at, |message| message.at);
        if !self.is_decided() {
            self.deadline = self.started_at + self.terms.timer;
            self.closes_at = self.deadline + SETTLE;
        }
    }

    pub(super) fn is_won(&self) -> bool {
        self.terms.race && self.attempts.iter().any(|attempt| attempt.right.is_some())
    }

    pub(super) fn is_decided(&self) -> bool {
        self.cut_short || self.is_won()
    }

    pub fn stakes(&self) -> Stakes {
        let Terms { race, ranked, .. } = self.terms;
        Stakes {
            target: self.dealt.puzzle.target(),
            race,
            ranked,
            level: self.dealt.level.filter(|_| ranked),
        }
    }

    pub fn judge(&self, text: &str) -> Verdict {
        self.dealt.puzzle.judge(text, self.terms.operations)
    }

    pub fn answer(
        &mut self,
        player: &Player,
        stamp: Stamp,
        entry: Entry,
        now: Millis,
    ) -> Result<Judged, Refusal> {
        self.open_to(player.id, stamp)?;
        let expression = match entry {
            Entry::Text(text) => match self.judge(text) {
                Verdict::Right(expression) => Some(typeset(&expression)),
                Verdict::Wrong(mistake) => {
                    return Ok(Judged::Wrong { mistake, nth: self.attempt(player).note_mistake(stamp) });
                }
                Verdict::Chat => return Ok(Judged::Chat),
            },
            Entry::NoSolution if !self.terms.claims => return Err(Refusal::UnknownRequest),
            Entry::NoSolution if self.dealt.solutions == 0 => None,
            Entry::NoSolution => {
                self.unsolved_by(player.id, stamp)?;
                let attempt = self.attempt(player);
                (attempt.right, attempt.wrong_claim) = (None, Some(stamp));
                // Their right answer may have arrived before this claim, and brought the close forward.
                if !self.is_decided() && self.seen {
                    self.closes_at = self.deadline + SETTLE;
                }
                return Ok(Judged::WrongClaim);
            }
        };
        if self.terms.race && !self.is_won() {
            self.closes_at = now + SETTLE;
        }
        let attempt = self.attempt(player);
        if attempt.right.as_ref().is_none_or(|(earlier, _)| stamp < *earlier) {
            (attempt.right, attempt.wrong_claim) = (Some((stamp, expression)), None);
        }
        Ok(Judged::Right)
    }

    pub fn hint(&mut self, player: &Player, stamp: Stamp) -> Result<Hint, Refusal> {
        self.open_to(player.id, stamp)?;
        self.unsolved_by(player.id, stamp)?;
        let simplest = self.dealt.examples.first().filter(|_| self.terms.hints);
        let steps = simplest.and_then(|text| self.read(text)).map(|found| found.steps()).unwrap_or_default();
        let &last_step = steps.last().ok_or(Refusal::NoHints)?;
        let attempt = self.attempt(player);
        attempt.hints = HINT_STAGES.min(attempt.hints + 1);
        Ok(Hint { taken: attempt.hints, last_step, first_step: (attempt.hints > 1).then_some(steps[0]) })
    }

    /// Notes a wish to give up, and says whether the round ends: two wishes end it, or a `decisive` one.
    pub fn give_up(
        &mut self,
        player: &Player,
        stamp: Stamp,
        decisive: bool,
        now: Millis,
    ) -> Result<bool, Refusal> {
        if self.is_decided() || stamp.at > self.deadline {
            return Err(Refusal::RoundOver);
        }
        // Those who have scored in a quiz would gain by cutting the others off.
        self.unsolved_by(player.id, stamp)?;
        self.attempt(player).gives_up = true;
        let wishes = self.attempts.iter().filter(|attempt| attempt.gives_up && attempt.right.is_none());
        if decisive || wishes.count() >= 2 {
            self.cut(stamp.at, now);
        }
        Ok(self.cut_short)
    }

    /// Moves the deadline up to `at`. Answers from before then still count.
    pub(super) fn cut(&mut self, at: Millis, now: Millis) {
        self.cut_short = true;
        self.deadline = self.deadline.min(at);
        self.closes_at = self.closes_at.min(now + SETTLE);
    }

    /// A stored solution as an expression again.
    pub(super) fn read(&self, solution: &str) -> Option<Expression> {
        match self.judge(solution) {
            Verdict::Right(expression) => Some(expression),
            _ => None,
        }
    }

    pub(super) fn open_to(&self, player: PlayerId, stamp: Stamp) -> Result<(), Refusal> {
        if !(self.started_at..=self.deadline).contains(&stamp.at) {
            return Err(Refusal::RoundOver);
        }
        match self.attempt_of(player).and_then(|attempt| attempt.wrong_claim) {
            Some(claim) if claim <= stamp => Err(Refusal::OutOfRound),
            _ => Ok(()),
        }
    }

    pub(super) fn unsolved_by(&self, player: PlayerId, stamp: Stamp) -> Result<(), Refusal> {
        match self.attempt_of(player).and_then(|attempt| attempt.right.as_ref()) {
            Some((solved, _)) if *solved < stamp => Err(Refusal::AlreadySolved),
            _ => Ok(()),
        }
    }

    fn attempt_of(&self, player: PlayerId) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.player.id == player)
    }

    fn attempt(&mut self, player: &Player) -> &mut Attempt {
        let known = self.attempts.iter().position(|attempt| attempt.player.id == player.id);
        let index = known.unwrap_or_else(|| {
            self.attempts.push(Attempt {
                player: player.clone(),
                wrong: Vec::new(),
                right: None,
                wrong_claim: None,
                hints: 0,
                gives_up: false,
            });
            self.attempts.len() - 1
        });
        &mut self.attempts[index]
    }
}

impl Attempt {
    fn note_mistake(&mut self, stamp: Stamp) -> Option<usize> {
        if self.wrong.contains(&stamp) || self.wrong.len() >= MARKED_MISTAKES {
            return None;
        }
        self.wrong.push(stamp);
        Some(self.wrong.len())
    }
}
