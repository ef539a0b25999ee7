//! For a message that holds no solution: whether it was meant as an answer, and what is wrong.

use itertools::Itertools;

use super::{
    Message,
    term::{Flaw, Term, join},
    working::{Calculation, Working},
};
use crate::puzzle::{
    expression::{Expression, Fraction, Node, Operator},
    hand::{CARD_VALUES, Puzzle},
    judge::{Cause, Operations},
};

/// Only so many of a message's calculations, counted from its end, are tried as its last step.
const MAX_LAST_STEPS: usize = 8;

/// One calculation with the earlier steps that it draws on put in.
pub(in crate::puzzle) struct Attempt<'a> {
    puzzle: &'a Puzzle,
    steps: Vec<&'a Calculation<'a>>,
    node: Node,
    /// The numbers that no step accounts for, which should be the cards.
    numbers: Vec<u32>,
    has_decimal: bool,
}

impl<'a> Attempt<'a> {
    /// The one that comes closest to using the hand.
    pub fn closest(working: &'a Working, puzzle: &'a Puzzle) -> Option<Self> {
        let all = &working.calculations;
        let attempts = (all.len().saturating_sub(MAX_LAST_STEPS)..all.len()).map(|last| {
            let (steps, node) = (vec![&all[last]], Node::Number(0));
            let mut attempt = Self { puzzle, steps, node, numbers: Vec::new(), has_decimal: false };
            attempt.node = attempt.expand(&all[last].side.term, &all[..last]);
            attempt
        });
        attempts.max_by_key(Self::cards_used)
    }

    fn expand(&mut self, term: &Term, earlier: &'a [Calculation<'a>]) -> Node {
        if let Some(value) = term.literal()
            && let Some(at) = earlier.iter().rposition(|step| self.can_draw_on(step, value))
        {
            self.steps.push(&earlier[at]);
            return self.expand(&earlier[at].side.term, &earlier[..at]);
        }
        match term {
            Term::Number(number) => self.numbers.push(*number),
            Term::Decimal(_) => self.has_decimal = true,
            Term::Binary(operator, left, right) => {
                return join(*operator, self.expand(left, earlier), self.expand(right, earlier));
            }
            Term::Negative(inner) => return Node::Negative(self.expand(inner, earlier).into()),
            Term::Factorial(inner) => return Node::Factorial(self.expand(inner, earlier).into()),
        }
        term.to_node()
    }

    fn can_draw_on(&self, step: &Calculation, value: Fraction) -> bool {
        step.false_claim.or(step.value.ok()) == Some(value)
            && (step.in_equation || step.side.plainly_arithmetic)
            && (step.side.term.literal().is_none() || !step.restates)
            && !self.steps.iter().any(|used| std::ptr::eq(*used, step))
    }

    fn dealt(&self, number: u32) -> usize {
        self.puzzle.hand().cards().iter().filter(|&&card| u32::from(card) == number).count()
    }

    fn used(&self, number: u32) -> usize {
        self.numbers.iter().filter(|&&used| used == number).count()
    }

    fn cards_used(&self) -> usize {
        let cards = self.puzzle.hand().cards().iter().dedup_with_count();
        cards.map(|(dealt, &card)| dealt.min(self.used(card.into()))).sum()
    }

    /// How far it is from using each card once.
    pub fn distance(&self) -> usize {
        self.puzzle.hand().cards().len() + self.numbers.len() - 2 * self.cards_used()
    }

    /// Whether the player meant it as an answer. In doubt, the bot keeps quiet.
    pub fn is_meant(&self, message: &Message) -> bool {
        let size = self.puzzle.hand().cards().len();
        let count = self.numbers.len() + usize::from(self.has_decimal);
        let dealt = self.numbers.iter().filter(|&&number| self.dealt(number) > 0).count();
        let bare = !message.has_words();
        let target = self.puzzle.target();
        let claims_target = self.steps[0].false_claim == Some(i128::from(target).into());
        let aims = claims_target || self.steps[0].value == Ok(i128::from(target).into());
        let names_target = aims || message.numbers().any(|number| number == target.into());

        if !self.steps.iter().any(|step| step.side.plainly_arithmetic || step.in_equation) {
            // Dates, scores and the hand itself, as in 3-3-8-8, repeat one sign.
            let has = |operator| {
                self.node.contains(&|node| matches!(node, Node::Binary(own, ..) if *own == operator))
            };
            let mixed = has(Operator::Subtract) && has(Operator::Divide);
            let whole_hand = self.distance() == 0;
            return if mixed && dealt == count {
                whole_hand || bare || aims
            } else {
                count > 2 && bare && (whole_hand && !self.numbers.is_sorted() || aims && dealt + 1 >= count)
            };
        }
        let could_be_cards = self.numbers.iter().all(|&number| number <= (*CARD_VALUES.end()).into());
        match count {
            0 | 1 => false,
            2 if size == 2 => dealt == 2 && (bare || names_target) || bare && aims,
            2 => bare && aims && dealt > 0,
            _ if bare => 2 * dealt >= count || aims || count == size && could_be_cards,
            _ => 2 * dealt >= count && (aims || count >= size) || aims && count == size,
        }
    }

    pub fn fault(&self, working: &Working, operations: Operations) -> Cause {
        self.in_writing(operations)
            .or_else(|| self.in_steps(working))
            .or_else(|| self.in_result(working))
            .unwrap_or(
                // Nothing is wrong with it, so the search must have run out.
                Cause::TooLong,
            )
    }

    fn in_writing(&self, operations: Operations) -> Option<Cause> {
        let flaw = self.steps.iter().find_map(|step| step.side.flaw).map(|flaw| match flaw {
            Flaw::FloorDivision => Cause::FloorDivision,
            Flaw::UnknownOperation => Cause::UnknownOperation,
            Flaw::Unreadable => Cause::Unreadable,
            Flaw::TooDeep => Cause::TooDeep,
            Flaw::TooLarge => Cause::TooLarge,
        });
        flaw.or_else(|| operations.objection(&self.node)).or(self.has_decimal.then_some(Cause::Decimal))
    }

    fn in_steps(&self, working: &Working) -> Option<Cause> {
        // A false "= 24" at the very end is better told as a wrong value.
        let target = Fraction::from(i128::from(self.puzzle.target()));
        let is_final_claim =
            |step: &Calculation| std::ptr::eq(step, self.steps[0]) && step.false_claim == Some(target);
        let belongs = |step: &Calculation| self.steps.iter().any(|own| own.statement == step.statement);
        working.calculations.iter().filter(|step| belongs(step) && !is_final_claim(step)).find_map(|step| {
            let (claimed, value) = (step.false_claim?, step.value.ok()?);
            Some(Cause::FalseStep { step: Expression(step.side.term.to_node()), value, claimed })
        })
    }

    fn in_result(&self, working: &Working) -> Option<Cause> {
        let value = self.node.value();
        if value == Err(crate::puzzle::expression::Undefined::DivisionByZero) {
            return Some(Cause::DivisionByZero);
        }
        if let Some(&number) = self.numbers.iter().find(|&&number| self.used(number) > self.dealt(number)) {
            let is_result = |step: &&Calculation| step.value == Ok(i128::from(number).into());
            return Some(match (u8::try_from(number), self.dealt(number)) {
                (Ok(card), dealt @ 1..) => Cause::CardOverused { card, dealt, used: self.used(number) },
                _ if self.steps[1..].iter().any(is_result) => Cause::ResultReused(number),
                _ => Cause::NotDealt(number),
            });
        }
        let _ = working;
        let cards = self.puzzle.hand().cards().iter().dedup_with_count();
        let left_out =
            cards.flat_map(|(dealt, &card)| vec![card; dealt - self.used(card.into())]).collect_vec();
        if !left_out.is_empty() {
            return Some(Cause::CardsLeftOut(left_out));
        }
        match value {
            Err(undefined) => Some(undefined.into()),
            Ok(value) if value == i128::from(self.puzzle.target()).into() => None,
            Ok(value) => {
                let disputable = self.steps.iter().any(|step| step.side.disputable);
                Some(Cause::WrongValue { value, reading: disputable.then(|| Expression(self.node.clone())) })
            }
        }
    }
}
