//! Starting up, the gateway, and the bot's health.

mod bot;
mod gateway;
mod monitor;

pub use self::{bot::Bot, gateway::Shards, monitor::Metrics};
