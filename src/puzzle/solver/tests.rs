//! Tests the solver against a brute force that tries every operator on every pair of values, including negative
//! ones.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use num_traits::Signed;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    powers::{self, OutOfBudget},
    reachable::Reachable,
};
use crate::puzzle::{
    analysis::Analysis,
    bank,
    expression::{Expression, Fraction, Node, Operator},
    form::Form,
    hand::Puzzle,
    judge::{Operations, Verdict},
};

fn puzzle(cards: &str, target: i64) -> Puzzle {
    Puzzle::new(cards.parse().unwrap(), target).unwrap()
}

/// Every expression that uses each card once and has a value.
fn every_expression(cards: &[u8]) -> Vec<(Fraction, Node)> {
    if let &[card] = cards {
        return vec![(i128::from(card).into(), Node::Number(card.into()))];
    }
    let sides = |set: usize| -> (Vec<u8>, Vec<u8>) {
        cards.iter().enumerate().partition_map(|(at, &card)| match set >> at & 1 {
            0 => itertools::Either::Left(card),
            _ => itertools::Either::Right(card),
        })
    };
    let mut all = Vec::new();
    for (left, right) in (1..(1 << cards.len()) - 1).map(sides).unique() {
        let (left, right) = (every_expression(&left), every_expression(&right));
        for ((a, left), (b, right)) in left.iter().cartesian_product(&right) {
            for operator in [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide] {
                if let Ok(value) = operator.apply(*a, *b) {
                    all.push((value, Node::binary(operator, left.clone(), right.clone())));
                }
            }
        }
    }
    all
}

fn numbers(node: &Node) -> Vec<u32> {
    match node {
        Node::Number(number) => vec![*number],
        Node::Binary(_, left, right) => [numbers(left), numbers(right)].concat(),
        Node::Negative(inner) | Node::Factorial(inner) => numbers(inner),
    }
}

fn assert_uses_the_hand(puzzle: &Puzzle, expression: &Expression) {
    let cards = puzzle.hand().cards().iter().map(|&card| u32::from(card));
    assert!(numbers(&expression.0).into_iter().sorted().eq(cards), "{expression} for {puzzle:?}");
}

fn is_whole_throughout(expression: &Expression) -> bool {
    expression.steps().iter().all(|step| step.value.is_integer())
}

/// A sort key for how complicated an expression looks. Using fractions is worse than any number of brackets.
fn clutter(expression: &Expression) -> (bool, usize) {
    (!is_whole_throughout(expression), expression.to_string().matches('(').count())
}

/// Checks that the puzzle's solutions are right, distinct and free of negative steps, and returns them by form.
fn listed_forms(puzzle: &Puzzle) -> BTreeMap<Form, Expression> {
    let solutions = puzzle.solutions();
    assert_eq!(solutions.iter().map(Expression::to_string).collect_vec(), puzzle.solution_texts());
    for solution in &solutions {
        assert_uses_the_hand(puzzle, solution);
        assert_eq!(solution.0.value(), Ok(i128::from(puzzle.target()).into()), "{solution}");
        assert!(solution.steps().iter().all(|step| !step.value.is_negative()), "{solution}");
    }
    assert_eq!(puzzle.is_solvable(), !solutions.is_empty(), "{puzzle:?}");
    let forms: BTreeMap<_, _> =
        solutions.iter().map(|solution| (Form::of(&solution.0).unwrap(), solution.clone())).collect();
    assert_eq!(forms.len(), solutions.len(), "{puzzle:?} repeats a solution");
    forms
}

fn assert_agrees_with_brute_force(cards: &[u8], targets: impl IntoIterator<Item = i64>) {
    let by_value = every_expression(cards).into_iter().into_group_map();
    for target in targets {
        let puzzle = Puzzle::new(cards.to_vec().try_into().unwrap(), target).unwrap();
        let target = Fraction::from(i128::from(target));
        let answers = by_value.get(&target).map_or(&[][..], Vec::as_slice);
        let listed = listed_forms(&puzzle);
        let mut found = BTreeSet::new();
        for answer in answers {
            let form = Form::of(answer).unwrap();
            let answer = Expression(answer.clone());
            let Some(solution) = listed.get(&form) else { panic!("{puzzle:?} misses {answer}") };
            assert!(clutter(solution) <= clutter(&answer), "{solution} is better written {answer}");
            found.insert(form);
        }
        assert_eq!(found.len(), listed.len(), "{puzzle:?}");

        let whole = answers.iter().any(|answer| is_whole_throughout(&Expression(answer.clone())));
        assert_eq!(puzzle.is_solvable_without_fractions(), whole, "{puzzle:?}");
        assert_eq!(puzzle.solutions().first().is_some_and(is_whole_throughout), whole, "{puzzle:?}");

        if answers.is_empty() {
            let nearest = puzzle.nearest();
            assert_uses_the_hand(&puzzle, &nearest);
            let least_miss = by_value.keys().map(|value| (value - target).abs()).min();
            assert_eq!(Some((nearest.0.value().unwrap() - target).abs()), least_miss, "{puzzle:?}");
        }
    }
}

fn random_cards(rng: &mut StdRng, count: usize, highest: u8) -> Vec<u8> {
    (0..count).map(|_| rng.random_range(1..=highest)).collect()
}

#[test]
fn two_and_three_cards_agree_with_brute_force() {
    for cards in (2..=3).flat_map(|count| (1..=6).combinations_with_replacement(count)) {
        assert_agrees_with_brute_force(&cards, 1..=8);
    }
}

#[test]
fn four_cards_agree_with_brute_force() {
    let mut rng = StdRng::seed_from_u64(4);
    for highest in [4, 6, 13, 13, 100].repeat(5) {
        let cards = random_cards(&mut rng, 4, highest);
        assert_agrees_with_brute_force(&cards, [1, 2, 6, 24, cards[0].into()]);
    }
}

#[test]
fn five_cards_agree_with_brute_force() {
    assert_agrees_with_brute_force(&[1, 2, 2, 4, 4], [24, 37, 97]);
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn many_hands_agree_with_brute_force() {
    for cards in (1..=13).combinations_with_replacement(4) {
        assert_agrees_with_brute_force(&cards, [1, 2, 3, 6, 12, 24]);
    }
    let mut rng = StdRng::seed_from_u64(5);
    for highest in [4, 6, 13, 100].repeat(25) {
        let cards = random_cards(&mut rng, 5, highest);
        assert_agrees_with_brute_force(&cards, [1, 2, 3, 6, 24, 100, cards[0].into()]);
    }
    for cards in [[1, 1, 1, 2, 2, 2], [2, 2, 2, 2, 3, 6], [4, 4, 4, 4, 6, 24]] {
        assert_agrees_with_brute_force(&cards, [1, 2, 6, 24, 997]);
    }
}

#[test]
fn six_cards_give_right_and_distinct_solutions() {
    assert!(listed_forms(&puzzle("1 2 3 4 5 6", 24)).len() > 100);
    assert!(!listed_forms(&puzzle("25 50 75 100 3 6", 952)).is_empty());
}

#[test]
fn a_factor_of_one_inside_a_quotient_is_idle() {
    let listed =
        listed_forms(&puzzle("1 1 4 5 6", 3)).into_values().map(|found| found.to_string()).collect_vec();
    assert_eq!(listed.iter().filter(|text| text.contains("(5-4)")).collect_vec(), ["6/(1+1)*(5-4)"]);
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    for (cards, target) in [("95 96 97 98 99 100", 1000), ("100 100 100 100 100 100", 999)] {
        let puzzle = puzzle(cards, target);
        let is_reached = puzzle.nearest().0.value() == Ok(i128::from(target).into());
        assert_eq!(is_reached, !listed_forms(&puzzle).is_empty());
    }
}

#[test]
fn the_nearest_miss_is_plainly_written() {
    assert_eq!(puzzle("1 1 1 1", 24).nearest().to_string(), "1+1+1+1");
    assert_eq!(puzzle("5 7 12", 17).nearest().to_string(), "12*7/5");
}

#[test]
fn powers_and_factorials_solve_hands_that_the_classic_rules_cannot() {
    for (cards, target) in [("1 1 1 1", 24), ("1 1 2 5", 24), ("2 10", 100), ("1 1 1 1 1 1", 720)] {
        let puzzle = puzzle(cards, target);
        assert!(!puzzle.is_solvable(), "{cards}");
        let solution = puzzle.solution_with_powers().expect(cards);
        let verdict = puzzle.judge(&solution.to_string(), Operations::Powers);
        assert!(matches!(verdict, Verdict::Right(_)), "{solution}: {verdict:?}");
    }
    assert_eq!(puzzle("1 1", 24).solution_with_powers(), None);
}

#[test]
fn every_solution_with_powers_passes_the_judge() {
    let mut rng = StdRng::seed_from_u64(6);
    let mut found = 0;
    for (count, highest) in [(2, 6), (3, 6), (3, 13), (4, 13), (4, 100)].repeat(20) {
        let hand = random_cards(&mut rng, count, highest).try_into().unwrap();
        let puzzle = Puzzle::new(hand, rng.random_range(1..=130)).unwrap();
        if let Some(solution) = puzzle.solution_with_powers() {
            let verdict = puzzle.judge(&solution.to_string(), Operations::Powers);
            assert!(matches!(verdict, Verdict::Right(_)), "{solution}: {verdict:?}");
            found += usize::from(!puzzle.is_solvable());
        }
    }
    assert!(found > 10, "only {found} hands needed powers");
}

#[test]
fn powers_solve_most_of_the_impossible_hands() {
    let puzzles = bank::hands(1..=13, 4).map(|hand| Puzzle::new(hand, 24).unwrap());
    let impossible = puzzles.filter(|puzzle| !puzzle.is_solvable());
    let solved = impossible.map(|puzzle| puzzle.search_with_powers().unwrap().is_some()).counts();
    assert_eq!((solved[&true], solved[&false]), (406, 52));
}

#[test]
fn searching_back_with_powers_finds_what_working_forward_reaches() {
    for cards in [[1, 1, 1, 50], [1, 2, 3, 97], [7, 7, 98, 99], [2, 4, 9, 27]] {
        let mut reached = BTreeSet::new();
        Reachable::new(&cards, Operations::Powers, 3).combine(0b1111, |made| {
            reached.extend(made.value.is_whole().then(|| made.value.reduced().numerator));
        });
        for target in 1..=130 {
            let puzzle = Puzzle::new(cards.to_vec().try_into().unwrap(), target).unwrap();
            let found = puzzle.search_with_powers().unwrap().map(|solution| solution.0.value());
            assert_eq!(found, reached.contains(&target).then(|| Ok(i128::from(target).into())), "{puzzle:?}");
        }
    }
}

#[test]
fn running_out_of_budget_is_not_finding_none() {
    let (hard, hopeless) = (puzzle("1 2 3 4 5 6", 997), puzzle("1 1 1 1 1", 997));
    assert_eq!(powers::search(&hard, 10), Err(OutOfBudget));
    assert_eq!(powers::search(&hopeless, 10), Err(OutOfBudget));

    let outcome = |puzzle| {
        let analysis = Analysis::of(puzzle, Operations::Powers);
        (analysis.with_powers.is_some(), analysis.out_of_budget, analysis.nearest.is_some())
    };
    assert_eq!(outcome(hard), (true, false, false));
    assert_eq!(outcome(hopeless), (false, false, true));
}

#[test]
fn a_solution_found_before_the_budget_runs_out_is_kept() {
    let hard = puzzle("1 2 3 4 5 6", 997);
    let hasty = (0..20).find_map(|doublings| powers::search(&hard, 1 << doublings).ok()).flatten().unwrap();
    assert_eq!(hasty.0.value(), Ok(997.into()));
    assert_ne!(Some(hasty), hard.solution_with_powers(), "the whole search finds a simpler one");
}
