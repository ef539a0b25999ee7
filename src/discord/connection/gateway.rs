//! Finds the gateway, and runs this process's shards on it.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, atomic::Ordering},
    time::Duration,
};

use anyhow::{anyhow, ensure};
use serenity::all::SessionStartLimit;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::{
    application::{self, Application},
    logins::Logins,
    shard::{self, BAD_SHARD, BAD_TOKEN, BAD_VERSION, REFUSED_INTENTS, Shutout, TOO_FEW_SHARDS},
};
use crate::{
    config::Config,
    discord::{
        App,
        outbound::{Failure, Rest},
        snowflake,
    },
    game::ServerId,
    service::lock,
};

const WORTH_WAITING: Duration = Duration::from_secs(60);
const MOST_SERVERS_PER_SHARD: u32 = 2500;
/// Roughly the number of servers per shard that Discord recommends.
const USUAL_SERVERS_PER_SHARD: u32 = 1000;

/// Where to connect, and with how many shards.
pub struct Gateway {
    pub url: String,
    recommended_shards: u32,
    /// How many logins are left today, or why Discord did not report that.
    pub logins: Result<SessionStartLimit, Failure>,
}

/// The shards that this process runs.
pub struct Shards {
    /// The ids of the shards, or `None` if this process runs all of them.
    ids: Option<BTreeSet<u32>>,
    state: Mutex<State>,
    pub(super) logins: Logins,
    pub(super) closing: CancellationToken,
}

struct State {
    count: u32,
    connected: BTreeSet<u32>,
}

impl Gateway {
    /// Looks up the gateway. The full look-up can fail while the gateway is up. The bot then falls back on the plain
    /// look-up, which returns only the address.
    pub async fn find(rest: &Rest, application: &Application) -> Result<Self, Failure> {
        match rest.bot_gateway().await {
            Ok(found) => Ok(Self {
                url: found.url,
                recommended_shards: found.shards,
                logins: Ok(found.session_start_limit),
            }),
            Err(failure) if failure.is_refused_token() => Err(failure),
            // After a short rate limit the start-up waits and asks again. Only the full look-up says how many logins
            // are left, and Discord resets the token of a bot that uses them up.
            Err(Failure::RateLimited(wait)) if wait < WORTH_WAITING => Err(Failure::RateLimited(wait)),
            Err(failure) => Ok(Self {
                url: rest.gateway().await?.url,
                recommended_shards: application.servers().div_ceil(USUAL_SERVERS_PER_SHARD),
                logins: Err(failure),
            }),
        }
    }
}

impl Shards {
    /// Fails if Discord would refuse these shards, or if logging them in would use up the day's logins, for which
    /// Discord resets the token.
    pub fn new(config: &Config, application: &Application, gateway: &Gateway) -> anyhow::Result<Self> {
        let (recommended, servers) = (gateway.recommended_shards.max(1), application.servers());
        let count = config.shard_count.unwrap_or(recommended);
        ensure!(
            servers / count < MOST_SERVERS_PER_SHARD,
            "SHARD_COUNT is too low for {servers} servers; Discord recommends {recommended}"
        );
        let shards = Self {
            ids: config.shard_ids.clone(),
            state: State { count, connected: BTreeSet::new() }.into(),
            logins: Logins::new(gateway.logins.as_ref().ok(), count),
            closing: CancellationToken::new(),
        };
        shards.logins.check(shards.ids().len() as u64)?;
        Ok(shards)
    }

    pub fn count(&self) -> u32 {
        lock(&self.state).count
    }

    pub fn ids(&self) -> BTreeSet<u32> {
        self.ids.clone().unwrap_or_else(|| (0..self.count()).collect())
    }

    /// Estimates how many processes run the bot, assuming that each has as many shards as this one.
    pub(super) fn processes(&self) -> u64 {
        u64::from(self.count()).div_ceil(self.ids().len() as u64)
    }

    /// Returns true if this process runs the shard that receives the server's events. `None` stands for any chat
    /// outside a server.
    pub fn hear(&self, server: Option<ServerId>) -> bool {
        self.ids.as_ref().is_none_or(|ids| ids.contains(&self.of(server)))
    }

    /// Returns the shard that receives the server's events.
    pub fn of(&self, server: Option<ServerId>) -> u32 {
        snowflake::shard(server, self.count())
    }

    pub fn are_connected(&self) -> bool {
        self.ids() == lock(&self.state).connected
    }

    pub(super) fn is_connected(&self, shard: u32) -> bool {
        lock(&self.state).connected.contains(&shard)
    }

    pub(super) fn set_connected(&self, shard: u32) {
        lock(&self.state).connected.insert(shard);
    }

    /// Returns true if the shard was connected until now.
    pub(super) fn set_disconnected(&self, shard: u32) -> bool {
        lock(&self.state).connected.remove(&shard)
    }
}

/// Runs the shards until they are closed, or Discord refuses them for good.
pub(super) async fn run(app: Arc<App>, url: String, config: Config) -> anyhow::Result<()> {
    loop {
        if !app.has_message_content() {
            warn!("{}", application::message_content_is_off(app.rest.application));
        }
        let start = |id| shard::keep_connected(Arc::clone(&app), id, url.clone());
        let mut shards: JoinSet<_> = app.shards.ids().into_iter().map(start).collect();
        let shutout = loop {
            match shards.join_next().await.transpose()? {
                Some(Ok(())) => {}
                Some(Err(shutout)) => break shutout,
                None => return Ok(()),
            }
        };
        shards.shutdown().await;
        let connected = std::mem::take(&mut lock(&app.shards.state).connected);
        for shard in connected {
            app.service.note_disconnected(shard, Duration::ZERO);
        }
        let (code, cause) = match shutout {
            Shutout::Logins(error) => return Err(error),
            Shutout::Code(BAD_TOKEN) => return Err(application::refused_token(&config)),
            Shutout::Code(REFUSED_INTENTS) if app.message_content.swap(false, Ordering::Relaxed) => continue,
            Shutout::Code(TOO_FEW_SHARDS) if config.shard_count.is_none() => {
                let recommended = app.rest.bot_gateway().await?.shards;
                if recommended > app.shards.count() {
                    info!("Discord asks for more shards, so there are now {recommended}");
                    lock(&app.shards.state).count = recommended;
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
