//! What timed jobs need from a front end such as Discord.

use std::sync::Arc;

use crate::{
    audience::{Abilities, Mailbox, Outgoing},
    game::{ChannelId, MessageId, Place, Round, ServerId, Timestamp},
    service::{Error, Heard, Service, Typed},
};

/// What the background needs of a front end.
pub trait FrontEnd: Send + Sync + 'static {
    fn service(&self) -> &Service;

    /// Whether this process looks after a server. `None` stands for all chats outside servers.
    fn serves(&self, server: Option<ServerId>) -> bool;

    /// Gives the stamp of the message, if it made a new one.
    fn send(
        &self,
        mailbox: Mailbox,
        outgoing: &Outgoing,
    ) -> impl Future<Output = Result<Option<Timestamp>, Fault>> + Send;

    /// The page of a place's messages that follows `after`, or else the round's start.
    fn read_back(
        &self,
        place: Place,
        round: &Round,
        after: Option<MessageId>,
    ) -> impl Future<Output = Result<History, Fault>> + Send;

    /// What the bot can do in a channel, unless it cannot post there.
    fn abilities_in(
        &self,
        server: ServerId,
        channel: ChannelId,
    ) -> impl Future<Output = Result<Option<Abilities>, Fault>> + Send;

    /// Gives the verdict on an answer that was read back.
    fn respond(self: &Arc<Self>, typed: &Typed, heard: &Heard);

    fn database_failed(&self, error: &Error);
}

/// A page of messages.
pub struct History {
    /// The message that shows the round's cards.
    pub cards: Option<Timestamp>,
    /// In the order of their stamps.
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
    NoAnswer,
    MayPass,
    /// This request will never succeed, though others may.
    Final,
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
    pub fn may_pass(&self) -> bool {
        matches!(self.kind, FaultKind::NoAnswer | FaultKind::MayPass)
    }
}
