//! A sparse hash table over the terms. Nearly every value that the search asks for meets an empty slot.

use std::num::NonZero;

use super::{cards::Cards, term::Id, value::Value};

const SLOTS_PER_TERM: usize = 16;

/// An id plus one, so that an empty slot is all zeros.
type Link = Option<NonZero<Id>>;

#[derive(Default)]
pub(super) struct Index {
    slots: Vec<Link>,
    /// By id, the term that was in the slot before.
    next: Vec<Link>,
}

impl Index {
    pub fn new(terms: usize) -> Self {
        Self { slots: vec![None; (terms * SLOTS_PER_TERM).next_power_of_two()], next: vec![None; terms] }
    }

    pub fn insert(&mut self, cards: Cards, value: Value, id: Id) {
        let slot = self.slot(cards, value);
        self.next[usize::from(id)] = self.slots[slot];
        self.slots[slot] = NonZero::new(id + 1);
    }

    /// Starts a list of terms, the last inserted first, among which are all those of these cards and value.
    pub fn first(&self, cards: Cards, value: Value) -> Option<Id> {
        self.slots[self.slot(cards, value)].map(|link| link.get() - 1)
    }

    pub fn after(&self, id: Id) -> Option<Id> {
        self.next[usize::from(id)].map(|link| link.get() - 1)
    }

    /// Equal values have the same quotient: both numbers convert exactly, and division rounds correctly.
    fn slot(&self, cards: Cards, value: Value) -> usize {
        let quotient = value.numerator as f64 / value.denominator as f64;
        let hash = (quotient.to_bits() >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        (hash as usize ^ usize::from(cards)) & (self.slots.len() - 1)
    }
}
