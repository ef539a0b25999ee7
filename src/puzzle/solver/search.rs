//! Finds every term that makes a goal from some cards.
//!
//! Terms of up to half the hand are built once, in tables. Larger ones are never built: the
//! search takes a small part, works out what the other cards must then make, and looks for that.

use std::ops::{ControlFlow, Range};

use super::{
    cards::{Cards, Subsets, size},
    sieve::Sieve,
    term::{Id, Join, Kind, Pair, Term, Terms},
    triple::Triple,
    value::Value,
};

/// Is shown each term that is found, and says whether to go on.
pub(super) type Visit<'a> = dyn FnMut(&mut Terms, Id) -> ControlFlow<()> + 'a;

pub(super) struct Search {
    pub terms: Terms,
    pub subsets: Subsets,
    largest_table: u8,
    /// The range of ids that each small set of cards has.
    tables: [(Id, Id); 64],
    sieve: Sieve,
    /// In a hand of four, what is left without each card.
    triples: Option<[Triple; 4]>,
}

/// The joins that lead from the goal in hand back to the first goal.
struct Path<'a> {
    join: Join,
    part: Id,
    outer: Option<&'a Path<'a>>,
}

impl Search {
    /// Takes the cards in rising order.
    pub fn new(cards: &[u8]) -> Self {
        let largest_table = cards.len().div_ceil(2) as u8;
        let capacity = if largest_table < 3 { 40 } else { 1100 };
        let mut search = Self {
            terms: Terms(Vec::with_capacity(capacity)),
            subsets: Subsets::new(cards),
            largest_table,
            tables: [(0, 0); 64],
            sieve: Sieve::new(capacity),
            triples: match *cards {
                [a, b, c, d] => Some([
                    Triple::new(b, c, d),
                    Triple::new(a, c, d),
                    Triple::new(a, b, d),
                    Triple::new(a, b, c),
                ]),
                _ => None,
            },
        };
        for table_size in 1..=largest_table {
            for set in search.subsets.of_size(table_size) {
                search.build_table(set, cards);
            }
        }
        search
    }

    /// The terms of a set of at most half the hand.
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

    fn build_table(&mut self, set: Cards, cards: &[u8]) {
        let start = self.terms.next_id();
        if size(set) == 1 {
            self.add(set, Term::card(cards[set.trailing_zeros() as usize]));
        }
        for small in self.subsets.small(set) {
            let others = self.subsets.without(set, small);
            if size(small) == size(others) && small > others {
                continue;
            }
            for part in self.table(small) {
                for rest in self.table(others) {
                    // Written out, so that each join compiles to its own few instructions.
                    let pair = self.terms.pair(part, rest);
                    self.add_join(set, Join::Add, &pair);
                    self.add_join(set, Join::Difference, &pair);
                    self.add_join(set, Join::Multiply, &pair);
                    self.add_join(set, Join::Divide, &pair);
                    self.add_join(set, Join::DivideInto, &pair);
                }
            }
        }
        self.tables[usize::from(set)] = (start, self.terms.next_id());
    }

    #[inline(always)]
    fn add_join(&mut self, set: Cards, join: Join, pair: &Pair) {
        if pair.is_canonical(join) {
            self.add(set, pair.joined(join));
        }
    }

    #[inline(always)]
    fn add(&mut self, set: Cards, term: Term) {
        self.sieve.insert(set, term.value);
        self.terms.push(term);
    }

    #[inline(always)]
    fn reach(
        &mut self,
        cards: Cards,
        goal: Value,
        path: Option<&Path>,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        if size(cards) <= self.largest_table {
            if self.sieve.may_hold(cards, goal) {
                return self.look_up(cards, goal, path, visit);
            }
        } else if self.triple(cards).is_none_or(|triple| triple.may_make(goal)) {
            return self.split(cards, goal, path, visit);
        }
        ControlFlow::Continue(())
    }

    fn triple(&self, cards: Cards) -> Option<&Triple> {
        self.triples.as_ref()?.get(cards.trailing_ones() as usize)
    }

    #[inline(never)]
    fn look_up(
        &mut self,
        cards: Cards,
        goal: Value,
        path: Option<&Path>,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        for id in self.table(cards) {
            if self.terms[id].value == goal {
                self.complete(id, path, visit)?;
            }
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
        // A sum or a product that goes on from the outer one takes its parts in order.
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

    /// Builds the whole term around `rest`, and shows it if it is canonical.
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
