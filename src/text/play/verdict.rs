//! The texts for verdicts, hints and the steps of a solution.

use crate::{
    game::{
        Closes, Effect, HINT_DELAY, HandId, HandState, Hint, Judged, Millis, Player, PlayerId, Stakes, Tip,
        View, points,
    },
    puzzle::{Cause, Fraction, Level, Mistake, Operator, Step},
    text::{
        Language,
        markup::{lines, relative_time},
    },
};

/// Each line that gives a hint starts with this. It is how a keypad finds the hints that it is showing.
pub const HINT_MARK: &str = "💡";

/// Formats a number, as in `13`, `8/3` or `−2`.
pub fn number(value: Fraction) -> String {
    value.to_string().replace('-', "−")
}

/// Formats a step without its result, as in `8 ÷ (1/3)`. A fraction or a negative number gets brackets wherever its
/// sign could be mistaken for the step's operator.
pub fn operation(step: &Step) -> String {
    let loose = matches!(step.operator, Operator::Add | Operator::Subtract);
    let operand = |value: Fraction, is_first: bool| match (value.is_integer() || loose)
        && (is_first || *value.numer() >= 0)
    {
        true => number(value),
        false => format!("({})", number(value)),
    };
    format!("{}{:#}{}", operand(step.left, true), step.operator, operand(step.right, false))
}

pub fn working(step: &Step) -> String {
    format!("{} = {}", operation(step), number(step.value))
}

impl Language {
    pub fn mistake(self, Mistake(cause): &Mistake, target: u16) -> String {
        match cause {
            Cause::WrongValue { value, reading: None } => {
                say!(self, "mistake-value", value = value.to_string(), target = target)
            }
            Cause::WrongValue { value, reading: Some(reading) } => {
                say!(
                    self,
                    "mistake-reading",
                    reading = format!("{reading:#}"),
                    value = value.to_string(),
                    target = target
                )
            }
            Cause::CardsLeftOut(cards) => {
                let article = if matches!(cards[..], [8 | 11 | 18 | 80..=89]) { "an" } else { "a" };
                let listed = self.list(cards.iter().map(u8::to_string), usize::MAX);
                say!(self, "mistake-left-out", count = cards.len(), article = article, cards = listed)
            }
            &Cause::CardOverused { card, dealt, used } => {
                say!(self, "mistake-overused", card = card, dealt = dealt, used = used)
            }
            &Cause::NotDealt(number) => say!(self, "mistake-not-dealt", number = number),
            &Cause::ResultReused(number) => say!(self, "mistake-reused", number = number),
            Cause::FalseStep { step, value, claimed } => {
                say!(
                    self,
                    "mistake-false-step",
                    step = format!("{step:#}"),
                    value = value.to_string(),
                    claimed = claimed.to_string()
                )
            }
            Cause::DivisionByZero => say!(self, "mistake-zero"),
            Cause::PowerNotAllowed => say!(self, "mistake-power"),
            Cause::FactorialNotAllowed => say!(self, "mistake-factorial"),
            Cause::Decimal => say!(self, "mistake-decimal"),
            Cause::FloorDivision => say!(self, "mistake-floor"),
            Cause::UnknownOperation => say!(self, "mistake-operation"),
            Cause::NotExact => say!(self, "mistake-inexact"),
            Cause::Unreadable => say!(self, "mistake-unreadable"),
            Cause::TooLarge => say!(self, "mistake-too-large"),
            Cause::TooDeep => say!(self, "mistake-too-deep"),
            Cause::TooLong => say!(self, "mistake-too-long"),
            Cause::TooManyGuesses => say!(self, "mistake-guesses"),
        }
    }

    /// Returns what `player` is told about their move, or None if the hand's new state already shows what happened.
    pub fn effect(self, View { effect, hand }: &View, player: PlayerId) -> Option<String> {
        Some(match (effect, hand) {
            (Effect::Judged(judged), HandState::Round { round, behind, .. }) => {
                let last_call = round.last_call.filter(|_| *judged == Judged::Right && !round.is_decided());
                lines([
                    Some(self.timely_verdict(judged, round.stakes(), *behind)),
                    last_call.map(|call| self.last_call(call)),
                ])
            }
            (Effect::Judged(judged), HandState::PastRound { past, ended, behind, is_knocked_out }) => {
                let (winner, target) = (ended.winner.as_ref(), past.puzzle.target());
                match (judged, is_knocked_out) {
                    (Judged::Right, true) => say!(self, "verdict-for-fun"),
                    (_, true) => self.miss(judged, target),
                    (Judged::Right, _) if winner.is_some_and(|winner| winner.id == player) => {
                        say!(self, "verdict-right")
                    }
                    _ => self.late_verdict(judged, target, winner, *behind),
                }
            }
            (Effect::Judged(Judged::Right), _) => return None,
            (Effect::Judged(miss), solo) => self.miss(miss, solo.in_play()?.1.target()),
            (Effect::Hint(hint), HandState::Round { round, .. }) => self.hint(hint, round.stakes().level),
            (Effect::Hint(hint), HandState::Daily(daily)) => {
                let delay = say!(self, "hint-delay", time = self.time(HINT_DELAY * i64::from(hint.taken)));
                let level = daily.play.hand.round.dealt.level.filter(|_| !daily.is_for_everyone);
                format!("{}\n{delay}", self.hint(hint, level))
            }
            (Effect::Hint(hint), _) => self.hint(hint, None),
            (Effect::AlreadySolved, HandState::Round { round, .. }) => match round.last_call {
                _ if round.is_decided() => say!(self, "keypad-solved"),
                Some(call) => lines([say!(self, "keypad-solved"), self.last_call(call)].map(Some)),
                None => say!(self, "keypad-waiting", when = relative_time(round.deadline)),
            },
            (Effect::GaveUp { votes_missing: 1.. }, HandState::Round { round, .. })
                if round.last_call.is_some() =>
            {
                lines([Some(say!(self, "stop-vote-last")), round.last_call.map(|call| self.last_call(call))])
            }
            (&Effect::GaveUp { votes_missing: count @ 1.. }, _) => say!(self, "stop-vote", count = count),
            (_, HandState::PastRound { ended, .. }) => self.ended(ended.winner.as_ref()),
            _ => return None,
        })
    }

    pub fn verdict(self, judged: &Judged, stakes: Stakes) -> String {
        match judged {
            Judged::Right if stakes.terms.closes == Closes::AtDeadline => say!(self, "verdict-right-quiz"),
            Judged::Right => say!(self, "verdict-right"),
            Judged::Wrong { mistake, .. } => self.wrong(mistake, stakes.target),
            Judged::WrongClaim => {
                say!(self, "verdict-claim-wrong", points = stakes.terms.scoring.penalty())
            }
            &Judged::Tip(tip) => self.tip(tip),
            Judged::Spoiler | Judged::Chat => say!(self, "verdict-chat"),
        }
    }

    /// Returns the verdict on an answer to a round in play. In a race, a right answer is also told how far it is
    /// `behind` the first.
    fn timely_verdict(self, judged: &Judged, stakes: Stakes, behind: Option<Millis>) -> String {
        let behind =
            behind.filter(|_| *judged == Judged::Right && stakes.terms.closes == Closes::OnFirstRight);
        lines([
            Some(self.verdict(judged, stakes)),
            behind.map(|behind| say!(self, "verdict-behind", margin = self.time(behind))),
        ])
    }

    fn late_verdict(
        self,
        judged: &Judged,
        target: u16,
        winner: Option<&Player>,
        behind: Option<Millis>,
    ) -> String {
        match (judged, winner.zip(behind)) {
            (Judged::Right, Some((winner, behind @ 1..))) => {
                say!(self, "verdict-beaten", name = self.player(winner), margin = self.time(behind))
            }
            (Judged::Right, Some((winner, _))) => say!(self, "verdict-delayed", name = self.player(winner)),
            (Judged::Right, None) => say!(self, "verdict-late"),
            _ => lines([self.miss(judged, target), self.ended(winner)].map(Some)),
        }
    }

    /// Returns the reply to a private answer that is not right.
    fn miss(self, judged: &Judged, target: u16) -> String {
        match judged {
            Judged::Wrong { mistake, .. } => self.wrong(mistake, target),
            _ => say!(self, "verdict-chat"),
        }
    }

    pub fn wrong(self, mistake: &Mistake, target: u16) -> String {
        format!("❌ {}", self.mistake(mistake, target))
    }

    /// A tip for a solo hand. A sprint has no hints, and its button says **Skip**.
    pub fn solo_tip(self, tip: Tip, hand: HandId) -> String {
        match (tip, hand) {
            (Tip::HintButton, HandId::Sprint(..)) => self.tip(Tip::NoHints),
            (Tip::GiveUpButton, HandId::Sprint(..)) => say!(self, "verdict-skip-button"),
            _ => self.tip(tip),
        }
    }

    pub fn tip(self, tip: Tip) -> String {
        let key = match tip {
            Tip::AnswerInPrivate => "verdict-aloud",
            Tip::StepsInOneMessage => "verdict-steps",
            Tip::HintButton => "verdict-hint-button",
            Tip::NoHints => "refuse-no-hints",
            Tip::GiveUpButton => "verdict-give-up-button",
        };
        say!(self, key)
    }

    /// Returns the text of a hint. `level` is given if the hand is played for points, and the text then says what the
    /// hand is still worth.
    pub fn hint(self, hint: &Hint, level: Option<Level>) -> String {
        let marked = |text| format!("{HINT_MARK} {text}");
        lines([
            Some(marked(say!(self, "hint-last", step = operation(&hint.last_step)))),
            Some(match &hint.first_step {
                Some(step) => marked(say!(self, "hint-first", step = working(step))),
                None => say!(self, "hint-more"),
            }),
            level.map(|level| say!(self, "hint-worth", points = points(level, hint.taken))),
        ])
    }
}
