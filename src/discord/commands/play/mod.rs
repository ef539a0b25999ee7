//! Games in a channel, and the buttons and the keypad that every kind of hand shares.

pub mod answer;
pub mod deal;
pub mod duel;
pub mod hand;
pub mod keypad;
pub mod matches;
pub mod solve;
pub mod start;
pub mod stop;

use super::command::Command;

pub fn commands() -> Vec<Command> {
    vec![
        deal::command(),
        answer::command(),
        matches::command(),
        duel::command(),
        stop::command(),
        solve::command(),
    ]
}
