//! Whether the target can still be made from the steps on a keypad, and how.
//!
//! The solver starts from cards, which are whole numbers. A keypad may hold any fractions, so this has a plain search of
//! its own. It tries every order of steps, which is quick for the four cards of a practice hand.

use itertools::Itertools;
use num_traits::Signed;

use super::{Fraction, Key, Keypad, SIGNS, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    /// How many steps must be undone before the target can be made.
    pub to_undo: usize,
    /// A step that leads to the target once those are undone.
    pub next_step: Step,
}

impl Keypad {
    /// Returns None if the hand has no solution.
    pub fn outlook(&self) -> Option<Outlook> {
        let (mut keypad, target) = (self.clone(), Fraction::from(i128::from(self.puzzle.target())));
        (0..=self.working().len()).find_map(|to_undo| {
            let numbers = keypad.numbers().into_iter().map(|(_, value)| value).collect_vec();
            let next_step = easiest_way(&numbers, target).and_then(|(_, steps)| steps.last().copied());
            keypad.tap(Key::Undo).ok()?;
            Some(Outlook { to_undo, next_step: next_step? })
        })
    }
}

/// Returns the easiest way to make `target` from all of `numbers`: its effort, and its steps from the last to the first.
fn easiest_way(numbers: &[Fraction], target: Fraction) -> Option<(i128, Vec<Step>)> {
    if let [only] = numbers {
        return (*only == target).then(Default::default);
    }
    let pairs = (0..numbers.len()).permutations(2).cartesian_product(SIGNS);
    let ways = pairs.filter_map(|(pair, operator)| {
        let (left, right) = (numbers[pair[0]], numbers[pair[1]]);
        let value = operator.apply(left, right).ok()?;
        let others = (0..numbers.len()).filter(|nth| !pair.contains(nth)).map(|nth| numbers[nth]);
        let (effort_after, mut steps) = easiest_way(&others.chain([value]).collect_vec(), target)?;
        steps.push(Step { left, operator, right, value });
        Some((effort(value) + effort_after, steps))
    });
    ways.min_by_key(|&(effort, _)| effort)
}

/// How hard a number is to work with. People avoid fractions most, then negative numbers, and then large ones.
fn effort(value: Fraction) -> i128 {
    let penalty = 1_000_000 * i128::from(!value.is_integer()) + 10_000 * i128::from(value.is_negative());
    penalty + value.numer().abs()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Puzzle, Tap, bank};

    fn outlook(cards: &str, taps: &str) -> (usize, String) {
        let Tap(keypad, _) = format!("{cards}=24:{taps}h").parse().unwrap();
        let Outlook { to_undo, next_step: Step { left, operator, right, .. } } = keypad.outlook().unwrap();
        (to_undo, format!("{left}{operator}{right}"))
    }

    #[test]
    fn it_says_how_far_to_undo_and_goes_on_from_there() {
        assert_eq!(outlook("3 3 8 8", ""), (0, "8/3".into()));
        assert_eq!(outlook("3 3 8 8", "2/0"), (0, "3-8/3".into()));
        assert_eq!(outlook("3 3 8 8", "2/0;2+1"), (1, "3-8/3".into()));
        assert_eq!(outlook("3 3 8 8", "0+1;0+2;0+3"), (3, "8/3".into()));
    }

    #[test]
    fn its_steps_solve_exactly_the_hands_that_the_solver_solves() {
        for hand in bank::hands(1..=13, 4).step_by(7) {
            let puzzle = Puzzle::new(hand, 24).unwrap();
            let mut keypad = Keypad::new(puzzle.clone());
            while let Some(Outlook { to_undo: 0, next_step }) = keypad.outlook() {
                let slot_of = |wanted, taken| {
                    let mut numbers = keypad.numbers().into_iter();
                    numbers.find(|&(slot, value)| value == wanted && Some(slot) != taken).unwrap().0
                };
                let left = slot_of(next_step.left, None);
                let right = slot_of(next_step.right, Some(left));
                for key in [Key::Number(left), Key::Sign(next_step.operator), Key::Number(right)] {
                    keypad.tap(key).unwrap();
                }
            }
            assert_eq!(keypad.makes_target(), !puzzle.solutions().is_empty(), "{}", puzzle.hand());
        }
    }
}
