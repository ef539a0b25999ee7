//! The puzzle itself, exact and pure: no clock, no chance, no input or output.

mod expression;
mod hand;

pub use expression::Expression;
pub use hand::{Hand, Puzzle, PuzzleError};
