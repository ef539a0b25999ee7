//! What goes out: replies, announcements and verdicts, within the rate limits.

pub mod announcements;
mod buckets;
mod failure;
mod hands;
mod keypad;
mod limiter;
pub mod lobby_message;
mod panel;
mod post;
pub mod reply;
mod rest;
mod routes;
mod scenes;
pub mod setting_page;
pub mod verdict;

pub use self::{
    failure::Failure,
    post::Post,
    rest::Rest,
    routes::{HISTORY_PAGE, Sent},
};
