//! The 24 game: an exact judge, a complete solver, and the Discord bot that is built on them.
//!
//! ```
//! use make24::puzzle::{Operations, Puzzle, Verdict};
//!
//! let puzzle = Puzzle::new("3 3 8 8".parse()?, 24)?;
//! assert_eq!(puzzle.solutions()[0].to_string(), "8/(3-8/3)");
//! assert!(matches!(puzzle.judge("8 ÷ (3 − 8 ÷ 3)", Operations::Classic), Verdict::Right(_)));
//! # Ok::<(), make24::puzzle::PuzzleError>(())
//! ```

mod audience;
mod cli;
mod config;
mod discord;
mod finding;
mod game;
mod output_file;
mod picture;
pub mod puzzle;
mod service;
mod store;
mod text;

#[doc(hidden)]
pub use cli::main;

/// Lets this project's tests run the bot on a clock of their own. It is no part of the public interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::{config::Config, discord::Bot};
}
