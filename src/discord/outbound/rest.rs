//! Sends the requests that Serenity builds. Each waits for the rate limits, and is retried after a brief failure.
//!
//! Serenity's own client does not send them, because its errors lose the headers that say how long to wait.

use std::{sync::Arc, time::Duration};

use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::{
    StatusCode,
    header::{DATE, HeaderMap, HeaderName},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use serenity::{
    all::{ApplicationId, CreateAttachment},
    http::{LightMethod, Multipart, MultipartUpload, Request, Route},
};
use tokio::time::{Instant, sleep, timeout_at};

use super::{
    Failure,
    buckets::{number, seconds},
    limiter::{LONGEST_PROMPT_WAIT, Limiter, Pace},
};
use crate::{
    config::Config,
    discord::{connection::Metrics, lenient::Used, network::Network},
    game::Millis,
};

const TIMEOUT: Duration = Duration::from_secs(5);
/// An upload gets this much more time for each megabyte, which is enough at 200 kilobits a second.
const TIME_PER_MEGABYTE: Duration = Duration::from_secs(40);
const RETRY_AFTER: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(400)];
/// How long requests pause after Discord refuses the bot's token. Each 401 response counts towards a ban of the host.
const AFTER_BAD_TOKEN: Duration = Duration::from_secs(60);
/// How long to pause if a ban does not say how long it lasts.
const USUAL_BAN_SECONDS: f64 = 60.0;

pub struct Rest {
    pub network: Network,
    pub authorization: String,
    /// The bot's application id. It holds a placeholder until the bot has asked Discord for the real one.
    pub application: ApplicationId,
    pub limiter: Limiter,
    api_url: Option<String>,
    metrics: Arc<Metrics>,
}

#[derive(Clone)]
pub(super) struct Call<'a> {
    pub request: Request<'a>,
    pub pace: Pace,
    /// False if sending the request twice would have its effect twice, such as posting a second message.
    pub may_repeat: bool,
    timeout: Duration,
}

pub(super) struct Response {
    body: Vec<u8>,
    headers: HeaderMap,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>, pace: Pace) -> Self {
        Self { request: Request::new(route, method), pace, may_repeat: true, timeout: TIMEOUT }
    }

    pub fn with_query(self, query: Vec<(&'static str, String)>) -> Self {
        Self { request: self.request.params(Some(query)), ..self }
    }

    /// Gives the reason that the server's audit log shows for this request.
    pub fn with_reason(self, reason: &str) -> Self {
        let encoded = utf8_percent_encode(reason, NON_ALPHANUMERIC).to_string();
        let header =
            (HeaderName::from_static("x-audit-log-reason"), encoded.parse().expect("it is plain ASCII"));
        Self { request: self.request.headers(Some(HeaderMap::from_iter([header]))), ..self }
    }

    pub fn with_body(self, body: &impl Serialize, file: Option<&CreateAttachment>) -> Self {
        let json = serde_json::to_string(body).expect("Serenity's builders are plain JSON");
        let Some(file) = file else { return Self { request: self.request.body(Some(json.into())), ..self } };
        let upload = MultipartUpload::Attachments(vec![file.clone()]);
        Self {
            request: self.request.multipart(Some(Multipart {
                upload,
                fields: Vec::new(),
                payload_json: Some(json),
            })),
            timeout: TIMEOUT + TIME_PER_MEGABYTE.mul_f64(file.data.len() as f64 / 1e6),
            ..self
        }
    }
}

impl Response {
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_json::from_slice(&self.body).map_err(Failure::nonsense)
    }

    /// Parses the body like `decode`, but only the fields that are listed in `used` have to be readable.
    pub fn decode_leniently<T: DeserializeOwned>(&self, used: &Used) -> Result<T, Failure> {
        used.parse(&self.decode()?).map_err(Failure::nonsense)
    }

    /// Returns the time on Discord's clock from the `Date` header, which is exact to the second.
    pub fn date(&self) -> Option<Millis> {
        DateTimeParser::new().parse_timestamp(self.headers.get(DATE)?).ok().map(Timestamp::as_millisecond)
    }
}

impl Rest {
    pub fn new(config: &Config, metrics: Arc<Metrics>) -> anyhow::Result<Self> {
        Ok(Self {
            network: Network::new(config)?,
            authorization: config.authorization(),
            application: ApplicationId::default(),
            limiter: Limiter::new(config.requests_per_second),
            api_url: config.api_url.clone(),
            metrics,
        })
    }

    pub(super) async fn send(&self, call: Call<'_>) -> Result<Response, Failure> {
        let sent = self.send_paced(&call).await;
        if matches!(sent, Err(Failure::Dropped | Failure::Paused(_))) {
            self.metrics.request("dropped");
        }
        sent
    }

    async fn send_paced(&self, call @ &Call { pace, .. }: &Call<'_>) -> Result<Response, Failure> {
        let gives_up = pace.patience().map(|patience| Instant::now() + patience);
        let _in_line = match (pace, gives_up) {
            (Pace::Optional(key, _), Some(by)) => {
                Some(timeout_at(by, self.limiter.line(key).lock_owned()).await.or(Err(Failure::Dropped))?)
            }
            _ => None,
        };
        let mut pauses = RETRY_AFTER.into_iter();
        loop {
            let turn = self.limiter.admit(pace, gives_up).await?;
            let failure = match self.send_once(call).await {
                Ok(response) => return Ok(response),
                Err(failure) => failure,
            };
            drop(turn);
            let asked_to_wait = match (&failure, pace) {
                // On the next try, the limiter holds the request until the ban is over, or else fails it.
                (Failure::Paused(_), _) => continue,
                (&Failure::RateLimited(wait), Pace::Prompt) => wait,
                (_, Pace::Optional(key, _)) if failure.shuts_channel() => {
                    self.limiter.shun(key);
                    return Err(failure);
                }
                _ if !call.may_repeat && failure.may_have_arrived() => {
                    return Err(Failure::Uncertain(failure.into()));
                }
                _ => Duration::ZERO,
            };
            match pauses.next() {
                Some(pause) if failure.is_a_blip() && asked_to_wait <= LONGEST_PROMPT_WAIT => {
                    sleep(pause.max(asked_to_wait)).await
                }
                _ => return Err(failure),
            }
        }
    }

    fn build(&self, call: &Call<'_>) -> Result<reqwest::Request, Failure> {
        let built =
            call.request.clone().build(&self.network.client, &self.authorization, self.api_url.as_deref());
        let mut request =
            built.map_err(|error| Failure::unreachable(&error, false))?.timeout(call.timeout).build()?;
        // Discord has two paths for reading the bot's application. Serenity knows only the older one, which a proxy or
        // stand-in at `DISCORD_API_URL` may not serve, so the newer one is used.
        if matches!(call.request.route_ref(), Route::Oauth2ApplicationCurrent) {
            let path = request.url().path().replace("/oauth2/applications/", "/applications/");
            request.url_mut().set_path(&path);
        }
        Ok(request)
    }

    async fn send_once(&self, call: &Call<'_>) -> Result<Response, Failure> {
        let sent = self.network.client.execute(self.build(call)?).await;
        let mut response = sent.inspect_err(|_| self.metrics.request("unreachable"))?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        self.metrics.request(status.as_str());
        if let Some(key) = call.pace.key() {
            self.limiter.learn(key, &headers, status.is_success());
        }
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(Response { body: body.into(), headers });
        }
        Err(self.note_refusal(
            call.pace,
            status,
            &headers,
            &serde_json::from_slice(&body).unwrap_or_default(),
        ))
    }

    /// Turns an error response into a `Failure`, and tells the limiter if later requests must wait because of it.
    fn note_refusal(&self, pace: Pace, status: StatusCode, headers: &HeaderMap, body: &Value) -> Failure {
        let scope = headers.get("x-ratelimit-scope");
        if matches!(status.as_u16(), 401 | 403 | 429) && scope.is_none_or(|scope| scope != "shared") {
            self.limiter.note_invalid();
        }
        if status == StatusCode::UNAUTHORIZED && pace.is_counted_globally() {
            self.limiter.pause_globally(AFTER_BAD_TOKEN);
        }
        if status != StatusCode::TOO_MANY_REQUESTS {
            return Failure::status(status.as_u16(), body);
        }
        let (in_body, in_header) = (body["retry_after"].as_f64(), number(headers, "retry-after"));
        // A 429 from Discord gives the wait in its JSON body, or the limit in a header. A 429 with neither comes from
        // Cloudflare, and means that the host's address is banned.
        if in_body.is_none() && !headers.keys().any(|name| name.as_str().starts_with("x-ratelimit")) {
            let wait = seconds(in_header.unwrap_or(USUAL_BAN_SECONDS).max(1.0));
            self.limiter.note_ban(wait);
            return Failure::Paused(wait);
        }
        let wait = seconds(in_body.or(in_header).unwrap_or(1.0));
        let is_global = headers.contains_key("x-ratelimit-global") || body["global"] == true;
        match pace.key() {
            Some(_) if is_global && pace.is_counted_globally() => self.limiter.pause_globally(wait),
            Some(key) => self.limiter.pause_bucket(key, wait),
            None => {}
        }
        Failure::RateLimited(wait)
    }
}
