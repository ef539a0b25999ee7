//! Requests that reply to an interaction (a command, a button press or a form), using the interaction's token.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Deserialize;
use serde_json::json;
use serenity::{
    all::{CreateInteractionResponse, InteractionId, Message},
    http::{LightMethod, Route},
};

use super::{Call, Post, Rest, Result, Sent};
use crate::{
    audience::Token,
    discord::{
        lenient,
        outbound::{buckets::Kind, limiter::Pace},
    },
    game::MessageId,
};

/// The body that Discord returns if a request has the `with_response` parameter. Serenity has no type for it.
#[derive(Deserialize)]
struct Responded {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Sent,
}

fn callback(interaction_id: InteractionId, token: &Token) -> Call<'_> {
    Call::new(
        LightMethod::Post,
        Route::InteractionResponse { interaction_id, token: &token.secret },
        Pace::Prompt,
    )
}

fn pace(kind: Kind, token: &Token) -> Pace {
    Pace::Token((kind, BuildHasherDefault::<DefaultHasher>::new().hash_one(&token.secret).cast_signed()))
}

impl Rest {
    /// Sends a first response that is not a message, such as a form.
    pub async fn respond(
        &self,
        id: InteractionId,
        token: &Token,
        response: &CreateInteractionResponse,
    ) -> Result<()> {
        self.send(callback(id, token).with_body(response, None)).await.map(drop)
    }

    /// Sends a new message as the first response. Discord returns the message's id only if `names_message` is true.
    pub async fn respond_with_message(
        &self,
        id: InteractionId,
        token: &Token,
        post: &Post,
        names_message: bool,
    ) -> Result<Option<Sent>> {
        let mut call = callback(id, token);
        if names_message {
            call = call.with_query(vec![("with_response", true.to_string())]);
        }
        let response =
            self.send_post(call, post, |post| CreateInteractionResponse::Message(post.as_response())).await?;
        Ok(response.decode().ok().map(|Responded { resource }| resource.message))
    }

    /// Replaces the message whose button was pressed. `has_files` says whether that message has attachments. It keeps
    /// them, unless `post` has a file of its own.
    pub async fn respond_with_update(
        &self,
        id: InteractionId,
        token: &Token,
        post: &Post,
        has_files: bool,
    ) -> Result<()> {
        let update = |post: &Post| CreateInteractionResponse::UpdateMessage(post.as_response());
        if !has_files || post.file().is_some() {
            return self.send_post(callback(id, token), post, update).await.map(drop);
        }
        // Serenity always sends a list of attachments, and an empty list would remove the message's picture.
        let without_the_list = |post: &Post| {
            let mut body = json!(update(post));
            body["data"].as_object_mut().map(|data| data.remove("attachments"));
            body
        };
        self.send_post(callback(id, token), post, without_the_list).await.map(drop)
    }

    fn to_reply<'a>(&self, method: LightMethod, kind: Kind, token: &'a Token) -> Call<'a> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.application,
            token: &token.secret,
        };
        Call::new(method, route, pace(kind, token))
    }

    /// Fetches the message that the bot sent as its first response to an interaction.
    pub async fn read_reply(&self, token: &Token) -> Result<Message> {
        self.send(self.to_reply(LightMethod::Get, Kind::ReadReply, token))
            .await?
            .decode_leniently(&lenient::MESSAGE)
    }

    /// Edits the first response, or gives a deferred response its content. An edit cannot change whether the response
    /// is public or private.
    pub async fn edit_reply(&self, token: &Token, post: &Post) -> Result<Option<Sent>> {
        let call = self.to_reply(LightMethod::Patch, Kind::EditReply, token);
        Ok(self.send_post(call, post, Post::as_edited_reply).await?.decode().ok())
    }

    pub async fn delete_reply(&self, token: &Token) -> Result<()> {
        self.send(self.to_reply(LightMethod::Delete, Kind::DeleteReply, token)).await.map(drop)
    }

    pub async fn delete_follow_up(&self, token: &Token, message: MessageId) -> Result<()> {
        let route = Route::WebhookFollowupMessage {
            application_id: self.application,
            token: &token.secret,
            message_id: message.into(),
        };
        self.send(Call::new(LightMethod::Delete, route, pace(Kind::DeleteReply, token))).await.map(drop)
    }

    /// Sends another message after the first response. Such a message has no nonce by which Discord could ignore a
    /// duplicate, so it is not retried if it may have arrived.
    pub async fn follow_up(&self, token: &Token, post: &Post) -> Result<Option<Sent>> {
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: &token.secret };
        let mut call = Call::new(LightMethod::Post, route, pace(Kind::FollowUp, token));
        call.may_repeat = false;
        Ok(self.send_post(call, post, Post::as_follow_up).await?.decode().ok())
    }
}
