//! Arithmetic as it was typed, before its numbers are matched with cards.

use num_rational::Ratio;

use crate::puzzle::{
    expression::{Fraction, Node, Operator, Undefined, factorial},
    hand::HAND_SIZES,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::puzzle) enum Term {
    Number(u32),
    /// A decimal is never a card, but it may be the exact result of another step.
    Decimal(Fraction),
    /// A mixed number such as `4 4/5`, or "half". It is treated like a decimal, but is never assumed to be
    /// rounded.
    Mixed(Fraction),
    Binary(Operator, Box<Term>, Box<Term>),
    Negative(Box<Term>),
    Factorial(Box<Term>),
}

/// A fault in the notation that makes typed arithmetic wrong for every puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::puzzle) enum Flaw {
    FloorDivision,
    UnknownOperation,
    Unreadable,
    TooDeep,
    TooLarge,
}

impl Term {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new(left), Box::new(right))
    }

    pub fn value(&self) -> Result<Fraction, Undefined> {
        self.value_within(&mut { usize::MAX })
    }

    /// Evaluates the term, and fails with `TooLarge` if `effort` runs out. Each operation is charged by the
    /// size of its result, because reducing the fraction is what takes the time.
    pub fn value_within(&self, effort: &mut usize) -> Result<Fraction, Undefined> {
        let value = match self {
            Self::Number(number) => return Ok(i128::from(*number).into()),
            Self::Decimal(value) | Self::Mixed(value) => return Ok(*value),
            _ if *effort == 0 => return Err(Undefined::TooLarge),
            Self::Binary(operator, left, right) => {
                operator.apply(left.value_within(effort)?, right.value_within(effort)?)
            }
            Self::Negative(inner) => Ok(-inner.value_within(effort)?),
            Self::Factorial(inner) => factorial(inner.value_within(effort)?),
        };
        let bytes = |part: &i128| (i128::BITS - part.abs().leading_zeros()) as usize / 8;
        *effort =
            effort.saturating_sub(value.map_or(16, |value| 1 + bytes(value.numer()) + bytes(value.denom())));
        value
    }

    /// The term's value, if the term is just a way to write one number: `6`, `-4`, `0.2` or `8/3`.
    pub fn literal(&self) -> Option<Fraction> {
        let whole =
            |term: &Self| if let &Self::Number(number) = term { Some(i64::from(number)) } else { None };
        match self {
            Self::Number(_) | Self::Decimal(_) | Self::Mixed(_) => self.value().ok(),
            Self::Negative(inner) if !matches!(**inner, Self::Negative(_)) => {
                inner.literal().map(|value| -value)
            }
            Self::Binary(Operator::Divide, top, bottom) => {
                let top = if let Self::Negative(inner) = &**top { -whole(inner)? } else { whole(top)? };
                // The search calls this often, and a 64-bit fraction is much faster to reduce than a 128-bit
                // one.
                let (top, bottom) = Ratio::new(top, whole(bottom).filter(|&bottom| bottom > 0)?).into_raw();
                Some(Fraction::new_raw(top.into(), bottom.into()))
            }
            _ => None,
        }
    }

    /// Whether the term is a single number, possibly negated.
    pub fn is_lone(&self) -> bool {
        match self {
            Self::Number(_) | Self::Decimal(_) | Self::Mixed(_) => true,
            Self::Negative(inner) => inner.is_lone(),
            Self::Binary(..) | Self::Factorial(_) => false,
        }
    }

    /// Whether `wanted` holds for the term or for any part of it.
    fn any(&self, wanted: &mut impl FnMut(&Self) -> bool) -> bool {
        wanted(self)
            || match self {
                Self::Number(_) | Self::Decimal(_) | Self::Mixed(_) => false,
                Self::Binary(_, left, right) => left.any(wanted) || right.any(wanted),
                Self::Negative(inner) | Self::Factorial(inner) => inner.any(wanted),
            }
    }

    /// Whether `earlier` is a part of this term, as `1+3` is of the running total `1+3, *4`.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        earlier.literal().is_none() && self.any(&mut |part| part == earlier)
    }

    fn count(&self, wanted: impl Fn(&Self) -> bool) -> usize {
        let mut count = 0;
        self.any(&mut |part| {
            count += usize::from(wanted(part));
            false
        });
        count
    }

    pub fn numbers(&self) -> usize {
        self.count(|part| matches!(part, Self::Number(_)))
    }

    /// Whether the term has more nodes than any answer needs. That is five for each card: the card, an
    /// operator, a minus sign and two `!`.
    pub fn is_overlong(&self) -> bool {
        self.count(|_| true) > 5 * HAND_SIZES.end()
    }

    pub fn has_decimal(&self) -> bool {
        self.any(&mut |part| matches!(part, Self::Decimal(_)))
    }

    /// Whether the term is a calculation that uses `value`, as `14-2` uses 14.
    pub fn builds_on(&self, value: Fraction) -> bool {
        !self.is_lone() && self.any(&mut |part| part.literal() == Some(value))
    }

    /// The same arithmetic, for showing to the player. A decimal or a mixed number becomes a fraction.
    pub fn to_node(&self) -> Node {
        match self {
            Self::Number(number) => Node::Number(*number),
            Self::Decimal(value) | Self::Mixed(value) => {
                let [top, bottom] = [value.numer(), value.denom()].map(|&part| Node::Number(part as u32));
                if value.is_integer() { top } else { Node::binary(Operator::Divide, top, bottom) }
            }
            Self::Binary(operator, left, right) => join(*operator, left.to_node(), right.to_node()),
            Self::Negative(inner) => Node::Negative(inner.to_node().into()),
            Self::Factorial(inner) => Node::Factorial(inner.to_node().into()),
        }
    }
}

/// Joins two nodes with an operator. A minus on the first factor is moved outside the product, so that `-1*5`
/// does not print as `(-1)*5`.
pub(super) fn join(operator: Operator, left: Node, right: Node) -> Node {
    match (operator, left) {
        (Operator::Multiply | Operator::Divide, Node::Negative(left)) => {
            Node::Negative(Node::binary(operator, *left, right).into())
        }
        (_, left) => Node::binary(operator, left, right),
    }
}
