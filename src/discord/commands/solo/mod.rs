//! Playing alone: the daily, sprints and practice.

pub mod daily;
pub mod practice;
pub mod range;
pub mod sprint;

use super::command::Command;

pub fn commands() -> Vec<Command> {
    vec![daily::command(), sprint::command(), practice::command()]
}
