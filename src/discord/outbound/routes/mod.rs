//! One function for each request that the bot makes to Discord's API. They use Serenity's routes and builders.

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

/// The fields that the bot needs from a message that it has sent. Serenity's `Message` is not used, because it fails to
/// parse if any of its other fields is missing or unexpected.
#[derive(Clone, Copy, Deserialize)]
pub struct Sent {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

impl Rest {
    /// Sends `post`, which `build` turns into the request's body. If Discord may have refused the message because of
    /// its picture or embed, it is sent again without them.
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
