//! The solver. It uses exact arithmetic, and lists each distinct solution exactly once.
//!
//! A part of an expression is *idle* if it does not change the value, like `+5-5` or `*(9-8)`. A solution
//! consists of a *core*, which makes the target and has no idle part, and an idle part that uses up any spare
//! cards. `docs/solver.md` describes the search.

mod cards;
mod chain;
mod four;
mod idle;
mod index;
mod lanes;
mod nearest;
mod powers;
mod reachable;
mod search;
mod term;
#[cfg(test)]
mod tests;
mod value;
mod writing;

use std::ops::ControlFlow::{self, Break, Continue};

use self::{
    cards::{Sets, size},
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

    /// The same list as [`solutions`](Self::solutions), as text. This is faster than printing those
    /// expressions.
    pub fn solution_texts(&self) -> Vec<String> {
        // Six entries take the same memory as eight strings, so the final `collect` can reuse this allocation.
        let mut found = Vec::with_capacity(6);
        let _ = self.visit_cores(|terms, core, uses| {
            let writing = Writing::of(terms, core);
            if !writing.has_idle_parts {
                let padded = if uses.is_empty() { Some(writing) } else { pad(terms, core, writing, uses) };
                found.extend(padded.map(|writing| (writing.effort.rank(), writing.text)));
            }
            Continue(())
        });
        found.sort_unstable();
        found.into_iter().map(|(_, text)| text).collect()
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

    /// Calls `visit` with each term that makes the target, and with the ways to use up the cards that the term
    /// leaves spare. That list is empty if the term uses every card.
    fn visit_cores(&self, mut visit: impl FnMut(&Terms, Id, &[Idle]) -> ControlFlow<()>) -> ControlFlow<()> {
        let (cards, target) = (self.hand().cards(), Value::whole(self.target().into()));
        let Ok(four) = cards.try_into() else {
            let mut search = Search::new(cards);
            visit_partial_cores(&mut search, Sets::ALL, target, &mut visit)?;
            return search.find(search.subsets.hand, target, &mut |terms, core| visit(terms, core, &[]));
        };
        let spares = four::likely_spares(four, self.target());
        if !spares.is_empty() {
            visit_partial_cores(&mut Search::new(cards), spares, target, &mut visit)?;
        }
        four::find(four, target, &mut |terms, core| visit(terms, core, &[]))
    }
}

/// Visits the terms that make the target without using every card. The unused cards must be one of the sets in
/// `spares`, and must be able to form an idle part.
fn visit_partial_cores(
    search: &mut Search,
    spares: Sets,
    target: Value,
    visit: &mut impl FnMut(&Terms, Id, &[Idle]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let hand = search.subsets.hand;
    for spare in search.subsets.all(hand).among(spares).filter(|&spare| spare != hand) {
        let working = search.subsets.without(hand, spare);
        // Both sets of cards have to succeed, so search the smaller one first.
        if size(working) <= size(spare) && search.find(working, target, &mut |_, _| Break(())).is_continue() {
            continue;
        }
        let uses = idle_uses(search, spare);
        if !uses.is_empty() {
            search.find(working, target, &mut |terms, core| visit(terms, core, &uses))?;
        }
    }
    Continue(())
}
