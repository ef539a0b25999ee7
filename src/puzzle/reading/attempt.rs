//! Examines a message that holds no solution. Decides whether it was meant as an answer, and what is wrong with
//! it.

use std::{cmp::Reverse, ptr};

use itertools::Itertools;

use super::{
    Message,
    term::{Flaw, Term, join},
    working::{Calculation, is_near},
};
use crate::puzzle::{
    expression::{Expression, Fraction, Node, Operator, Undefined},
    hand::{CARD_VALUES, Puzzle},
    judge::{Cause, Operations},
};

/// Only this many calculations, counted from the end of the message, are tried as the last step of an attempt.
const MAX_LAST_STEPS: usize = 6;
/// The most steps in one attempt. Six cards take five steps, and the rest allow for factorials and mistakes.
const MAX_STEPS: usize = 8;
/// After this many numbers, no more are traced back to earlier steps. It is twice the largest hand, so tracing
/// more would not change the mistake that is reported.
const MAX_NUMBERS: usize = 12;

/// One calculation, with the earlier steps whose results it uses substituted into it. For `1+5=6, 6*4=24`, the
/// attempt that ends at the second step is `(1+5)*4`.
pub(in crate::puzzle) struct Attempt<'a> {
    puzzle: &'a Puzzle,
    all: &'a [Calculation<'a>],
    /// The calculations that the attempt uses. The last step comes first.
    steps: Vec<&'a Calculation<'a>>,
    node: Node,
    /// The numbers that no step accounts for, which should be the cards.
    numbers: Vec<u32>,
    /// How many decimals and mixed numbers no step accounts for.
    decimals: usize,
    /// Whether the attempt uses a rounded result of an earlier step.
    rounded: bool,
}

impl<'a> Attempt<'a> {
    /// Builds one attempt for each calculation that could be the last step.
    pub fn each(all: &'a [Calculation], puzzle: &'a Puzzle) -> Vec<Self> {
        let ending_at = |last: usize| {
            let (steps, node) = (vec![&all[last]], Node::Number(0));
            let mut attempt =
                Self { puzzle, all, steps, node, numbers: Vec::new(), decimals: 0, rounded: false };
            attempt.node = attempt.expand(&all[last].side.term, last);
            attempt
        };
        (all.len().saturating_sub(MAX_LAST_STEPS)..all.len()).map(ending_at).collect()
    }

    /// Converts `term`, which is part of `all[step]`, to a node. Each number that is the result of an earlier
    /// step is replaced by that step, and the other numbers are recorded.
    fn expand(&mut self, term: &Term, step: usize) -> Node {
        if self.steps.len() < MAX_STEPS
            && self.numbers.len() + self.decimals < MAX_NUMBERS
            && let Some(value) = term.literal()
            && let Some(at) = self.all[..step].iter().rposition(|earlier| {
                self.can_draw_on(earlier, term, value)
                    && !self.all[step].side.term.goes_on_from(&earlier.side.term)
            })
        {
            self.steps.push(&self.all[at]);
            self.rounded |= term.has_decimal() && !self.all[at].makes(value);
            return self.expand(&self.all[at].side.term, at);
        }
        match term {
            Term::Number(number) => self.numbers.push(*number),
            Term::Decimal(_) | Term::Mixed(_) => self.decimals += 1,
            Term::Binary(operator, left, right) => {
                return join(*operator, self.expand(left, step), self.expand(right, step));
            }
            Term::Negative(inner) => return Node::Negative(self.expand(inner, step).into()),
            Term::Factorial(inner) => return Node::Factorial(self.expand(inner, step).into()),
        }
        term.to_node()
    }

    /// Whether the number `term`, which equals `value`, can stand for the result of `step`. It may be the true
    /// result, a rounded one, or one that the player wrongly claimed. No step is used twice.
    fn can_draw_on(&self, step: &Calculation, term: &Term, value: Fraction) -> bool {
        let is_rounded = term.has_decimal() && step.value.is_ok_and(|exact| is_near(value, exact));
        (step.makes(value) || step.false_claim.map_or(is_rounded, |claimed| claimed == value))
            && (step.in_equation || step.side.plainly_arithmetic || step.carried_on)
            && !(step.restates && step.side.term.literal().is_some())
            && !self.steps.iter().any(|&used| ptr::eq(used, step))
    }

    fn target(&self) -> Fraction {
        i128::from(self.puzzle.target()).into()
    }

    fn dealt(&self, number: u32) -> usize {
        self.puzzle.hand().cards().iter().filter(|&&card| u32::from(card) == number).count()
    }

    fn used(&self, number: u32) -> usize {
        self.numbers.iter().filter(|&&used| used == number).count()
    }

    fn left_out(&self) -> impl Iterator<Item = u8> {
        let cards = self.puzzle.hand().cards().iter().dedup_with_count();
        cards.flat_map(|(dealt, &card)| (self.used(card.into())..dealt).map(move |_| card))
    }

    /// Whether the last step makes the target, or claims to.
    fn aims(&self) -> bool {
        self.steps[0].makes(self.target()) || self.steps[0].false_claim == Some(self.target())
    }

    /// Whether the attempt could be the start of an answer: all its numbers are cards, and none is used more
    /// often than it was dealt. Returns `None` unless it has fewer numbers than the hand has cards.
    pub fn is_start(&self) -> Option<bool> {
        let are_dealt = || self.numbers.iter().all(|&number| self.used(number) <= self.dealt(number));
        (self.numbers.len() < self.puzzle.hand().cards().len()).then(are_dealt)
    }

    pub fn has_decimal(&self) -> bool {
        self.steps.iter().any(|step| step.side.term.has_decimal())
    }

    /// A sort key that is lower for an attempt that is closer to an answer. In order, it prefers fewer cards
    /// left out, a last step that nothing continues from, making or claiming the target, more steps, and fewer
    /// numbers.
    pub fn distance(&self) -> impl Ord + use<> {
        (
            self.left_out().count(),
            self.steps[0].carried_on,
            !self.aims(),
            Reverse(self.steps.len()),
            self.numbers.len(),
        )
    }

    /// Whether the player meant this as an answer. Doubtful cases return false, so that the bot stays quiet.
    pub fn is_meant(&self, message: &Message) -> bool {
        let size = self.puzzle.hand().cards().len();
        let count = self.numbers.len() + self.decimals;
        let dealt = self.numbers.iter().filter(|&&number| self.dealt(number) > 0).count();
        let whole_hand = count == size && self.left_out().next().is_none();
        let (bare, aims) = (!message.has_words(), self.aims());

        if !self.steps.iter().any(|step| step.side.plainly_arithmetic || step.in_equation) {
            // Only `-` or `/` joins the numbers. A date, a score or the hand itself (3-3-8-8) repeats one of
            // the two, so a mix of both is more likely to be an answer.
            let has =
                |sign| self.node.contains(&|node| matches!(node, Node::Binary(own, ..) if *own == sign));
            let nearly_dealt = count > 2 && dealt + 1 >= count;
            return if has(Operator::Subtract) && has(Operator::Divide) {
                whole_hand
                    || aims && nearly_dealt
                    || bare && (dealt == count || nearly_dealt && count == size)
            } else {
                bare && nearly_dealt && (aims || whole_hand && !self.numbers.is_sorted())
            };
        }
        let could_be_cards = self.numbers.iter().all(|&number| number <= (*CARD_VALUES.end()).into());
        let mostly_dealt = 2 * dealt >= count;
        let is_working = self.all.len() > 1 && self.all.iter().all(|step| step.in_equation);
        match count {
            0 | 1 => false,
            2 if is_working && dealt == 2 => bare || message.leads_from_hand_to_target(self.puzzle),
            2 => bare && (whole_hand || aims && dealt > 0),
            _ if bare => mostly_dealt || aims || count == size && could_be_cards,
            _ => mostly_dealt && (aims || count >= size) || aims && count == size,
        }
    }

    /// The mistake to report. The notation is checked first, then the steps, and then the cards and the value.
    pub fn fault(&self, operations: Operations) -> Cause {
        // If the attempt has no mistake, the search for a solution must have used up its budget.
        self.in_writing(operations)
            .or_else(|| self.in_steps())
            .or_else(|| self.in_result())
            .unwrap_or(Cause::TooLong)
    }

    fn in_writing(&self, operations: Operations) -> Option<Cause> {
        let flaw = self.steps.iter().find_map(|step| step.side.flaw).map(|flaw| match flaw {
            Flaw::FloorDivision => Cause::FloorDivision,
            Flaw::UnknownOperation => Cause::UnknownOperation,
            Flaw::Unreadable => Cause::Unreadable,
            Flaw::TooDeep => Cause::TooDeep,
            Flaw::TooLarge => Cause::TooLarge,
        });
        flaw.or_else(|| operations.objection(&self.node))
            .or((self.decimals > 0 || self.rounded).then_some(Cause::Decimal))
    }

    fn in_steps(&self) -> Option<Cause> {
        // A false "= 24" on the last step is reported as a wrong value, which is clearer than a false step.
        let is_last_word =
            |step| ptr::eq(step, self.steps[0]) && self.steps[0].false_claim == Some(self.target());
        let belongs = |step: &Calculation| self.steps.iter().any(|own| own.statement == step.statement);
        self.all.iter().filter(|&step| belongs(step) && !is_last_word(step)).find_map(|step| {
            let (claimed, value) = (step.false_claim?, step.value.ok()?);
            Some(Cause::FalseStep { step: Expression(step.side.term.to_node()), value, claimed })
        })
    }

    fn in_result(&self) -> Option<Cause> {
        let value = self.steps[0].value;
        if value == Err(Undefined::DivisionByZero) {
            return Some(Cause::DivisionByZero);
        }
        if let Some(&number) = self.numbers.iter().find(|&&number| self.used(number) > self.dealt(number)) {
            let is_result = self.steps[1..].iter().any(|step| step.makes(i128::from(number).into()));
            return Some(match (u8::try_from(number), self.dealt(number)) {
                (Ok(card), dealt @ 1..) => Cause::CardOverused { card, dealt, used: self.used(number) },
                _ if is_result => Cause::ResultReused(number),
                _ => Cause::NotDealt(number),
            });
        }
        let left_out = self.left_out().collect_vec();
        if !left_out.is_empty() {
            return Some(Cause::CardsLeftOut(left_out));
        }
        match value {
            Err(undefined) => Some(undefined.into()),
            Ok(value) if value == self.target() => None,
            Ok(value) => {
                let disputable = self.steps.iter().any(|step| step.side.disputable);
                Some(Cause::WrongValue { value, reading: disputable.then(|| Expression(self.node.clone())) })
            }
        }
    }
}
