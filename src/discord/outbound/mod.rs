//! What goes out: replies, announcements, verdicts and the list of commands, within the rate limits.

pub mod definitions;
mod limiter;
pub mod mail;
mod post;
pub mod reply;
pub mod rest;
pub mod verdict;

pub use self::{post::Post, rest::Rest};
