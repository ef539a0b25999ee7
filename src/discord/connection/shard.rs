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
/// At this pace, logins that keep failing cannot use up the day's thousand.
const LONGEST_PAUSE_TO_LOG_IN: Duration = Duration::from_secs(180);
/// After so many resumes in a row that Discord has not accepted, the shard logs in anew.
const MOST_RESUMES: u8 = 3;
/// After a connection that lasted so long, the next try comes at once.
const STEADY: Duration = Duration::from_secs(30);

// Discord's close codes.
pub const BAD_TOKEN: u16 = 4004;
const BAD_SEQUENCE: u16 = 4007;
const SESSION_TIMED_OUT: u16 = 4009;
pub const BAD_SHARD: u16 = 4010;
pub const TOO_FEW_SHARDS: u16 = 4011;
pub const BAD_VERSION: u16 = 4012;
pub const REFUSED_INTENTS: u16 = 4014;

/// Why trying again would not help.
pub enum Shutout {
    Code(u16),
    Logins(anyhow::Error),
}

struct Shard {
    app: Arc<App>,
    id: u32,
    url: String,
    socket: Option<Socket>,
    /// The longest that the next try waits. None until a try has failed.
    pause: Option<Duration>,
}

/// Returns Ok when the bot stops.
pub async fn keep_connected(app: Arc<App>, id: u32, url: String) -> Result<(), Shutout> {
    let closing = app.shards.closing.clone();
    let mut shard = Shard { app, id, url, socket: None, pause: None };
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
        let logins = &app.shards.logins;
        loop {
            logins.wait_for_turn().await;
            // For the first try, the start has just asked how many logins are left.
            if self.pause.is_some()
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
                Err(end) => self.pause_after(&end, Duration::ZERO, LONGEST_PAUSE).await,
            }
        }
    }

    async fn open(&mut self) -> Result<(Session, Socket), End> {
        let session = Session::new(&self.app, self.id).await.map_err(|error| End::because(&error))?;
        Ok((session, Socket::open(&self.app.rest.network, &self.url).await?))
    }

    /// Returns Ok when the session is over and a new login is due.
    async fn keep_resuming(&mut self, mut session: Session, mut socket: Socket) -> Result<(), Shutout> {
        let (mut refused_resumes, mut tries) = (0, 0);
        loop {
            let began = Instant::now();
            let end = session.run_on(self.socket.insert(socket)).await;
            self.socket = None;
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
                self.pause_after(&end, began.elapsed(), LONGEST_PAUSE_TO_LOG_IN).await;
                return Ok(());
            };
            self.pause_after(&end, began.elapsed(), LONGEST_PAUSE).await;
            socket = loop {
                // The address for resuming may be the one that is down, so every other try goes to the main one.
                let address = if tries % 2 == 0 { &resume_url } else { &self.url };
                tries += 1;
                match Socket::open(&self.app.rest.network, address).await {
                    Ok(socket) => break socket,
                    Err(end) => self.pause_after(&end, Duration::ZERO, LONGEST_PAUSE).await,
                }
            };
        }
    }

    /// Logs why a connection that `lasted` so long has ended, and waits longer after each short one.
    async fn pause_after(&mut self, end: &End, lasted: Duration, longest: Duration) {
        warn!("shard {} will connect again: {end}", self.id);
        let pause = match self.pause {
            Some(pause) if lasted < STEADY => (pause * 2).clamp(FIRST_PAUSE, longest),
            _ => Duration::ZERO,
        };
        self.pause = Some(pause);
        // The jitter keeps shards that failed together from coming back together.
        sleep(pause.mul_f64(rand::random_range(0.5..1.0))).await;
    }
}
