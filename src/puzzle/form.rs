//! Decides when two solutions count as the same: they do if they have the same *form*.
//!
//! A form is what remains of an expression when order, grouping, signs and *idle* parts are ignored. An idle
//! part does not change the value, like `+1-1` or `*9/9`. `docs/solver.md` gives the rules with examples.

use itertools::Itertools;
use num_traits::{One, Signed, Zero};

use super::{
    expression::{Expression, Fraction, Node, Operator},
    hand::HAND_SIZES,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Form {
    pub kind: Kind,
    /// The absolute value, so that `3-8` has the same form as `8-3`.
    pub value: Fraction,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// A card, or a zero however it was made.
    Number,
    Sum,
    Product,
    Power,
    Factorial,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part {
    /// True if the part is subtracted in a sum, is a divisor in a product, or is negative in a power.
    pub inverse: bool,
    pub form: Form,
}

impl Expression {
    /// Whether two answers to one puzzle differ only in order, grouping, signs or idle parts.
    ///
    /// `8*3+1-1` is the same solution as `3*1*8/1`, but `(2+2)*6` is not the same as `2*2*6`.
    pub fn is_same_solution(&self, other: &Expression) -> bool {
        match (Form::of(&self.0), Form::of(&other.0)) {
            (Some(ours), Some(theirs)) => ours == theirs && self.0.value() == other.0.value(),
            _ => self == other,
        }
    }
}

impl Form {
    /// The form of an expression. Returns `None` if the expression has no value, or has a sum or a product with
    /// more parts than the largest hand has cards. Such an expression cannot solve any puzzle.
    pub fn of(node: &Node) -> Option<Self> {
        let signed = node.value().ok()?;
        let value = magnitude(signed)?;
        let mut parts = Vec::new();
        let kind = match node {
            _ if value.is_zero() => Kind::Number,
            Node::Number(_) => Kind::Number,
            Node::Negative(inner) => return Self::of(inner),
            Node::Factorial(inner) => {
                parts.push(Part::signed(inner)?);
                Kind::Factorial
            }
            Node::Binary(Operator::Power, base, exponent) => {
                parts.extend([Part::signed(base)?, Part::signed(exponent)?]);
                Kind::Power
            }
            Node::Binary(Operator::Add | Operator::Subtract, ..) => {
                gather(Kind::Sum, node, signed.is_negative(), &mut parts)?;
                return Self::without_idle_parts(Kind::Sum, value, parts);
            }
            Node::Binary(Operator::Multiply | Operator::Divide, ..) => {
                gather(Kind::Product, node, false, &mut parts)?;
                parts.iter_mut().for_each(|part| part.inverse &= !part.form.value.is_one());
                return Self::without_idle_parts(Kind::Product, value, parts);
            }
        };
        Some(Self { kind, value, parts })
    }

    /// How many cards the form uses, not counting those in idle parts.
    pub fn cards(&self) -> usize {
        self.parts.iter().map(|part| part.form.cards()).sum::<usize>().max(1)
    }

    /// Builds a sum or a product from a subset of `parts` that still makes `value` and from which nothing more
    /// can be dropped.
    fn without_idle_parts(kind: Kind, value: Fraction, mut parts: Vec<Part>) -> Option<Self> {
        if parts.len() > *HAND_SIZES.end() {
            return None;
        }
        parts.sort_unstable();
        let chosen = |choice: u8| {
            parts.iter().enumerate().filter(move |(at, _)| choice >> at & 1 == 1).map(|(_, part)| part)
        };
        let all = (1 << parts.len()) - 1;
        let enough = (1..all).filter(|&choice| total(kind, chosen(choice)) == Some(value)).collect_vec();
        let is_least = |choice: &u8| enough.iter().all(|other| other == choice || other & !choice != 0);
        // In `1+2+3-3`, either `3-3` or `1+2-3` could be dropped. Players mean the shorter one to be idle, so
        // prefer the subset that keeps the most cards.
        let rank = |&choice: &u8| {
            (chosen(choice).map(|part| part.form.cards()).sum::<usize>(), chosen(choice).collect_vec())
        };
        if let Some(kept) = enough.iter().copied().filter(is_least).max_by_key(rank) {
            parts = chosen(kept).cloned().collect();
        }
        if parts.len() == 1 { parts.pop().map(|part| part.form) } else { Some(Self { kind, value, parts }) }
    }
}

impl Part {
    fn signed(node: &Node) -> Option<Self> {
        Some(Self { inverse: node.value().ok()?.is_negative(), form: Form::of(node)? })
    }
}

/// Collects the terms of a sum or the factors of a product, through any grouping.
fn gather(kind: Kind, node: &Node, inverse: bool, parts: &mut Vec<Part>) -> Option<()> {
    let (direct, opposite) = operators(kind);
    match node {
        Node::Binary(operator, left, right) if [direct, opposite].contains(operator) => {
            gather(kind, left, inverse, parts)?;
            gather(kind, right, inverse ^ (*operator == opposite), parts)?;
        }
        Node::Negative(inner) => gather(kind, inner, inverse ^ (kind == Kind::Sum), parts)?,
        _ => {
            let Part { inverse: negative, form } = Part::signed(node)?;
            let inverse = inverse ^ (negative && kind == Kind::Sum);
            // Dropping an idle part can leave a sum directly inside a sum, as in `(1+2)*1+3`. Flatten it.
            if form.kind == kind {
                let opened = form.parts.into_iter();
                parts.extend(opened.map(|part| Part { inverse: part.inverse ^ inverse, ..part }));
            } else {
                parts.push(Part { inverse, form });
            }
        }
    }
    Some(())
}

/// The sum or the product of some sorted parts. Returns `None` if all of them are divisors or all are
/// subtracted, since they cannot then be written on their own.
fn total<'a>(kind: Kind, mut parts: impl Iterator<Item = &'a Part>) -> Option<Fraction> {
    let (direct, opposite) = operators(kind);
    let first = parts.next().filter(|part| !part.inverse)?;
    parts.try_fold(first.form.value, |so_far, part| {
        (if part.inverse { opposite } else { direct }).apply(so_far, part.form.value).ok()
    })
}

fn operators(kind: Kind) -> (Operator, Operator) {
    match kind {
        Kind::Sum => (Operator::Add, Operator::Subtract),
        _ => (Operator::Multiply, Operator::Divide),
    }
}

fn magnitude(value: Fraction) -> Option<Fraction> {
    Some(Fraction::new_raw(value.numer().checked_abs()?, *value.denom()))
}
