//! The front end for Discord, and the only user of Serenity.

mod access;
mod button;
mod commands;
mod connection;
mod crown;
mod ids;
mod inbound;
mod input;
mod keypad_users;
mod lenient;
mod membership;
mod names;
mod network;
mod outbound;
mod pad;
mod panel_step;
mod permissions;
mod request;
mod roles;
mod snowflake;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use tracing::warn;

use self::{
    connection::{Metrics, Shards},
    keypad_users::KeypadUsers,
    membership::Membership,
    names::Names,
    outbound::{Failure, Rest, lobby_message::LobbyMessage},
};
use crate::{
    audience::{Abilities, Announcement, Mailbox, Outgoing},
    game::{ChannelId, GameId, MessageId, Place, Round, ServerId, Timestamp},
    service::{
        Error, Service, Typed, TypedVerdict,
        runtime::{
            front_end::{Fault, FrontEnd, History, JobError},
            shared::Shared,
        },
    },
};

pub use connection::{Bot, checkup};

/// The state that all of the bot's tasks share.
struct App {
    service: Service,
    rest: Rest,
    metrics: Arc<Metrics>,
    shards: Arc<Shards>,
    membership: Membership,
    names: Names,
    lobby_messages: Shared<GameId, LobbyMessage>,
    keypad_users: KeypadUsers,
    message_content: AtomicBool,
    takes_user_installs: bool,
}

impl App {
    fn has_message_content(&self) -> bool {
        self.message_content.load(Ordering::Relaxed)
    }

    /// Returns true if the bot can read every message that is typed in the place. In a server that needs the Message
    /// Content intent, but in a direct message it does not.
    fn reads(&self, place: Place) -> bool {
        matches!(place, Place::Direct(_)) || (place.is_in_server() && self.has_message_content())
    }

    /// Spawns a task that a shutdown will wait for.
    fn spawn<F: Future<Output = ()> + Send + 'static>(self: &Arc<Self>, work: impl FnOnce(Arc<Self>) -> F) {
        self.service.tasks.spawn(work(Arc::clone(self)));
    }
}

impl FrontEnd for App {
    fn service(&self) -> &Service {
        &self.service
    }

    fn serves(&self, server: Option<ServerId>) -> bool {
        self.shards.hear(server)
    }

    async fn send(
        self: &Arc<Self>,
        mailbox: Mailbox,
        outgoing: &Outgoing,
    ) -> Result<Option<Timestamp>, JobError> {
        let sent = outbound::announcements::send(self, mailbox, outgoing).await?;
        match (mailbox, &outgoing.announcement, sent) {
            (Mailbox::Place(place), Announcement::Deal(deal, _), Some(cards)) => {
                keypad_users::follow(self, place, deal, cards.at)
            }
            (Mailbox::Place(place), Announcement::Recount(_, deal, _), _) => {
                keypad_users::tell_of_last_call(self, place, deal)
            }
            _ => {}
        }
        Ok(sent)
    }

    async fn read_back(
        &self,
        place: Place,
        round: &Round,
        after: Option<MessageId>,
    ) -> Result<History, Fault> {
        Ok(inbound::history::read(self, place, round, after).await?)
    }

    async fn abilities_in(&self, server: ServerId, channel: ChannelId) -> Result<Option<Abilities>, Fault> {
        match membership::granted_in(self, server, channel).await {
            Err(failure) if failure.is_temporary() || matches!(failure, Failure::Dropped) => {
                Err(failure.into())
            }
            granted => {
                let abilities = granted.ok().and_then(|granted| granted.abilities());
                if abilities.is_none() {
                    warn!("the weekly match cannot be posted in channel {channel}");
                }
                Ok(abilities)
            }
        }
    }

    fn respond(self: &Arc<Self>, typed: &Typed, heard: &TypedVerdict) {
        outbound::verdict::respond(self, typed, heard);
    }

    fn database_failed(&self, error: &Error) {
        self.metrics.database_failed(error);
    }
}
