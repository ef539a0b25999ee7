//! Evaluates a term exactly when its intermediate values are irrational or too large for a `Fraction`. The
//! final value must still be a `Fraction`.
//!
//! Values are held as products of powers, in which 100! or √2 takes little room. So `100!/99!` and
//! `(2^(1/2))^2` are exact without big integers, and `9^9^9` costs no more than `9^9`.

use std::collections::BTreeMap;

use num_traits::{One, Signed, Zero};

use super::term::Term;
use crate::puzzle::expression::{Fraction, Operator, Undefined};

const MAX_FACTORIAL: i128 = 200;

/// A number written as `sign` times each base raised to its exponent. A base is prime, unless it is above
/// `MAX_FACTORIAL`.
#[derive(Clone)]
struct Product {
    sign: i8,
    powers: BTreeMap<i128, Fraction>,
}

pub(super) fn value(term: &Term) -> Result<Fraction, Undefined> {
    product(term)?.fraction()
}

fn product(term: &Term) -> Result<Product, Undefined> {
    match term {
        Term::Number(_) | Term::Decimal(_) | Term::Mixed(_) => term.value().map(Product::from),
        Term::Negative(inner) => Ok(product(inner)?.negated()),
        Term::Factorial(inner) => Product::factorial(product(inner)?.fraction()?),
        Term::Binary(operator, left, right) => {
            let (left, right) = (product(left)?, product(right)?);
            match operator {
                Operator::Add => left.plus(right),
                Operator::Subtract => left.plus(right.negated()),
                Operator::Multiply => left.times(&right),
                Operator::Divide => left.over(&right),
                Operator::Power if left.sign == 1 && left.powers.is_empty() => Ok(left),
                Operator::Power => left.raised(right.fraction()?),
            }
        }
    }
}

fn primes() -> impl Iterator<Item = i128> {
    let is_prime = |&n: &u8| [2, 3, 5, 7, 11, 13].iter().all(|&factor| n == factor || n % factor != 0);
    (2..=MAX_FACTORIAL as u8).filter(is_prime).map(i128::from)
}

impl From<Fraction> for Product {
    fn from(value: Fraction) -> Self {
        let mut powers = BTreeMap::new();
        for (mut rest, direction) in [(value.numer().abs(), 1), (*value.denom(), -1)] {
            for prime in primes() {
                if rest <= 1 {
                    break;
                }
                let mut count = 0;
                while rest % prime == 0 {
                    (rest, count) = (rest / prime, count + direction);
                }
                powers.extend((count != 0).then(|| (prime, count.into())));
            }
            powers.extend((rest > 1).then(|| (rest, direction.into())));
        }
        Self { sign: value.numer().signum() as i8, powers }
    }
}

impl Product {
    fn factorial(of: Fraction) -> Result<Self, Undefined> {
        if !of.is_integer() || of.is_negative() {
            return Err(Undefined::NotExact);
        }
        let of = of.to_integer();
        if of > MAX_FACTORIAL {
            return Err(Undefined::TooLarge);
        }
        // Legendre's formula.
        let count = |prime: i128| (1..=of.ilog(prime)).map(|power| of / prime.pow(power)).sum::<i128>();
        let powers = primes().take_while(|&prime| prime <= of).map(|prime| (prime, count(prime).into()));
        Ok(Self { sign: 1, powers: powers.collect() })
    }

    fn fraction(&self) -> Result<Fraction, Undefined> {
        self.powers.iter().try_fold(i128::from(self.sign).into(), |so_far, (&base, &exponent)| {
            Operator::Multiply.apply(so_far, Operator::Power.apply(base.into(), exponent)?)
        })
    }

    fn negated(self) -> Self {
        Self { sign: -self.sign, ..self }
    }

    fn times(self, other: &Self) -> Result<Self, Undefined> {
        self.merged(other, |own, other| Operator::Add.apply(own, other))
    }

    fn over(self, other: &Self) -> Result<Self, Undefined> {
        if other.sign == 0 {
            return Err(Undefined::DivisionByZero);
        }
        self.merged(other, |own, other| Operator::Subtract.apply(own, other))
    }

    fn merged(
        mut self,
        other: &Self,
        exponent: impl Fn(Fraction, Fraction) -> Result<Fraction, Undefined>,
    ) -> Result<Self, Undefined> {
        self.sign *= other.sign;
        for (&base, &theirs) in &other.powers {
            let own = self.powers.entry(base).or_default();
            *own = exponent(*own, theirs)?;
        }
        self.powers.retain(|_, exponent| self.sign != 0 && !exponent.is_zero());
        Ok(self)
    }

    /// a + b is b × (a/b + 1), so two terms can be added whenever their ratio is a fraction.
    fn plus(self, other: Self) -> Result<Self, Undefined> {
        if other.sign == 0 {
            return Ok(self);
        }
        let factor = Operator::Add.apply(self.over(&other)?.fraction()?, Fraction::one())?;
        other.times(&factor.into())
    }

    fn raised(mut self, exponent: Fraction) -> Result<Self, Undefined> {
        if self.sign < 0 && exponent.denom() % 2 == 0 {
            return Err(Undefined::NotExact);
        }
        if self.sign == 0 && exponent.is_negative() {
            return Err(Undefined::DivisionByZero);
        }
        if exponent.is_zero() {
            return Ok(Fraction::one().into());
        }
        if exponent.numer() % 2 == 0 {
            self.sign = self.sign.abs();
        }
        for own in self.powers.values_mut() {
            *own = Operator::Multiply.apply(*own, exponent)?;
        }
        Ok(self)
    }
}
