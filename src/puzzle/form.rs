//! What makes two solutions the same: they have one form.
//!
//! A form is an expression without its order, its grouping, its signs and its idle parts.
//! `docs/solver.md` gives the rules with examples.

use itertools::Itertools;
use num_traits::{One, Signed, Zero};

use super::{
    expression::{Expression, Fraction, Node, Operator},
    hand::HAND_SIZES,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Form {
    pub kind: Kind,
    /// Never negative: `3-8` is the same as `8-3`.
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
    /// Subtracted in a sum, a divisor in a product, negative in a power.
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
    /// `None` for what answers no puzzle: it has no value, or more parts than a hand has cards.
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

    /// How many cards do the work.
    pub fn cards(&self) -> usize {
        self.parts.iter().map(|part| part.form.cards()).sum::<usize>().max(1)
    }

    /// Keeps a choice of the parts that makes `value` and can spare none of them.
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
        // In `1+2+3-3` either `3-3` or `1+2-3` can go. Players mean the shorter.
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
            // Dropping an idle part can bare a sum inside a sum: `(1+2)*1+3`.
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

/// The value of some parts, if they can be written alone: divisors need something to divide.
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
