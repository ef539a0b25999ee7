//! The full analysis of one puzzle: its solutions and difficulty, or its nearest miss.

use super::{Difficulty, Expression, Operations, Puzzle};

pub(crate) struct Analysis {
    pub puzzle: Puzzle,
    pub operations: Operations,
    /// The classic solutions, simplest first.
    pub solutions: Vec<Expression>,
    pub difficulty: Option<Difficulty>,
    /// A solution with powers or factorials. It is searched for only if the rules allow them and there is no
    /// classic solution.
    pub with_powers: Option<Expression>,
    /// True if the search with powers used up its budget before it found a solution.
    pub out_of_budget: bool,
    /// The expression whose value is closest to the target, if no solution was found.
    pub nearest: Option<Expression>,
}

impl Analysis {
    pub fn of(puzzle: Puzzle, operations: Operations) -> Self {
        let solutions = puzzle.solutions();
        let stuck = solutions.is_empty();
        let needs_powers = stuck && operations == Operations::Powers;
        let searched = if needs_powers { puzzle.search_with_powers() } else { Ok(None) };
        let out_of_budget = searched.is_err();
        let with_powers = searched.unwrap_or_default();
        Self {
            difficulty: Difficulty::of(&puzzle, &solutions),
            nearest: (stuck && with_powers.is_none()).then(|| puzzle.nearest()),
            puzzle,
            operations,
            solutions,
            with_powers,
            out_of_budget,
        }
    }

    /// Whether [`of`](Self::of) could take more than a few milliseconds or megabytes.
    pub fn is_costly(puzzle: &Puzzle, operations: Operations) -> bool {
        puzzle.hand().cards().len() > if operations == Operations::Powers { 4 } else { 5 }
    }
}
