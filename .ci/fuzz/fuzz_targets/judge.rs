//! Any text is judged without a panic or an overflow, and whatever is accepted really is a solution.

#![no_main]

#[allow(dead_code)]
#[path = "../../../src/puzzle"]
mod puzzle {
    pub mod digits;
    pub mod expression;
    pub mod hand;
    pub mod judge;
    pub mod reading;
    pub mod words;
}

use puzzle::{
    expression::{Node, Undefined},
    hand::Puzzle,
    judge::{Cause, Mistake, Operations, Verdict},
    reading::could_be_answer,
};

/// Small hands and targets let the fuzzer stumble on right answers.
const PUZZLES: [(&[u8], i64, Operations); 4] = [
    (&[1, 2, 2, 5], 24, Operations::Classic),
    (&[1, 1, 2], 2, Operations::Classic),
    (&[1, 1, 1, 1, 1, 1], 1, Operations::Powers),
    (&[2, 4, 100], 24, Operations::Powers),
];

fn cards(node: &Node) -> Vec<u8> {
    match node {
        Node::Number(number) => vec![u8::try_from(*number).unwrap()],
        Node::Binary(_, left, right) => [cards(left), cards(right)].concat(),
        Node::Negative(inner) | Node::Factorial(inner) => cards(inner),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (hand, target, operations) in PUZZLES {
        let puzzle = Puzzle::new(hand.to_vec().try_into().unwrap(), target).unwrap();
        let verdict = puzzle.judge(text, operations);
        assert!(verdict == Verdict::Chat || could_be_answer(text));
        // The judge falls back on this cause when it can name no other.
        assert!(text.len() > 40 || verdict != Verdict::Wrong(Mistake(Cause::TooLong)));
        let Verdict::Right(expression) = verdict else { continue };

        let mut used = cards(&expression.0);
        used.sort_unstable();
        assert_eq!(used, hand);
        match expression.0.value() {
            Err(Undefined::TooLarge | Undefined::NotExact) => assert_eq!(operations, Operations::Powers),
            value => assert_eq!(value, Ok(i128::from(target).into())),
        }
        for printed in [format!("{expression}"), format!("{expression:#}")] {
            assert!(matches!(puzzle.judge(&printed, operations), Verdict::Right(_)), "{printed}");
        }
    }
});
