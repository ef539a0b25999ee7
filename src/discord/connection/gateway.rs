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

const BETWEEN_LOGINS: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// After a connection that lasted so long, the next try comes at once.
const STEADY: Duration = Duration::from_secs(30);

const NOT_IDENTIFIED: u16 = 4003;
const BAD_TOKEN: u16 = 4004;
const BAD_SEQUENCE: u16 = 4007;
const SESSION_TIMED_OUT: u16 = 4009;
const BAD_SHARD: u16 = 4010;
const TOO_FEW_SHARDS: u16 = 4011;
const BAD_VERSION: u16 = 4012;
const BAD_INTENTS: u16 = 4013;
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

async fn keep_up(app: Arc<App>, shard: u32, url: String) -> Result<(), Shutout> {
    let (mut session, mut pause, mut avoids_resume_url) = (None::<Session>, None::<Duration>, false);
    loop {
        let connect = async {
            // The jitter keeps shards that failed together from coming back together.
            sleep(pause.unwrap_or_default().mul_f64(rand::random_range(0.5..1.0))).await;
            if session.is_none() {
                if pause.is_some()
                    && let Ok((lookup, _)) = app.rest.get::<Gateway>(Gateway::PATH).await
                {
                    lookup.check_logins(1).map_err(Shutout::Logins)?;
                }
                app.shards.wait_to_log_in().await;
            }
            let resume_url =
                session.as_ref().and_then(|session| session.url.as_ref()).filter(|_| !avoids_resume_url);
            Ok(Socket::open(&app.rest.client, resume_url.unwrap_or(&url)).await)
        };
        let Some(opened) = app.shards.closing.run_until_cancelled(connect).await.transpose()? else {
            return Ok(());
        };
        let began = Instant::now();
        let end = match opened {
            Ok(mut socket) => match socket.listen(&app, shard, &mut session).await {
                Ok(()) => {
                    socket.close().await;
                    return Ok(());
                }
                Err(end) => end,
            },
            Err(end) => end,
        };
        let was_admitted = lock(&app.shards.state).connected.remove(&shard);
        match end {
            End::Closed(
                code @ (BAD_TOKEN | BAD_SHARD | TOO_FEW_SHARDS | BAD_VERSION | BAD_INTENTS | REFUSED_INTENTS),
            ) => {
                return Err(Shutout::Code(code));
            }
            End::SessionOver | End::Closed(BAD_SEQUENCE | SESSION_TIMED_OUT) => session = None,
            End::Closed(NOT_IDENTIFIED) if !was_admitted => session = None,
            _ => {}
        }
        // The address for resuming may be the one that is down, so every other try goes to the main one.
        avoids_resume_url = !was_admitted && !avoids_resume_url;
        pause = Some(match pause {
            Some(pause) if began.elapsed() < STEADY => (pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE),
            _ => Duration::ZERO,
        });
        warn!("shard {shard} will connect again: {end}");
    }
}
