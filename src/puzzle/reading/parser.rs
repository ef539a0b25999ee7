//! Parses one side of an equation.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/") signed | power }       a bare power is implied multiplication
//! signed  = { "+" | "-" } power
//! power   = operand { "!" | "squared" } [ "^" signed ]
//! operand = number | fraction | mixed number | "(" sum ")" | "\frac" operand operand
//! ```
//!
//! Brackets that are missing at either end are supplied. The parser never fails: it records the first `Flaw`
//! and continues, because the numbers are still needed to tell an attempt from chat.

use super::{
    doubts::Doubts,
    term::{Flaw, Term},
    token::Kind,
};
use crate::puzzle::expression::{Fraction, Operator};

const MAX_NESTING: usize = 32;

/// One parsed side of an equation, or a calculation that has no `=`.
#[derive(Clone, Debug)]
pub(in crate::puzzle) struct Side {
    pub term: Term,
    pub flaw: Option<Flaw>,
    /// Whether a person might group it differently, as with `6/2(1+2)`. A wrong value is then reported together
    /// with how it was read.
    pub disputable: bool,
    /// Whether it has a sign that dates, times and scores do not.
    pub plainly_arithmetic: bool,
}

struct Parser<'a> {
    rest: &'a [Kind],
    doubts: &'a mut Doubts,
    /// An operand that comes before the first token.
    carried: Option<Term>,
    nesting: usize,
    flaw: Option<Flaw>,
    disputable: bool,
}

/// Parses `kinds`. If they continue an earlier calculation, as `-2` does in `7*2, -2`, then `carried` is that
/// calculation and becomes the first operand.
pub(super) fn parse(carried: Option<Side>, kinds: &[Kind], doubts: &mut Doubts) -> Side {
    let goes_on_plainly = carried.as_ref().is_some_and(|side| side.plainly_arithmetic);
    let (flaw, disputable) = (carried.as_ref().and_then(|side| side.flaw), carried.is_some());
    let carried = carried.map(|side| side.term);
    let mut parser = Parser { rest: kinds, doubts, carried, nesting: 0, flaw, disputable };
    let mut term = parser.sum();
    while parser.eat(Kind::Close) {
        parser.disputable = true;
        parser.carried = Some(term);
        term = parser.sum();
    }
    let is_plain = |pair: &[Kind]| match *pair {
        [Kind::Sign(_), Kind::Fraction { .. }] | [Kind::Fraction { .. }, Kind::Sign(_)] => true,
        [Kind::Sign(Operator::Subtract | Operator::Divide), after] => after == Kind::Open,
        [Kind::Close, after] => after != Kind::Close,
        [before, Kind::Open] => before != Kind::Open,
        [Kind::Sign(_) | Kind::Foreign(_), _] | [_, Kind::Raised(_)] => true,
        _ => false,
    };
    let plainly_arithmetic = goes_on_plainly || kinds.windows(2).any(is_plain);
    Side { term, flaw: parser.flaw, disputable: parser.disputable, plainly_arithmetic }
}

impl Parser<'_> {
    fn peek(&self) -> Option<Kind> {
        self.rest.first().copied()
    }

    fn advance(&mut self) {
        self.rest.split_off_first();
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.peek() == Some(kind);
        if found {
            self.advance();
        }
        found
    }

    fn note(&mut self, flaw: Flaw) {
        self.flaw.get_or_insert(flaw);
    }

    fn sum(&mut self) -> Term {
        let mut sum = self.product();
        while let Some(Kind::Sign(operator @ (Operator::Add | Operator::Subtract))) = self.peek() {
            self.advance();
            sum = Term::binary(operator, sum, self.product());
        }
        sum
    }

    fn product(&mut self) -> Term {
        let mut product = self.signed();
        loop {
            let operator = match self.peek() {
                Some(Kind::Sign(operator @ (Operator::Multiply | Operator::Divide))) => {
                    self.advance();
                    operator
                }
                Some(Kind::Foreign(flaw)) => {
                    self.advance();
                    self.note(flaw);
                    Operator::Divide
                }
                Some(kind) if kind.starts_operand() => Operator::Multiply,
                _ => return product,
            };
            let mut factor = self.signed();
            // People disagree on whether 6/2(1+2) is 9 or 1, so each is a reading.
            while operator == Operator::Divide && self.peek().is_some_and(Kind::starts_operand) {
                self.disputable = true;
                if !self.doubts.settle(false) {
                    break;
                }
                factor = Term::binary(Operator::Multiply, factor, self.signed());
            }
            product = Term::binary(operator, product, factor);
        }
    }

    fn signed(&mut self) -> Term {
        if self.carried.is_some() {
            self.power()
        } else if self.eat(Kind::Sign(Operator::Subtract)) {
            Term::Negative(self.nested(Self::signed).into())
        } else if self.eat(Kind::Sign(Operator::Add)) {
            self.nested(Self::signed)
        } else {
            self.power()
        }
    }

    fn power(&mut self) -> Term {
        let mut base = self.operand();
        loop {
            base = match self.peek() {
                Some(Kind::Bang) => Term::Factorial(base.into()),
                Some(Kind::Raised(exponent)) => Term::binary(Operator::Power, base, Term::Number(exponent)),
                _ => break,
            };
            self.advance();
        }
        if !self.eat(Kind::Sign(Operator::Power)) {
            return base;
        }
        let exponent = self.nested(Self::signed);
        self.disputable |= matches!(exponent, Term::Binary(Operator::Power, ..));
        Term::binary(Operator::Power, base, exponent)
    }

    fn operand(&mut self) -> Term {
        if let Some(carried) = self.carried.take() {
            return carried;
        }
        let Some(kind) = self.peek().filter(|kind| kind.starts_operand()) else {
            return self.stand_in(Flaw::Unreadable);
        };
        self.advance();
        match kind {
            Kind::Number(number) => Term::Number(number),
            Kind::Decimal { digits, places } => {
                Term::Decimal(Fraction::new(digits.into(), 10_i128.pow(places)))
            }
            Kind::Fraction { top, bottom } => {
                Term::binary(Operator::Divide, Term::Number(top), Term::Number(bottom))
            }
            Kind::Mixed { top, bottom } => Term::Mixed(Fraction::new(top.into(), bottom.into())),
            Kind::Open => {
                let inner = self.nested(Self::sum);
                self.disputable |= !self.eat(Kind::Close);
                inner
            }
            Kind::Over => {
                Term::binary(Operator::Divide, self.nested(Self::operand), self.nested(Self::operand))
            }
            Kind::Function => {
                self.note(Flaw::UnknownOperation);
                self.nested(Self::operand)
            }
            _ => self.stand_in(Flaw::TooLarge),
        }
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Term) -> Term {
        if self.nesting == MAX_NESTING {
            return self.stand_in(Flaw::TooDeep);
        }
        self.nesting += 1;
        let term = parse(self);
        self.nesting -= 1;
        term
    }

    /// Records the flaw, and returns a placeholder for the operand that could not be read. The placeholder is a
    /// decimal, so it never counts as a card.
    fn stand_in(&mut self, flaw: Flaw) -> Term {
        self.note(flaw);
        Term::Decimal(1.into())
    }
}
