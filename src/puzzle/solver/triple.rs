//! A quick test of whether three cards could make a goal, which spares a hand of four most of its search.
//!
//! It tries every expression at once, cross-multiplied modulo 2¹⁶, in loops that compile to vector
//! instructions. What is equal is also equal modulo 2¹⁶, so the test never rules out a solution.

use std::num::Wrapping;

use super::value::Value;

type Lanes = [Wrapping<u16>; 16];

/// In each lane, one of the cards and one of the five values of the other two.
#[derive(Clone, Copy)]
pub(super) struct Triple {
    cards: Lanes,
    numerators: Lanes,
    denominators: Lanes,
}

impl Triple {
    /// Takes the cards in rising order.
    #[inline(always)]
    pub fn new(a: u8, b: u8, c: u8) -> Self {
        let [a, b, c] = [a, b, c].map(u16::from);
        // The last lane repeats the one before, because an empty one would match every goal.
        Self {
            cards: [a, a, a, a, a, b, b, b, b, b, c, c, c, c, c, c].map(Wrapping),
            numerators: [c + b, c - b, c * b, c, b, c + a, c - a, c * a, c, a, b + a, b - a, b * a, b, a, a]
                .map(Wrapping),
            denominators: [1, 1, 1, b, c, 1, 1, 1, a, c, 1, 1, 1, a, b, b].map(Wrapping),
        }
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
