//! What goes out: replies, announcements, verdicts and the list of commands, within the rate limits.

pub mod announcements;
mod buckets;
pub mod definitions;
mod failure;
mod keypad;
mod limiter;
mod post;
pub mod reply;
mod rest;
mod routes;
mod scenes;
pub mod verdict;

pub use self::{
    failure::Failure,
    post::Post,
    rest::Rest,
    routes::{HISTORY_PAGE, Sent},
};
