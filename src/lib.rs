//! The 24 game.

pub mod puzzle;
