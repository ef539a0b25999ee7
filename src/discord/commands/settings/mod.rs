//! What a server's admins can choose.

mod apply;
pub mod config;
pub mod panel;

use super::command::Command;

pub fn commands() -> Vec<Command> {
    vec![config::command()]
}
