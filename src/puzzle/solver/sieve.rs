//! A Bloom filter over the tables. Nearly every value that the search asks for is absent, and stops here.

use super::{cards::Cards, value::Value};

const SLOTS_PER_VALUE: usize = 24;

pub(super) struct Sieve(Vec<bool>);

impl Sieve {
    pub fn new(values: usize) -> Self {
        Self(vec![false; (values * SLOTS_PER_VALUE).next_power_of_two()])
    }

    pub fn insert(&mut self, cards: Cards, value: Value) {
        let slot = self.slot(cards, value);
        self.0[slot] = true;
    }

    /// Never false for a value that was inserted for these cards.
    pub fn may_hold(&self, cards: Cards, value: Value) -> bool {
        self.0[self.slot(cards, value)]
    }

    /// Equal values have the same quotient: both numbers convert exactly, and division rounds correctly.
    fn slot(&self, cards: Cards, value: Value) -> usize {
        let quotient = value.numerator as f64 / value.denominator as f64;
        let hash = (quotient.to_bits() >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        (hash as usize ^ usize::from(cards)) & (self.0.len() - 1)
    }
}
