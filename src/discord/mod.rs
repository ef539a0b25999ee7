//! The front end for Discord, and the only user of Serenity.

mod button;
mod connection;
mod inbound;
mod outbound;
mod permissions;
mod snowflake;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

pub use connection::Bot;

use self::{
    connection::{Metrics, Shards},
    outbound::Rest,
};
use crate::{
    audience::Mail,
    game::{MessageId, Place, Round, Stamp},
    service::{
        Error, Heard, Service, Typed,
        background::{Fault, Front, History},
    },
};

/// All that the bot's tasks share.
struct App {
    service: Service,
    rest: Rest,
    metrics: Arc<Metrics>,
    shards: Shards,
    has_message_content: AtomicBool,
}

impl Front for App {
    fn service(&self) -> &Service {
        &self.service
    }

    fn serves(&self, place: Place) -> bool {
        self.shards.hear(place)
    }

    /// Direct messages need no intent.
    fn reads(&self, place: Place) -> bool {
        !place.is_in_server() || self.has_message_content.load(Ordering::Relaxed)
    }

    async fn send(&self, place: Place, mail: &Mail) -> Result<Option<Stamp>, Fault> {
        Ok(outbound::mail::send(self, place, mail).await?)
    }

    async fn read_back(
        &self,
        place: Place,
        round: &Round,
        after: Option<MessageId>,
    ) -> Result<History, Fault> {
        Ok(inbound::history::read(self, place, round, after).await?)
    }

    fn respond(self: &Arc<Self>, typed: &Typed, heard: &Heard) {
        outbound::verdict::mark(self, typed.stamp, heard);
        outbound::verdict::explain(self, typed, heard);
    }

    fn database_failed(&self, error: &Error) {
        self.metrics.database_failed(error);
    }
}
