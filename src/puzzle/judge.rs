//! Decides whether a message is a right answer, a wrong one or chat.

use serde::{Deserialize, Serialize};

use super::{
    expression::{Expression, Fraction, Node, Operator, Undefined},
    hand::Puzzle,
    reading::{
        Message,
        attempt::Attempt,
        working::{SEARCH_BUDGET, Working},
    },
};

/// What an answer may do with the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Operations {
    /// `+ − × ÷` and brackets.
    #[default]
    Classic,
    /// Also powers and factorials.
    Powers,
}

/// What a message amounts to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A solution, as one expression over the cards even if it was typed in steps.
    Right(Expression),
    /// An attempt that fails.
    Wrong(Mistake),
    /// No attempt at all, which should get no response.
    Chat,
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake(pub(crate) Cause);

/// Causes hold numbers and expressions, never the player's text, so wording one cannot ping anyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// "That makes 22, not 24." With a reading: "I read that as 6 ÷ 2 × (1 + 2), which makes 9, not 24."
    WrongValue { value: Fraction, reading: Option<Expression> },
    /// "You left out a 3." One or more cards, in rising order.
    CardsLeftOut(Vec<u8>),
    /// "You used 4 three times, but the hand has two."
    CardOverused { card: u8, dealt: usize, used: usize },
    /// "There is no 12 in this hand."
    NotDealt(u32),
    /// "You made 6 once, but used it twice."
    ResultReused(u32),
    /// "1 + 5 makes 6, not 7."
    FalseStep { step: Expression, value: Fraction, claimed: Fraction },
    /// "That divides by zero."
    DivisionByZero,
    /// "Powers are not allowed in this game."
    PowerNotAllowed,
    /// "Factorials are not allowed in this game."
    FactorialNotAllowed,
    /// "Cards cannot be made into decimals, and steps cannot be rounded."
    Decimal,
    /// "Division is exact here: there is no rounding down with //."
    FloorDivision,
    /// "That uses an operation that this game does not have." Roots, remainders and the like.
    UnknownOperation,
    /// "Every root must come out exactly, and a factorial needs a whole number from 0 up."
    NotExact,
    /// "I could not read that: a number or a sign seems to be missing."
    Unreadable,
    /// "The numbers in that grow too large for me."
    TooLarge,
    /// "That has too many brackets inside one another."
    TooDeep,
    /// "That is too long for me. Send just the answer."
    TooLong,
    /// "One answer at a time, please."
    TooManyGuesses,
}

impl From<Undefined> for Cause {
    fn from(undefined: Undefined) -> Self {
        match undefined {
            Undefined::DivisionByZero => Self::DivisionByZero,
            Undefined::TooLarge => Self::TooLarge,
            Undefined::NotExact => Self::NotExact,
        }
    }
}

impl Operations {
    /// What these rules have against the node, if anything.
    pub(super) fn objection(self, node: &Node) -> Option<Cause> {
        if self == Self::Powers {
            None
        } else if node.contains(&|part| matches!(part, Node::Binary(Operator::Power, ..))) {
            Some(Cause::PowerNotAllowed)
        } else {
            node.contains(&|part| matches!(part, Node::Factorial(_))).then_some(Cause::FactorialNotAllowed)
        }
    }
}

impl Puzzle {
    /// Judges a message as a player typed it. If it can be read in several ways, a right one wins.
    ///
    /// ```
    /// use make24::puzzle::{Operations, Puzzle, Verdict};
    ///
    /// let puzzle = Puzzle::new("3 3 8 8".parse()?, 24)?;
    /// let judge = |text| puzzle.judge(text, Operations::Classic);
    /// assert!(matches!(judge("got it: 8 ÷ (3 − 8/3)!"), Verdict::Right(_)));
    /// assert!(matches!(judge("8+8+3+3"), Verdict::Wrong(_)));
    /// assert_eq!(judge("see you at 8:30"), Verdict::Chat);
    /// # Ok::<(), make24::puzzle::PuzzleError>(())
    /// ```
    pub fn judge(&self, text: &str, operations: Operations) -> Verdict {
        let Some(message) = Message::read(text) else { return Verdict::Chat };
        let wrong = |cause| Verdict::Wrong(Mistake(cause));
        if message.is_too_long() {
            let is_dealt = |&number: &u32| self.hand().cards().iter().any(|&card| number == card.into());
            let mostly_cards = 2 * message.numbers().filter(is_dealt).count() >= message.numbers().count();
            return if mostly_cards { wrong(Cause::TooLong) } else { Verdict::Chat };
        }

        let mut budget = SEARCH_BUDGET;
        let mut near_miss = None;
        let mut closest: Option<(usize, Cause)> = None;
        let mut is_meant = None;
        for statements in message.readings() {
            let working = Working::new(&statements);
            let target = i128::from(self.target()).into();
            if let Some(solution) = working.solve(self.hand().cards(), target, &mut budget) {
                match operations.objection(&solution.node) {
                    None if !solution.among_guesses => return Verdict::Right(Expression(solution.node)),
                    objection => near_miss = near_miss.or(objection).or(Some(Cause::TooManyGuesses)),
                }
            }
            let attempt = Attempt::closest(&working, self);
            // Only the likeliest reading can make a message an attempt: some reading of much chat would.
            is_meant
                .get_or_insert_with(|| attempt.as_ref().is_some_and(|attempt| attempt.is_meant(&message)));
            if let Some(attempt) = attempt
                && is_meant == Some(true)
                && closest.as_ref().is_none_or(|(distance, _)| attempt.distance() < *distance)
            {
                closest = Some((attempt.distance(), attempt.fault(&working, operations)));
            }
        }
        near_miss.or(closest.map(|(_, cause)| cause)).map_or(Verdict::Chat, wrong)
    }
}
