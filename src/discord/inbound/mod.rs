//! What comes in: events, messages, commands and presses, each parsed once into a typed value.

mod access;
mod actions;
pub mod command;
pub mod events;
pub mod history;
mod interaction;
pub mod names;
mod options;
pub mod request;
pub mod settings;
mod typed;
mod welcome;
