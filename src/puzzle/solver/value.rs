//! Exact fractions that are reduced only on request, since a gcd would cost more than the rest of a step.

use std::ops::{Add, Div, Mul, Neg};

use num_rational::Ratio;

/// A fraction whose denominator is positive.
///
/// The `i64` fields cannot overflow. Call `|numerator| + denominator` the height of a value. The height of a
/// result is at most twice the product of its operands' heights, and the two sides of an operation or a
/// comparison never share a card. With a target up to 1,000 and six cards up to 100, no number exceeds 1001 ×
/// 101⁶ × 2⁶ < 2⁵⁶.
///
/// A value that is looked up in the `Index` has at least one card still unused, so its numbers stay below 2⁵³
/// and convert to `f64` exactly.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub numerator: i64,
    pub denominator: i64,
}

impl Value {
    pub const ZERO: Self = Self::whole(0);
    pub const ONE: Self = Self::whole(1);

    pub const fn whole(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }

    pub fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub fn is_one(self) -> bool {
        self.numerator == self.denominator
    }

    pub fn is_whole(self) -> bool {
        self.denominator == 1 || self.numerator % self.denominator == 0
    }

    pub fn exceeds(self, other: Self) -> bool {
        self.numerator * other.denominator > other.numerator * self.denominator
    }

    pub fn reduced(self) -> Self {
        if self.denominator == 1 {
            return self;
        }
        let (numerator, denominator) = Ratio::new(self.numerator, self.denominator).into();
        Self { numerator, denominator }
    }

    pub fn distance(self, other: Self) -> Self {
        let difference = self + -other;
        Self { numerator: difference.numerator.abs(), ..difference }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.numerator * other.denominator == other.numerator * self.denominator
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            numerator: self.numerator * other.denominator + other.numerator * self.denominator,
            denominator: self.denominator * other.denominator,
        }
    }
}

impl Mul for Value {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            numerator: self.numerator * other.numerator,
            denominator: self.denominator * other.denominator,
        }
    }
}

impl Div for Value {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        debug_assert!(other.numerator > 0);
        Self {
            numerator: self.numerator * other.denominator,
            denominator: self.denominator * other.numerator,
        }
    }
}
