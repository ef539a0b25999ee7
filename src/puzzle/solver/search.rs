//! Finds every term that makes a goal from some cards.
//!
//! The search takes a small part, works out what the other cards must then make, and looks for that.
//! In a hand of five or six, the terms of up to three cards are built once, in tables.

use std::ops::{ControlFlow, Range};

use super::{
    cards::{Cards, Subsets, size},
    index::Index,
    term::{Id, Join, Kind, Term, Terms},
    value::Value,
};

/// A callback that receives each term found. It returns `Break` to stop the search.
pub(super) type Visit<'a> = dyn FnMut(&mut Terms, Id) -> ControlFlow<()> + 'a;

pub(super) struct Search {
    pub terms: Terms,
    pub subsets: Subsets,
    /// The size of the largest sets of cards whose terms are in `index`: 3, or 0 if there is no index.
    largest_table: u8,
    /// For each small set of cards, the range of ids of its terms.
    tables: [(Id, Id); 64],
    index: Index,
}

/// A linked list of the joins that lead from the current goal back to the original one.
struct Path<'a> {
    join: Join,
    part: Id,
    outer: Option<&'a Path<'a>>,
}

impl Search {
    /// `cards` must be in ascending order.
    pub fn new(cards: &[u8]) -> Self {
        let (largest_table, capacity) = if cards.len() <= 4 { (0, 16) } else { (3, 1100) };
        let mut search = Self {
            terms: Terms(Vec::with_capacity(capacity)),
            subsets: Subsets::new(cards),
            largest_table,
            tables: [(0, 0); 64],
            index: Index::default(),
        };
        for card in search.subsets.of_size(1) {
            let id = search.terms.push(Term::card(cards[card.trailing_zeros() as usize]));
            search.tables[usize::from(card % 64)] = (id, id + 1);
        }
        if largest_table > 0 {
            search.build_tables();
        }
        search
    }

    /// The ids of the prebuilt terms that use exactly `cards`. Single cards always have a table. In a hand of
    /// five or six, so do sets of two and three cards.
    pub fn table(&self, cards: Cards) -> Range<Id> {
        let (start, end) = self.tables[usize::from(cards % 64)];
        start..end
    }

    /// The term of each card in a set.
    pub fn single_cards(&self, mut cards: Cards) -> Vec<Id> {
        let mut ids = Vec::new();
        while let Some(card) = self.subsets.all(cards).next() {
            ids.push(self.table(card).start);
            cards = self.subsets.without(cards, card);
        }
        ids
    }

    /// Visits each term that uses all of `cards` and makes `goal`.
    pub fn find(&mut self, cards: Cards, goal: Value, visit: &mut Visit) -> ControlFlow<()> {
        self.reach(cards, goal, None, visit)
    }

    fn build_tables(&mut self) {
        let [singles, pairs, triples] = [1, 2, 3].map(|size| self.subsets.of_size(size));
        pairs.chain(triples).for_each(|set| self.build_table(set));
        self.index = Index::new(self.terms.next_id().into());
        for set in singles.chain(pairs).chain(triples) {
            for id in self.table(set).rev() {
                self.index.insert(set, self.terms[id].value, id);
            }
        }
    }

    fn build_table(&mut self, set: Cards) {
        let start = self.terms.next_id();
        for small in self.subsets.small(set) {
            let others = self.subsets.without(set, small);
            if size(small) == size(others) && small > others {
                continue;
            }
            for part in self.table(small) {
                for rest in self.table(others) {
                    // The loop over joins is unrolled, so that each join compiles to its own few instructions.
                    self.terms.join(part, Join::Add, rest);
                    self.terms.join(part, Join::Difference, rest);
                    self.terms.join(part, Join::Multiply, rest);
                    self.terms.join(part, Join::Divide, rest);
                    self.terms.join(part, Join::DivideInto, rest);
                }
            }
        }
        self.tables[usize::from(set)] = (start, self.terms.next_id());
    }

    /// Finds the terms of `cards` that make `goal`, in the index if it covers them and otherwise by splitting
    /// them.
    #[inline(always)]
    fn reach(
        &mut self,
        cards: Cards,
        goal: Value,
        path: Option<&Path>,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        if size(cards) > self.largest_table {
            self.split(cards, goal, path, visit)
        } else if let Some(first) = self.index.first(cards, goal) {
            self.look_up(first, cards, goal, path, visit)
        } else {
            ControlFlow::Continue(())
        }
    }

    #[inline(never)]
    fn look_up(
        &mut self,
        first: Id,
        cards: Cards,
        goal: Value,
        path: Option<&Path>,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        let mut next = Some(first);
        while let Some(id) = next {
            if self.table(cards).contains(&id) && self.terms[id].value == goal {
                self.complete(id, path, visit)?;
            }
            next = self.index.after(id);
        }
        ControlFlow::Continue(())
    }

    /// Finds the terms of one or two cards that make `goal` by direct calculation, for hands that have no
    /// index.
    #[inline(always)]
    fn work_out(
        &mut self,
        cards: Cards,
        goal: Value,
        path: Option<&Path>,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        let lowest = cards & cards.wrapping_neg();
        let part = self.table(lowest).start;
        if cards == lowest {
            return if self.terms[part].value == goal {
                self.complete(part, path, visit)
            } else {
                ControlFlow::Continue(())
            };
        }
        let rest = self.table(self.subsets.without(cards, lowest)).start;
        for join in self.terms.pair(part, rest).joins_to(goal) {
            self.complete(rest, Some(&Path { join, part, outer: path }), visit)?;
        }
        ControlFlow::Continue(())
    }

    /// Tries each term of up to half of `cards` as the part, and searches the other cards for the value that is
    /// then needed.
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
        if size(cards) <= 2 {
            return self.work_out(cards, goal, outer, visit);
        }
        // If this join continues the outer sum or product, its part must not be smaller than the outer part.
        // Any other order would be a duplicate.
        let least_part = |kind| outer.filter(|outer| outer.join.kind() == kind).map_or(0, |outer| outer.part);
        let (least_term, least_factor) = (least_part(Kind::Sum), least_part(Kind::Product));
        for small in self.subsets.small(cards) {
            let others = self.subsets.without(cards, small);
            if size(small) == size(others) && small > others {
                continue;
            }
            for part in self.table(small) {
                let Term { value, kind, .. } = self.terms[part];
                let path = |join| Path { join, part, outer };
                if kind != Kind::Sum && part >= least_term {
                    let nearer = if goal.exceeds(value) { Join::Add } else { Join::Difference };
                    self.reach(others, goal.distance(value), Some(&path(nearer)), visit)?;
                    self.reach(others, goal + value, Some(&path(Join::Difference)), visit)?;
                }
                if kind != Kind::Product && part >= least_factor {
                    if !value.is_one() {
                        self.reach(others, goal / value, Some(&path(Join::Multiply)), visit)?;
                        self.reach(others, goal * value, Some(&path(Join::Divide)), visit)?;
                    }
                    self.reach(others, value / goal, Some(&path(Join::DivideInto)), visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Builds the whole term by applying the joins in `path` to `rest`, and visits it if every join is
    /// canonical.
    #[inline(never)]
    fn complete(&mut self, rest: Id, path: Option<&Path>, visit: &mut Visit) -> ControlFlow<()> {
        let Some(&Path { join, part, outer }) = path else {
            return visit(&mut self.terms, rest);
        };
        let pair = self.terms.pair(part, rest);
        if !pair.is_canonical(join) {
            return ControlFlow::Continue(());
        }
        let whole = self.terms.push(pair.joined(join));
        let flow = self.complete(whole, outer, visit);
        self.terms.truncate(whole);
        flow
    }
}
