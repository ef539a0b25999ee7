//! The texts that present a hand's solutions.

use itertools::Itertools;

use super::verdict::working;
use crate::{
    puzzle::{Analysis, Operations},
    text::{
        Language,
        markup::{lines, small},
    },
};

const PER_PAGE: usize = 10;

pub fn solution_pages(analysis: &Analysis) -> usize {
    analysis.solutions.len().div_ceil(PER_PAGE)
}

impl Language {
    /// Returns the number of solutions and the difficulty. For a hand with no classic solution, returns a solution with
    /// powers or the nearest value, as far as the solver found them.
    pub fn findings(self, analysis: &Analysis) -> String {
        let (hand, target) = (analysis.puzzle.hand().to_string(), analysis.puzzle.target());
        if let Some(difficulty) = &analysis.difficulty {
            let time = say!(self, "time-seconds", seconds = difficulty.seconds.round());
            return lines([
                Some(say!(
                    self,
                    "solve-count",
                    hand = hand,
                    target = target,
                    count = analysis.solutions.len()
                )),
                Some(say!(self, "solve-difficulty", level = self.name(difficulty.level), time = time)),
            ]);
        }
        let powers = analysis.operations == Operations::Powers;
        let with_powers = match &analysis.with_powers {
            Some(found) => Some(say!(self, "solve-powers", solution = format!("{found:#} = {target}"))),
            None if analysis.out_of_budget => Some(say!(self, "solve-powers-out-of-budget")),
            None => powers.then(|| say!(self, "solve-powers-none")),
        };
        let nearest = analysis.nearest.as_ref().and_then(|nearest| {
            Some(say!(
                self,
                "solve-nearest",
                nearest = format!("{nearest:#} = {}", nearest.steps().last()?.value)
            ))
        });
        let none = say!(
            self,
            if powers { "solve-none-classic" } else { "solve-none" },
            hand = hand,
            target = target
        );
        lines([Some(none), with_powers, nearest])
    }

    /// Returns one page of the list of solutions. Pages are numbered from 0.
    pub fn solutions(self, analysis: &Analysis, page: usize) -> String {
        let pages = solution_pages(analysis);
        let numbered = analysis.solutions.iter().zip(1..).skip(page * PER_PAGE).take(PER_PAGE);
        let steps = analysis.solutions.first().filter(|_| page == 0).map(|simplest| {
            let steps = simplest.steps().iter().map(|step| format!("> {}", working(step))).join("\n");
            format!("\n{}\n{steps}", say!(self, "solve-steps"))
        });
        lines([
            Some(self.findings(analysis)),
            Some(numbered.map(|(solution, number)| format!("{number}. **{solution:#}**")).join("\n")),
            steps,
            (pages > 1).then(|| small(&say!(self, "solve-page", page = page + 1, pages = pages))),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;

    #[test]
    fn a_search_that_ran_out_says_so() {
        let finished = Analysis::of(Puzzle::new("1 1".parse().unwrap(), 24).unwrap(), Operations::Powers);
        assert!(Language::of(None).findings(&finished).contains("I found no way"));
        assert!(
            Language::of(None).findings(&Analysis { out_of_budget: true, ..finished }).contains("ran out")
        );
    }
}
