//! Sets of cards as bits, and their subsets without the repeats that equal cards would bring.

/// Some of the hand's cards, one bit each. Of equal cards, a set always holds the leftmost.
pub(super) type Cards = u8;

/// Sets of cards, one bit each.
#[derive(Clone, Copy)]
pub(super) struct Sets(u64);

pub(super) struct Subsets {
    pub hand: Cards,
    /// Any bits as the [`Cards`] of the same values.
    leftmost: [Cards; 64],
    canonical: u64,
}

struct Facts {
    size: u8,
    subsets: u64,
    small_subsets: u64,
}

const FACTS: [Facts; 64] = {
    let mut facts = [const { Facts { size: 0, subsets: 0, small_subsets: 0 } }; 64];
    let mut set = 0_usize;
    while set < 64 {
        facts[set].size = set.count_ones() as u8;
        let mut subset = set;
        while subset != 0 {
            facts[set].subsets |= 1 << subset;
            facts[set].small_subsets |= ((2 * subset.count_ones() <= set.count_ones()) as u64) << subset;
            subset = (subset - 1) & set;
        }
        set += 1;
    }
    facts
};

const BY_SIZE: [u64; 7] = {
    let mut by_size = [0; 7];
    let mut set = 0;
    while set < 64 {
        by_size[FACTS[set].size as usize] |= 1 << set;
        set += 1;
    }
    by_size
};

fn facts(cards: Cards) -> &'static Facts {
    &FACTS[usize::from(cards % 64)]
}

pub(super) fn size(cards: Cards) -> u8 {
    facts(cards).size
}

impl Subsets {
    /// Takes the cards in rising order.
    pub fn new(cards: &[u8]) -> Self {
        let twins: Cards = (1..cards.len()).map(|at| Cards::from(cards[at] == cards[at - 1]) << at).sum();
        let mut subsets = Self { hand: (1 << cards.len()) - 1, leftmost: [0; 64], canonical: 0 };
        for set in 1..=subsets.hand {
            let movable = set & twins & !(set << 1);
            let moved = subsets.leftmost[usize::from(set - movable / 2)];
            subsets.leftmost[usize::from(set)] = if movable == 0 { set } else { moved };
            subsets.canonical |= u64::from(movable == 0) << set;
        }
        subsets
    }

    /// The subsets that are not empty.
    pub fn all(&self, cards: Cards) -> Sets {
        Sets(facts(cards).subsets & self.canonical)
    }

    /// The subsets of the hand that have `size` cards.
    pub fn of_size(&self, size: u8) -> Sets {
        Sets(BY_SIZE[usize::from(size)] & self.all(self.hand).0)
    }

    /// The subsets that hold at most half of the cards.
    pub fn small(&self, cards: Cards) -> Sets {
        Sets(facts(cards).small_subsets & self.canonical)
    }

    pub fn without(&self, cards: Cards, taken: Cards) -> Cards {
        self.leftmost[usize::from((cards ^ taken) % 64)]
    }
}

impl Iterator for Sets {
    type Item = Cards;

    fn next(&mut self) -> Option<Cards> {
        let set = (self.0 != 0).then(|| self.0.trailing_zeros() as Cards)?;
        self.0 &= self.0 - 1;
        Some(set)
    }
}
