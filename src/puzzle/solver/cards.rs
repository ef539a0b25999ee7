//! Sets of cards as bit masks, and their subsets. Subsets that differ only in which of some equal cards they
//! hold are listed once.
//!
//! The tables depend only on which cards are equal and not on their values, so they are built at compile time.

/// A set of the hand's cards, in which bit `n` stands for card `n`. Among equal cards, a set always holds the
/// leftmost ones in the hand, which have the lowest bits.
pub(super) type Cards = u8;

/// A collection of sets of cards. Bit `n` is set if the collection holds the `Cards` mask `n`.
#[derive(Clone, Copy, Default)]
pub(super) struct Sets(u64);

pub(super) struct Subsets {
    pub hand: Cards,
    pattern: &'static Pattern,
}

/// The tables for one pattern of equal cards in a hand.
struct Pattern {
    /// Maps any mask to the [`Cards`] that has the same values and uses the leftmost of equal cards.
    leftmost: [Cards; 64],
    /// One bit for each mask that `leftmost` leaves unchanged.
    distinct: u64,
}

/// The size of one set of cards, its non-empty subsets, and those subsets that hold at most half of its cards.
struct Facts {
    size: u8,
    subsets: u64,
    small_subsets: u64,
}

/// Every pattern, indexed by a mask in which bit `n` is set if card `n` equals card `n + 1`.
static PATTERNS: [Pattern; 32] = {
    let mut patterns = [const { Pattern { leftmost: [0; 64], distinct: 0 } }; 32];
    let mut at = 0;
    while at < 32 * 64 {
        let (twins, set) = (at / 64, at % 64);
        let pattern = &mut patterns[twins];
        let vacant = twins & !set & set >> 1;
        pattern.leftmost[set] = if vacant == 0 { set as Cards } else { pattern.leftmost[set - vacant] };
        pattern.distinct |= ((vacant == 0) as u64) << set;
        at += 1;
    }
    patterns
};

static FACTS: [Facts; 64] = {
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
    let mut set = 0_u32;
    while set < 64 {
        by_size[set.count_ones() as usize] |= 1 << set;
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
    /// `cards` must be in ascending order.
    pub fn new(cards: &[u8]) -> Self {
        let twins =
            cards.windows(2).rev().fold(0, |twins, pair| twins << 1 | usize::from(pair[0] == pair[1]));
        Self { hand: (1 << cards.len()) - 1, pattern: &PATTERNS[twins] }
    }

    /// The subsets that are not empty.
    pub fn all(&self, cards: Cards) -> Sets {
        Sets(facts(cards).subsets & self.pattern.distinct)
    }

    /// The subsets that hold at most half of the cards.
    pub fn small(&self, cards: Cards) -> Sets {
        Sets(facts(cards).small_subsets & self.pattern.distinct)
    }

    /// The subsets of the hand that have `size` cards.
    pub fn of_size(&self, size: u8) -> Sets {
        Sets(BY_SIZE[usize::from(size)] & self.all(self.hand).0)
    }

    pub fn without(&self, cards: Cards, taken: Cards) -> Cards {
        self.pattern.leftmost[usize::from((cards ^ taken) % 64)]
    }
}

impl Sets {
    pub const ALL: Self = Self(u64::MAX);

    pub fn add_if(&mut self, wanted: bool, cards: Cards) {
        self.0 |= u64::from(wanted) << cards;
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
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
