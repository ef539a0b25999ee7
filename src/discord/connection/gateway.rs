//! Keeps every shard connected, within Discord's limits on logins.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, atomic::Ordering},
    time::Duration,
};

use anyhow::anyhow;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::{
    application::{self, Gateway},
    socket::{End, Session, Socket},
};
use crate::{
    discord::{App, snowflake},
    game::Place,
    service::lock,
};

/// Discord's 5 seconds, and one more in case the earlier connection was slower to open.
const BETWEEN_LOGINS: Duration = Duration::from_secs(6);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// At this pace, logins that keep failing cannot use up the day's thousand.
const LONGEST_PAUSE_TO_LOG_IN: Duration = Duration::from_secs(180);
/// After so many in a row that Discord has not let in, the shard logs in anew.
const MOST_RESUMES: u8 = 3;
/// After a connection that lasted so long, the next try comes at once.
const STEADY: Duration = Duration::from_secs(30);

const BAD_TOKEN: u16 = 4004;
const BAD_SEQUENCE: u16 = 4007;
const SESSION_TIMED_OUT: u16 = 4009;
const BAD_SHARD: u16 = 4010;
const TOO_FEW_SHARDS: u16 = 4011;
const BAD_VERSION: u16 = 4012;
const REFUSED_INTENTS: u16 = 4014;

/// The shards that this process runs.
pub struct Shards {
    /// None for all of them.
    ids: Option<BTreeSet<u32>>,
    state: Mutex<State>,
    pub(super) closing: CancellationToken,
}

struct State {
    count: u32,
    connected: BTreeSet<u32>,
    next_login: Instant,
}

/// Why trying again would not help.
enum Shutout {
    Code(u16),
    Logins(anyhow::Error),
}

impl Shards {
    pub fn new(count: u32, ids: Option<BTreeSet<u32>>) -> Self {
        let state = State { count, connected: BTreeSet::new(), next_login: Instant::now() };
        Self { ids, state: state.into(), closing: CancellationToken::new() }
    }

    pub fn count(&self) -> u32 {
        lock(&self.state).count
    }

    pub fn ids(&self) -> BTreeSet<u32> {
        self.ids.clone().unwrap_or_else(|| (0..self.count()).collect())
    }

    pub fn hear(&self, place: Place) -> bool {
        self.ids.as_ref().is_none_or(|ids| ids.contains(&snowflake::shard(place, self.count())))
    }

    pub fn are_connected(&self) -> bool {
        self.ids() == lock(&self.state).connected
    }

    pub(super) fn set_connected(&self, shard: u32, is_connected: bool) {
        let connected = &mut lock(&self.state).connected;
        _ = if is_connected { connected.insert(shard) } else { connected.remove(&shard) };
    }

    async fn wait_to_log_in(&self) {
        let at = {
            let next_login = &mut lock(&self.state).next_login;
            let at = Instant::now().max(*next_login);
            *next_login = at + BETWEEN_LOGINS;
            at
        };
        sleep_until(at).await;
    }
}

/// Runs the shards until they are closed, or Discord refuses them for good. `may_reshard` leaves their count to Discord.
pub(super) async fn run(app: Arc<App>, url: String, may_reshard: bool) -> anyhow::Result<()> {
    loop {
        if !app.has_message_content() {
            warn!("{}", application::message_content_is_off(app.rest.application));
        }
        let mut shards: JoinSet<_> =
            app.shards.ids().into_iter().map(|id| keep_up(Arc::clone(&app), id, url.clone())).collect();
        let shutout = loop {
            match shards.join_next().await.transpose()? {
                Some(Ok(())) => {}
                Some(Err(shutout)) => break shutout,
                None => return Ok(()),
            }
        };
        shards.shutdown().await;
        lock(&app.shards.state).connected.clear();
        let (code, cause) = match shutout {
            Shutout::Logins(error) => return Err(error),
            Shutout::Code(BAD_TOKEN) => return Err(application::refused_token()),
            Shutout::Code(REFUSED_INTENTS) if app.message_content.swap(false, Ordering::Relaxed) => continue,
            Shutout::Code(TOO_FEW_SHARDS) if may_reshard => {
                let (lookup, _): (Gateway, _) = app.rest.get(Gateway::PATH).await?;
                if lookup.shards > app.shards.count() {
                    info!("Discord asks for more shards, so there are now {}", lookup.shards);
                    lock(&app.shards.state).count = lookup.shards;
                    continue;
                }
                (TOO_FEW_SHARDS, "it wants more shards than it recommends; set SHARD_COUNT higher")
            }
            Shutout::Code(code @ TOO_FEW_SHARDS) => {
                (code, "the bot needs more shards; raise SHARD_COUNT, or leave it out")
            }
            Shutout::Code(code @ BAD_SHARD) => {
                (code, "the shard is invalid; check SHARD_COUNT and SHARD_IDS")
            }
            Shutout::Code(code @ BAD_VERSION) => {
                (code, "it no longer speaks this version of its API; upgrade make24")
            }
            Shutout::Code(code) => (code, "it does not allow the bot's intents; upgrade make24"),
        };
        return Err(anyhow!("Discord's gateway refused the bot with code {code}: {cause}"));
    }
}

/// What one shard remembers between its connections.
#[derive(Default)]
struct Shard {
    session: Option<Session>,
    /// None before the first try.
    pause: Option<Duration>,
    avoids_resume_url: bool,
    refused_resumes: u8,
}

async fn keep_up(app: Arc<App>, id: u32, url: String) -> Result<(), Shutout> {
    let mut shard = Shard::default();
    while let Some(opened) =
        app.shards.closing.run_until_cancelled(shard.connect(&app, &url)).await.transpose()?
    {
        let (began, was_greeted) = (Instant::now(), opened.is_ok());
        let end = match opened {
            Ok(mut socket) => match socket.listen(&app, id, &mut shard.session).await {
                Ok(()) => {
                    socket.close().await;
                    break;
                }
                Err(end) => end,
            },
            Err(end) => end,
        };
        let was_admitted = lock(&app.shards.state).connected.remove(&id);
        shard.note(&end, was_greeted, was_admitted, began.elapsed())?;
        warn!("shard {id} will connect again: {end}");
    }
    Ok(())
}

impl Shard {
    async fn connect(&self, app: &App, url: &str) -> Result<Result<Socket, End>, Shutout> {
        // The jitter keeps shards that failed together from coming back together.
        sleep(self.pause.unwrap_or_default().mul_f64(rand::random_range(0.5..1.0))).await;
        if self.session.is_none() {
            app.shards.wait_to_log_in().await;
            // The start has counted the first login. No other is made without knowing how many are left.
            if self.pause.is_some() {
                match app.rest.get::<Gateway>(Gateway::PATH).await {
                    Ok((lookup, _)) => lookup.check_logins(1).map_err(Shutout::Logins)?,
                    Err(failure) if failure.is_refused_token() => return Err(Shutout::Code(BAD_TOKEN)),
                    Err(failure) => return Ok(Err(End::Lost(failure.to_string()))),
                }
            }
        }
        let resume_url = self.session.as_ref().and_then(|session| session.url.as_deref());
        Ok(Socket::open(&app.rest.client, resume_url.filter(|_| !self.avoids_resume_url).unwrap_or(url))
            .await)
    }

    fn note(
        &mut self,
        end: &End,
        was_greeted: bool,
        was_admitted: bool,
        lasted: Duration,
    ) -> Result<(), Shutout> {
        if was_greeted {
            self.refused_resumes =
                if was_admitted || self.session.is_none() { 0 } else { self.refused_resumes + 1 };
        }
        match *end {
            End::Closed(code @ (BAD_TOKEN | BAD_SHARD..=REFUSED_INTENTS)) => return Err(Shutout::Code(code)),
            End::SessionOver | End::Closed(BAD_SEQUENCE | SESSION_TIMED_OUT) => self.session = None,
            _ if self.refused_resumes >= MOST_RESUMES => self.session = None,
            _ => {}
        }
        // The address for resuming may be the one that is down, so every other try goes to the main one.
        self.avoids_resume_url = !was_admitted && !self.avoids_resume_url;
        let longest =
            if was_greeted && self.session.is_none() { LONGEST_PAUSE_TO_LOG_IN } else { LONGEST_PAUSE };
        self.pause = Some(match self.pause {
            Some(pause) if lasted < STEADY => (pause * 2).clamp(FIRST_PAUSE, longest),
            _ => Duration::ZERO,
        });
        Ok(())
    }
}
