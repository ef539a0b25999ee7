//! One connection to the gateway, from its greeting to its end.
//!
//! Serenity's own cannot be given a proxy, a certificate or a time limit, and ignores the address for resuming.

use std::{sync::Arc, time::Duration};

use futures_util::{SinkExt, StreamExt};
use reqwest::{Client, Url};
use reqwest_websocket::{CloseCode, Message, RequestBuilderExt, WebSocket};
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};
use serenity::all::GatewayIntents;
use tokio::time::{Instant, sleep_until, timeout};
use tracing::info;

use crate::discord::{App, inbound::events, outbound::Failure, wire};

/// For connecting, for being let in, and for each send.
const PATIENCE: Duration = Duration::from_secs(10);

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HEARTBEAT_ACK: u8 = 11;

/// What it takes to resume, and so to be sent the events that were missed.
pub struct Session {
    id: String,
    pub url: Option<String>,
    sequence: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum End {
    #[error("Discord closed the connection with code {0}")]
    Closed(u16),
    #[error("Discord ended the session")]
    SessionOver,
    #[error("{0}")]
    Lost(String),
}

#[derive(Deserialize)]
struct Frame<'a> {
    op: u8,
    s: Option<u64>,
    t: Option<&'a str>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

pub struct Socket {
    stream: WebSocket,
    heartbeat: Duration,
}

impl From<reqwest_websocket::Error> for End {
    fn from(error: reqwest_websocket::Error) -> Self {
        Self::Lost(Failure::unreachable(&error, false).to_string())
    }
}

impl Socket {
    /// Connects and waits for the greeting. That uses up none of the day's logins.
    pub async fn open(client: &Client, url: &str) -> Result<Self, End> {
        let url = Url::parse_with_params(url, [("v", "10"), ("encoding", "json")]);
        let url = url.map_err(|error| End::Lost(format!("its address is no URL: {error}")))?;
        let open = async {
            let mut stream = client.get(url).upgrade().send().await?.into_websocket().await?;
            let hello: Value = serde_json::from_str(&next_text(&mut stream).await?).unwrap_or_default();
            let millis = hello["d"]["heartbeat_interval"].as_u64().filter(|&millis| millis > 0);
            Ok(Self {
                stream,
                heartbeat: Duration::from_millis(millis.ok_or(End::Lost("it sent no greeting".into()))?),
            })
        };
        timeout(PATIENCE, open).await.unwrap_or_else(|_| Err(stalled()))
    }

    /// Resumes `session` or else logs in, and hands on events until the connection ends.
    pub async fn listen(
        &mut self,
        app: &Arc<App>,
        shard: u32,
        session: &mut Option<Session>,
    ) -> Result<(), End> {
        match session {
            Some(Session { id, sequence, .. }) => {
                self.send(
                    RESUME,
                    json!({ "token": app.rest.authorization, "session_id": id, "seq": sequence }),
                )
                .await?
            }
            None => self.send(IDENTIFY, identity(app, shard)).await?,
        }
        let (mut admitted_by, mut is_acknowledged) = (Some(Instant::now() + PATIENCE), true);
        // The jitter keeps shards from beating together.
        let mut beat_at = Instant::now() + self.heartbeat.mul_f64(rand::random());
        loop {
            let text = tokio::select! {
                biased;
                () = app.shards.closing.cancelled() => return Ok(()),
                // An acknowledgement may be waiting behind a burst of events, so those come first.
                text = next_text(&mut self.stream), if !is_acknowledged || Instant::now() < beat_at => text?,
                () = sleep_until(beat_at.min(admitted_by.unwrap_or(beat_at))) => {
                    if !is_acknowledged || admitted_by.is_some_and(|by| by <= Instant::now()) {
                        return Err(stalled());
                    }
                    (beat_at, is_acknowledged) = (Instant::now() + self.heartbeat, false);
                    self.beat(session).await?;
                    continue;
                }
            };
            let Ok(Frame { op, s, t, d }) =
                serde_json::from_str(&text).inspect_err(|error| app.metrics.unreadable("frame", error))
            else {
                continue;
            };
            let data = d.map_or("null", RawValue::get);
            match (op, t.unwrap_or_default()) {
                (DISPATCH, name) => {
                    match name {
                        "READY" => *session = Some(begin_session(app, shard, data)?),
                        "RESUMED" => info!("shard {shard} resumed"),
                        _ => {
                            _ = events::dispatch(app, name, data)
                                .inspect_err(|error| app.metrics.unreadable(name, error))
                        }
                    }
                    // The events that a resume replays come before its end, and show that it is under way.
                    admitted_by = admitted_by
                        .filter(|_| !["READY", "RESUMED"].contains(&name))
                        .map(|_| Instant::now() + PATIENCE);
                    app.shards.set_connected(shard, admitted_by.is_none());
                    session.iter_mut().for_each(|session| session.sequence = s.unwrap_or(session.sequence));
                    app.metrics.events.inc();
                }
                (HEARTBEAT, _) => self.beat(session).await?,
                (HEARTBEAT_ACK, _) => is_acknowledged = true,
                (INVALID_SESSION, _) if data != "true" => return Err(End::SessionOver),
                (INVALID_SESSION | RECONNECT, _) => {
                    return Err(End::Lost("Discord asked for a new connection".into()));
                }
                _ => {}
            }
        }
    }

    /// Ends the session too, so the bot shows as offline at once. Dropping the socket leaves it to be resumed.
    pub async fn close(self) {
        let _ = timeout(PATIENCE, self.stream.close(CloseCode::Normal, None)).await;
    }

    async fn beat(&mut self, session: &Option<Session>) -> Result<(), End> {
        self.send(HEARTBEAT, session.as_ref().map(|session| session.sequence).into()).await
    }

    async fn send(&mut self, op: u8, data: Value) -> Result<(), End> {
        let frame = Message::Text(json!({ "op": op, "d": data }).to_string());
        Ok(timeout(PATIENCE, self.stream.send(frame)).await.map_err(|_| stalled())??)
    }
}

fn stalled() -> End {
    End::Lost("it stopped answering".into())
}

async fn next_text(stream: &mut WebSocket) -> Result<String, End> {
    loop {
        match stream.next().await.ok_or(End::Lost("the connection was cut".into()))?? {
            Message::Text(text) => return Ok(text),
            Message::Close { code, .. } => return Err(End::Closed(code.into())),
            _ => {}
        }
    }
}

fn identity(app: &App, shard: u32) -> Value {
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, app.has_message_content());
    json!({
        "token": app.rest.authorization,
        "intents": intents.bits(),
        "shard": [shard, app.shards.count()],
        "properties": { "os": std::env::consts::OS, "browser": "make24", "device": "make24" },
    })
}

fn begin_session(app: &Arc<App>, shard: u32, data: &str) -> Result<Session, End> {
    let ready: wire::Ready =
        serde_json::from_str(data).map_err(|error| End::Lost(format!("READY cannot be read: {error}")))?;
    events::new_session(app, shard, &ready);
    Ok(Session { id: ready.session_id, url: ready.resume_gateway_url, sequence: 0 })
}
