//! The one expression type that the reader, the judge and the solver share.

use std::fmt;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, One, Zero};
use serde::{Deserialize, Serialize};

pub(crate) type Fraction = Ratio<i128>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

/// The tree of an expression, or any subtree of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Node {
    Number(u32),
    Binary(Operator, Box<Node>, Box<Node>),
    Negative(Box<Node>),
    Factorial(Box<Node>),
}

/// Arithmetic on cards. `{}` prints ASCII, `8/(3-8/3)`, and `{:#}` prints `8 ÷ (3 − 8 ÷ 3)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression(pub(crate) Node);

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undefined {
    DivisionByZero,
    TooLarge,
    /// It has a root that cannot be computed as a fraction, or the factorial of a negative or fractional
    /// number.
    NotExact,
}

/// One line of working: `left operator right = value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub left: Fraction,
    pub operator: Operator,
    pub right: Fraction,
    pub value: Fraction,
}

impl Operator {
    pub(crate) fn apply(self, left: Fraction, right: Fraction) -> Result<Fraction, Undefined> {
        match self {
            Self::Add => left.checked_add(&right),
            Self::Subtract => left.checked_sub(&right),
            Self::Multiply => left.checked_mul(&right),
            Self::Divide if right.is_zero() => return Err(Undefined::DivisionByZero),
            Self::Divide => left.checked_div(&right),
            Self::Power => return power(left, right),
        }
        // `i128::MIN` cannot be negated, so a later step would overflow on it.
        .filter(|value| *value.numer() != i128::MIN)
        .ok_or(Undefined::TooLarge)
    }

    fn precedence(self) -> u8 {
        match self {
            Self::Add | Self::Subtract => 1,
            Self::Multiply | Self::Divide => 2,
            Self::Power => 4,
        }
    }
}

fn power(base: Fraction, exponent: Fraction) -> Result<Fraction, Undefined> {
    if !exponent.is_integer() {
        return Err(Undefined::NotExact);
    }
    let times = u32::try_from(exponent.numer().unsigned_abs()).or(Err(Undefined::TooLarge))?;
    let raise = |part: &i128| part.checked_pow(times).filter(|&n| n != i128::MIN).ok_or(Undefined::TooLarge);
    let raised = Fraction::new_raw(raise(base.numer())?, raise(base.denom())?);
    if exponent < Fraction::zero() { Operator::Divide.apply(Fraction::one(), raised) } else { Ok(raised) }
}

pub(crate) fn factorial(of: Fraction) -> Result<Fraction, Undefined> {
    if !of.is_integer() || of < Fraction::zero() {
        return Err(Undefined::NotExact);
    }
    let product = (1..=*of.numer()).try_fold(1, i128::checked_mul);
    product.map(Fraction::from).ok_or(Undefined::TooLarge)
}

impl Node {
    pub(crate) fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new(left), Box::new(right))
    }

    pub(crate) fn value(&self) -> Result<Fraction, Undefined> {
        self.work(&mut |_| ())
    }

    /// Whether `wanted` holds for the node or for any part of it.
    pub(crate) fn contains(&self, wanted: &impl Fn(&Self) -> bool) -> bool {
        wanted(self)
            || match self {
                Self::Number(_) => false,
                Self::Binary(_, left, right) => left.contains(wanted) || right.contains(wanted),
                Self::Negative(inner) | Self::Factorial(inner) => inner.contains(wanted),
            }
    }

    /// Evaluates the node, and calls `note` with each binary operation as it is done.
    fn work(&self, note: &mut impl FnMut(Step)) -> Result<Fraction, Undefined> {
        match self {
            Self::Number(number) => Ok(i128::from(*number).into()),
            Self::Negative(inner) => Operator::Subtract.apply(Fraction::zero(), inner.work(note)?),
            Self::Factorial(inner) => factorial(inner.work(note)?),
            &Self::Binary(operator, ref left, ref right) => {
                let (left, right) = (left.work(note)?, right.work(note)?);
                let value = operator.apply(left, right)?;
                note(Step { left, operator, right, value });
                Ok(value)
            }
        }
    }

    fn precedence(&self) -> u8 {
        match self {
            Self::Negative(_) => 1,
            Self::Binary(operator, ..) => operator.precedence(),
            Self::Factorial(_) => 5,
            Self::Number(_) => 6,
        }
    }

    /// Prints the node, in brackets if its precedence is below `least`.
    fn print(&self, f: &mut fmt::Formatter<'_>, least: u8) -> fmt::Result {
        if self.precedence() < least {
            f.write_str("(")?;
            self.print(f, 0)?;
            return f.write_str(")");
        }
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Negative(inner) => {
                f.write_str(if f.alternate() { "−" } else { "-" })?;
                inner.print(f, 2)
            }
            Self::Factorial(inner) => {
                inner.print(f, 6)?;
                f.write_str("!")
            }
            Self::Binary(operator, left, right) => {
                let own = operator.precedence();
                left.print(f, own + u8::from(*operator == Operator::Power))?;
                fmt::Display::fmt(operator, f)?;
                right.print(f, own + 1)
            }
        }
    }
}

impl Expression {
    /// The steps of the calculation, in the order in which they are done. A negation or a factorial gets no
    /// step of its own.
    pub(crate) fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        // If a step is undefined, such as a division by zero, the steps before it are still returned.
        let _ = self.0.work(&mut |step| steps.push(step));
        steps
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ascii, typeset) = match self {
            Self::Add => ("+", " + "),
            Self::Subtract => ("-", " − "),
            Self::Multiply => ("*", " × "),
            Self::Divide => ("/", " ÷ "),
            Self::Power => ("^", "^"),
        };
        f.write_str(if f.alternate() { typeset } else { ascii })
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.print(f, 0)
    }
}
