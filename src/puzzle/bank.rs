//! Lists and counts all the hands that can be dealt from a range of card values.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Hand;

/// Every hand of `cards` cards with values in `values`, in ascending order.
pub(crate) fn hands(values: RangeInclusive<u8>, cards: u8) -> impl Iterator<Item = Hand> + Send {
    values.combinations_with_replacement(cards.into()).filter_map(|cards| cards.try_into().ok())
}

/// How many hands `hands` gives.
pub(crate) fn size(values: RangeInclusive<u8>, cards: u8) -> u64 {
    (0..u64::from(cards)).fold(1, |count, card| count * (values.len() as u64 + card) / (card + 1))
}

/// The sizes of a hand's groups of equal cards, largest first. Single cards are left out, so two pairs give
/// `[2, 2]` and four different cards give `[]`.
pub(crate) fn shape(hand: &Hand) -> Vec<usize> {
    let groups = hand.cards().iter().dedup_with_count().map(|(count, _)| count);
    groups.filter(|&count| count > 1).sorted().rev().collect()
}
