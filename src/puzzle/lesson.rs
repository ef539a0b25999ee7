//! Finds the idea of a solution, so that it can be taught.

use itertools::Itertools;
use num_traits::{One, Zero};

use super::{Expression, Fraction, Operator, Pattern, Step, expression::Node};

pub(crate) struct Lesson {
    /// The solution, with any pair that cancels in brackets of its own.
    pub solution: Expression,
    /// The steps that use up cards by making a 0 or a 1, which then changes nothing.
    pub spare_steps: Vec<Step>,
    /// True if a card of 1 is used up by multiplying or dividing by it.
    pub has_spare_one: bool,
    /// The steps that are left without the spare cards. The last of them makes the target.
    pub main_steps: Vec<Step>,
}

/// How the main steps reach the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Idea {
    /// This last step has a whole number and a fraction.
    Fraction(Step),
    /// This last step multiplies two numbers.
    Factors(Step),
    /// This last step divides a multiple of the target.
    Quotient(Step),
    /// The last step adds or subtracts these two products.
    TwoProducts(Step, Step),
    /// The last step adds or subtracts, and this product comes before it.
    Product(Step),
    /// Nothing is multiplied, and the last step adds or subtracts.
    Sum { divides: bool },
}

impl Lesson {
    pub fn of(solution: &Expression) -> Self {
        let solution = Expression(with_pairs_apart(&solution.0));
        let mut lesson = Self {
            solution: solution.clone(),
            spare_steps: Vec::new(),
            has_spare_one: false,
            main_steps: Vec::new(),
        };
        lesson.main_steps = Expression(lesson.without_spares(&solution.0)).steps();
        lesson
    }

    /// Returns None if the target is one of the cards, and all the others are spare.
    pub fn idea(&self) -> Option<Idea> {
        let &last = self.main_steps.last()?;
        let latest = |operator| self.main_steps.iter().copied().rfind(|step| step.operator == operator);
        let products = self.main_steps.iter().copied().filter(|step| step.operator == Operator::Multiply);
        let two_products = products
            .collect_tuple()
            .filter(|(first, second): &(Step, Step)| (first.value, second.value) == (last.left, last.right));
        Some(match last.operator {
            _ if last.left.is_integer() != last.right.is_integer() => Idea::Fraction(last),
            Operator::Multiply => Idea::Factors(last),
            Operator::Divide => Idea::Quotient(last),
            _ => match (two_products, latest(Operator::Multiply)) {
                (Some((first, second)), _) => Idea::TwoProducts(first, second),
                (None, Some(product)) => Idea::Product(product),
                (None, None) => Idea::Sum { divides: latest(Operator::Divide).is_some() },
            },
        })
    }

    /// Returns the pattern of the solution. Returns None if it meets the target by chance on its way, as in
    /// (13 + 11 − 12) × 2, because the pattern is then named after the wrong step.
    pub fn pattern(&self) -> Option<Pattern> {
        let (last, earlier) = self.main_steps.split_last()?;
        Pattern::of(&self.solution).filter(|_| earlier.iter().all(|step| step.value != last.value))
    }

    /// Returns the node without the parts that change nothing, and notes those parts.
    fn without_spares(&mut self, node: &Node) -> Node {
        let &Node::Binary(operator, ref left, ref right) = node else { return node.clone() };
        let Some((forwards, _, neutral)) = family(operator) else { return node.clone() };
        let (kept, spare) = match (left.value(), right.value()) {
            (_, Ok(value)) if value == neutral => (left, right),
            (Ok(value), _) if value == neutral && operator == forwards => (right, left),
            _ => return Node::binary(operator, self.without_spares(left), self.without_spares(right)),
        };
        match Expression((**spare).clone()).steps().pop() {
            Some(step) => self.spare_steps.push(step),
            None => self.has_spare_one = true,
        }
        self.without_spares(kept)
    }
}

/// Returns the two operators that undo each other and include this one, and the number that they leave others alone with.
fn family(operator: Operator) -> Option<(Operator, Operator, Fraction)> {
    match operator {
        Operator::Add | Operator::Subtract => Some((Operator::Add, Operator::Subtract, Fraction::zero())),
        Operator::Multiply | Operator::Divide => {
            Some((Operator::Multiply, Operator::Divide, Fraction::one()))
        }
        Operator::Power => None,
    }
}

/// Rewrites `8 × 3 + 7 − 7` as `8 × 3 + (7 − 7)`, and `8 × 3 × 7 ÷ 7` as `8 × 3 × (7 ÷ 7)`.
fn with_pairs_apart(node: &Node) -> Node {
    let &Node::Binary(operator, ref left, ref right) = node else { return node.clone() };
    let Some((forwards, backwards, _)) = family(operator) else { return node.clone() };
    let mut terms = Vec::new();
    collect_terms(node, (forwards, backwards), true, &mut terms);
    let cancels = |&(ahead, back): &(usize, usize)| {
        terms[ahead].0 && !terms[back].0 && terms[ahead].1.value() == terms[back].1.value()
    };
    // The rest must have a term to start from, which is not subtracted or divided by.
    let has_rest = terms.iter().filter(|(is_forwards, _)| *is_forwards).count() > 1;
    let pair = (0..terms.len()).cartesian_product(0..terms.len()).find(cancels).filter(|_| has_rest);
    let Some((ahead, back)) = pair else {
        return Node::binary(operator, with_pairs_apart(left), with_pairs_apart(right));
    };
    let rest = (0..terms.len()).filter(|nth| ![ahead, back].contains(nth)).map(|nth| terms[nth]);
    let mut rest = rest.sorted_by_key(|(is_forwards, _)| !is_forwards);
    let Some((_, first)) = rest.next() else { return node.clone() };
    let rest = rest.fold(first.clone(), |so_far, (is_forwards, term)| {
        Node::binary(if is_forwards { forwards } else { backwards }, so_far, term.clone())
    });
    let pair = Node::binary(backwards, terms[ahead].1.clone(), terms[back].1.clone());
    Node::binary(forwards, with_pairs_apart(&rest), pair)
}

/// Lists the terms of a sum or the factors of a product. Each comes with false if it is subtracted or divided by.
fn collect_terms<'a>(
    node: &'a Node,
    operators @ (forwards, backwards): (Operator, Operator),
    is_forwards: bool,
    terms: &mut Vec<(bool, &'a Node)>,
) {
    match node {
        &Node::Binary(operator, ref left, ref right) if operator == forwards || operator == backwards => {
            collect_terms(left, operators, is_forwards, terms);
            collect_terms(right, operators, is_forwards == (operator == forwards), terms);
        }
        _ => terms.push((is_forwards, node)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Operations, Puzzle, Verdict, bank};

    fn written(steps: &[Step]) -> String {
        steps.iter().map(|step| format!("{}{}{}", step.left, step.operator, step.right)).join(" ")
    }

    #[test]
    fn spare_cards_are_set_apart() {
        for (solution, shown, spare, main) in [
            ("8*3+7-7", "8*3+(7-7)", "7-7", "8*3"),
            ("12*(8-7)+12", "12*(8-7)+12", "8-7", "12+12"),
            ("6*4*5/5", "6*4*(5/5)", "5/5", "6*4"),
            ("(13+11)*1*1", "(13+11)*1*1", "", "13+11"),
            ("5*5-(3-2)", "5*5-(3-2)", "", "5*5 3-2 25-1"),
        ] {
            let lesson = Lesson::of(&solution.parse().unwrap());
            assert_eq!(
                [lesson.solution.to_string(), written(&lesson.spare_steps), written(&lesson.main_steps)],
                [shown, spare, main]
            );
        }
    }

    #[test]
    fn the_lesson_of_every_usual_hand_is_true_of_its_solution() {
        let (target, mut count) = (Fraction::from(24), 0);
        for puzzle in bank::hands(1..=13, 4).map(|hand| Puzzle::new(hand, 24).unwrap()) {
            let mut solutions = puzzle.solutions();
            Expression::sort_fractions_last(&mut solutions);
            let Some(simplest) = solutions.first() else { continue };
            let lesson = Lesson::of(simplest);
            let (shown, steps) = (&lesson.solution, lesson.solution.steps());
            assert!(
                matches!(puzzle.judge(&shown.to_string(), Operations::Classic), Verdict::Right(_)),
                "{shown}"
            );
            let mut leaving = steps.iter().filter(|step| step.left == target && step.value != target);
            assert!(
                leaving.all(|step| lesson.pattern().is_none() && lesson.main_steps.contains(step)),
                "{shown}"
            );

            let is_idle = |step: &Step| match step.operator {
                Operator::Multiply => step.left.is_one() || step.right.is_one(),
                Operator::Divide => step.right.is_one(),
                _ => step.left.is_zero() || step.right.is_zero(),
            };
            let has_spares = lesson.has_spare_one || !lesson.spare_steps.is_empty();
            assert_eq!(has_spares, steps.iter().any(is_idle), "{shown}");
            assert!(!lesson.main_steps.iter().any(is_idle), "{shown}");
            assert!(
                lesson.main_steps.iter().chain(&lesson.spare_steps).all(|step| steps.contains(step)),
                "{shown}"
            );

            let is_true = match (lesson.idea().unwrap(), lesson.pattern()) {
                (Idea::Factors(step), Some(Pattern::TwoTimesTwelve)) => step.left.min(step.right) == 2.into(),
                (Idea::Factors(step), Some(Pattern::ThreeTimesEight)) => {
                    step.left.min(step.right) == 3.into()
                }
                (Idea::Factors(step), Some(Pattern::FourTimesSix)) => step.left.min(step.right) == 4.into(),
                (Idea::Fraction(step), Some(Pattern::Fractions))
                | (Idea::Quotient(step), Some(Pattern::Quotient) | None)
                | (Idea::Factors(step), None) => step.value == target,
                (Idea::Product(step), Some(Pattern::Product) | None) => step.value != target,
                (Idea::TwoProducts(..), Some(Pattern::Product) | None)
                | (Idea::Sum { .. }, Some(Pattern::Sum)) => true,
                _ => false,
            };
            assert!(is_true, "{simplest} is taught as {:?}, {:?}", lesson.pattern(), lesson.idea());
            assert!(
                lesson.pattern().is_none_or(|pattern| Some(pattern) == Pattern::of(simplest)),
                "{simplest}"
            );
            count += 1;
        }
        assert_eq!(count, 1362);
    }
}
