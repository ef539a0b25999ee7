//! A quick test of whether three cards could make a goal, which spares a hand of four most of its search.
//!
//! It tries every expression at once, cross-multiplied modulo 2¹⁶, in loops that compile to vector
//! instructions. What is equal is also equal modulo 2¹⁶, so the test never rules out a solution.

use std::num::Wrapping;

use super::value::Value;

type Lanes = [Wrapping<u16>; 16];

/// In each lane, one of the cards and one of the five values of the other two.
#[derive(Clone, Copy, Default)]
pub(super) struct Triple {
    cards: Lanes,
    numerators: Lanes,
    denominators: Lanes,
}

impl Triple {
    /// Takes the cards in rising order.
    pub fn new(cards: [u8; 3]) -> Self {
        let [a, b, c] = cards.map(|card| Wrapping(u16::from(card)));
        let one = Wrapping(1);
        let mut triple = Self::default();
        // The last lane repeats another, because an empty one would match every goal.
        for (lane, card, low, high) in [(11, c, a, b), (0, a, b, c), (5, b, a, c), (10, c, a, b)] {
            let lanes = lane..lane + 5;
            triple.cards[lanes.clone()].fill(card);
            triple.numerators[lanes.clone()].copy_from_slice(&[
                high + low,
                high - low,
                high * low,
                high,
                low,
            ]);
            triple.denominators[lanes].copy_from_slice(&[one, one, one, low, high]);
        }
        triple
    }

    pub fn may_make(&self, goal: Value) -> bool {
        let (numerator, denominator) = (Wrapping(goal.numerator as u16), Wrapping(goal.denominator as u16));
        (0..16).fold(false, |found, lane| {
            let factor = self.cards[lane];
            // All three are over a common denominator.
            let pair = self.numerators[lane] * denominator;
            let card = factor * self.denominators[lane] * denominator;
            let goal = numerator * self.denominators[lane];
            let by_sum = (pair + card == goal) | (pair - card == goal) | (card - pair == goal);
            let by_product = (pair * factor == goal)
                | (pair == goal * factor)
                | (card == numerator * self.numerators[lane]);
            found | by_sum | by_product
        })
    }
}
