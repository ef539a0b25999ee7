//! Tests the solver, the judge and the difficulty model against each other and against published figures.

#[path = "../examples/fit_difficulty.rs"]
#[allow(dead_code, reason = "the tests refit, and neither report nor write")]
mod fit_difficulty;

use std::{collections::BTreeMap, env, fs, path::Path};

use itertools::Itertools;
use make24::puzzle::{Difficulty, Expression, Level, Operations, Puzzle, Verdict};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use strum::VariantArray;

fn puzzle(cards: &str, target: i64) -> Puzzle {
    Puzzle::new(cards.parse().unwrap(), target).unwrap()
}

fn four_card_puzzles(highest: u8) -> impl Iterator<Item = Puzzle> {
    (1..=highest)
        .combinations_with_replacement(4)
        .map(|cards| Puzzle::new(cards.try_into().unwrap(), 24).unwrap())
}

fn random_puzzle(rng: &mut StdRng, cards: usize, highest: u8, target: i64) -> Puzzle {
    let cards = (0..cards).map(|_| rng.random_range(1..=highest)).collect_vec();
    Puzzle::new(cards.try_into().unwrap(), target).unwrap()
}

#[track_caller]
fn accepted(puzzle: &Puzzle, answer: &str, operations: Operations) -> Expression {
    match puzzle.judge(answer, operations) {
        Verdict::Right(expression) => expression,
        verdict => panic!("{answer} for {puzzle:?}: {verdict:?}"),
    }
}

/// The index of the listed solution that is the same as `answer`. Panics unless there is exactly one.
#[track_caller]
fn place_among(solutions: &[Expression], answer: &Expression) -> usize {
    let places = solutions.iter().positions(|solution| solution.is_same_solution(answer)).collect_vec();
    assert_eq!(places.len(), 1, "{answer} is the same as the solutions {places:?}");
    places[0]
}

#[track_caller]
fn is_same(cards: &str, one: &str, other: &str) -> bool {
    let read = |answer| accepted(&puzzle(cards, 24), answer, Operations::Powers);
    read(one).is_same_solution(&read(other))
}

fn rate(puzzle: &Puzzle) -> Option<Difficulty> {
    Difficulty::of(puzzle, &puzzle.solutions())
}

#[test]
fn the_known_numbers_of_hands_are_solvable() {
    for (highest, solvable, hands) in [(9, 404, 495), (10, 566, 715), (13, 1362, 1820)] {
        let counts = four_card_puzzles(highest).map(|puzzle| puzzle.solution_texts().len()).collect_vec();
        assert_eq!((counts.iter().filter(|&&count| count > 0).count(), counts.len()), (solvable, hands));
    }
    assert_eq!(four_card_puzzles(13).map(|puzzle| puzzle.solution_texts().len()).sum::<usize>(), 3017);
}

#[test]
fn solutions_come_simplest_first_with_the_fewest_brackets() {
    let listed = |cards, target| puzzle(cards, target).solution_texts();
    assert_eq!(listed("3 3 8 8", 24), ["8/(3-8/3)"]);
    assert_eq!(listed("1 6 8 10", 24), ["10*1+8+6", "(10-6-1)*8", "6/(10/8-1)"]);
    assert_eq!(listed("4 6 7 7", 24), ["6*4+7-7", "7+7+6+4"]);
    assert_eq!(listed("1 6 11 12", 24), ["(11+1)*12/6"]);
    assert_eq!(listed("100 10", 1000), ["100*10"]);
    assert_eq!(listed("5 5 13 24", 24), ["24+(5-5)*13"]);
}

#[test]
fn hands_that_other_solvers_miss_are_solved() {
    assert_eq!(puzzle("1 1 1 11 13", 24).solution_texts(), ["13+11+1-1*1"]);
    assert_eq!(puzzle("1 5 12 13", 60).solution_texts(), ["5/(13/12-1)"]);
}

#[test]
fn order_grouping_signs_and_idle_parts_change_nothing() {
    assert!(is_same("3 4 11 12", "12+11+4-3", "4-(3-11-12)"));
    assert!(is_same("1 6 11 12", "(11+1)*12/6", "12/(6/(1+11))"));
    assert!(is_same("1 4 7 9", "(9-1)*(7-4)", "(4-7)*(1-9)"));
    assert!(is_same("1 4 7 9", "(9-1)*(7-4)", "-(1-9)*(-4+7)"));
    assert!(is_same("1 6 8 10", "(10+8+6)*1", "10+8/1+6"));
    assert!(is_same("4 6 9 9", "4*6*9/9", "(4+9-9)*6"));
    assert!(is_same("2 3 5 24", "24+2+3-5", "24*(5-2)/3"));
    assert!(is_same("2 5 5 9 24", "24+(5-5)*(9+2)", "24-(5-5)/9/2"));
    assert!(is_same("1 1 2 5", "5^2-1*1", "(5^2-1)/1"));
}

#[test]
fn other_working_is_another_solution() {
    assert!(!is_same("2 2 6", "(2+2)*6", "2*2*6"));
    assert!(!is_same("2 4 8 8", "(4-2)*8+8", "4/2*8+8"));
    assert!(!is_same("3 3 5 13", "13*3-5*3", "13+5+3+3"));
    assert!(!is_same("2 2 6", "2^2*6", "2*2*6"));
    assert!(!is_same("2 4 8", "2^4+8", "4^2+8"));
    assert!(!is_same("2 2", "(2+2)!", "(2*2)!"));
}

#[test]
fn every_printed_solution_passes_the_judge() {
    let mut rng = StdRng::seed_from_u64(24);
    let others = [(2, 13, 12), (3, 13, 1), (5, 13, 24), (5, 100, 100), (6, 13, 500), (6, 100, 952)].repeat(4);
    let others =
        others.into_iter().map(|(cards, highest, target)| random_puzzle(&mut rng, cards, highest, target));
    for puzzle in four_card_puzzles(13).chain(others) {
        for solution in puzzle.solutions() {
            for printed in [format!("{solution}"), format!("{solution:#}")] {
                assert!(
                    accepted(&puzzle, &printed, Operations::Classic).is_same_solution(&solution),
                    "{printed}"
                );
            }
        }
    }
}

/// A random expression that uses each card once, with some parts negated, and its value as a float.
fn random_answer(rng: &mut StdRng, cards: &[u8]) -> (String, f64) {
    let mut parts = cards.iter().map(|&card| (card.to_string(), f64::from(card))).collect_vec();
    while parts.len() > 1 {
        let [(left, a), (right, b)] = [(); 2].map(|()| parts.swap_remove(rng.random_range(0..parts.len())));
        let &(sign, value) = [('+', a + b), ('-', a - b), ('*', a * b), ('/', a / b)].choose(rng).unwrap();
        let text = format!("({left}{sign}{right})");
        parts.push(if rng.random_bool(0.2) { (format!("(-{text})"), -value) } else { (text, value) });
    }
    parts.remove(0)
}

#[test]
fn every_accepted_answer_is_exactly_one_listed_solution() {
    let mut rng = StdRng::seed_from_u64(42);
    let mut checked = 0;
    for cards in [3, 4, 4, 4, 5, 5, 5, 6].repeat(150) {
        let hand = random_puzzle(&mut rng, cards, 13, 24).hand().clone();
        let (answer, value) = random_answer(&mut rng, hand.cards());
        let Ok(puzzle) = Puzzle::new(hand, value.round() as i64) else { continue };
        if let Verdict::Right(answer) = puzzle.judge(&answer, Operations::Classic) {
            place_among(&puzzle.solutions(), &answer);
            checked += 1;
        }
    }
    assert!(checked > 100, "only {checked} answers were right");
}

#[test]
fn famous_hands_have_the_levels_of_their_fame() {
    let level = |cards| rate(&puzzle(cards, 24)).map(|difficulty| difficulty.level);
    assert_eq!(["6 6 6 6", "1 2 3 4", "1 1 3 8"].map(level), [Some(Level::Easy); 3]);
    assert_eq!(["3 3 8 8", "1 5 5 5", "1 3 4 6", "4 4 10 10"].map(level), [Some(Level::Expert); 4]);
    assert_eq!(level("1 1 1 1"), None);
}

#[test]
fn levels_are_bands_of_time_and_each_has_its_share() {
    let rated = four_card_puzzles(13).filter_map(|puzzle| rate(&puzzle));
    let levels = rated.sorted_by(|a, b| a.seconds.total_cmp(&b.seconds)).map(|rated| rated.level);
    let (counts, levels): (Vec<_>, Vec<_>) = levels.dedup_with_count().unzip();
    assert_eq!(levels, Level::VARIANTS);
    assert!(counts.iter().all(|&count| count > 1362 / 8), "{counts:?}");
}

#[test]
fn other_sizes_and_targets_get_sane_estimates_at_every_level() {
    let mut rng = StdRng::seed_from_u64(7);
    for (cards, highest, target) in [(4, 6, 24), (4, 13, 10), (4, 13, 36), (5, 13, 24)] {
        let rated =
            (0..150).filter_map(|_| rate(&random_puzzle(&mut rng, cards, highest, target))).collect_vec();
        assert!(rated.iter().all(|rated| (4.0..=610.0).contains(&rated.seconds)));
        assert_eq!(rated.iter().map(|rated| rated.level).unique().count(), 4, "{cards} cards to {target}");
    }
}

#[test]
#[ignore = "needs MAKE24_REFERENCE_DATA"]
fn the_solutions_are_those_that_4nums_lists() {
    let path = Path::new(&env::var("MAKE24_REFERENCE_DATA").unwrap()).join("distinct-solutions.json");
    let reference: BTreeMap<String, Vec<String>> = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    for puzzle in four_card_puzzles(13) {
        let solutions = puzzle.solutions();
        let theirs = reference.get(&puzzle.hand().to_string()).into_iter().flatten();
        let places =
            theirs.map(|text| place_among(&solutions, &accepted(&puzzle, text, Operations::Classic)));
        assert_eq!(places.sorted().collect_vec(), (0..solutions.len()).collect_vec(), "{puzzle:?}");
    }
}

#[test]
#[ignore = "needs MAKE24_REFERENCE_DATA"]
fn the_weights_are_those_that_the_fit_gives_and_rank_hands_as_people_do() {
    let samples = fit_difficulty::read_samples().unwrap();
    let weights = fit_difficulty::fit(&samples.iter().collect_vec());
    let mut pairs = Vec::new();
    for sample in &samples {
        let seconds = rate(&sample.puzzle).unwrap().seconds;
        // The committed weights are rounded.
        let drift = (seconds / (sample.estimate)(&weights) - 1.0).abs();
        assert!(drift < 0.01, "stale weights: run `cargo run --release --example fit_difficulty`");
        pairs.push((seconds, sample.median_seconds));
    }
    assert!(fit_difficulty::rank_correlation(&pairs) > 0.88);
}
