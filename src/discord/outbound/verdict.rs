//! The response to a typed message: a reaction, the reason for a mistake, or a tip. Each is sent from its own task, so
//! the game never waits for it.

use std::{sync::Arc, time::Duration};

use tracing::debug;

use super::Post;
use crate::{
    discord::App,
    game::{ChannelId, Judged, MessageId, Timestamp},
    service::{Typed, TypedVerdict},
    text::{Language, say},
};

const TICK: char = '✅';
const CROSS: char = '❌';
/// How long a tick, a cross and a reply may wait for the rate limits before they are dropped as stale.
const TICK_PATIENCE: Duration = Duration::from_secs(5);
const CROSS_PATIENCE: Duration = Duration::from_secs(2);
const REPLY_PATIENCE: Duration = Duration::from_secs(3);

struct Response<'a> {
    app: &'a App,
    typed: &'a Typed,
    heard: &'a TypedVerdict,
    language: Language,
}

pub fn respond(app: &Arc<App>, typed: &Typed, heard: &TypedVerdict) {
    if matches!(heard.judged, Judged::Chat | Judged::Wrong { nth: None, .. }) {
        return;
    }
    let (typed, heard) = (typed.clone(), heard.clone());
    app.spawn(|app| async move {
        let language = Language::of(heard.audience.language.as_deref());
        Response { app: &app, typed: &typed, heard: &heard, language }.give().await
    });
}

impl Response<'_> {
    async fn give(&self) {
        let Self { app, typed, heard, language } = *self;
        match &heard.judged {
            Judged::Right => {
                app.metrics.verdict("right");
                self.set_mark(TICK, true, TICK_PATIENCE).await;
                // The message was edited, so it may still have a cross from when it was wrong.
                if typed.timestamp.at != typed.sent_at {
                    self.set_mark(CROSS, false, TICK_PATIENCE).await;
                }
            }
            // A player's first mistake gets a reply with the reason instead of a cross, which saves a request.
            Judged::Wrong { mistake, nth } => {
                app.metrics.verdict("wrong");
                if *nth != Some(1) || !self.tell(language.wrong(mistake, heard.target)).await {
                    self.set_mark(CROSS, true, CROSS_PATIENCE).await;
                }
            }
            &Judged::Tip(tip) => _ = self.tell(language.tip(tip)).await,
            Judged::Spoiler => self.remove().await,
            Judged::WrongClaim | Judged::Chat => {}
        }
    }

    /// Adds the reaction to the player's message if `is_added` is true, and otherwise removes it.
    async fn set_mark(&self, emoji: char, is_added: bool, patience: Duration) {
        let (channel, message) = (self.heard.audience.place.channel(), MessageId(self.typed.timestamp.id));
        if self.heard.audience.abilities.marks()
            && let Err(failure) =
                self.app.rest.set_reaction((channel, message), emoji, is_added, patience).await
        {
            debug!("no reaction in channel {channel}: {failure}");
        }
    }

    /// Replies to the player's message. Returns true if the reply was sent.
    async fn tell(&self, text: String) -> bool {
        let Self { app, typed, heard, language } = *self;
        // Without Read Message History, Discord refuses a reply. A plain message with the player's name is sent then.
        let can_reply = heard.audience.abilities.history;
        let mut post = Post::new(if can_reply {
            text
        } else {
            format!("**{}**: {text}", language.player(&typed.player))
        });
        post.reply_to = can_reply.then_some(MessageId(typed.timestamp.id));
        reply(app, heard.audience.place.channel(), typed.timestamp, &post).await
    }

    async fn remove(&self) {
        let Self { app, typed, heard, language } = *self;
        let (place, author) = (heard.audience.place, typed.player.id);
        match app.rest.delete(place.channel(), MessageId(typed.timestamp.id)).await {
            Ok(()) => {
                let post = Post::new(say!(language, "verdict-removed", name = format!("<@{author}>")));
                reply(app, place.channel(), typed.timestamp, &post.pinging(Some(author))).await;
            }
            Err(failure) if failure.is_unknown_message() => {}
            Err(_) => {
                _ = app
                    .service
                    .spoiled(place, typed)
                    .await
                    .inspect_err(|error| app.metrics.database_failed(error))
            }
        }
    }
}

/// Posts a response to the message `to`, whose id is the nonce, so that at most one is posted. Returns true if it was
/// sent.
pub async fn reply(app: &App, channel: ChannelId, to: Timestamp, post: &Post) -> bool {
    let posted = app.rest.post(channel, post, to.id, Some(REPLY_PATIENCE)).await;
    posted.inspect_err(|failure| debug!("no reply in channel {channel}: {failure}")).is_ok()
}
