//! A hash table that finds terms by their cards and value. It is kept sparse, so that nearly every look-up ends
//! at an empty slot.

use std::num::NonZero;

use super::{cards::Cards, term::Id, value::Value};

const SLOTS_PER_TERM: usize = 16;

/// An id plus one, so that an empty slot is all zeros.
type Link = Option<NonZero<Id>>;

#[derive(Default)]
pub(super) struct Index {
    slots: Vec<Link>,
    /// For each term's id, the next term in the same slot. The terms of a slot form a linked list.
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

    /// The first term in the slot for these cards and this value, and `after` gives the others, newest first.
    /// The slot holds every matching term but may hold others too, so the caller must check each one.
    pub fn first(&self, cards: Cards, value: Value) -> Option<Id> {
        self.slots[self.slot(cards, value)].map(|link| link.get() - 1)
    }

    pub fn after(&self, id: Id) -> Option<Id> {
        self.next[usize::from(id)].map(|link| link.get() - 1)
    }

    /// Hashes the value as an `f64`, so that fractions do not have to be reduced. Equal fractions give the same
    /// quotient, because both integers convert exactly and division is correctly rounded.
    fn slot(&self, cards: Cards, value: Value) -> usize {
        let quotient = value.numerator as f64 / value.denominator as f64;
        let hash = (quotient.to_bits() >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        (hash as usize ^ usize::from(cards)) & (self.slots.len() - 1)
    }
}
