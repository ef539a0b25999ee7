//! Finds every term that makes a goal from some cards.
//!
//! Terms of up to half the hand are built once and indexed by value. Larger ones are never built: the
//! search takes a small part, works out what the other cards must then make, and looks for that.

use std::{iter, ops::ControlFlow};

use super::{
    term::{Id, Join, Kind, Term, Terms},
    value::Value,
};

/// Some of the hand's cards, one bit each.
pub(super) type Cards = u8;

/// Is shown each term that is found, and says whether to go on.
pub(super) type Visit<'a> = dyn FnMut(&mut Terms, Id) -> ControlFlow<()> + 'a;

const NONE: Id = Id::MAX;

pub(super) struct Search {
    pub terms: Terms,
    pub hand: Cards,
    /// The cards that equal the one before them.
    twins: Cards,
    largest_table: u8,
    /// The first id and the last but one of the terms of each small set of cards.
    tables: [(Id, Id); 64],
    /// A chained hash index by table and value: the latest term of each slot, and each term's forerunner.
    latest: Vec<Id>,
    earlier: Vec<Id>,
}

/// The joins that lead from the goal in hand back to the first goal.
struct Path<'a> {
    join: Join,
    part: Id,
    outer: Option<&'a Path<'a>>,
}

pub(super) fn size(cards: Cards) -> u8 {
    // Plain x86-64 has no instruction that counts bits.
    const SIZES: [u8; 64] = {
        let mut sizes = [0; 64];
        let mut cards = 0;
        while cards < 64 {
            sizes[cards] = cards.count_ones() as u8;
            cards += 1;
        }
        sizes
    };
    SIZES[usize::from(cards % 64)]
}

impl Search {
    /// Takes the cards in rising order.
    pub fn new(cards: &[u8]) -> Self {
        let largest_table = cards.len().div_ceil(2) as u8;
        let (capacity, slots) = if largest_table < 3 { (40, 1 << 9) } else { (1100, 1 << 14) };
        let mut search = Self {
            terms: Terms(Vec::with_capacity(capacity)),
            hand: (1 << cards.len()) - 1,
            twins: (1..cards.len()).map(|at| Cards::from(cards[at] == cards[at - 1]) << at).sum(),
            largest_table,
            tables: [(0, 0); 64],
            latest: vec![NONE; slots],
            earlier: Vec::with_capacity(capacity),
        };
        for table_size in 1..=largest_table {
            for set in (1..=search.hand).filter(|&set| size(set) == table_size) {
                search.tables[usize::from(set)] = search.build_table(set, cards);
            }
        }
        search
    }

    /// The non-empty subsets of `cards`, taking equal cards from the left so that none comes twice.
    pub fn subsets(&self, cards: Cards) -> impl Iterator<Item = Cards> + use<> {
        let twins = self.twins;
        let next = move |set: &Cards| Some(set.wrapping_sub(cards) & cards).filter(|&set| set != 0);
        iter::successors(next(&0), next).filter(move |set| (set & twins) >> 1 & cards & !set == 0)
    }

    /// The terms of a set of at most half the hand.
    pub fn table(&self, cards: Cards) -> std::ops::Range<Id> {
        let (start, end) = self.tables[usize::from(cards % 64)];
        start..end
    }

    /// Visits each term that uses all of `cards` and makes `goal`.
    pub fn find(&mut self, cards: Cards, goal: Value, visit: &mut Visit) -> ControlFlow<()> {
        self.reach(cards, goal, None, visit)
    }

    fn build_table(&mut self, set: Cards, cards: &[u8]) -> (Id, Id) {
        let movable = set & self.twins & !(set << 1);
        if movable != 0 {
            let twin = 1 << movable.trailing_zeros();
            return self.tables[usize::from(set - twin / 2)];
        }
        let start = self.terms.next_id();
        if size(set) == 1 {
            self.add(start, Term::card(cards[set.trailing_zeros() as usize]));
        }
        for small in self.subsets(set).filter(|&small| 2 * size(small) <= size(set)) {
            for part in self.table(small) {
                for rest in self.table(set ^ small) {
                    for join in Join::ALL {
                        if self.terms.is_canonical(join, part, rest) {
                            self.add(start, self.terms.joined(join, part, rest));
                        }
                    }
                }
            }
        }
        (start, self.terms.next_id())
    }

    #[inline(always)]
    fn add(&mut self, table: Id, term: Term) {
        let slot = self.slot(table, term.value);
        self.earlier.push(self.latest[slot]);
        self.latest[slot] = self.terms.push(term);
    }

    fn slot(&self, table: Id, value: Value) -> usize {
        let mixed = (value.fingerprint() >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        (mixed as usize + usize::from(table)) & (self.latest.len() - 1)
    }

    #[inline(always)]
    fn reach(
        &mut self,
        cards: Cards,
        goal: Value,
        path: Option<&Path>,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        if size(cards) > self.largest_table {
            return self.split(cards, goal, path, visit);
        }
        let table = self.table(cards);
        let mut id = self.latest[self.slot(table.start, goal)];
        while id != NONE {
            if table.contains(&id) && self.terms[id].value == goal {
                self.complete(id, path, visit)?;
            }
            id = self.earlier[usize::from(id)];
        }
        ControlFlow::Continue(())
    }

    fn split(
        &mut self,
        cards: Cards,
        goal: Value,
        outer: Option<&Path>,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        if goal.is_zero() {
            return ControlFlow::Continue(());
        }
        for small in self.subsets(cards).filter(|&small| 2 * size(small) <= size(cards)) {
            let others = cards ^ small;
            if size(small) == size(others) && self.table(small).start > self.table(others).start {
                continue;
            }
            for part in self.table(small) {
                let Term { value, kind: own, .. } = self.terms[part];
                let may_start = |kind| {
                    own != kind && outer.is_none_or(|outer| outer.join.kind() != kind || outer.part <= part)
                };
                let mut follow =
                    |join, rest| self.reach(others, rest, Some(&Path { join, part, outer }), visit);
                if may_start(Kind::Sum) {
                    follow(
                        if goal.exceeds(value) { Join::Add } else { Join::Difference },
                        goal.distance(value),
                    )?;
                    follow(Join::Difference, goal + value)?;
                }
                if may_start(Kind::Product) {
                    if !value.is_one() {
                        follow(Join::Multiply, goal / value)?;
                        follow(Join::Divide, goal * value)?;
                    }
                    follow(Join::DivideInto, value / goal)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Builds the whole term around `rest`, and shows it if it is canonical.
    #[inline(never)]
    fn complete(&mut self, rest: Id, path: Option<&Path>, visit: &mut Visit) -> ControlFlow<()> {
        let Some(&Path { join, part, outer }) = path else {
            return visit(&mut self.terms, rest);
        };
        if !self.terms.is_canonical(join, part, rest) {
            return ControlFlow::Continue(());
        }
        let whole = self.terms.push(self.terms.joined(join, part, rest));
        let flow = self.complete(whole, outer, visit);
        self.terms.truncate(whole);
        flow
    }
}
