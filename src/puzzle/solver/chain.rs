//! A sum or a product flattened into a list of its parts. A part is *direct* if it is added or multiplied, and
//! *inverse* if it is subtracted or a divisor.

use super::{
    term::{Id, Kind, Terms},
    value::Value,
};

const ROOM: usize = 8;

pub(super) struct Chain {
    /// The direct parts and the inverse parts. Each array is filled from its end, down to its index in
    /// `starts`.
    sides: [[Id; ROOM]; 2],
    starts: [usize; 2],
}

/// The value of a part, and whether it is subtracted or a divisor.
pub(super) type Operand = (Value, bool);

impl Chain {
    /// The terms or the factors of `id`, larger parts first. If `id` is not of this `kind`, it is the only
    /// part.
    #[inline(always)]
    pub fn of(terms: &Terms, id: Id, kind: Kind) -> Self {
        let mut chain = Self { sides: [[0; ROOM]; 2], starts: [ROOM; 2] };
        chain.gather(terms, id, kind, false);
        chain
    }

    #[inline(always)]
    fn gather(&mut self, terms: &Terms, mut id: Id, kind: Kind, mut inverse: bool) {
        while terms[id].kind == kind {
            let term = &terms[id];
            if terms[term.part].kind == kind {
                self.gather_nested(terms, term.part, kind, inverse ^ term.inverts_part);
            } else {
                self.prepend(term.part, inverse ^ term.inverts_part);
            }
            (id, inverse) = (term.rest, inverse ^ term.inverts_rest);
        }
        self.prepend(id, inverse);
    }

    /// Flattens a part that is itself a sum. This is rare: it happens only in an idle difference of two equal
    /// sums.
    #[cold]
    fn gather_nested(&mut self, terms: &Terms, id: Id, kind: Kind, inverse: bool) {
        self.gather(terms, id, kind, inverse);
    }

    fn prepend(&mut self, id: Id, inverse: bool) {
        let side = usize::from(inverse);
        self.starts[side] -= 1;
        self.sides[side][self.starts[side]] = id;
    }

    /// The parts that are added or multiplied. There is always at least one.
    pub fn direct(&self) -> &[Id] {
        &self.sides[0][self.starts[0]..]
    }

    /// The parts that are subtracted or are divisors.
    pub fn inverse(&self) -> &[Id] {
        &self.sides[1][self.starts[1]..]
    }

    /// Whether some of the parts could be left out without changing the value. Chains of three parts are
    /// common, and the search can make them idle in only a few ways, so those are checked directly.
    pub fn has_idle_parts(&self, terms: &Terms, kind: Kind) -> bool {
        let value = |id: Id| terms[id].value;
        let is_product = kind == Kind::Product;
        let reciprocal = |a, b| is_product & (value(a) * value(b)).is_one();
        match (self.direct(), self.inverse()) {
            (&[a, b], &[c]) => {
                [a, b].iter().any(|&id| (value(id) == value(c)) | is_product & value(id).is_one())
            }
            (&[_], &[a, b]) => reciprocal(a, b),
            (&[a, b, c], []) => reciprocal(a, b) | reciprocal(a, c) | reciprocal(b, c),
            _ => idle_choices(kind, self.operands(terms)) > 0,
        }
    }

    pub fn operands(&self, terms: &Terms) -> impl Iterator<Item = Operand> {
        let direct = self.direct().iter().map(|&id| (terms[id].value, false));
        direct.chain(self.inverse().iter().map(|&id| (terms[id].value, true)))
    }
}

/// Counts the non-empty subsets of the operands that could be left out of a sum or a product without changing
/// its value.
pub(super) fn idle_choices(kind: Kind, operands: impl Iterator<Item = Operand>) -> usize {
    // For each subset, indexed by its bit mask, the amount that it adds or multiplies by.
    let mut effects = [Value { numerator: 0, denominator: 0 }; 64];
    let neutral = if kind == Kind::Sum { Value::ZERO } else { Value::ONE };
    effects[0] = neutral;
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
    // At least one direct operand must remain. In `3/3/2` the threes cancel, but `/2` cannot stand alone.
    (1..choices).filter(|&choice| effects[choice] == neutral && direct & !choice != 0).count()
}
