//! Puts the calculations of a message together into one expression over the cards.
//!
//! The search starts from a calculation that makes the target. Every number in it must be a card or the result
//! of another calculation, which is then checked in the same way. No card or calculation may be used twice.
//! This one rule covers a single expression, steps in any order, running totals and corrections.

use itertools::Itertools;

use super::{
    term::{Term, join},
    working::{Budget, Calculation},
};
use crate::puzzle::{
    expression::{Fraction, Node},
    hand::Puzzle,
};

/// A message with more unused calculations than this is treated as a list of guesses, and is refused.
const MAX_ABANDONED: usize = 4;

/// An expression that uses each card once and makes the target.
pub(in crate::puzzle) struct Solution {
    pub node: Node,
    /// Whether the message also has more than `MAX_ABANDONED` calculations that the solution does not use.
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
    // A result may equal a card. The order of the steps then shows which one was meant, so prefer a solution
    // that follows the written order.
    let (node, used) = search(true).unwrap_or(in_any_order);

    // A fraction that only names a step's result is no guess, as in "3 divided by 4 is 3/4".
    let is_result = |value| all.iter().any(|step| used.contains(&step.statement) && step.makes(value));
    let abandoned = all.iter().filter(|step| {
        let is_another_answer = step.makes(target) && step.side.term.numbers() == puzzle.hand().cards().len();
        let restates = step.restates || step.side.term.literal().is_some_and(is_result);
        !is_another_answer && !restates && !used.contains(&step.statement)
    });
    Some(Solution { node, among_guesses: abandoned.count() > MAX_ABANDONED })
}

/// A depth-first search with backtracking. On success, each method returns a stack of finished nodes: one for
/// each term in `pending`, in the same order, and then those for the terms that the method was given.
struct Search<'a> {
    /// The usable calculations, each with a flag that is true while the solution uses it.
    steps: Vec<(&'a Calculation<'a>, bool)>,
    /// Whether a step may use only the results of the steps written before it.
    in_order: bool,
    /// The cards that are not used yet.
    cards: Vec<u8>,
    /// A stack of the terms that still have to be matched to cards, each with the index of its step.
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

    /// Matches `term` as it was typed: a number must be an unused card, and an operation's operands are matched
    /// next.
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

    /// Tries each unused calculation that makes `value`. `user` is the index of the step that needs the value,
    /// or `None` if the value is the final result.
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

/// Negates a node, and cancels a double negation. Each minus would be printed with brackets, so a long run of
/// them would be nested too deeply to be read back.
fn negative(inner: Node) -> Node {
    match inner {
        Node::Negative(twice) => *twice,
        _ => Node::Negative(inner.into()),
    }
}

/// Applies a factorial, but drops a third one in a row so that the printed answer stays shallow. Only 1 and 2
/// are small enough to take it, and it does not change them.
fn factorial(inner: Node) -> Node {
    match &inner {
        Node::Factorial(twice) if matches!(**twice, Node::Factorial(_)) => inner,
        _ => Node::Factorial(inner.into()),
    }
}
