//! Scores, leaderboards and seasons.

pub mod admin;
pub mod leaderboard;
pub mod stats;

use super::command::Command;

pub fn commands() -> Vec<Command> {
    vec![leaderboard::command(), stats::command(), admin::command()]
}
