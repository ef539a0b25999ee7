//! The reply to an interaction, as its first response or after a deferral.

use std::time::Duration;

use serenity::all::{
    CreateAutocompleteResponse, CreateInteractionResponse, CreateInteractionResponseMessage, CreateModal,
    MessageFlags,
};

use super::{Failure, Post, Sent, lobby_message::LobbyEdit};
use crate::{
    audience::{Audience, Destination, Style},
    discord::{
        App,
        request::{Asked, Request},
        snowflake,
    },
    game::{GameId, Millis, Timestamp},
    service::{Opening, Shown},
    text::say,
};

pub enum Reply {
    Private(Post),
    Public(Post),
    /// Replaces the message that the pressed button is on.
    Update(Post),
    /// Like `Update`, for the message of a lobby, which other players may be replacing at the same time.
    Lobby(LobbyEdit),
    /// The public message that opens a game.
    Start(Post, Box<Opening>, Audience),
    /// The public message that offers a sprint as a challenge.
    Challenge(Post, GameId, Style),
    /// Private messages, each with a file to save. Serenity cannot put two files into one message. The reply is always
    /// deferred, because an upload may take longer than Discord allows for a first response.
    Download(Vec<Post>),
    Form(CreateModal),
    Suggestions(CreateAutocompleteResponse),
    /// Sends no message, because what the bot posts in the channel next is enough of an answer.
    Silent,
}

/// What Discord shows until a deferred reply comes.
#[derive(Clone, Copy, PartialEq)]
enum Deferral {
    /// Everyone sees a message that says the bot is thinking. That message cannot be made private later.
    Public,
    Private,
    /// Discord shows nothing. The reply to a button can then still be public, private or an update.
    Unseen,
}

impl Reply {
    pub fn private(text: String) -> Self {
        Self::Private(Post::new(text))
    }
}

pub struct Responder<'a> {
    app: &'a App,
    request: &'a Request,
    /// How the interaction was deferred, if it was, and when that was by the host's clock.
    deferred: Option<(Deferral, Millis)>,
    /// When a deferred message got its content. The timestamp in the message's id is earlier, from the deferral.
    filled_at: Option<Millis>,
    /// The length of the ban, if one kept the deferral from being sent. The interaction expires before the ban ends.
    banned_for: Option<Duration>,
}

impl<'a> Responder<'a> {
    pub fn new(app: &'a App, request: &'a Request) -> Self {
        Self { app, request, deferred: None, filled_at: None, banned_for: None }
    }

    /// Tells Discord that the reply will come later. `is_public` is true for a command whose reply the whole channel
    /// sees.
    pub async fn defer(&mut self, is_public: bool) {
        let deferral = match &self.request.asked {
            Asked::Suggestions(_) => return,
            Asked::Command(..) if is_public => Deferral::Public,
            Asked::Command(..) => Deferral::Private,
            _ => Deferral::Unseen,
        };
        self.defer_as(deferral).await;
    }

    /// Tells the player of a deferred interaction that the database keeps it waiting. For a command, the reply will
    /// replace this notice.
    pub async fn tell_of_stall(&self) {
        let (rest, Request { token, language, .. }) = (&self.app.rest, self.request);
        let notice = Post::new(say!(language, "trouble-stalled"));
        let sent = match self.deferred.filter(|_| self.banned_for.is_none()) {
            Some((Deferral::Unseen, _)) => rest.follow_up(token, &notice.private()).await,
            Some(_) => rest.edit_reply(token, &notice).await,
            None => return,
        };
        let _ = sent.inspect_err(|failure| failure.log("tell of a stalled database"));
    }

    async fn defer_as(&mut self, deferral: Deferral) {
        let thinking = CreateInteractionResponseMessage::new();
        let response = match deferral {
            Deferral::Public => CreateInteractionResponse::Defer(thinking),
            Deferral::Private => CreateInteractionResponse::Defer(thinking.ephemeral(true)),
            Deferral::Unseen => CreateInteractionResponse::Acknowledge,
        };
        self.deferred = Some((deferral, self.app.service.clock.host_now()));
        match self.respond(response).await {
            Ok(_) => {}
            Err(Failure::Paused(wait)) => self.banned_for = Some(wait),
            Err(failure) => failure.log("defer an interaction"),
        }
    }

    /// Sends the reply. Returns the new message, if there is one and Discord's response identified it.
    pub async fn send(&mut self, reply: &Reply) -> Result<Option<Sent>, Failure> {
        let Request { token, language, .. } = self.request;
        if matches!(reply, Reply::Download(_)) && self.deferred.is_none() {
            self.defer_as(Deferral::Private).await;
        }
        if let Some(wait) = self.banned_for {
            return Err(Failure::Paused(wait));
        }
        match (reply, self.deferred) {
            (Reply::Private(post), _) => self.send_privately(post).await,
            (Reply::Public(post), _) => self.send_message(post, false).await,
            (Reply::Start(post, ..) | Reply::Challenge(post, ..), _) => self.send_message(post, true).await,
            (Reply::Download(posts), _) => self.send_download(posts).await,
            (Reply::Update(post), _) => self.send_update(post).await,
            (Reply::Lobby(edit), _) => {
                edit.begin();
                let sent = self.send_update(&edit.post).await;
                while let Some(newest) = edit.next_correction() {
                    let _ = self
                        .app
                        .rest
                        .edit_reply(token, &newest)
                        .await
                        .inspect_err(|failure| failure.log("correct a lobby"));
                }
                sent
            }
            (Reply::Silent, None) => self.respond(CreateInteractionResponse::Acknowledge).await,
            (Reply::Silent, Some(_)) => Ok(None),
            (Reply::Form(form), None) => self.respond(CreateInteractionResponse::Modal(form.clone())).await,
            (Reply::Suggestions(choices), None) => {
                self.respond(CreateInteractionResponse::Autocomplete(choices.clone())).await
            }
            // A form must be the first response, so the player has to press again.
            (Reply::Form(_) | Reply::Suggestions(_), Some(_)) => {
                self.send_privately(&Post::new(say!(language, "trouble-slow"))).await
            }
        }
    }

    async fn send_update(&self, post: &Post) -> Result<Option<Sent>, Failure> {
        let (rest, Request { id, token, pressed, .. }) = (&self.app.rest, self.request);
        match self.deferred {
            None => rest.respond_with_update(*id, token, post, pressed.has_files).await.map(|()| None),
            Some(_) => rest.edit_reply(token, post).await.map(|_| None),
        }
    }

    async fn send_download(&mut self, posts: &[Post]) -> Result<Option<Sent>, Failure> {
        let Some((first, others)) = posts.split_first() else { return Ok(None) };
        let (rest, Request { token, language, .. }) = (&self.app.rest, self.request);
        let trouble = Post::new(say!(language, "trouble-upload")).private();
        let is_worth_telling =
            |sent: &Result<_, Failure>| sent.as_ref().is_err_and(|it| !it.is_dead_interaction());
        let mut sent = self.send_privately(first).await;
        if is_worth_telling(&sent) {
            let _ = self.send_privately(&trouble).await;
            return sent;
        }
        for post in others {
            if sent.is_ok() {
                sent = rest.follow_up(token, post).await;
            }
        }
        if is_worth_telling(&sent) {
            let _ = rest.follow_up(token, &trouble).await;
        }
        sent
    }

    /// Every private reply goes through here, so that none can end up in a public deferral.
    async fn send_privately(&mut self, post: &Post) -> Result<Option<Sent>, Failure> {
        let (rest, Request { token, language, .. }) = (&self.app.rest, self.request);
        // A download is private already, and too large to copy without need.
        let post = if post.is_private { post } else { &post.clone().private() };
        if !matches!(self.deferred, Some((Deferral::Public, _))) {
            return self.send_message(post, false).await;
        }
        // Discord would put a follow-up into a public deferral that is still empty. So the deferral is filled with a
        // placeholder first, and deleted afterwards.
        rest.edit_reply(token, &Post::new(say!(language, "reply-in-private"))).await?;
        let sent = rest.follow_up(token, post).await;
        let _ = rest.delete_reply(token).await;
        sent
    }

    /// Sends the reply as a new message. If `names_message` is true, Discord is asked to return the message that a
    /// first response creates.
    async fn send_message(&mut self, post: &Post, names_message: bool) -> Result<Option<Sent>, Failure> {
        let (rest, clock, Request { id, token, .. }) =
            (&self.app.rest, &self.app.service.clock, self.request);
        let asked = clock.host_now();
        let sent = match self.deferred {
            None => rest.respond_with_message(*id, token, post, names_message).await?,
            Some((Deferral::Unseen, _)) => rest.follow_up(token, post).await?,
            Some(_) => rest.edit_reply(token, post).await?,
        };
        // Discord created the message between the first request and now. Its timestamp therefore gives a lower and an
        // upper bound for the error of the host's clock.
        if let Some(Timestamp { at, .. }) = sent.map(|sent| snowflake::timestamp(sent.id.into())) {
            clock.measured(self.deferred.map_or(asked, |(_, deferred_at)| deferred_at), at..=at, true);
        }
        self.filled_at = self.deferred.filter(|_| self.is_first_response()).map(|_| asked + clock.offset());
        Ok(sent)
    }

    /// Finds out which message a reply became, and who can see it. `sent` is the result of `send`. Even a reply that
    /// seemed to fail may have gone through, so it is read back from Discord if necessary.
    pub async fn find_message(&self, sent: &Result<Option<Sent>, Failure>) -> Option<Shown> {
        let Request { caller, token, .. } = self.request;
        let Sent { id, flags } = match sent {
            Ok(Some(sent)) => *sent,
            Err(Failure::Paused(_)) => return None,
            _ if !self.is_first_response() => return None,
            _ => {
                // A reply without buttons is not the game's message. It is an empty deferral, or an error message from
                // another process.
                let reply =
                    self.app.rest.read_reply(token).await.ok().filter(|it| !it.components.is_empty())?;
                Sent { id: reply.id, flags: reply.flags }
            }
        };
        let timestamp = snowflake::timestamp(id.into());
        Some(Shown {
            message: Timestamp { at: timestamp.at.max(self.filled_at.unwrap_or(0)), ..timestamp },
            via: match self.is_first_response() {
                true => Destination::Token(token.clone()),
                false => Destination::Channel(caller.place.channel()),
            },
            only_to: flags.filter(|flags| flags.contains(MessageFlags::EPHEMERAL)).map(|_| caller.player.id),
        })
    }

    /// Returns true if a new message would be the interaction's first response. The bot edits only that response
    /// through the token.
    pub fn is_first_response(&self) -> bool {
        !matches!(self.deferred, Some((Deferral::Unseen, _)))
    }

    async fn respond(&self, response: CreateInteractionResponse) -> Result<Option<Sent>, Failure> {
        self.app.rest.respond(self.request.id, &self.request.token, &response).await.map(|()| None)
    }
}
