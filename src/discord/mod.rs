//! Commands, messages and delivery. The only user of Serenity.

mod bot;
mod button;
mod commands;
mod courier;
mod events;
mod gateway;
mod interaction;
mod jobs;
mod limiter;
mod monitor;
mod permissions;
mod post;
mod request;
mod rest;
mod scheduler;
mod timekeeper;
mod typed;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

pub use bot::Bot;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{game::Place, service::Service};

/// All that the bot's tasks share.
struct App {
    service: Service,
    rest: rest::Rest,
    metrics: Arc<monitor::Metrics>,
    application: serenity::all::ApplicationId,
    shards: gateway::Shards,
    has_message_content: AtomicBool,
    jobs: jobs::Running,
    /// The work in hand, which a shutdown waits for.
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl App {
    /// Whether answers that are typed here can be read. Direct messages always can.
    fn reads(&self, place: Place) -> bool {
        place.direct || self.has_message_content.load(Ordering::Relaxed)
    }
}
