//! Starts and stops the bot.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use rand::rngs::StdRng;
use serde::Deserialize;
use serenity::{
    all::{ApplicationFlags, ApplicationId, GatewayError},
    http::{LightMethod, Request, Route},
};
use tokio::{
    net::TcpListener,
    sync::{mpsc, oneshot},
    task::JoinHandle,
    time::{sleep, timeout},
};
use tracing::{info, warn};

use super::{
    gateway::{self, Shards},
    monitor::{self, Metrics},
};
use crate::{
    config::{Config, HOW_TO_GET_A_TOKEN},
    discord::{
        App,
        outbound::{Rest, definitions::definitions, rest::Failure},
        permissions,
    },
    game::{MINUTE, Millis, SECOND, SETTLE},
    service::{
        Clock, HostClock, Service,
        background::{Probe, Scheduler},
    },
    store::Store,
};

const SERVERS_PER_SHARD: u32 = 2500;
const CLOSE_WITHIN: Duration = Duration::from_secs(1);
const FINISH_WITHIN: Duration = Duration::from_secs(3);

pub struct Bot {
    app: Arc<App>,
    probes: mpsc::Sender<Probe>,
    gateway: JoinHandle<anyhow::Error>,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    #[serde(default)]
    flags: ApplicationFlags,
    #[serde(default)]
    approximate_guild_count: u32,
}

#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: u32,
    session_start_limit: Option<Logins>,
}

#[derive(Deserialize)]
struct Logins {
    remaining: usize,
    reset_after: Millis,
}

/// Serenity would try such a login again and again, and Discord resets the token of a bot that does.
fn check_login(shards: &Shards, application: &Application, lookup: &Gateway) -> anyhow::Result<()> {
    let servers = application.approximate_guild_count;
    ensure!(
        servers / shards.count < SERVERS_PER_SHARD,
        "SHARD_COUNT is too low for {servers} servers; Discord recommends {}",
        lookup.shards
    );
    match &lookup.session_start_limit {
        Some(Logins { remaining, reset_after }) if *remaining <= shards.ids.len() => {
            bail!(
                "the bot has used up today's logins to Discord; start it again in {} minutes",
                reset_after / MINUTE + 1
            )
        }
        _ => Ok(()),
    }
}

fn refused_token() -> anyhow::Error {
    anyhow!("Discord refused the token in DISCORD_TOKEN.\n{HOW_TO_GET_A_TOKEN}")
}

fn explain(config: &Config, doing: &'static str) -> impl Fn(Failure) -> anyhow::Error {
    let host = if config.api_url.is_some() { " at DISCORD_API_URL" } else { "" };
    move |failure| match failure {
        Failure::Status { status: 401, .. } => refused_token(),
        failure => anyhow!("could not {doing}{host}: {failure}"),
    }
}

impl Bot {
    /// Migrates, registers the commands and starts to connect.
    pub async fn start(config: Config, clock: HostClock, rng: StdRng) -> anyhow::Result<Self> {
        let metrics = Arc::new(Metrics::new());
        let mut rest = Rest::new(&config, Arc::clone(&metrics))?;
        let clock = Clock::new(clock);
        let asked = clock.host_now();
        let (application, date): (Application, _) =
            rest.application().await.map_err(explain(&config, "reach Discord"))?;
        // A proxy may have put its own time there.
        date.inspect(|&date| clock.measured(asked, date..=date + SECOND, config.api_url.is_none()));
        rest.application = application.id;
        let lookup: Gateway =
            rest.get(Route::GatewayBot).await.map_err(explain(&config, "look up the gateway"))?;
        let shards =
            Shards::new(config.shard_count.unwrap_or(lookup.shards.max(1)), config.shard_ids.clone());
        check_login(&shards, &application, &lookup)?;
        let listener = match config.metrics_addr {
            Some(address) => Some(
                TcpListener::bind(address)
                    .await
                    .with_context(|| format!("cannot listen on {address} (METRICS_ADDR)"))?,
            ),
            None => None,
        };
        let store = Store::open(&config.database, config.pool_size).await?;
        info!("using {}", config.database);
        let register = Request::new(Route::Commands { application_id: application.id }, LightMethod::Put)
            .body(Some(serde_json::to_vec(&definitions())?));
        rest.call(register).await.map_err(explain(&config, "register the commands"))?;

        let (service, wakes) = Service::new(store, clock, rng);
        let content =
            ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        let app = Arc::new(App {
            service,
            rest,
            metrics,
            shards,
            has_message_content: application.flags.intersects(content).into(),
        });
        if let Some(listener) = listener {
            info!("serving /healthz and /metrics on {}", listener.local_addr()?);
            tokio::spawn(monitor::serve(Arc::clone(&app), listener));
        }
        tokio::spawn(prune_limits(Arc::clone(&app)));
        let (probes, probed) = mpsc::channel(1);
        tokio::spawn(Scheduler::new(Arc::clone(&app), wakes).run(probed));
        let gateway = tokio::spawn(connect(Arc::clone(&app), lookup.url, config.authorization()));
        Ok(Self { app, probes, gateway })
    }

    pub fn invite_link(&self) -> String {
        permissions::invite_link(self.app.rest.application)
    }

    /// Waits until Discord shuts the bot out, and says why.
    pub async fn failure(&mut self) -> anyhow::Error {
        (&mut self.gateway).await.unwrap_or_else(Into::into)
    }

    /// Whether the bot has had so many events, and done all that is due by its clock.
    pub async fn is_idle_after(&self, events: u64) -> bool {
        self.app.metrics.events.get() >= events && self.is_idle_for(0).await
    }

    async fn is_idle_for(&self, time: Millis) -> bool {
        let (probe, answer) = oneshot::channel();
        let _ = self.probes.send(probe).await;
        answer.await.ok().flatten().is_none_or(|next_work| next_work > self.app.service.now() + time)
    }

    /// Stops listening, and finishes the work in hand. What is left waits in the database.
    pub async fn stop(self) {
        self.gateway.abort();
        let _ = timeout(CLOSE_WITHIN, self.app.shards.close()).await;
        // A round that is settling is still announced, unless the clock stands still.
        let finish = async {
            let mut before = None;
            while !self.is_idle_for(if before == Some(self.app.service.now()) { 0 } else { SETTLE }).await {
                before = Some(self.app.service.now());
                sleep(Duration::from_millis(20)).await;
            }
        };
        let _ = timeout(FINISH_WITHIN, finish).await;
        self.app.service.stopping.cancel();
        let _ = timeout(CLOSE_WITHIN, self.app.service.store.close()).await;
    }
}

async fn prune_limits(app: Arc<App>) {
    while app.service.stopping.run_until_cancelled(sleep(Duration::from_secs(1))).await.is_some() {
        app.metrics.buckets.set(app.rest.limiter.prune() as i64);
    }
}

async fn connect(app: Arc<App>, url: String, authorization: String) -> anyhow::Error {
    loop {
        if !app.has_message_content.load(Ordering::Relaxed) {
            warn!(
                "the Message Content intent is off, so players must answer with the button or /answer. To let them type, \
                 switch it on under Privileged Gateway Intents at https://discord.com/developers/applications/{}/bot and restart",
                app.rest.application
            );
        }
        match gateway::run(&app, &url, &authorization).await {
            Some(GatewayError::DisallowedGatewayIntents)
                if app.has_message_content.swap(false, Ordering::Relaxed) =>
            {
                app.shards.close().await;
            }
            Some(GatewayError::InvalidAuthentication) => return refused_token(),
            Some(error) => return anyhow!("Discord's gateway refused the bot: {error}"),
            None => return anyhow!("the connection to Discord's gateway has ended"),
        }
    }
}
