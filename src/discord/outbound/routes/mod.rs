//! Each thing that the bot asks of Discord's API, by Serenity's routes and builders.

mod application;
mod channels;
mod interactions;
mod servers;

use serde::{Deserialize, Serialize};
use serenity::all::{MessageFlags, MessageId};

pub use self::channels::HISTORY_PAGE;
use super::{
    Failure, Post, Rest,
    rest::{Call, Response},
};

type Result<T> = std::result::Result<T, Failure>;

/// What is needed of a message that the bot has sent. Serenity's whole type would fail on any field that it dislikes.
#[derive(Clone, Copy, Deserialize)]
pub struct Sent {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

impl Rest {
    /// Sends a message in the body that `build` makes of it. Where its picture or embed is refused, it goes plain.
    async fn send_post<B: Serialize>(
        &self,
        call: Call<'_>,
        post: &Post,
        build: impl Fn(&Post) -> B,
    ) -> Result<Response> {
        let with = |post: &Post| call.clone().with_body(&build(post), post.file());
        match self.send(with(post)).await {
            Err(failure) if failure.may_be_for_its_look() && !post.is_plain() => {
                self.send(with(&post.plain())).await
            }
            sent => sent,
        }
    }
}
