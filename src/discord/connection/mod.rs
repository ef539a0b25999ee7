//! Starting up, the gateway, and the bot's health.

mod application;
mod bot;
pub mod checkup;
mod gateway;
mod monitor;
mod socket;

pub use self::{bot::Bot, gateway::Shards, monitor::Metrics};
