//! Requests to Discord: paced by the limiter, and tried again if the fault may pass.

use std::{sync::Arc, time::Duration};

use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use reqwest::{
    Client, ClientBuilder, Method, RequestBuilder,
    header::{AUTHORIZATION, DATE},
    multipart::{Form, Part},
    redirect::Policy,
};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout_at};
use tracing::warn;

use super::{
    Failure,
    limiter::{self, Key, Limiter},
    post::File,
};
use crate::{config::Config, discord::connection::Metrics, game::Millis};

/// Discord asks for this form, and its firewall may block any other.
const USER_AGENT: &str = concat!("DiscordBot (make24, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(5);
/// An upload gets this much more time for each megabyte.
const TIME_PER_MEGABYTE: Duration = Duration::from_secs(5);
const RETRY_AFTER: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(400)];
/// A longer wait outside the limiter is left to the caller, who can say why nothing happens.
const LONGEST_SILENT_WAIT: Duration = Duration::from_secs(2);
/// Each 401 counts towards a ban of the host.
const AFTER_BAD_TOKEN: Duration = Duration::from_secs(60);

pub struct Rest {
    /// The gateway connects through it too, so both use the same proxy and trust the same authorities.
    pub client: Client,
    pub authorization: String,
    /// Zero until Discord has been asked.
    pub application: i64,
    pub limiter: Limiter,
    base: String,
    metrics: Arc<Metrics>,
}

#[derive(Clone)]
pub(super) struct Call<'a> {
    pub method: Method,
    pub path: String,
    pub body: Option<Value>,
    pub file: Option<&'a File>,
    pub pace: Pace,
}

#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// Interactions and start-up, which the global limit does not count or never meets.
    Free,
    /// Likewise, for a request that would do its work again if it were repeated.
    Once,
    Needed(Key),
    /// Dropped unless the limits admit it within this time.
    Optional(Key, Duration),
}

pub(super) struct Response {
    pub body: Value,
    /// Discord's time, to the second.
    pub date: Option<Millis>,
}

impl Call<'_> {
    pub fn new(method: Method, path: String, pace: Pace) -> Self {
        Self { method, path, body: None, file: None, pace }
    }
}

impl Response {
    pub fn decode<T: DeserializeOwned>(self) -> Result<T, Failure> {
        let nonsense = |error| Failure::Unreachable {
            cause: format!("its answer makes no sense: {error}"),
            may_have_arrived: true,
        };
        serde_json::from_value(self.body).map_err(nonsense)
    }
}

impl Rest {
    pub fn new(config: &Config, metrics: Arc<Metrics>) -> anyhow::Result<Self> {
        // A WebSocket cannot be opened over HTTP/2.
        let client =
            Client::builder().http1_only().user_agent(USER_AGENT).redirect(Policy::none()).no_proxy();
        let client = config.proxy.iter().cloned().fold(client, ClientBuilder::proxy);
        let authorities =
            config.authorities.as_ref().inspect_err(|problem| warn!("{problem}, so it is not used"));
        let client =
            authorities.into_iter().flatten().cloned().fold(client, ClientBuilder::add_root_certificate);
        Ok(Self {
            client: client.pool_max_idle_per_host(64).build()?,
            authorization: config.authorization(),
            application: 0,
            limiter: Limiter::new(config.requests_per_second),
            base: format!("{}/api/v10", config.api_url.as_deref().unwrap_or("https://discord.com")),
            metrics,
        })
    }

    pub(super) async fn send(&self, call: &Call<'_>) -> Result<Response, Failure> {
        let sent = self.send_paced(call).await;
        if matches!(sent, Err(Failure::Dropped)) {
            self.metrics.request("dropped");
        }
        sent
    }

    async fn send_paced(&self, call: &Call<'_>) -> Result<Response, Failure> {
        let (key, gives_up) = match call.pace {
            Pace::Free | Pace::Once => (None, None),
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
            let failure = match self.send_once(call, key).await {
                Ok(response) => return Ok(response),
                Err(failure) => failure,
            };
            if let Some(key) = key.filter(|_| gives_up.is_some() && failure.shuts_channel()) {
                self.limiter.shun(key);
            }
            let asked_to_wait = match failure {
                Failure::RateLimited(wait) if key.is_none() => wait,
                _ if matches!(call.pace, Pace::Once) && failure.may_have_arrived() => {
                    return Err(Failure::Uncertain(failure.into()));
                }
                _ => Duration::ZERO,
            };
            match pauses.next() {
                Some(pause) if failure.is_a_blip() && asked_to_wait <= LONGEST_SILENT_WAIT => {
                    sleep(pause.max(asked_to_wait)).await
                }
                _ => return Err(failure),
            }
        }
    }

    async fn send_once(&self, call: &Call<'_>, key: Option<Key>) -> Result<Response, Failure> {
        let response = self.build(call)?.send().await.inspect_err(|_| self.metrics.request("unreachable"))?;
        let (status, headers) = (response.status(), response.headers());
        self.metrics.request(status.as_str());
        key.inspect(|&key| self.limiter.learn(key, headers));
        let date = headers.get(DATE).and_then(|date| DateTimeParser::new().parse_timestamp(date).ok());
        let (retry_after, global) =
            (limiter::number(headers, "retry-after"), headers.contains_key("x-ratelimit-global"));
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        match status.as_u16() {
            200..300 => Ok(Response { body, date: date.map(Timestamp::as_millisecond) }),
            429 => {
                let wait = limiter::seconds(body["retry_after"].as_f64().or(retry_after).unwrap_or(1.0));
                key.inspect(|&key| {
                    self.limiter.pause((!global && body["global"] != true).then_some(key), wait)
                });
                Err(Failure::RateLimited(wait))
            }
            status => {
                if status == 401 && key.is_some() {
                    self.limiter.pause(None, AFTER_BAD_TOKEN);
                }
                Err(Failure::status(status, &body))
            }
        }
    }

    fn build(&self, Call { method, path, body, file, .. }: &Call) -> Result<RequestBuilder, Failure> {
        let megabytes = file.map_or(0.0, |file| file.bytes.len() as f64 / 1e6);
        let request = self.client.request(method.clone(), format!("{}{path}", self.base));
        let request = request
            .header(AUTHORIZATION, &self.authorization)
            .timeout(TIMEOUT + TIME_PER_MEGABYTE.mul_f64(megabytes));
        Ok(match (body, file) {
            (Some(body), Some(file)) => {
                let upload =
                    Part::bytes(file.bytes.clone()).file_name(file.name.clone()).mime_str(file.media_type)?;
                request.multipart(
                    Form::new()
                        .percent_encode_noop()
                        .part("files[0]", upload)
                        .text("payload_json", body.to_string()),
                )
            }
            (Some(body), None) => request.json(body),
            // Discord's firewall wants a length, even of nothing.
            (None, _) if method == Method::PUT => request.header("content-length", 0),
            (None, _) => request,
        })
    }
}
