//! A fast filter for hands of four. It tests many expressions at once, and returns the few that need an exact
//! check.
//!
//! Fractions are cross-multiplied modulo 2¹⁶, in loops that compile to vector instructions. Equal numbers are
//! also equal modulo 2¹⁶, so the filter can give false hits but never misses a solution.

use std::num::Wrapping;

use super::{term::Join, value::Value};

type Residue = Wrapping<u16>;
type Fraction = (Residue, Residue);
/// A vector with one element, or lane, for each of the five [`Join`]s of each of three pairs of cards. The
/// sixteenth lane is unused.
type Lanes<T = Residue> = [T; 16];
/// Two cards in rising order.
type Two = [u8; 2];

const ONE: Residue = Wrapping(1);
const IS_SUM: Lanes<u16> = [1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0];
const IS_PRODUCT: Lanes<u16> = [0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0];
// These masks allow only canonical terms. A pair's sum or product may be extended only by a smaller card, and
// only the first pair leaves a smaller card over.
const MAY_ADD: Lanes<u16> = [1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0];
const MAY_MULTIPLY: Lanes<u16> = [1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0];
/// Bit masks that select the sums and the products among the five results of [`Join::undo`].
const SUMS: u16 = 0b00011;
const PRODUCTS: u16 = 0b11100;

/// The candidates that passed the filter. Each lane has one byte, with one bit for each `Hit::choice`.
pub(super) struct Hits(u128);

pub(super) struct Hit {
    /// Which of the three pairs.
    pub pair: usize,
    /// How that pair is joined.
    pub join: Join,
    /// For `pair_and_card`, the index of the goal. For `two_pairs`, the index of the second pair's join.
    pub choice: usize,
}

/// Finds the ways in which two of three cards, joined first to each other and then to the third, might make one
/// of `goals`. Pair `n` is the pair without card `n`.
///
/// `last` is the hand's fourth card, and `goals` are the values that [`Join::undo`] gives for it, in that
/// order.
#[inline(always)]
pub(super) fn pair_and_card<const GOALS: usize>(
    [a, b, c]: [u8; 3],
    last: u8,
    goals: &[Value; GOALS],
) -> Hits {
    let (tops, bottoms) = values([[b, c], [a, c], [a, b]]);
    let cards = spread([a, b, c]);
    Hits::of(|lane| {
        let (top, bottom, card) = (tops[lane], bottoms[lane], cards[lane]);
        // Neither operand exceeds 10,000, so nothing wraps and the absolute difference is exact.
        let (sum, distance) = (top + card * bottom, Wrapping(top.0.abs_diff((card * bottom).0)));
        let (mut by_sum, mut by_product) = (0, 0);
        for (choice, &goal) in goals.iter().enumerate() {
            let goal = residues(goal);
            by_sum |= u16::from(equal((sum, bottom), goal) | equal((distance, bottom), goal)) << choice;
            by_product |= u16::from(may_multiply_to(goal, (top, bottom), (card, ONE))) << choice;
        }
        // If the last card is larger than this one, it may not extend the same sum or product. That term would
        // not be canonical.
        if last as i16 > card.0 as i16 {
            by_sum &= PRODUCTS;
            by_product &= SUMS;
        }
        by_sum & MAY_ADD[lane].wrapping_neg() | by_product & MAY_MULTIPLY[lane].wrapping_neg()
    })
}

/// For each of three splits into two pairs, finds the ways to join each pair so that the two results might make
/// `goal`.
///
/// Only a product of sums or a sum of products is tested. Any other term can be built with a single card last,
/// so `pair_and_card` finds it.
#[inline(always)]
pub(super) fn two_pairs([(a, x), (b, y), (c, z)]: [(Two, Two); 3], goal: Value) -> Hits {
    let (tops, bottoms) = values([a, b, c]);
    let (lows, highs) = (spread([x[0], y[0], z[0]]), spread([x[1], y[1], z[1]]));
    let goal = residues(goal);
    Hits::of(|lane| {
        let (first, low, high) = ((tops[lane], bottoms[lane]), lows[lane], highs[lane]);
        let multiplied = |second| u16::from(may_multiply_to(goal, first, second)) & IS_SUM[lane];
        let added = |second| u16::from(may_add_to(goal, first, second)) & IS_PRODUCT[lane];
        multiplied((high + low, ONE))
            | multiplied((high - low, ONE)) << 1
            | added((high * low, ONE)) << 2
            | added((high, low)) << 3
            | added((low, high)) << 4
    })
}

#[inline(always)]
fn may_add_to(goal: Fraction, (a, b): Fraction, (c, d): Fraction) -> bool {
    equal((a * d + c * b, b * d), goal)
        | equal((a * d - c * b, b * d), goal)
        | equal((c * b - a * d, b * d), goal)
}

#[inline(always)]
fn may_multiply_to(goal: Fraction, (a, b): Fraction, (c, d): Fraction) -> bool {
    equal((a * c, b * d), goal) | equal((a * d, b * c), goal) | equal((b * c, a * d), goal)
}

fn equal((a, b): Fraction, (c, d): Fraction) -> bool {
    a * d == b * c
}

fn residues(value: Value) -> Fraction {
    (Wrapping(value.numerator as u16), Wrapping(value.denominator as u16))
}

#[inline(always)]
fn spread(cards: [u8; 3]) -> Lanes {
    let [a, b, c] = cards.map(|card| Wrapping(card.into()));
    [a, a, a, a, a, b, b, b, b, b, c, c, c, c, c, c]
}

/// The numerators and denominators of the five values of each pair.
#[inline(always)]
fn values(pairs: [Two; 3]) -> (Lanes, Lanes) {
    let [[a, b], [c, d], [e, f]] = pairs.map(|pair| pair.map(u16::from));
    let tops = [b + a, b - a, b * a, b, a, d + c, d - c, d * c, d, c, f + e, f - e, f * e, f, e, 0];
    (tops.map(Wrapping), [1, 1, 1, a, b, 1, 1, 1, c, d, 1, 1, 1, e, f, 0].map(Wrapping))
}

/// Narrows each lane to a byte. It must not be inlined, or the compiler narrows each comparison separately.
#[inline(never)]
fn pack(lanes: &Lanes<u16>, bytes: &mut Lanes<u8>) {
    for (byte, &bits) in bytes.iter_mut().zip(lanes) {
        *byte = bits as u8;
    }
}

impl Hits {
    #[inline(always)]
    fn of(choices: impl Fn(usize) -> u16) -> Self {
        let (mut lanes, mut bytes) = ([0; 16], [0; 16]);
        for (lane, bits) in lanes.iter_mut().enumerate() {
            *bits = choices(lane);
        }
        pack(&lanes, &mut bytes);
        Self(u128::from_le_bytes(bytes))
    }

    /// Removes the hits of each pair that is marked in `repeats`, because equal cards make it a copy of another
    /// pair.
    pub fn without(self, repeats: [bool; 3]) -> Self {
        let lanes = |pair: usize| if repeats[pair] { 0xff_ffff_ffff << (40 * pair) } else { 0 };
        Self(self.0 & !(lanes(0) | lanes(1) | lanes(2)))
    }
}

impl Iterator for Hits {
    type Item = Hit;

    fn next(&mut self) -> Option<Hit> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(Hit { pair: bit / 40, join: Join::ALL[bit / 8 % 5], choice: bit % 8 })
    }
}
