//! Puts the calculations of a message together into one expression over the cards.
//!
//! Each calculation is a way to make its value. Starting from one that makes the target, every
//! number must be a card or the value of another calculation, and none of these may serve twice.
//! That one rule covers a single expression, steps in any order, running totals and corrections.

use itertools::Itertools;

use super::{
    term::{Term, join},
    working::{Budget, Calculation},
};
use crate::puzzle::{
    expression::{Fraction, Node},
    hand::Puzzle,
};

/// More abandoned calculations than this are a list of guesses for the judge to pick from.
const MAX_ABANDONED: usize = 4;

/// An expression that uses each card once and makes the target.
pub(in crate::puzzle) struct Solution {
    pub node: Node,
    pub among_guesses: bool,
}

pub(in crate::puzzle) fn solution(
    all: &[Calculation],
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Option<Solution> {
    let false_statements =
        all.iter().filter_map(|step| step.false_claim.and(Some(step.statement))).collect_vec();
    let is_sound =
        |step: &&Calculation| step.side.flaw.is_none() && !false_statements.contains(&step.statement);
    let target = i128::from(puzzle.target()).into();
    let mut search = |in_order| {
        let mut search = Search {
            steps: all.iter().filter(is_sound).map(|step| (step, false)).collect(),
            in_order,
            cards: puzzle.hand().cards().to_vec(),
            pending: Vec::new(),
            visits: &mut budget.visits,
        };
        let node = search.by_step(target, None)?.pop()?;
        Some((
            node,
            search.steps.iter().filter_map(|&(step, used)| used.then_some(step.statement)).collect_vec(),
        ))
    };
    let in_any_order = search(false)?;
    // A result may equal a card, and the order of the steps then tells which was meant.
    let (node, used) = search(true).unwrap_or(in_any_order);

    let abandoned = all.iter().filter(|step| {
        let is_another_answer = step.makes(target) && step.side.term.numbers() == puzzle.hand().cards().len();
        !is_another_answer && !step.restates && !used.contains(&step.statement)
    });
    Some(Solution { node, among_guesses: abandoned.count() > MAX_ABANDONED })
}

/// A depth-first search. On success each method returns the nodes for `pending`, in its order.
struct Search<'a> {
    /// Each with whether it is in use.
    steps: Vec<(&'a Calculation<'a>, bool)>,
    /// Whether a step may draw only on those before it.
    in_order: bool,
    cards: Vec<u8>,
    /// The terms still to be accounted for, each with its step, the next one last.
    pending: Vec<(&'a Term, usize)>,
    visits: &'a mut usize,
}

impl<'a> Search<'a> {
    fn next(&mut self) -> Option<Vec<Node>> {
        *self.visits = self.visits.checked_sub(1)?;
        if self.pending.len() > self.cards.len() {
            return None;
        }
        let Some((term, step)) = self.pending.pop() else { return self.cards.is_empty().then(Vec::new) };
        let nodes = self.as_typed(term, step).or_else(|| self.by_step(term.literal()?, Some(step)));
        self.pending.push((term, step));
        nodes
    }

    fn with(&mut self, terms: &[&'a Term], step: usize) -> Option<Vec<Node>> {
        let before = self.pending.len();
        self.pending.extend(terms.iter().rev().map(|&term| (term, step)));
        let nodes = self.next();
        self.pending.truncate(before);
        nodes
    }

    fn as_typed(&mut self, term: &'a Term, step: usize) -> Option<Vec<Node>> {
        let mut nodes;
        let node = match term {
            Term::Decimal(_) | Term::Mixed(_) => return None,
            &Term::Number(number) => {
                let at = self.cards.iter().position(|&card| u32::from(card) == number)?;
                let card = self.cards.remove(at);
                let found = self.next();
                self.cards.insert(at, card);
                nodes = found?;
                Node::Number(number)
            }
            Term::Binary(operator, left, right) => {
                nodes = self.with(&[left, right], step)?;
                join(*operator, nodes.pop()?, nodes.pop()?)
            }
            Term::Negative(inner) => {
                nodes = self.with(&[inner], step)?;
                negative(nodes.pop()?)
            }
            Term::Factorial(inner) => {
                nodes = self.with(&[inner], step)?;
                factorial(nodes.pop()?)
            }
        };
        nodes.push(node);
        Some(nodes)
    }

    /// Makes `value` for the step `user`, or as the last word if there is none.
    fn by_step(&mut self, value: Fraction, user: Option<usize>) -> Option<Vec<Node>> {
        (0..user.filter(|_| self.in_order).unwrap_or(self.steps.len())).find_map(|at| {
            let (step, used) = self.steps[at];
            if used || !step.makes(value) || user.is_none() && step.carried_on {
                return None;
            }
            *self.visits = self.visits.checked_sub(1)?;
            self.steps[at].1 = true;
            let nodes = self.as_typed(&step.side.term, at);
            self.steps[at].1 = nodes.is_some();
            nodes
        })
    }
}

/// Two signs cancel. Each would print with brackets, and a long run of them would be too deep to read back.
fn negative(inner: Node) -> Node {
    match inner {
        Node::Negative(twice) => *twice,
        _ => Node::Negative(inner.into()),
    }
}

/// Likewise for a third factorial in a row: only 1 and 2 can take one, and it leaves them as they are.
fn factorial(inner: Node) -> Node {
    match &inner {
        Node::Factorial(twice) if matches!(**twice, Node::Factorial(_)) => inner,
        _ => Node::Factorial(inner.into()),
    }
}
