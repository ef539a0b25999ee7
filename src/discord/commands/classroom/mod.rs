//! What teachers use: the report on a match, and worksheets.

pub mod report;
pub mod worksheet;

use super::command::Command;

pub fn commands() -> Vec<Command> {
    vec![worksheet::command()]
}
