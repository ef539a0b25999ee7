//! A sum or a product laid flat, as the list of its parts.

use super::{
    term::{Id, Join, Kind, Terms},
    value::Value,
};

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub id: Id,
    /// Subtracted, or a divisor.
    pub inverse: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Chain {
    kind: Kind,
    links: [Link; 6],
    len: u8,
}

impl Chain {
    /// The terms or the factors of `id`, larger parts first. What is not of `kind` is a chain of one.
    #[inline(always)]
    pub fn of(terms: &Terms, id: Id, kind: Kind) -> Self {
        let mut chain = Self { kind, links: [Link { id: 0, inverse: false }; 6], len: 0 };
        chain.gather(terms, id, false);
        chain
    }

    #[inline(always)]
    fn gather(&mut self, terms: &Terms, id: Id, inverse: bool) {
        if terms[id].kind == self.kind {
            return self.open(terms, id, inverse);
        }
        self.links[usize::from(self.len)] = Link { id, inverse };
        self.len += 1;
    }

    fn open(&mut self, terms: &Terms, id: Id, inverse: bool) {
        let term = &terms[id];
        let is_part_larger = terms[term.part].value.exceeds(terms[term.rest].value);
        let is_reversed = (term.join == Join::DivideInto) | (term.join == Join::Difference) & is_part_larger;
        let is_inverting = matches!(term.join, Join::Difference | Join::Divide | Join::DivideInto);
        self.gather(terms, term.rest, inverse ^ is_reversed);
        self.gather(terms, term.part, inverse ^ is_inverting ^ is_reversed);
    }

    pub fn links(&self) -> &[Link] {
        &self.links[..usize::from(self.len)]
    }

    /// The value of each part, and whether it is inverse.
    pub fn operands(&self, terms: &Terms) -> impl Iterator<Item = Operand> {
        self.links().iter().map(|link| (terms[link.id].value, link.inverse))
    }
}

pub(super) type Operand = (Value, bool);

/// How many choices of operands could be left out of a sum or a product without changing its value.
pub(super) fn idle_choices(kind: Kind, operands: impl Iterator<Item = Operand>) -> usize {
    // By the bits of a choice, what it adds or what it multiplies by.
    let mut effects = [Value { numerator: 0, denominator: 0 }; 64];
    effects[0] = if kind == Kind::Sum { Value::ZERO } else { Value::ONE };
    let (mut choices, mut direct) = (1, 0);
    for (value, inverse) in operands {
        for choice in 0..choices {
            effects[choices + choice] = match (kind, inverse) {
                (Kind::Sum, false) => effects[choice] + value,
                (Kind::Sum, true) => effects[choice] + -value,
                (_, false) => effects[choice] * value,
                (_, true) => effects[choice] / value,
            };
        }
        direct |= if inverse { 0 } else { choices };
        choices *= 2;
    }
    // What is left needs something to start from: `3/3/2` cannot lose its threes.
    (1..choices).filter(|&choice| effects[choice] == effects[0] && direct & !choice != 0).count()
}
