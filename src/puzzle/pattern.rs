//! The ways of solving that a player can drill. A hand has the pattern of its simplest solution.

use itertools::Itertools;
use num_traits::{One, Signed};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Expression, Fraction, Operator, Step};

/// A kind of solution. Except for `Fractions`, it is named after the step that first reaches the target.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Pattern {
    #[strum(serialize = "3x8")]
    ThreeTimesEight,
    #[strum(serialize = "4x6")]
    FourTimesSix,
    #[strum(serialize = "2x12")]
    TwoTimesTwelve,
    /// A product plus or minus the rest.
    Product,
    /// The target is reached by adding or subtracting, and nothing before that is multiplied except by 1.
    Sum,
    Quotient,
    /// The solution has a step whose result is not a whole number.
    Fractions,
}

fn has_fractions(solution: &Expression) -> bool {
    solution.steps().iter().any(|step| !step.value.is_integer())
}

impl Expression {
    /// Moves the solutions that use fractions to the end, and otherwise keeps their order.
    pub(crate) fn sort_fractions_last(solutions: &mut [Self]) {
        solutions.sort_by_cached_key(has_fractions);
    }
}

impl Pattern {
    /// The pattern of a hand with these solutions, of which the simplest comes first.
    pub fn of_hand(solutions: &[Expression]) -> Option<Self> {
        Self::of(solutions.iter().find_or_first(|solution| !has_fractions(solution))?)
    }

    /// The pattern of a solution. Returns `None` if the target is reached by a power, or by a product that has
    /// no pattern, such as 5 × 5 for the target 25.
    pub fn of(solution: &Expression) -> Option<Self> {
        if has_fractions(solution) {
            return Some(Self::Fractions);
        }
        let steps = solution.steps();
        let target = steps.last()?.value;
        // Find the first step that reaches the target. Later steps, such as × 1, only use up spare cards.
        let (at, last) = steps.iter().find_position(|step| step.value == target)?;
        let multiplies =
            |step: &Step| step.operator == Operator::Multiply && !step.left.is_one() && !step.right.is_one();
        let least = |a: Fraction, b: Fraction| a.abs().min(b.abs()).to_integer();
        match (last.operator, target.to_integer(), least(last.left, last.right)) {
            (Operator::Multiply, 24, 2) => Some(Self::TwoTimesTwelve),
            (Operator::Multiply, 24, 3) => Some(Self::ThreeTimesEight),
            (Operator::Multiply, 24, 4) => Some(Self::FourTimesSix),
            (Operator::Multiply | Operator::Power, ..) => None,
            (Operator::Divide, ..) => Some(Self::Quotient),
            _ if steps[..at].iter().any(multiplies) => Some(Self::Product),
            _ => Some(Self::Sum),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Puzzle, bank};

    #[test]
    fn a_solution_is_named_by_the_step_that_reaches_the_target() {
        for (solution, pattern) in [
            ("(7-4)*(6+2)", "3x8"),
            ("3*8+1-1", "3x8"),
            ("(1+5)*(2+2)*1", "4x6"),
            ("(13-1)*(5-3)", "2x12"),
            ("5*5-(3-2)", "product"),
            ("6+6+6+6", "sum"),
            ("13*1+12-1", "sum"),
            ("(7*7-1)/2", "quotient"),
            ("8/(3-8/3)", "fractions"),
        ] {
            assert_eq!(Pattern::of(&solution.parse().unwrap()), pattern.parse().ok(), "{solution}");
        }
        assert_eq!(Pattern::of(&"5*5".parse().unwrap()), None);
    }

    #[test]
    fn every_usual_hand_has_a_pattern_and_fractions_are_those_that_need_them() {
        let mut found = Vec::new();
        for puzzle in bank::hands(1..=13, 4).map(|hand| Puzzle::new(hand, 24).unwrap()) {
            let mut solutions = puzzle.solutions();
            Expression::sort_fractions_last(&mut solutions);
            let Some(simplest) = solutions.first() else { continue };
            found.push(Pattern::of(simplest).unwrap_or_else(|| panic!("{simplest}")));
            assert_eq!(found.last() == Some(&Pattern::Fractions), !puzzle.is_solvable_without_fractions());
        }
        assert_eq!(found.into_iter().sorted().dedup().collect_vec(), Pattern::VARIANTS);
    }
}
