//! Starts and stops the bot.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, anyhow};
use rand::rngs::StdRng;
use tokio::{
    net::TcpListener,
    sync::{mpsc, oneshot},
    task::JoinHandle,
    time::{Instant, sleep, timeout},
};
use tracing::{info, warn};

use super::{
    application::{Application, could_not, user_installs_are_off},
    gateway::{self, Gateway, Shards},
    monitor::{self, Metrics},
};
use crate::{
    config::Config,
    discord::{
        App, commands,
        outbound::{Failure, Rest},
        permissions,
    },
    game::{ChannelId, Millis, Place, SECOND, SETTLE_RACE, ServerId},
    service::{
        Clock, HostClock, Service,
        runtime::{
            scheduler::{Probe, Scheduler},
            shared::Shared,
        },
    },
    store::{Store, runtime::situation::Owner},
};

/// The longest total time that a request at start-up waits for rate limits. If it would wait longer, the start fails.
const WAIT_TO_START: Duration = Duration::from_secs(90);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);
const FINISH_WITHIN: Duration = Duration::from_secs(4);

pub struct Bot {
    app: Arc<App>,
    probes: mpsc::Sender<Probe>,
    gateway: JoinHandle<anyhow::Result<()>>,
}

/// Makes a request during start-up. If the request is rate limited, logs the wait and tries again. `doing` names the
/// request in messages.
async fn ask<T, F>(config: &Config, doing: &str, request: impl Fn() -> F) -> anyhow::Result<T>
where
    F: Future<Output = Result<T, Failure>>,
{
    let gives_up = Instant::now() + WAIT_TO_START;
    loop {
        match request().await {
            Err(failure @ (Failure::RateLimited(wait) | Failure::Paused(wait)))
                if Instant::now() + wait < gives_up =>
            {
                warn!("waiting to {doing}: {failure}");
                sleep(wait).await;
            }
            answered => return answered.map_err(|failure| could_not(config, doing, &failure)),
        }
    }
}

impl Bot {
    /// Migrates the database, registers the commands and starts to connect to the gateway.
    pub async fn start(config: Config, clock: HostClock, rng: StdRng) -> anyhow::Result<Self> {
        let (metrics, clock) = (Arc::new(Metrics::new()), Clock::new(clock));
        let mut rest = Rest::new(&config, Arc::clone(&metrics))?;
        let describe = || async { Ok((clock.host_now(), rest.own_application::<Application>().await?)) };
        let (asked, (application, date)) = ask(&config, "reach Discord", describe).await?;
        // The response's date is trusted less behind `DISCORD_API_URL`, because a proxy may have put its own time
        // there.
        date.inspect(|&date| clock.measured(asked, date..=date + SECOND, config.api_url.is_none()));
        rest.application = application.id;
        [application.endpoint_problem(), application.install_link_problem()]
            .iter()
            .flatten()
            .for_each(|problem| warn!("{problem}"));
        let gateway = ask(&config, "look up the gateway", || Gateway::find(&rest, &application)).await?;
        if let Err(failure) = &gateway.logins {
            warn!("could not ask how many logins are left today, so the bot counts its own: {failure}");
        }
        let shards = Arc::new(Shards::new(&config, &application, &gateway)?);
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
        ask(&config, "register the commands", || {
            rest.register(commands::definitions(application.takes_user_installs()))
        })
        .await?;

        let all_shards = Arc::clone(&shards);
        let (service, alarms) =
            Service::new(store, clock, rng, Box::new(move |server| all_shards.of(server)));
        let app = Arc::new(App {
            service,
            rest,
            metrics,
            shards,
            membership: Default::default(),
            names: Default::default(),
            lobby_messages: Shared::default(),
            keypad_users: Default::default(),
            takes_user_installs: application.takes_user_installs(),
            message_content: application.has_message_content().into(),
        });
        if let Some(listener) = listener {
            info!("serving /healthz and /metrics on {}", listener.local_addr()?);
            tokio::spawn(monitor::serve(Arc::clone(&app), listener));
        }
        tokio::spawn(prune_limits(Arc::clone(&app)));
        let (probes, probed) = mpsc::channel(1);
        tokio::spawn(Scheduler::new(Arc::clone(&app), alarms).run(probed));
        let gateway = tokio::spawn(gateway::run(Arc::clone(&app), gateway.url, config));
        Ok(Self { app, probes, gateway })
    }

    /// Returns the text that shows the operator the links for adding the bot to a server or an account.
    pub fn links(&self) -> String {
        let id = self.app.rest.application;
        let note = (!self.app.takes_user_installs).then(|| format!("\n({})", user_installs_are_off(id)));
        format!(
            "Invite the bot to your server with this link:\n{}\nOr add it to your account, to play in any chat:\n{}{}",
            permissions::invite_link(id),
            permissions::install_link(id),
            note.unwrap_or_default()
        )
    }

    /// Waits until Discord refuses the bot for good, and returns the reason.
    pub async fn failure(&mut self) -> anyhow::Error {
        match (&mut self.gateway).await {
            Ok(ended) => {
                ended.err().unwrap_or_else(|| anyhow!("the connection to Discord's gateway has ended"))
            }
            Err(panic) => panic.into(),
        }
    }

    /// Keeps every costly search waiting until the returned guard is dropped. Tests use this to simulate a slow search.
    pub async fn block_searches(&self, as_server: i64) -> impl Send + use<> {
        self.app.service.traffic.slot_to_search(ServerId(as_server)).await
    }

    /// Keeps the changes in one of a server's channels waiting, or all of its changes, until the returned guard is
    /// dropped. Tests use this to simulate a backlog.
    pub async fn block_changes(&self, server: i64, channel: Option<i64>) -> impl Send + use<> {
        let server = ServerId(server);
        let place = channel.map(|channel| Place::Channel(server, ChannelId(channel)));
        self.app.service.queues.block(place.map_or(Owner::Server(server), Owner::Place)).await
    }

    /// Returns true if the bot has received at least `events` events and has done all the work that is due by its
    /// clock.
    pub async fn is_idle_after(&self, events: u64) -> bool {
        self.app.metrics.events.get() >= events && self.is_idle_for(0).await
    }

    async fn is_idle_for(&self, time: Millis) -> bool {
        let (probe, answer) = oneshot::channel();
        let _ = self.probes.send(probe).await;
        answer.await.ok().flatten().is_none_or(|next_work| next_work > self.app.service.now() + time)
    }

    /// Disconnects from the gateway and finishes the work in progress. Any other work stays in the database for the
    /// next start.
    pub async fn stop(mut self) {
        self.app.shards.closing.cancel();
        let closed = Instant::now();
        if !self.gateway.is_finished() {
            let _ = timeout(CLOSE_WITHIN, &mut self.gateway).await;
        }
        // Wait for a round that is settling, so that its result is still announced. If the clock stands still, as it
        // does in tests, wait only for work that is already due.
        let finish = async {
            let mut before = None;
            while !self
                .is_idle_for(if before == Some(self.app.service.now()) { 0 } else { SETTLE_RACE })
                .await
            {
                before = Some(self.app.service.now());
                sleep(Duration::from_millis(20)).await;
            }
        };
        let _ = timeout(FINISH_WITHIN, finish).await;
        let service = &self.app.service;
        service.stopping.cancel();
        self.app
            .shards
            .ids()
            .into_iter()
            .for_each(|shard| service.note_disconnected(shard, closed.elapsed()));
        let _ = timeout(CLOSE_WITHIN, service.check_database()).await;
        if let Err(error) = service.store.scrub().await {
            warn!("traces of deleted data may stay in the database's file until the next start: {error}");
        }
        let _ = timeout(CLOSE_WITHIN, service.store.close()).await;
    }
}

async fn prune_limits(app: Arc<App>) {
    while app.service.stopping.run_until_cancelled(sleep(Duration::from_secs(1))).await.is_some() {
        app.metrics.buckets.set(app.rest.limiter.prune() as i64);
    }
}
