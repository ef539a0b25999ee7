//! Requests for the messages of a channel.

use std::time::Duration;

use serde_json::Value;
use serenity::{
    all::{Message, Nonce, ReactionType},
    http::{LightMethod, Route},
};

use super::{Call, Post, Rest, Result, Sent};
use crate::{
    discord::{
        lenient::{self, Unreadable},
        outbound::{buckets::Kind, limiter::Pace},
    },
    game::{ChannelId, MessageId},
};

pub const HISTORY_PAGE: usize = 100;

fn message_route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel.into(), message_id: message.into() }
}

impl Rest {
    /// Posts a message. Discord ignores a repeat with the same `nonce`. If `patience` is given, the message is
    /// optional, and is dropped unless the rate limits admit it within that time.
    pub async fn post(
        &self,
        channel: ChannelId,
        post: &Post,
        nonce: i64,
        patience: Option<Duration>,
    ) -> Result<Option<Sent>> {
        let key = (Kind::Post, channel.0);
        let pace = patience.map_or(Pace::Needed(key), |patience| Pace::Optional(key, patience));
        let call = Call::new(LightMethod::Post, Route::ChannelMessages { channel_id: channel.into() }, pace);
        let once = |post: &Post| {
            post.as_message(channel).nonce(Nonce::String(nonce.to_string())).enforce_nonce(true)
        };
        Ok(self.send_post(call, post, once).await?.decode().ok())
    }

    /// Edits a message. The message keeps its picture, because the edit does not list any files.
    pub async fn edit(&self, channel: ChannelId, message: MessageId, post: &Post) -> Result<()> {
        let call = Call::new(
            LightMethod::Patch,
            message_route(channel, message),
            Pace::Needed((Kind::Edit, channel.0)),
        );
        self.send_post(call, post, Post::as_edit).await.map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        let pace = Pace::Needed((Kind::Delete, channel.0));
        self.send(Call::new(LightMethod::Delete, message_route(channel, message), pace)).await.map(drop)
    }

    /// Adds the bot's reaction to a message if `is_added` is true, and removes it otherwise.
    pub async fn set_reaction(
        &self,
        (channel, message): (ChannelId, MessageId),
        emoji: char,
        is_added: bool,
        patience: Duration,
    ) -> Result<()> {
        let (method, kind) =
            if is_added { (LightMethod::Put, Kind::React) } else { (LightMethod::Delete, Kind::Unreact) };
        let reaction = &ReactionType::from(emoji).as_data();
        let route = Route::ChannelMessageReactionMe {
            channel_id: channel.into(),
            message_id: message.into(),
            reaction,
        };
        self.send(Call::new(method, route, Pace::Optional((kind, channel.0), patience))).await.map(drop)
    }

    /// Fetches the page of messages that follows `after`. A message that cannot be parsed becomes an error in the list,
    /// and the others are still returned.
    pub async fn history(
        &self,
        channel: ChannelId,
        after: MessageId,
    ) -> Result<Vec<std::result::Result<Message, Unreadable>>> {
        let route = Route::ChannelMessages { channel_id: channel.into() };
        let call = Call::new(LightMethod::Get, route, Pace::Needed((Kind::History, channel.0)))
            .with_query(vec![("after", after.to_string()), ("limit", HISTORY_PAGE.to_string())]);
        let response = self.send(call).await?;
        // Parsing the whole page strictly is far cheaper than the lenient parsing below, and nearly always works.
        if let Ok(page) = response.decode::<Vec<Message>>() {
            return Ok(page.into_iter().map(Ok).collect());
        }
        let page: Vec<Value> = response.decode()?;
        Ok(page.iter().map(|message| lenient::MESSAGE.parse(message)).collect())
    }
}
