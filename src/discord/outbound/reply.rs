//! The reply to an interaction, as its first response or after a deferral.

use serde_json::json;
use serenity::all::{CreateAutocompleteResponse, CreateInteractionResponse, CreateModal, MessageFlags};
use tracing::warn;

use super::{Failure, Post, message_id};
use crate::{
    audience::{Audience, Destination},
    discord::{
        App,
        inbound::request::{Asked, Request},
        snowflake,
    },
    game::{MessageId, Millis, Stamp},
    service::Opening,
    text::say,
};

const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;

pub enum Reply {
    Private(Post),
    Public(Post),
    /// Replaces the message that the button sits on.
    Update(Post),
    /// The public message that opens a game.
    Start(Post, Box<Opening>, Audience),
    Form(CreateModal),
    Suggestions(CreateAutocompleteResponse),
    /// What follows in the channel is answer enough.
    Silent,
}

impl Reply {
    pub fn private(text: String) -> Self {
        Self::Private(Post::new(text))
    }
}

pub struct Responder<'a> {
    app: &'a App,
    request: &'a Request,
    is_deferred: bool,
    /// A deferred message has its id from before it had any content.
    filled_at: Option<Millis>,
}

impl<'a> Responder<'a> {
    pub fn new(app: &'a App, request: &'a Request) -> Self {
        Self { app, request, is_deferred: false, filled_at: None }
    }

    /// A deferred command's privacy is fixed now. A button's reply can follow in any form.
    pub async fn defer(&mut self) {
        let body = match &self.request.asked {
            Asked::Suggestions(_) => return,
            Asked::Command(Ok(command)) if command.is_public() => json!({ "type": DEFERRED_MESSAGE }),
            Asked::Command(_) => {
                json!({ "type": DEFERRED_MESSAGE, "data": { "flags": MessageFlags::EPHEMERAL } })
            }
            _ => json!({ "type": DEFERRED_UPDATE }),
        };
        self.is_deferred = true;
        if let Err(failure) = self.send_plain(body).await {
            warn!("could not defer an interaction: {failure}");
        }
    }

    /// Gives the new message's id, if Discord named it.
    pub async fn send(&mut self, reply: &Reply) -> Result<Option<MessageId>, Failure> {
        let (rest, token) = (&self.app.rest, &self.request.token);
        let (kind, post) = match reply {
            Reply::Private(post) => (MESSAGE, &post.clone().private()),
            Reply::Public(post) | Reply::Start(post, ..) => (MESSAGE, post),
            Reply::Update(post) => (UPDATE, post),
            Reply::Silent if self.is_deferred => return Ok(None),
            // A form must be the first response, so the player has to press again.
            _ if self.is_deferred => {
                (MESSAGE, &Post::new(say!(self.request.language, "trouble-slow")).private())
            }
            Reply::Silent => return self.send_plain(CreateInteractionResponse::Acknowledge).await,
            Reply::Form(form) => {
                return self.send_plain(CreateInteractionResponse::Modal(form.clone())).await;
            }
            Reply::Suggestions(choices) => {
                return self.send_plain(CreateInteractionResponse::Autocomplete(choices.clone())).await;
            }
        };
        if self.is_deferred && (kind == UPDATE || self.is_command()) {
            self.filled_at = Some(self.app.service.now());
            return rest.edit_original(token, post).await;
        } else if self.is_deferred {
            return rest.follow_up(token, post).await;
        }
        let (clock, names_message) = (&self.app.service.clock, matches!(reply, Reply::Start(..)));
        let asked = clock.host_now();
        let message = rest.respond(self.request.visit.stamp.id, token, kind, post, names_message).await?;
        if let Some(Stamp { at, .. }) = message.map(|message| snowflake::stamp(message.0)) {
            clock.measured(asked, at..=at, true);
        }
        Ok(message)
    }

    /// When a reply showed, and the way to edit it. One that seemed to fail may have gone through.
    pub async fn find_message(
        &self,
        sent: &Result<Option<MessageId>, Failure>,
    ) -> Option<(Stamp, Destination)> {
        let (Request { visit, token, .. }, is_original) =
            (self.request, !self.is_deferred || self.is_command());
        let MessageId(id) = match sent {
            Ok(Some(message)) => *message,
            _ if !is_original => return None,
            _ => {
                let original = self.app.rest.original(token).await.ok()?;
                // A deferral leaves an empty one.
                message_id(&original).filter(|_| original["content"] != "")?
            }
        };
        let via = if is_original {
            Destination::Token(token.clone())
        } else {
            Destination::Channel(visit.place.channel())
        };
        Some((Stamp { at: self.filled_at.unwrap_or(snowflake::stamp(id).at), id }, via))
    }

    fn is_command(&self) -> bool {
        matches!(self.request.asked, Asked::Command(_))
    }

    async fn send_plain(&self, response: impl serde::Serialize) -> Result<Option<MessageId>, Failure> {
        let Request { visit, token, .. } = self.request;
        self.app.rest.respond_with(visit.stamp.id, token, json!(response)).await.map(|()| None)
    }
}
