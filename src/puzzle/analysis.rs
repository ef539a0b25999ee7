//! All that can be said of one puzzle.

use super::{Difficulty, Expression, Operations, Puzzle};

pub(crate) struct Analysis {
    pub puzzle: Puzzle,
    pub operations: Operations,
    /// The classic solutions, simplest first.
    pub solutions: Vec<Expression>,
    pub difficulty: Option<Difficulty>,
    /// Looked for only if the rules allow powers and there is no classic solution.
    pub with_powers: Option<Expression>,
    /// The closest miss, if no solution was found.
    pub nearest: Option<Expression>,
}

impl Analysis {
    pub fn of(puzzle: Puzzle, operations: Operations) -> Self {
        let solutions = puzzle.solutions();
        let stuck = solutions.is_empty();
        let with_powers =
            (stuck && operations == Operations::Powers).then(|| puzzle.solution_with_powers()).flatten();
        Self {
            difficulty: Difficulty::of(&puzzle, &solutions),
            nearest: (stuck && with_powers.is_none()).then(|| puzzle.nearest()),
            puzzle,
            operations,
            solutions,
            with_powers,
        }
    }
}
