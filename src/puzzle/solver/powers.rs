//! Searches for a solution with powers and factorials. Both the size of the numbers and the amount of work are
//! limited.
//!
//! Like the classic search, it lists the values that up to half of the cards can make, and works backwards from
//! the target.

use super::{
    cards::{Cards, Subsets, size},
    reachable::{FACTORIAL_CLUTTER, FACTORIALS, Reachable, apply, clutter, regrouped, within_bounds},
    value::Value,
};
use crate::puzzle::{
    expression::{Expression, Node, Operator},
    hand::Puzzle,
    judge::Operations,
};

/// The most tries in one search. A try tests one part against one goal.
const BUDGET: u32 = 1_000_000;

/// The search used up its budget before it found anything, so a solution may exist even within its bounds.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OutOfBudget;

struct Search<'a> {
    cards: &'a [u8],
    subsets: &'a Subsets,
    reachable: &'a Reachable,
    largest_table: u8,
    budget: u32,
    tries: u32,
}

/// Which side of the operator the known part is on.
#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

impl Puzzle {
    /// A solution that may use powers and factorials. `None` only means that the search found none.
    pub(crate) fn solution_with_powers(&self) -> Option<Expression> {
        self.solutions().into_iter().next().or_else(|| self.search_with_powers().unwrap_or_default())
    }

    /// The simplest solution found within the budget, or `Ok(None)` if there is none within the bounds.
    pub(crate) fn search_with_powers(&self) -> Result<Option<Expression>, OutOfBudget> {
        search(self, BUDGET)
    }
}

pub(super) fn search(puzzle: &Puzzle, budget: u32) -> Result<Option<Expression>, OutOfBudget> {
    let cards = puzzle.hand().cards();
    let largest_table = cards.len().div_ceil(2) as u8;
    let (subsets, reachable) =
        (&Subsets::new(cards), &Reachable::new(cards, Operations::Powers, largest_table));
    let mut search = Search { cards, subsets, reachable, largest_table, budget, tries: 0 };
    match search.simplest(subsets.hand, Value::whole(puzzle.target().into()), u8::MAX) {
        None if search.tries > budget => Err(OutOfBudget),
        found => Ok(found.map(|(node, _)| Expression(node))),
    }
}

impl Search<'_> {
    /// The simplest way for `cards` to make `goal`, with its clutter. Only ways with less clutter than
    /// `ceiling` count.
    fn simplest(&mut self, cards: Cards, goal: Value, mut ceiling: u8) -> Option<(Node, u8)> {
        if size(cards) <= self.largest_table {
            let made = self.reachable.look_up(cards, goal).filter(|made| made.clutter < ceiling)?;
            return Some((self.reachable.node(made), made.clutter));
        }
        let mut best = None;
        for small in self.subsets.small(cards) {
            let others = self.subsets.without(cards, small);
            if size(small) == size(others) && small > others {
                continue;
            }
            let sum = self.sum(others);
            for &part in self.reachable.values(small) {
                if part.clutter >= ceiling || !self.spend() {
                    continue;
                }
                for (operator, side, rest) in steps_back(goal, part.value, sum) {
                    let own = part.clutter + clutter(operator);
                    if own < ceiling
                        && let Some((rest, inner)) = self.simplest(others, rest, ceiling - own)
                    {
                        let (left, right) = side.place(self.reachable.node(part), rest);
                        ceiling = own + inner;
                        best = Some(regrouped(operator, left, right));
                    }
                }
            }
        }
        if let Some(&(of, _)) = FACTORIALS.iter().find(|&&(_, factorial)| goal == Value::whole(factorial))
            && FACTORIAL_CLUTTER < ceiling
            && let Some((node, inner)) = self.simplest(cards, Value::whole(of), ceiling - FACTORIAL_CLUTTER)
        {
            return Some((Node::Factorial(node.into()), inner + FACTORIAL_CLUTTER));
        }
        best.map(|node| (node, ceiling))
    }

    /// Counts one try against the budget. Returns false if the budget was already used up.
    fn spend(&mut self) -> bool {
        self.tries += 1;
        self.tries <= self.budget
    }

    fn sum(&self, cards: Cards) -> Value {
        let chosen = self.cards.iter().enumerate().filter(|(at, _)| cards >> at & 1 == 1);
        Value::whole(chosen.map(|(_, &card)| i64::from(card)).sum())
    }
}

impl Side {
    fn place<T>(self, part: T, rest: T) -> (T, T) {
        match self {
            Self::Left => (part, rest),
            Self::Right => (rest, part),
        }
    }
}

/// Each step that makes `goal` from `part`, with the value that the rest of the cards must have.
///
/// Where any value would do, as for `x` in `0*x` and `1^x`, the value returned is `sum`, the total of the other
/// cards.
fn steps_back(goal: Value, part: Value, sum: Value) -> impl Iterator<Item = (Operator, Side, Value)> {
    let divided = |top, bottom| apply(Operator::Divide, top, bottom).unwrap_or(sum);
    let guesses = [
        (Operator::Add, Side::Right, goal.distance(part)),
        (Operator::Subtract, Side::Right, goal + part),
        (Operator::Subtract, Side::Left, goal.distance(part)),
        (Operator::Multiply, Side::Right, divided(goal, part)),
        (Operator::Divide, Side::Right, goal * part),
        (Operator::Divide, Side::Left, divided(part, goal)),
        (Operator::Power, Side::Right, if part.is_zero() { sum } else { rough_root(goal, part) }),
        (Operator::Power, Side::Left, rough_logarithm(goal, part).unwrap_or(sum)),
    ];
    guesses.into_iter().filter_map(move |(operator, side, rest)| {
        // Check the bounds first, so that `apply` cannot overflow.
        let rest = within_bounds(rest)?;
        let (left, right) = side.place(part, rest);
        (apply(operator, left, right)? == goal).then_some((operator, side, rest))
    })
}

/// A guess at the root, which is right whenever an exact root exists. The caller must check it.
fn rough_root(of: Value, degree: Value) -> Value {
    let root = |number: i64| (number as f64).powf((degree.numerator as f64).recip()).round() as i64;
    Value { numerator: root(of.numerator), denominator: root(of.denominator) }
}

/// A guess at the logarithm, which is right whenever it is a whole number. The caller must check it. Returns
/// `None` for the bases 0 and 1.
fn rough_logarithm(of: Value, base: Value) -> Option<Value> {
    let larger_part = |value: Value| value.numerator.max(value.denominator);
    larger_part(of).checked_ilog(larger_part(base)).map(|exponent| Value::whole(exponent.into()))
}
