//! Each thing that the bot asks of Discord's API.

use std::time::Duration;

use reqwest::Method;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Failure, Post, Rest,
    limiter::Kind,
    rest::{Call, Pace},
};
use crate::{
    audience::Token,
    discord::wire,
    game::{ChannelId, MessageId, Millis, PlayerId, RoleId, ServerId},
};

pub const HISTORY_PAGE: usize = 100;
/// A player is waiting for the answer to a look-up.
const LOOK_UP_PATIENCE: Duration = Duration::from_secs(1);

type Result<T> = std::result::Result<T, Failure>;

pub fn message_id(message: &Value) -> Option<MessageId> {
    message["id"].as_str()?.parse().ok().map(MessageId)
}

impl Rest {
    /// For start-up and the doctor. Also gives Discord's time, to the second.
    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<(T, Option<Millis>)> {
        let response = self.send(&Call::new(Method::GET, path.to_owned(), Pace::Free)).await?;
        let date = response.date;
        Ok((response.decode()?, date))
    }

    /// An entry-point command, which Discord makes for an Activity, must be sent back with the bot's own.
    pub async fn register(&self, mut commands: Vec<Value>) -> Result<()> {
        const ENTRY_POINT: u8 = 4;
        let path = format!("/applications/{}/commands", self.application);
        let put = |commands: &[Value]| Call {
            body: Some(commands.into()),
            ..Call::new(Method::PUT, path.clone(), Pace::Free)
        };
        match self.send(&put(&commands)).await {
            Err(failure) if failure.misses_entry_point() => {
                let (registered, _): (Vec<Value>, _) =
                    self.get(&format!("{path}?with_localizations=true")).await?;
                commands.extend(registered.into_iter().filter(|command| command["type"] == ENTRY_POINT));
                self.send(&put(&commands)).await.map(drop)
            }
            sent => sent.map(drop),
        }
    }

    /// Sends a message in the body that `wrap` makes of it. Where its picture or embed is refused, it goes plain.
    async fn send_post(&self, call: Call<'_>, post: &Post, wrap: impl Fn(Value) -> Value) -> Result<Value> {
        let with_file = Call { body: Some(wrap(post.to_json())), file: post.file.as_ref(), ..call.clone() };
        let sent = match self.send(&with_file).await {
            Err(failure)
                if failure.may_be_for_its_look() && (post.has_picture() || post.colour.is_some()) =>
            {
                let plain = post.plain();
                self.send(&Call { body: Some(wrap(plain.to_json())), file: plain.file.as_ref(), ..call })
                    .await
            }
            sent => sent,
        };
        Ok(sent?.body)
    }

    /// Posts once for each nonce. With `patience`, the message is one that can be done without.
    pub async fn post(
        &self,
        channel: ChannelId,
        post: &Post,
        nonce: i64,
        patience: Option<Duration>,
    ) -> Result<Option<MessageId>> {
        let key = (Kind::Post, channel.0);
        let pace = patience.map_or(Pace::Needed(key), |patience| Pace::Optional(key, patience));
        let once = |mut body: Value| {
            (body["nonce"], body["enforce_nonce"]) = (nonce.to_string().into(), true.into());
            body
        };
        let call = Call::new(Method::POST, format!("/channels/{channel}/messages"), pace);
        Ok(message_id(&self.send_post(call, post, once).await?))
    }

    /// The message keeps its picture, as the edit does not name any files.
    pub async fn edit(&self, channel: ChannelId, message: MessageId, post: &Post) -> Result<()> {
        let (path, pace) =
            (format!("/channels/{channel}/messages/{message}"), Pace::Needed((Kind::Edit, channel.0)));
        self.send_post(Call::new(Method::PATCH, path, pace), post, |body| body).await.map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        let (path, pace) =
            (format!("/channels/{channel}/messages/{message}"), Pace::Needed((Kind::Delete, channel.0)));
        self.send(&Call::new(Method::DELETE, path, pace)).await.map(drop)
    }

    /// Adds a reaction with `PUT`, or takes it off with `DELETE`.
    pub async fn react(
        &self,
        method: Method,
        channel: ChannelId,
        message: MessageId,
        emoji: &str,
        patience: Duration,
    ) -> Result<()> {
        let path = format!("/channels/{channel}/messages/{message}/reactions/{emoji}/@me");
        self.send(&Call::new(method, path, Pace::Optional((Kind::React, channel.0), patience)))
            .await
            .map(drop)
    }

    /// The page of messages that follows `after`.
    pub async fn history(&self, channel: ChannelId, after: MessageId) -> Result<Vec<Value>> {
        let path = format!("/channels/{channel}/messages?after={after}&limit={HISTORY_PAGE}");
        self.send(&Call::new(Method::GET, path, Pace::Needed((Kind::History, channel.0)))).await?.decode()
    }

    /// The first response to an interaction. Gives the message that it made if `names_message`.
    pub async fn respond(
        &self,
        interaction: i64,
        token: &Token,
        kind: u8,
        post: &Post,
        names_message: bool,
    ) -> Result<Option<MessageId>> {
        let mut call = Self::callback(interaction, token);
        call.path += if names_message { "?with_response=true" } else { "" };
        let wrap = |data| Value::from_iter([("type", kind.into()), ("data", data)]);
        let answer = self.send_post(call, post, wrap).await?;
        Ok(message_id(&answer["resource"]["message"]))
    }

    /// A first response that is no message.
    pub async fn respond_with(&self, interaction: i64, token: &Token, body: Value) -> Result<()> {
        self.send(&Call { body: Some(body), ..Self::callback(interaction, token) }).await.map(drop)
    }

    fn callback<'a>(interaction: i64, token: &Token) -> Call<'a> {
        Call::new(Method::POST, format!("/interactions/{interaction}/{}/callback", token.secret), Pace::Free)
    }

    fn original_path(&self, token: &Token) -> String {
        format!("/webhooks/{}/{}/messages/@original", self.application, token.secret)
    }

    pub async fn original(&self, token: &Token) -> Result<Value> {
        Ok(self.get(&self.original_path(token)).await?.0)
    }

    /// Fills or edits the first response to an interaction, which keeps the privacy that it has.
    pub async fn edit_original(&self, token: &Token, post: &Post) -> Result<Option<MessageId>> {
        let without_flags = |mut body: Value| {
            body.as_object_mut().map(|body| body.remove("flags"));
            body
        };
        let call = Call::new(Method::PATCH, self.original_path(token), Pace::Free);
        Ok(message_id(&self.send_post(call, post, without_flags).await?))
    }

    /// A follow-up has no nonce, so it is sent at most once.
    pub async fn follow_up(&self, token: &Token, post: &Post) -> Result<Option<MessageId>> {
        let call =
            Call::new(Method::POST, format!("/webhooks/{}/{}", self.application, token.secret), Pace::Once);
        Ok(message_id(&self.send_post(call, post, |body| body).await?))
    }

    async fn look_up<T: DeserializeOwned>(
        &self,
        method: Method,
        kind: Kind,
        id: i64,
        path: String,
    ) -> Result<T> {
        self.send(&Call::new(method, path, Pace::Optional((kind, id), LOOK_UP_PATIENCE))).await?.decode()
    }

    pub async fn member(&self, server: ServerId, user: PlayerId) -> Result<wire::Member> {
        self.look_up(Method::GET, Kind::Member, server.0, format!("/guilds/{server}/members/{user}")).await
    }

    pub async fn roles(&self, server: ServerId) -> Result<Vec<wire::Role>> {
        self.look_up(Method::GET, Kind::Roles, server.0, format!("/guilds/{server}/roles")).await
    }

    /// The same, for work that can wait for its turn.
    pub async fn roles_in_turn(&self, server: ServerId) -> Result<Vec<wire::Role>> {
        let pace = Pace::Needed((Kind::Roles, server.0));
        self.send(&Call::new(Method::GET, format!("/guilds/{server}/roles"), pace)).await?.decode()
    }

    pub async fn set_role(
        &self,
        server: ServerId,
        user: PlayerId,
        role: RoleId,
        is_given: bool,
    ) -> Result<()> {
        let (method, path) = (
            if is_given { Method::PUT } else { Method::DELETE },
            format!("/guilds/{server}/members/{user}/roles/{role}"),
        );
        self.send(&Call::new(method, path, Pace::Needed((Kind::GiveRole, server.0)))).await.map(drop)
    }

    pub async fn owner(&self, server: ServerId) -> Result<PlayerId> {
        #[derive(Deserialize)]
        struct Owned {
            owner_id: wire::Id,
        }
        let found: Owned =
            self.look_up(Method::GET, Kind::Server, server.0, format!("/guilds/{server}")).await?;
        Ok(PlayerId(found.owner_id.0))
    }

    pub async fn channel(&self, channel: ChannelId) -> Result<wire::Channel> {
        self.look_up(Method::GET, Kind::Channel, channel.0, format!("/channels/{channel}")).await
    }

    pub async fn join_thread(&self, thread: ChannelId) -> Result<Value> {
        self.look_up(Method::PUT, Kind::Join, thread.0, format!("/channels/{thread}/thread-members/@me"))
            .await
    }
}
