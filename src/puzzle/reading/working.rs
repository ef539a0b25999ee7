//! The calculations in one reading of a message, and whether their equals signs hold.

use itertools::Itertools;

use super::{parser::Side, statement::Statement, term::Term, wide};
use crate::puzzle::expression::{Fraction, Undefined};

/// The largest relative error at which a decimal still counts as a rounded form of a value.
const ROUNDING: f64 = 0.02;

/// The work that may still be spent on a message, in all its readings.
pub(in crate::puzzle) struct Budget {
    /// How many more numbers and operators the search may visit.
    pub(super) visits: usize,
    /// How much more arithmetic may be done. One unit is one operation on small numbers.
    effort: usize,
    /// How many more calculations may be retried with `wide::value`, because an intermediate value is too large
    /// for a `Fraction` or is irrational.
    wide_values: usize,
}

/// One side of a statement that does some arithmetic.
pub(in crate::puzzle) struct Calculation<'a> {
    pub side: &'a Side,
    pub value: Result<Fraction, Undefined>,
    /// The index of the statement that this side belongs to.
    pub statement: usize,
    pub in_equation: bool,
    /// The value that the other side of an `=` claims for this calculation, if that claim is false.
    pub false_claim: Option<Fraction>,
    /// Whether this side has the same value as the side before it, like `1/3` in `3-8/3=1/3`.
    pub restates: bool,
    /// Whether the next calculation uses this one's value, so that this cannot be the final result.
    pub carried_on: bool,
}

impl Default for Budget {
    fn default() -> Self {
        Self { visits: 2000, effort: 1000, wide_values: 2 }
    }
}

impl Budget {
    pub fn is_spent(&self) -> bool {
        self.effort == 0 || self.visits == 0
    }

    fn value(&mut self, term: &Term) -> Result<Fraction, Undefined> {
        let narrow = term.value_within(&mut self.effort);
        if matches!(narrow, Ok(_) | Err(Undefined::DivisionByZero))
            || self.wide_values == 0
            || term.is_overlong()
        {
            return narrow;
        }
        self.wide_values -= 1;
        wide::value(term)
    }
}

pub(in crate::puzzle) fn calculations<'a>(
    statements: &'a [Statement],
    budget: &mut Budget,
) -> Vec<Calculation<'a>> {
    let mut found: Vec<Calculation> = Vec::new();
    for (statement, sides) in statements.iter().enumerate() {
        // In `3 3 8 8 = …`, the last 8 belongs to the list.
        let is_lone = |sides: &[Side]| matches!(sides, [side] if side.term.is_lone());
        let ends_list = statement > 0 && is_lone(&statements[statement - 1]) && is_lone(&sides[..1]);
        let sides = &sides[usize::from(ends_list)..];
        let values = sides.iter().map(|side| budget.value(&side.term)).collect_vec();
        let in_equation = sides.len() > 1;
        for (at, side) in sides.iter().enumerate().filter(|(_, side)| !side.term.is_lone()) {
            let value = values[at];
            if let Some(last) = found.last_mut()
                && let Ok(result) = last.value
            {
                last.carried_on =
                    in_equation && side.term.builds_on(result) && side.term.literal() != Some(result);
            }
            let stated_first = (at == 1 && sides[0].term.is_lone()).then_some(0);
            let claimant = (at + 1 < sides.len()).then_some(at + 1).or(stated_first);
            let false_claim = claimant.and_then(|other| {
                false_claim(&side.term, value.ok()?, &sides[other].term, values[other].ok()?)
            });
            let restates = at > 0 && values[at - 1] == value;
            found.push(Calculation {
                side,
                value,
                statement,
                in_equation,
                false_claim,
                restates,
                carried_on: false,
            });
        }
    }
    found
}

pub(super) fn is_near(rounded: Fraction, exact: Fraction) -> bool {
    let roughly = |value: Fraction| *value.numer() as f64 / *value.denom() as f64;
    (roughly(rounded) / roughly(exact) - 1.0).abs() <= ROUNDING
}

/// Checks the equation `term = other`, whose sides equal `value` and `stated`. Returns the value claimed for
/// `term` if the claim is false. A rounded decimal is not a false claim, and nor is a running total such as
/// `7*2=14-2`.
fn false_claim(term: &Term, value: Fraction, other: &Term, stated: Fraction) -> Option<Fraction> {
    let is_rounded = || is_near(stated, value) && (term.has_decimal() || other.has_decimal());
    if stated == value || other.builds_on(value) || is_rounded() {
        return None;
    }
    // In a running total such as `7*2=15-2`, the claimed value is the first number after the `=`.
    let mut first = other;
    while let (Term::Binary(_, left, _), None) = (first, first.literal()) {
        first = left;
    }
    Some(first.literal().unwrap_or(stated))
}

impl Calculation<'_> {
    pub fn makes(&self, value: Fraction) -> bool {
        // Both are in lowest terms, and comparing them as fractions would divide.
        self.value.is_ok_and(|own| own.into_raw() == value.into_raw())
    }
}
