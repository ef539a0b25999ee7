//! One WebSocket to Discord's gateway, opened with the handshake that Serenity would send.

use std::time::Duration;

use futures_util::{FutureExt, SinkExt, StreamExt};
use reqwest::Url;
use serenity::constants::GATEWAY_VERSION;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{
        self, Message,
        protocol::{CloseFrame, WebSocketConfig, frame::coding::CloseCode},
    },
};

use crate::discord::{
    network::{Network, Stream},
    outbound::Failure,
};

/// The time limit for connecting and receiving Discord's greeting, and also for sending each frame.
const PATIENCE: Duration = Duration::from_secs(10);

/// How often the socket pings. The gateway's own heartbeats would take over a minute to show that a connection has died
/// in silence, and a knockout hand could close in that time as if nobody had wanted to answer.
const PING_EVERY: Duration = Duration::from_secs(4);

/// Why a connection ended.
#[derive(Debug, thiserror::Error)]
pub enum End {
    #[error("Discord closed the connection with code {0}")]
    Closed(u16),
    #[error("Discord ended the session, or left a heartbeat unanswered")]
    SessionOver,
    #[error("it stopped answering")]
    Stalled,
    #[error("{0}")]
    Lost(String),
}

pub struct Socket {
    stream: WebSocketStream<Box<dyn Stream>>,
    /// Discord's first frame, which is kept here until Serenity is ready to read it.
    greeting: Option<Message>,
    heard_at: Instant,
    pings: Interval,
    /// True if nothing has arrived since the last ping.
    is_silent: bool,
    /// Discord does not document that it answers pings, so silence counts only once it has answered one.
    answers_pings: bool,
}

impl End {
    pub fn because(error: &(dyn std::error::Error + 'static)) -> Self {
        Self::Lost(Failure::unreachable(error, false).to_string())
    }
}

impl From<tungstenite::Error> for End {
    fn from(error: tungstenite::Error) -> Self {
        match error {
            tungstenite::Error::Http(refusal) => {
                Self::Lost(format!("the gateway answered {}", refusal.status()))
            }
            error => Self::because(&error),
        }
    }
}

impl Socket {
    /// Connects and waits for Discord's greeting. Connecting does not use up any of the day's logins.
    pub async fn open(network: &Network, address: &str) -> Result<Self, End> {
        let url = Url::parse_with_params(address, [("v", GATEWAY_VERSION.to_string())])
            .map_err(|error| End::Lost(format!("its address is no URL: {error}")))?;
        // Discord documents no largest size for a big server's event, so this socket, like Serenity's, sets no limit.
        let unlimited =
            WebSocketConfig { max_message_size: None, max_frame_size: None, ..Default::default() };
        let open = async {
            let stream = network.connect(&url).await.map_err(|error| End::because(&*error))?;
            let (stream, _) = client_async_with_config(url.as_str(), stream, Some(unlimited)).await?;
            let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
            pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
            let (heard_at, greeting) = (Instant::now(), None);
            let mut socket =
                Self { stream, greeting, heard_at, pings, is_silent: false, answers_pings: false };
            socket.greeting = Some(socket.receive().await?);
            Ok(socket)
        };
        timeout(PATIENCE, open).await.unwrap_or(Err(End::Stalled))
    }

    /// Returns the next frame that holds data. No frame is lost if the future is dropped.
    pub async fn receive(&mut self) -> Result<Message, End> {
        if let Some(greeting) = self.greeting.take() {
            return Ok(greeting);
        }
        loop {
            let frame = tokio::select! {
                biased;
                frame = self.stream.next() => frame.transpose()?,
                _ = self.pings.tick() => {
                    self.ping()?;
                    continue;
                }
            };
            if frame.is_some() {
                (self.heard_at, self.is_silent) = (Instant::now(), false);
            }
            match frame {
                Some(frame @ (Message::Text(_) | Message::Binary(_))) => return Ok(frame),
                Some(Message::Close(Some(frame))) => return Err(End::Closed(frame.code.into())),
                Some(Message::Close(None)) | None => return Err(End::Lost("the connection was cut".into())),
                Some(frame) => self.answers_pings |= frame.is_pong(),
            }
        }
    }

    /// Fails if nothing has arrived since the last ping. Otherwise sends the next one, without waiting for a full buffer.
    fn ping(&mut self) -> Result<(), End> {
        if std::mem::replace(&mut self.is_silent, true) && self.answers_pings {
            return Err(End::Stalled);
        }
        Ok(self.stream.send(Message::Ping(Vec::new())).now_or_never().unwrap_or(Ok(()))?)
    }

    /// Returns how long ago the last frame arrived.
    pub fn silence(&self) -> Duration {
        self.heard_at.elapsed()
    }

    pub async fn send(&mut self, frame: Message) -> Result<(), End> {
        Ok(timeout(PATIENCE, self.stream.send(frame)).await.or(Err(End::Stalled))??)
    }

    /// Closes the connection and ends the session, so that the bot shows as offline at once. Merely dropping the socket
    /// would leave the session open for a resume.
    pub async fn close(mut self) {
        let _ = self.send(close_frame(CloseCode::Normal)).await;
    }
}

pub fn close_frame(code: CloseCode) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
}
