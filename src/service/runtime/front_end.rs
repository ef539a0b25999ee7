//! What timed jobs need from a front end such as Discord.

use std::sync::Arc;

use crate::{
    audience::{Abilities, Mailbox, Outgoing},
    game::{ChannelId, MessageId, Place, Round, ServerId, Timestamp},
    service::{Error, Service, Typed, TypedVerdict},
};

/// The operations that background jobs ask a front end to perform.
pub trait FrontEnd: Send + Sync + 'static {
    fn service(&self) -> &Service;

    /// Whether this process looks after a server. `None` stands for all chats outside servers.
    fn serves(&self, server: Option<ServerId>) -> bool;

    /// Sends an announcement. Returns the message's timestamp if sending created a new message.
    fn send(
        self: &Arc<Self>,
        mailbox: Mailbox,
        outgoing: &Outgoing,
    ) -> impl Future<Output = Result<Option<Timestamp>, JobError>> + Send;

    /// Reads one page of a place's messages. The page starts after the message `after`, or at the start of the round if
    /// that is None.
    fn read_back(
        &self,
        place: Place,
        round: &Round,
        after: Option<MessageId>,
    ) -> impl Future<Output = Result<History, Fault>> + Send;

    /// Returns what the bot can do in a channel, or None if it cannot post there.
    fn abilities_in(
        &self,
        server: ServerId,
        channel: ChannelId,
    ) -> impl Future<Output = Result<Option<Abilities>, Fault>> + Send;

    /// Shows the player the verdict on an answer that was read back from the channel.
    fn respond(self: &Arc<Self>, typed: &Typed, heard: &TypedVerdict);

    fn database_failed(&self, error: &Error);
}

/// A page of messages.
pub struct History {
    /// The timestamp of the message that shows the round's cards, if that message is on this page.
    pub cards: Option<Timestamp>,
    /// The messages that might be answers, in the order of their timestamps.
    pub typed: Vec<Typed>,
    /// The page's last message, if more may follow it.
    pub more_after: Option<Timestamp>,
}

#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    pub kind: FaultKind,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The chat service could not be reached, or did not respond.
    NoAnswer,
    /// The request failed, but may succeed if it is tried again.
    Temporary,
    /// This request will never succeed, though others may.
    Final,
    /// The channel is gone, or the bot has lost access to it.
    PlaceLost,
}

/// Why a job must be tried again.
#[derive(Debug, thiserror::Error)]
pub enum JobError {
    #[error(transparent)]
    FrontEnd(#[from] Fault),
    #[error(transparent)]
    Service(#[from] Error),
}

impl Fault {
    /// Returns true if the failure may be temporary, so that the request is worth trying again.
    pub fn is_temporary(&self) -> bool {
        matches!(self.kind, FaultKind::NoAnswer | FaultKind::Temporary)
    }
}
