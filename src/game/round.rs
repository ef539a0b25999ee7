//! One hand in play. Every mode runs on this.

use super::{Answers, Closes, Dealt, Millis, Mode, Refusal, Rules, SECOND, Scoring, Stamp, dealer::typeset};
use crate::puzzle::{Expression, Level, Mistake, Operations, Step, Verdict};

/// How long a move may be on its way. A round stays open for this long after its deadline.
pub const DELIVERY: Millis = 3 * SECOND;
/// How long a decided round stays open for earlier private answers. Typed ones are read back instead.
pub const SETTLE: Millis = 750;
/// A player's wrong answers beyond these are not marked or kept. A right one always counts.
const MARKED_MISTAKES: usize = 10;
const HINT_STAGES: u8 = 2;

/// How one hand is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub timer: Millis,
    pub operations: Operations,
    pub answers: Answers,
    pub closes: Closes,
    pub scoring: Scoring,
    pub hints: bool,
    /// The hand may be impossible, and players may say so.
    pub claims: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub number: i64,
    pub dealt: Dealt,
    pub terms: Terms,
    /// The cards are known to have shown.
    pub seen: bool,
    pub started_at: Millis,
    /// Answers count if they are stamped up to here.
    pub deadline: Millis,
    pub closes_at: Millis,
    pub cut_short: bool,
    /// How many have solved it, and how many others wish to give up. No move needs to know who.
    pub solvers: u32,
    pub quitters: u32,
}

/// What one player has done in a round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub wrong: Vec<Stamp>,
    /// The earliest right answer. A right claim has no expression.
    pub right: Option<(Stamp, Option<String>)>,
    pub wrong_claim: Option<Stamp>,
    pub hints: u8,
    pub gives_up: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Answer<'a> {
    Text(&'a str),
    /// That the hand has no solution.
    Claim,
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
    /// Typed in the open where answers are private.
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
    pub terms: Terms,
    /// The level that sets the points, in a round that gives any.
    pub level: Option<Level>,
}

impl Terms {
    pub fn new(mode: Mode, rules: Rules, dealt: &Dealt) -> Self {
        Self {
            timer: Millis::from(rules.timer) * SECOND,
            operations: rules.operations,
            answers: mode.answers,
            closes: mode.closes,
            scoring: mode.scoring,
            hints: mode.hints && !rules.impossible && dealt.solutions > 0,
            claims: rules.impossible,
        }
    }
}

impl Round {
    pub fn new(number: i64, dealt: Dealt, terms: Terms, at: Millis) -> Self {
        let deadline = at + terms.timer;
        Self {
            number,
            dealt,
            terms,
            seen: false,
            started_at: at,
            deadline,
            closes_at: deadline + DELIVERY,
            cut_short: false,
            solvers: 0,
            quitters: 0,
        }
    }

    /// Starts the clock from when the cards showed. If that is not known, it runs on from the deal.
    pub(super) fn shown(&mut self, at: Option<Millis>) {
        self.seen = true;
        self.started_at = at.unwrap_or(self.started_at);
        if !self.is_decided() {
            self.deadline = self.started_at + self.terms.timer;
            self.closes_at = self.deadline + DELIVERY;
        }
    }

    pub fn is_decided(&self) -> bool {
        self.cut_short || (self.terms.closes == Closes::OnFirstRight && self.solvers > 0)
    }

    pub fn stakes(&self) -> Stakes {
        let level = self.dealt.level.filter(|_| self.terms.scoring.is_ranked());
        Stakes { target: self.dealt.puzzle.target(), terms: self.terms, level }
    }

    pub fn judge(&self, text: &str) -> Verdict {
        self.dealt.puzzle.judge(text, self.terms.operations)
    }

    pub fn answer(
        &mut self,
        attempt: &mut Attempt,
        stamp: Stamp,
        answer: Answer,
        now: Millis,
    ) -> Result<Judged, Refusal> {
        self.open_to(attempt, stamp)?;
        let expression = match answer {
            Answer::Text(text) => match self.judge(text) {
                Verdict::Right(expression) => Some(typeset(&expression)),
                Verdict::Wrong(mistake) => {
                    return Ok(Judged::Wrong { mistake, nth: attempt.note_mistake(stamp) });
                }
                Verdict::Chat => return Ok(Judged::Chat),
            },
            Answer::Claim if !self.terms.claims => return Err(Refusal::UnknownRequest),
            Answer::Claim if self.dealt.solutions == 0 => None,
            Answer::Claim => {
                attempt.unsolved_at(stamp)?;
                // A right answer that they gave after it may have arrived first.
                self.change(attempt, |attempt| (attempt.right, attempt.wrong_claim) = (None, Some(stamp)));
                return Ok(Judged::WrongClaim);
            }
        };
        if attempt.right.as_ref().is_none_or(|(earlier, _)| stamp < *earlier) {
            self.change(attempt, |attempt| {
                (attempt.right, attempt.wrong_claim) = (Some((stamp, expression)), None)
            });
            if self.terms.closes == Closes::OnFirstRight {
                self.closes_at = self.closes_at.min(now + SETTLE);
            }
        }
        Ok(Judged::Right)
    }

    pub fn hint(&self, attempt: &mut Attempt, stamp: Stamp) -> Result<Hint, Refusal> {
        self.open_to(attempt, stamp)?;
        attempt.unsolved_at(stamp)?;
        let simplest = self.dealt.examples.first().filter(|_| self.terms.hints);
        let steps =
            simplest.and_then(|text| text.parse().ok()).as_ref().map(Expression::steps).unwrap_or_default();
        let &last_step = steps.last().ok_or(Refusal::NoHints)?;
        attempt.hints = HINT_STAGES.min(attempt.hints + 1);
        Ok(Hint { taken: attempt.hints, last_step, first_step: (attempt.hints > 1).then_some(steps[0]) })
    }

    /// Notes a wish to give up, and says whether the round ends: two wishes end it, or a `decisive` one.
    pub fn give_up(
        &mut self,
        attempt: &mut Attempt,
        stamp: Stamp,
        decisive: bool,
        now: Millis,
    ) -> Result<bool, Refusal> {
        if self.is_decided() || stamp.at > self.deadline {
            return Err(Refusal::RoundOver);
        }
        // Those who have scored would gain by cutting the others off.
        attempt.unsolved_at(stamp)?;
        self.change(attempt, |attempt| attempt.gives_up = true);
        if decisive || self.quitters >= 2 {
            self.cut(stamp.at, now);
        }
        Ok(self.cut_short)
    }

    /// Moves the deadline up to `at`. Answers from before then still count.
    pub(super) fn cut(&mut self, at: Millis, now: Millis) {
        let wait = match self.terms.answers {
            Answers::Public => SETTLE,
            Answers::Private => DELIVERY,
        };
        self.cut_short = true;
        self.deadline = self.deadline.min(at);
        self.closes_at = self.closes_at.min(now + wait);
    }

    /// Changes an attempt and keeps the counts in step. A round that loses its only right answer plays on.
    pub(super) fn change(&mut self, attempt: &mut Attempt, change: impl FnOnce(&mut Attempt)) {
        let (was_decided, (solved, quit)) = (self.is_decided(), attempt.counts());
        change(attempt);
        let (solves, quits) = attempt.counts();
        self.solvers = (self.solvers + solves).saturating_sub(solved);
        self.quitters = (self.quitters + quits).saturating_sub(quit);
        if was_decided && !self.is_decided() {
            self.closes_at = self.deadline + DELIVERY;
        }
    }

    pub(super) fn open_to(&self, attempt: &Attempt, stamp: Stamp) -> Result<(), Refusal> {
        if !(self.started_at..=self.deadline).contains(&stamp.at) {
            Err(Refusal::RoundOver)
        } else if attempt.wrong_claim.is_some_and(|claim| claim <= stamp) {
            Err(Refusal::OutOfRound)
        } else {
            Ok(())
        }
    }
}

impl Attempt {
    /// What it adds to its round's solvers and quitters.
    pub fn counts(&self) -> (u32, u32) {
        (self.right.is_some().into(), (self.gives_up && self.right.is_none()).into())
    }

    pub(super) fn unsolved_at(&self, stamp: Stamp) -> Result<(), Refusal> {
        match self.right {
            Some((solved, _)) if solved < stamp => Err(Refusal::AlreadySolved),
            _ => Ok(()),
        }
    }

    fn note_mistake(&mut self, stamp: Stamp) -> Option<usize> {
        if self.wrong.contains(&stamp) || self.wrong.len() >= MARKED_MISTAKES {
            return None;
        }
        self.wrong.push(stamp);
        Some(self.wrong.len())
    }
}
