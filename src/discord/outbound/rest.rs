//! Requests to Discord: built by Serenity, paced by the limiter, and tried again if the fault may pass.

use std::{error::Error, sync::Arc, time::Duration};

use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use reqwest::{
    RequestBuilder,
    header::{AUTHORIZATION, DATE, USER_AGENT},
};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::{
    all::ApplicationId,
    constants::USER_AGENT as AGENT,
    http::{LightMethod, Request, Route},
};
use tokio::time::{Instant, sleep, timeout_at};

use super::{
    Post,
    limiter::{self, Key, Kind, Limiter},
};
use crate::{
    audience::Token,
    config::Config,
    discord::connection::Metrics,
    game::{ChannelId, MessageId, Millis},
    service::background::{Fault, FaultKind},
};

const TIMEOUT: Duration = Duration::from_secs(5);
/// An upload gets this much more time for each megabyte.
const TIME_PER_MEGABYTE: Duration = Duration::from_secs(5);
const RETRY_AFTER: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(400)];
/// Each 401 counts towards a ban of the host.
const AFTER_BAD_TOKEN: Duration = Duration::from_secs(60);
pub const HISTORY_PAGE: usize = 100;

const UNKNOWN_CHANNEL: i64 = 10003;
const UNKNOWN_SERVER: i64 = 10004;
const UNKNOWN_WEBHOOK: i64 = 10015;
const BAD_WEBHOOK_TOKEN: i64 = 50027;
const ARCHIVED_THREAD: i64 = 50083;
const LOCKED_THREAD: i64 = 160_005;
const BLOCKED_BY_USER: i64 = 90001;
const AUTOMOD: i64 = 200_000;

/// It never holds a URL, as an interaction's has its token in it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("no answer from Discord: {0}")]
    Unreachable(String),
    #[error("Discord answered {status} (code {code})")]
    Status { status: u16, code: i64 },
    #[error("dropped to stay within the rate limits")]
    Dropped,
}

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    base: Option<String>,
    /// Known once Discord has been asked.
    pub application: ApplicationId,
    pub limiter: Limiter,
    metrics: Arc<Metrics>,
}

/// How a request is paced.
#[derive(Clone, Copy)]
enum Pace {
    /// Interactions and start-up, which the global limit does not count or never meets.
    Free,
    Needed(Key),
    /// Dropped unless its turn comes within this time.
    Optional(Key, Duration),
}

impl Failure {
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Status { status: 401 | 408 | 429 | 500.., .. })
    }

    /// The bot may not do this here, whatever the message says.
    pub fn shuts_channel(&self) -> bool {
        match *self {
            Self::Status { code: AUTOMOD | BLOCKED_BY_USER, .. } => false,
            Self::Status { status, code } => {
                status == 403
                    || [UNKNOWN_CHANNEL, UNKNOWN_SERVER, ARCHIVED_THREAD, LOCKED_THREAD].contains(&code)
            }
            _ => false,
        }
    }

    pub fn is_dead_token(&self) -> bool {
        matches!(self, Self::Status { code: UNKNOWN_WEBHOOK | BAD_WEBHOOK_TOKEN, .. })
    }

    fn unreachable(error: &(dyn Error + 'static)) -> Self {
        let cause = std::iter::successors(Some(error), |&error| error.source()).last();
        Self::Unreachable(cause.map(ToString::to_string).unwrap_or_default())
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        let kind = match &failure {
            Failure::Unreachable(_) => FaultKind::NoAnswer,
            failure if failure.shuts_channel() => FaultKind::PlaceLost,
            failure if failure.may_pass() => FaultKind::MayPass,
            _ => FaultKind::Final,
        };
        Self { kind, cause: failure.to_string() }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::unreachable(&error.without_url())
    }
}

impl Rest {
    pub fn new(config: &Config, metrics: Arc<Metrics>) -> reqwest::Result<Self> {
        let client =
            reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).pool_max_idle_per_host(64);
        let client = if config.api_url.is_some() { client.no_proxy() } else { client };
        Ok(Self {
            client: client.build()?,
            authorization: config.authorization(),
            base: config.api_url.clone(),
            application: ApplicationId::default(),
            limiter: Limiter::new(config.requests_per_second),
            metrics,
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        decode(self.call(Request::new(route, LightMethod::Get)).await?)
    }

    /// The bot's application, and Discord's time to the second. Serenity knows only an older route to it.
    pub async fn application<T: DeserializeOwned>(&self) -> Result<(T, Option<Millis>), Failure> {
        let url =
            format!("{}/api/v10/applications/@me", self.base.as_deref().unwrap_or("https://discord.com"));
        let build =
            || Ok(self.client.get(&url).header(AUTHORIZATION, &self.authorization).header(USER_AGENT, AGENT));
        let (body, date) = self.send_paced(build, Pace::Free, 0).await?;
        Ok((decode(body)?, date))
    }

    /// A request that belongs to no channel.
    pub async fn call(&self, request: Request<'_>) -> Result<Value, Failure> {
        self.send(request, Pace::Free, 0).await
    }

    /// Like `call`, with a message's file.
    pub async fn call_with(&self, request: Request<'_>, body: &Value, post: &Post) -> Result<Value, Failure> {
        self.send(post.attach_to(request, body), Pace::Free, post.upload_size()).await
    }

    pub fn original<'a>(&self, token: &'a Token) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application, token: &token.secret }
    }

    /// Fills or edits the first response to an interaction, which keeps the privacy that it has.
    pub async fn edit_original(&self, token: &Token, post: &Post) -> Result<Option<MessageId>, Failure> {
        let mut body = post.to_json();
        body.as_object_mut().map(|body| body.remove("flags"));
        Ok(message_id(
            &self.call_with(Request::new(self.original(token), LightMethod::Patch), &body, post).await?,
        ))
    }

    pub async fn follow_up(&self, token: &Token, post: &Post) -> Result<Option<MessageId>, Failure> {
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: &token.secret };
        Ok(message_id(&self.call_with(Request::new(route, LightMethod::Post), &post.to_json(), post).await?))
    }

    /// Posts once for each nonce. With `patience`, the message is one that can be done without.
    pub async fn post(
        &self,
        channel: ChannelId,
        post: &Post,
        nonce: i64,
        patience: Option<Duration>,
    ) -> Result<MessageId, Failure> {
        let mut body = post.to_json();
        body["nonce"] = nonce.to_string().into();
        body["enforce_nonce"] = true.into();
        let request = post.attach_to(
            Request::new(Route::ChannelMessages { channel_id: channel.into() }, LightMethod::Post),
            &body,
        );
        let key = (Kind::Post, channel);
        let pace = patience.map_or(Pace::Needed(key), |patience| Pace::Optional(key, patience));
        message_id(&self.send(request, pace, post.upload_size()).await?)
            .ok_or_else(|| Failure::Unreachable("no message id".into()))
    }

    /// The message keeps its picture, as the edit does not name any files.
    pub async fn edit(&self, channel: ChannelId, message: MessageId, post: &Post) -> Result<(), Failure> {
        let route = Route::ChannelMessage { channel_id: channel.into(), message_id: message.into() };
        let request = post.attach_to(Request::new(route, LightMethod::Patch), &post.to_json());
        self.send(request, Pace::Needed((Kind::Edit, channel)), 0).await.map(drop)
    }

    /// Adds a reaction with `Put`, or takes it off with `Delete`.
    pub async fn react(
        &self,
        method: LightMethod,
        channel: ChannelId,
        message: MessageId,
        emoji: &str,
        patience: Duration,
    ) -> Result<(), Failure> {
        let route = Route::ChannelMessageReactionMe {
            channel_id: channel.into(),
            message_id: message.into(),
            reaction: emoji,
        };
        self.send(Request::new(route, method), Pace::Optional((Kind::React, channel), patience), 0)
            .await
            .map(drop)
    }

    /// The page of messages that follows `after`.
    pub async fn history(&self, channel: ChannelId, after: MessageId) -> Result<Vec<Value>, Failure> {
        let request = Request::new(Route::ChannelMessages { channel_id: channel.into() }, LightMethod::Get)
            .params(Some(vec![("after", after.to_string()), ("limit", HISTORY_PAGE.to_string())]));
        decode(self.send(request, Pace::Needed((Kind::History, channel)), 0).await?)
    }

    async fn send(&self, request: Request<'_>, pace: Pace, upload: usize) -> Result<Value, Failure> {
        let build = || {
            let built = request.clone().build(&self.client, &self.authorization, self.base.as_deref());
            built.or(Err(Failure::Unreachable("the request could not be built".into())))
        };
        let sent = self.send_paced(build, pace, upload).await.map(|(body, _)| body);
        if matches!(sent, Err(Failure::Dropped)) {
            self.metrics.request("dropped");
        }
        sent
    }

    async fn send_paced(
        &self,
        build: impl Fn() -> Result<RequestBuilder, Failure>,
        pace: Pace,
        upload: usize,
    ) -> Result<(Value, Option<Millis>), Failure> {
        let (key, gives_up) = match pace {
            Pace::Free => (None, None),
            Pace::Needed(key) => (Some(key), None),
            Pace::Optional(key, patience) => (Some(key), Some(Instant::now() + patience)),
        };
        let _in_line = match key.zip(gives_up) {
            Some((key, by)) => {
                Some(timeout_at(by, self.limiter.line(key).lock_owned()).await.or(Err(Failure::Dropped))?)
            }
            None => None,
        };
        let mut pauses = RETRY_AFTER.into_iter();
        loop {
            if let Some(key) = key
                && !self.limiter.admit(key, gives_up).await
            {
                return Err(Failure::Dropped);
            }
            let failure = match self.send_once(build()?, key, upload).await {
                Ok(body) => return Ok(body),
                Err(failure) => failure,
            };
            if let Some(key) = key.filter(|_| gives_up.is_some() && failure.shuts_channel()) {
                self.limiter.shun(key);
            }
            match pauses.next() {
                Some(pause)
                    if failure.may_pass() && !matches!(failure, Failure::Status { status: 401, .. }) =>
                {
                    sleep(pause).await
                }
                _ => return Err(failure),
            }
        }
    }

    async fn send_once(
        &self,
        request: RequestBuilder,
        key: Option<Key>,
        upload: usize,
    ) -> Result<(Value, Option<Millis>), Failure> {
        let response = request.timeout(TIMEOUT + TIME_PER_MEGABYTE.mul_f64(upload as f64 / 1e6)).send().await;
        let response = response.inspect_err(|_| self.metrics.request("unreachable"))?;
        let status = response.status();
        self.metrics.request(status.as_str());
        if let Some(key) = key {
            self.limiter.learn(key, response.headers());
        }
        let retry_after = limiter::number(response.headers(), "retry-after");
        let date =
            response.headers().get(DATE).and_then(|date| DateTimeParser::new().parse_timestamp(date).ok());
        let global = response.headers().contains_key("x-ratelimit-global");
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        let wait = limiter::seconds(body["retry_after"].as_f64().or(retry_after).unwrap_or(1.0));
        match (status.as_u16(), key) {
            (200..300, _) => return Ok((body, date.map(Timestamp::as_millisecond))),
            (401, Some(_)) => self.limiter.pause(None, AFTER_BAD_TOKEN),
            (429, Some(key)) => self.limiter.pause((!global && body["global"] != true).then_some(key), wait),
            (429, None) => sleep(wait).await,
            _ => {}
        }
        Err(Failure::Status { status: status.as_u16(), code: body["code"].as_i64().unwrap_or_default() })
    }
}

fn decode<T: DeserializeOwned>(body: Value) -> Result<T, Failure> {
    serde_json::from_value(body)
        .map_err(|error| Failure::Unreachable(format!("its answer makes no sense: {error}")))
}

pub fn message_id(message: &Value) -> Option<MessageId> {
    message["id"].as_str()?.parse().ok().map(MessageId)
}
