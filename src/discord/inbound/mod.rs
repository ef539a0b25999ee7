//! What comes in: events, messages, commands and presses, each parsed once into a typed value.

mod actions;
pub mod command;
pub mod events;
pub mod history;
mod interaction;
mod options;
pub mod settings;
mod typed;
mod welcome;
