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
    /// By the host's clock.
    deferred_at: Option<Millis>,
    /// A deferred message has its id from before it had any content.
    filled_at: Option<Millis>,
}

impl<'a> Responder<'a> {
    pub fn new(app: &'a App, request: &'a Request) -> Self {
        Self { app, request, deferred_at: None, filled_at: None }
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
        self.deferred_at = Some(self.app.service.clock.host_now());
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
            Reply::Silent if self.deferred_at.is_some() => return Ok(None),
            // A form must be the first response, so the player has to press again.
            _ if self.deferred_at.is_some() => {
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
        let clock = &self.app.service.clock;
        let asked = clock.host_now();
        let message = match self.deferred_at {
            None => {
                rest.respond(
                    self.request.visit.stamp.id,
                    token,
                    kind,
                    post,
                    matches!(reply, Reply::Start(..)),
                )
                .await?
            }
            Some(_) if kind == UPDATE || self.is_command() => rest.edit_original(token, post).await?,
            Some(_) => rest.follow_up(token, post).await?,
        };
        // A new message was made since the first request, which bounds Discord's time from both sides.
        if let Some(Stamp { at, .. }) =
            message.filter(|_| kind == MESSAGE).map(|message| snowflake::stamp(message.0))
        {
            clock.measured(self.deferred_at.unwrap_or(asked), at..=at, true);
        }
        self.filled_at = self.deferred_at.filter(|_| self.is_command()).map(|_| asked + clock.offset());
        Ok(message)
    }

    /// When a reply showed, and the way to edit it. One that seemed to fail may have gone through.
    pub async fn find_message(
        &self,
        sent: &Result<Option<MessageId>, Failure>,
    ) -> Option<(Stamp, Destination)> {
        let (Request { visit, token, .. }, is_original) =
            (self.request, self.deferred_at.is_none() || self.is_command());
        let MessageId(id) = match sent {
            Ok(Some(message)) => *message,
            _ if !is_original => return None,
            _ => {
                let original = self.app.rest.original(token).await.ok()?;
                // One without buttons is a deferral, or another process's excuse.
                message_id(&original).filter(|_| original["components"][0].is_object())?
            }
        };
        let via = if is_original {
            Destination::Token(token.clone())
        } else {
            Destination::Channel(visit.place.channel())
        };
        Some((Stamp { at: snowflake::stamp(id).at.max(self.filled_at.unwrap_or(0)), id }, via))
    }

    fn is_command(&self) -> bool {
        matches!(self.request.asked, Asked::Command(_))
    }

    async fn send_plain(&self, response: impl serde::Serialize) -> Result<Option<MessageId>, Failure> {
        let Request { visit, token, .. } = self.request;
        self.app.rest.respond_with(visit.stamp.id, token, json!(response)).await.map(|()| None)
    }
}
