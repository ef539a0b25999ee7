//! Every hand of a range.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Hand;

/// The hands of so many cards, in rising order.
pub(crate) fn hands(values: RangeInclusive<u8>, cards: u8) -> impl Iterator<Item = Hand> + Send {
    values.combinations_with_replacement(cards.into()).filter_map(|cards| cards.try_into().ok())
}

/// How many hands `hands` gives.
pub(crate) fn size(values: RangeInclusive<u8>, cards: u8) -> u64 {
    (0..u64::from(cards)).fold(1, |count, card| count * (values.len() as u64 + card) / (card + 1))
}

/// The sizes of a hand's groups of equal cards, the largest first: `[2, 2]` is two pairs.
pub(crate) fn shape(hand: &Hand) -> Vec<usize> {
    let groups = hand.cards().iter().dedup_with_count().map(|(count, _)| count);
    groups.filter(|&count| count > 1).sorted().rev().collect()
}
