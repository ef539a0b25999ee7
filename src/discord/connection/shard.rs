//! Keeps one shard connected: when to try again, at which address, and when to stop trying.

use std::{convert::Infallible, sync::Arc, time::Duration};

use tokio::time::{Instant, sleep};
use tracing::warn;

use super::{
    session::Session,
    socket::{End, Socket},
};
use crate::discord::App;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// The longest pause between logins. At this pace, logins that keep failing cannot use up the daily budget of 1,000.
const LONGEST_PAUSE_TO_LOG_IN: Duration = Duration::from_secs(180);
/// After this many resumes in a row that Discord has not accepted, the shard logs in again.
const MOST_RESUMES: u8 = 3;
/// If a connection or a session lasted at least this long, the shard reconnects without a pause.
const STEADY: Duration = Duration::from_secs(30);

// Discord's close codes.
pub const BAD_TOKEN: u16 = 4004;
const BAD_SEQUENCE: u16 = 4007;
const SESSION_TIMED_OUT: u16 = 4009;
pub const BAD_SHARD: u16 = 4010;
pub const TOO_FEW_SHARDS: u16 = 4011;
pub const BAD_VERSION: u16 = 4012;
pub const REFUSED_INTENTS: u16 = 4014;

/// The reason why a shard stops for good: a close code from Discord, or a used-up budget of logins.
pub enum Shutout {
    Code(u16),
    Logins(anyhow::Error),
}

struct Shard {
    app: Arc<App>,
    id: u32,
    url: String,
    socket: Option<Socket>,
    connecting: BackOff,
    /// The pause between logins. It is separate from `connecting`, so that the first login after an outage does not
    /// wait.
    logging_in: BackOff,
}

/// A pause that doubles with each failure in a row.
struct BackOff {
    next: Duration,
    longest: Duration,
}

impl BackOff {
    fn up_to(longest: Duration) -> Self {
        Self { next: Duration::ZERO, longest }
    }

    /// Logs why a connection or a session ended, and waits before the next try. `lasted` is how long it was up.
    async fn pause(&mut self, shard: u32, end: &End, lasted: Duration) {
        let pause = if lasted < STEADY { self.next } else { Duration::ZERO };
        self.next = (pause * 2).clamp(FIRST_PAUSE, self.longest);
        // The jitter keeps shards that failed together from coming back together.
        let pause = pause.mul_f64(rand::random_range(0.5..1.0));
        warn!("shard {shard} will connect again in {:.1} s: {end}", pause.as_secs_f64());
        sleep(pause).await;
    }
}

/// Keeps the shard connected. Returns `Ok` when the bot stops, and an error when trying again would not help.
pub async fn keep_connected(app: Arc<App>, id: u32, url: String) -> Result<(), Shutout> {
    let closing = app.shards.closing.clone();
    let (connecting, logging_in) = (BackOff::up_to(LONGEST_PAUSE), BackOff::up_to(LONGEST_PAUSE_TO_LOG_IN));
    let mut shard = Shard { app, id, url, socket: None, connecting, logging_in };
    if let Some(Err(shutout)) = closing.run_until_cancelled(shard.keep_logging_in()).await {
        return Err(shutout);
    }
    if let Some(socket) = shard.socket {
        socket.close().await;
    }
    Ok(())
}

impl Shard {
    async fn keep_logging_in(&mut self) -> Result<Infallible, Shutout> {
        let app = Arc::clone(&self.app);
        let (logins, mut is_first_try) = (&app.shards.logins, true);
        loop {
            logins.wait_for_turn().await;
            // The first try does not ask how many logins are left, because the start-up has just asked.
            if !std::mem::take(&mut is_first_try)
                && logins.ask_discord(&app.rest).await.is_err_and(|it| it.is_refused_token())
            {
                return Err(Shutout::Code(BAD_TOKEN));
            }
            logins.check(1).map_err(Shutout::Logins)?;
            match self.open().await {
                Ok((session, socket)) => {
                    logins.spend(app.shards.processes());
                    self.keep_resuming(session, socket).await?;
                }
                Err(end) => self.connecting.pause(self.id, &end, Duration::ZERO).await,
            }
        }
    }

    async fn open(&mut self) -> Result<(Session, Socket), End> {
        let session = Session::new(&self.app, self.id).await.map_err(|error| End::because(&error))?;
        Ok((session, Socket::open(&self.app.rest.network, &self.url).await?))
    }

    /// Runs a session, and resumes it after each lost connection. Returns `Ok` when a new login is needed.
    async fn keep_resuming(&mut self, mut session: Session, mut socket: Socket) -> Result<(), Shutout> {
        let (logged_in_at, mut refused_resumes, mut tries) = (Instant::now(), 0, 0);
        loop {
            let began = Instant::now();
            let end = session.run_on(self.socket.insert(socket)).await;
            if let Some(socket) = self.socket.take() {
                self.app.service.note_disconnected(self.id, socket.silence());
            }
            if self.app.shards.set_disconnected(self.id) {
                (refused_resumes, tries) = (0, 0);
            } else {
                refused_resumes += 1;
            }
            let resume_url = match end {
                End::Closed(code @ (BAD_TOKEN | BAD_SHARD..=REFUSED_INTENTS)) => {
                    return Err(Shutout::Code(code));
                }
                End::Closed(BAD_SEQUENCE | SESSION_TIMED_OUT) => None,
                _ => session.resume_url().filter(|_| refused_resumes < MOST_RESUMES).map(str::to_owned),
            };
            let Some(resume_url) = resume_url else {
                self.logging_in.pause(self.id, &end, logged_in_at.elapsed()).await;
                return Ok(());
            };
            self.connecting.pause(self.id, &end, began.elapsed()).await;
            socket = loop {
                // The address for resuming may be the one that is down, so every other try goes to the main one.
                let address = if tries % 2 == 0 { &resume_url } else { &self.url };
                tries += 1;
                match Socket::open(&self.app.rest.network, address).await {
                    Ok(socket) => break socket,
                    Err(end) => self.connecting.pause(self.id, &end, Duration::ZERO).await,
                }
            };
        }
    }
}
