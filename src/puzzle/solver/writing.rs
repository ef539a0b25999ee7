//! Terms as text, and that text as an expression.

use super::{
    chain::{Chain, Link, idle_choices},
    term::{Id, Kind, Terms},
};
use crate::puzzle::{expression::Node, notation};

/// What makes a solution less simple, the weightiest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    pub fractions: bool,
    pub working_cards: u8,
    pub divisions: u8,
    pub brackets: u8,
    pub largest: i64,
}

#[derive(Clone)]
pub(super) struct Writing {
    pub text: String,
    pub effort: Effort,
    pub has_idle_parts: bool,
}

impl Writing {
    pub fn of(terms: &Terms, id: Id) -> Self {
        let mut writing =
            Self { text: String::with_capacity(24), effort: Effort::default(), has_idle_parts: false };
        writing.write(terms, id);
        writing
    }

    #[inline(always)]
    fn write(&mut self, terms: &Terms, id: Id) {
        match terms[id].kind {
            Kind::Card => self.write_card(terms[id].value.numerator as u8),
            _ => self.write_chain(terms, id),
        }
    }

    /// Subtracts and divides last, so that no step is negative, and none is a fraction that need not be.
    fn write_chain(&mut self, terms: &Terms, id: Id) {
        let term = &terms[id];
        let chain = Chain::of(terms, id, term.kind);
        // The search never joins two parts of which one is idle, and it takes a minus or a fraction to cancel.
        let may_cancel = |link: &Link| link.inverse || terms[link.id].value.denominator > 1;
        if chain.links().len() > 2 && chain.links().iter().any(may_cancel) && !term.value.is_zero() {
            self.has_idle_parts |= idle_choices(term.kind, chain.operands(terms)) > 0;
        }
        self.effort.fractions |= !term.value.is_whole();
        if term.value.denominator == 1 {
            self.effort.largest = self.effort.largest.max(term.value.numerator);
        }
        let signs = if term.kind == Kind::Sum { ['+', '-'] } else { ['*', '/'] };
        let start = self.text.len();
        for (inverse, sign) in [false, true].into_iter().zip(signs) {
            for link in chain.links().iter().filter(|link| link.inverse == inverse) {
                if self.text.len() > start {
                    self.text.push(sign);
                    self.effort.divisions += u8::from(sign == '/');
                }
                if terms[link.id].kind == Kind::Sum {
                    self.effort.brackets += 1;
                    self.text.push('(');
                    self.write(terms, link.id);
                    self.text.push(')');
                } else {
                    self.write(terms, link.id);
                }
            }
        }
    }

    fn write_card(&mut self, card: u8) {
        self.effort.working_cards += 1;
        let digit = |place: u8| char::from(b'0' + place % 10);
        if card >= 100 {
            self.text.push('1');
        }
        if card >= 10 {
            self.text.push(digit(card / 10));
        }
        self.text.push(digit(card));
    }
}

/// Reads back what the solver wrote.
pub(super) fn read(text: &str) -> Node {
    notation::read(text).expect("the solver writes well-formed text")
}
