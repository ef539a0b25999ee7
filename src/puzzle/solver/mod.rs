//! The solver: exact, complete, and listing each distinct solution once.
//!
//! A solution is a *core*, which makes the target and has no idle part, with any spare cards used up idly.
//! `docs/solver.md` describes the search.

mod cards;
mod chain;
mod idle;
mod nearest;
mod powers;
mod reachable;
mod search;
mod sieve;
mod term;
#[cfg(test)]
mod tests;
mod triple;
mod value;
mod writing;

use std::ops::ControlFlow::{self, Break, Continue};

use self::{
    cards::size,
    idle::{Idle, idle_uses, pad},
    search::Search,
    term::{Id, Terms},
    value::Value,
    writing::{Writing, read},
};
use super::{expression::Expression, hand::Puzzle};

impl Puzzle {
    /// Every distinct solution, simplest first. [`Expression::is_same_solution`] says what is distinct.
    ///
    /// ```
    /// use make24::puzzle::Puzzle;
    ///
    /// let puzzle = Puzzle::new("3 3 8 8".parse()?, 24)?;
    /// assert_eq!(puzzle.solutions()[0].to_string(), "8/(3-8/3)");
    /// # Ok::<(), make24::puzzle::PuzzleError>(())
    /// ```
    pub fn solutions(&self) -> Vec<Expression> {
        self.solution_texts().iter().map(|text| Expression(read(text))).collect()
    }

    /// The same list as [`solutions`](Self::solutions), printed, and faster than printing it.
    pub fn solution_texts(&self) -> Vec<String> {
        let mut found = Vec::new();
        let _ = self.visit_cores(|terms, core, uses| {
            let writing = Writing::of(terms, core);
            if !writing.has_idle_parts {
                found.extend(if uses.is_empty() { Some(writing) } else { pad(terms, core, writing, uses) });
            }
            Continue(())
        });
        found.sort_unstable_by(|a, b| (a.effort, &a.text).cmp(&(b.effort, &b.text)));
        found.into_iter().map(|writing| writing.text).collect()
    }

    pub(crate) fn is_solvable(&self) -> bool {
        self.visit_cores(|_, _, _| Break(())).is_break()
    }

    /// Whether some solution can be grouped so that every step gives a whole number.
    pub(crate) fn is_solvable_without_fractions(&self) -> bool {
        let search = self.visit_cores(|terms, core, uses| {
            let fractions = Writing::of(terms, core).effort.fractions;
            if fractions || uses.first().is_some_and(Idle::needs_fractions) {
                Continue(())
            } else {
                Break(())
            }
        });
        search.is_break()
    }

    /// Visits each term that makes the target, with the ways to use up the cards that it leaves, if any.
    fn visit_cores(&self, mut visit: impl FnMut(&Terms, Id, &[Idle]) -> ControlFlow<()>) -> ControlFlow<()> {
        let mut search = Search::new(self.hand().cards());
        let target = Value::whole(self.target().into());
        let hand = search.subsets.hand;
        for spare in search.subsets.all(hand).filter(|&spare| spare != hand) {
            let working = search.subsets.without(hand, spare);
            // Ask the cheaper question first.
            if size(working) <= size(spare)
                && search.find(working, target, &mut |_, _| Break(())).is_continue()
            {
                continue;
            }
            let uses = idle_uses(&mut search, spare);
            if !uses.is_empty() {
                search.find(working, target, &mut |terms, core| visit(terms, core, &uses))?;
            }
        }
        search.find(hand, target, &mut |terms, core| visit(terms, core, &[]))
    }
}
