//! What a server's admins can choose.

pub mod config;

use super::command::Command;

pub fn commands() -> Vec<Command> {
    vec![config::command()]
}
