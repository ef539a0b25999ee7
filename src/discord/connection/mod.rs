//! Starting up, the gateway, and the bot's health.

mod application;
mod bot;
pub mod checkup;
mod gateway;
mod logins;
mod monitor;
mod relay;
mod session;
mod shard;
mod socket;

pub use self::{bot::Bot, gateway::Shards, monitor::Metrics};
