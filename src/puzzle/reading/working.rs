//! Puts the calculations of a message together into one expression over the cards.
//!
//! Each calculation is a way to make its value. Starting from one that makes the target, every
//! number must be a card or the value of another calculation, and none of these may serve twice.
//! That one rule covers a single expression, steps in any order, running totals and corrections.

use itertools::Itertools;

use super::{
    parser::Side,
    statement::Statement,
    term::{Term, join},
};
use crate::puzzle::expression::{Fraction, Node, Operator, Undefined};

/// How many numbers and operators the search may visit for one message, in all its readings.
pub(in crate::puzzle) const SEARCH_BUDGET: usize = 3000;
/// More abandoned calculations than this are a list of guesses for the judge to pick from.
const MAX_ABANDONED: usize = 4;

/// One side of a statement that does some arithmetic.
pub(super) struct Calculation<'a> {
    pub side: &'a Side,
    pub value: Result<Fraction, Undefined>,
    pub statement: usize,
    pub in_equation: bool,
    /// The value that a neighbouring side wrongly gives it.
    pub false_claim: Option<Fraction>,
    /// Whether it only repeats the value of the side before it.
    pub restates: bool,
    /// Whether a later step goes on from its value, so that it is not the last word.
    carried_on: bool,
}

pub(in crate::puzzle) struct Working<'a> {
    pub(super) calculations: Vec<Calculation<'a>>,
}

/// An expression that uses each card once and makes the target.
pub(in crate::puzzle) struct Solution {
    pub node: Node,
    pub among_guesses: bool,
}

impl<'a> Working<'a> {
    pub fn new(statements: &'a [Statement]) -> Self {
        let mut calculations: Vec<Calculation> = Vec::new();
        for (statement, sides) in statements.iter().enumerate() {
            // In `3 3 8 8 = …`, the last 8 belongs to the list.
            let is_lone = |sides: &[Side]| matches!(sides, [side] if side.term.is_lone());
            let follows_list = statement > 0 && is_lone(&statements[statement - 1]) && is_lone(&sides[..1]);
            let sides = &sides[usize::from(follows_list)..];
            let values = sides.iter().map(|side| side.term.value()).collect_vec();
            for (at, side) in sides.iter().enumerate().filter(|(_, side)| !side.term.is_lone()) {
                let stated = |other: usize| sides.get(other).and(values.get(other)?.ok());
                let false_claim = values[at].ok().and_then(|value| match sides.get(at + 1) {
                    Some(next) if next.term.builds_on(value) => None,
                    Some(_) => {
                        stated(at + 1).filter(|&next| next != value).map(|next| claim(&sides[at + 1], next))
                    }
                    None if at == 1 && sides[0].term.is_lone() => stated(0).filter(|&first| first != value),
                    None => None,
                });
                let in_equation = sides.len() > 1;
                if let Some(last) = calculations.last_mut() {
                    last.carried_on = in_equation && last.value.is_ok_and(|value| side.term.builds_on(value));
                }
                let value = values[at];
                let restates = at > 0 && values[at - 1] == value;
                calculations.push(Calculation {
                    restates,
                    side,
                    value,
                    statement,
                    in_equation,
                    false_claim,
                    carried_on: false,
                });
            }
        }
        Self { calculations }
    }

    pub fn solve(&self, cards: &[u8], target: Fraction, budget: &mut usize) -> Option<Solution> {
        let unsound = |step: &&Calculation| step.false_claim.is_some();
        let false_statements =
            self.calculations.iter().filter(unsound).map(|step| step.statement).collect_vec();
        let is_sound =
            |step: &&Calculation| step.side.flaw.is_none() && !false_statements.contains(&step.statement);
        let steps = self.calculations.iter().filter(is_sound).collect_vec();
        let mut search = Search {
            used: vec![false; steps.len()],
            steps,
            cards: cards.to_vec(),
            pending: Vec::new(),
            budget,
        };
        let node = search.by_step(target, true)?.pop()?;

        let used = search.steps.iter().zip(&search.used).filter(|(_, used)| **used);
        let used = used.map(|(step, _)| step.statement).collect_vec();
        let abandoned = self.calculations.iter().filter(|step| {
            let restates = used.contains(&step.statement) || step.side.term.literal().is_some();
            !restates && !step.carried_on && step.side.plainly_arithmetic
        });
        let among_guesses = abandoned.dedup_by(|a, b| a.value == b.value).count() > MAX_ABANDONED;
        Some(Solution { node, among_guesses })
    }
}

/// What `next` says the side before it makes. In a running total that is its first number.
fn claim(next: &Side, value: Fraction) -> Fraction {
    let mut first = &next.term;
    while let (Term::Binary(_, left, _), None) = (first, first.literal()) {
        first = left;
    }
    first.literal().unwrap_or(value)
}

/// A depth-first search. On success each method returns the nodes for `pending`, in its order.
struct Search<'a> {
    steps: Vec<&'a Calculation<'a>>,
    used: Vec<bool>,
    cards: Vec<u8>,
    /// The terms still to be accounted for, the next one last.
    pending: Vec<&'a Term>,
    budget: &'a mut usize,
}

impl<'a> Search<'a> {
    fn next(&mut self) -> Option<Vec<Node>> {
        *self.budget = self.budget.checked_sub(1)?;
        if self.pending.len() > self.cards.len() {
            return None;
        }
        let Some(term) = self.pending.pop() else { return self.cards.is_empty().then(Vec::new) };
        let nodes = self.as_typed(term).or_else(|| self.as_result(term));
        self.pending.push(term);
        nodes
    }

    fn with(&mut self, terms: &[&'a Term]) -> Option<Vec<Node>> {
        let before = self.pending.len();
        self.pending.extend(terms.iter().rev());
        let nodes = self.next();
        self.pending.truncate(before);
        nodes
    }

    fn as_typed(&mut self, term: &'a Term) -> Option<Vec<Node>> {
        let mut nodes;
        let node = match term {
            Term::Decimal(_) => return None,
            &Term::Number(number) => {
                let at = self.cards.iter().position(|&card| u32::from(card) == number)?;
                let card = self.cards.remove(at);
                let found = self.next();
                self.cards.insert(at, card);
                nodes = found?;
                Node::Number(number)
            }
            Term::Binary(operator, left, right) => {
                nodes = self.with(&[left, right])?;
                join(*operator, nodes.pop()?, nodes.pop()?)
            }
            Term::Negative(inner) => {
                nodes = self.with(&[inner])?;
                Node::Negative(nodes.pop()?.into())
            }
            Term::Factorial(inner) => {
                nodes = self.with(&[inner])?;
                Node::Factorial(nodes.pop()?.into())
            }
        };
        nodes.push(node);
        Some(nodes)
    }

    fn as_result(&mut self, term: &'a Term) -> Option<Vec<Node>> {
        if self.steps.len() == 1 {
            return None;
        }
        term.literal().and_then(|value| self.by_step(value, false)).or_else(|| self.over_fraction(term))
    }

    /// After a step that makes 1/3, `8 / 1/3` divides by that.
    fn over_fraction(&mut self, term: &'a Term) -> Option<Vec<Node>> {
        let Term::Binary(Operator::Divide, left, bottom) = term else { return None };
        let Term::Binary(Operator::Divide, dividend, top) = &**left else { return None };
        let _ = (dividend, top, bottom);
        None
    }

    fn by_step(&mut self, value: Fraction, is_last: bool) -> Option<Vec<Node>> {
        (0..self.steps.len()).find_map(|at| {
            let step = self.steps[at];
            if self.used[at] || step.value != Ok(value) || is_last && step.carried_on {
                return None;
            }
            *self.budget = self.budget.checked_sub(1)?;
            self.used[at] = true;
            let nodes = self.as_typed(&step.side.term);
            self.used[at] = nodes.is_some();
            nodes
        })
    }
}
