//! The puzzle itself: hands, the judge, the solver and difficulty. The arithmetic is exact, and nothing here
//! uses a clock, randomness, input or output.

mod analysis;
pub(crate) mod bank;
mod difficulty;
pub(crate) mod digits;
mod expression;
mod form;
mod hand;
mod judge;
mod keypad;
mod lesson;
mod notation;
mod outlook;
mod pattern;
mod reading;
mod solver;
pub(crate) mod words;

pub(crate) use self::{
    analysis::Analysis,
    expression::{Fraction, Operator, Step},
    hand::{CARD_VALUES, TARGETS},
    judge::{Cause, LoneStep},
    keypad::{Key, Keypad, SIGNS, Slip, Tap},
    lesson::{Idea, Lesson},
    outlook::Outlook,
    pattern::Pattern,
    reading::{chinese::chinese_number, could_be_answer, wordless::without_words},
};
pub use self::{
    difficulty::{Difficulty, Level},
    expression::Expression,
    hand::{Hand, Puzzle, PuzzleError},
    judge::{Mistake, Operations, Verdict},
    notation::ParseExpressionError,
};
