//! A gateway session, which starts with one login and may span several connections. Serenity logs in, sends the
//! heartbeats, resumes the session and parses the events.

use std::{
    io,
    sync::{Arc, OnceLock},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use serenity::{
    all::{Event, GatewayIntents, Http, HttpBuilder, ShardId, ShardInfo},
    gateway::{
        CollectorCallback, Shard, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
        ShardRunnerOptions,
    },
};
use tokio::time::sleep;
use tracing::info;

use super::{
    relay::Relay,
    socket::{End, Socket},
};
use crate::discord::{
    App,
    inbound::{
        events,
        sieve::{BOOKMARK, Sieve},
    },
    lenient,
};

/// How long to wait for Discord to accept a login. The time is long because Discord can be slow, and each new try uses
/// one of the day's logins. If the connection is dead, the heartbeats detect that sooner.
const LONGEST_WAIT_TO_BE_LET_IN: Duration = Duration::from_secs(300);

pub struct Session {
    listener: Listener,
    relay: Relay,
    /// The future that runs Serenity's shard. It finishes when Serenity needs a new login. Between two connections it
    /// is only waiting for the relay, and is not polled.
    serenity: Option<BoxFuture<'static, ()>>,
}

/// Handles the events of one shard, in the order in which they arrived.
#[derive(Clone)]
struct Listener {
    app: Arc<App>,
    shard: u32,
    resume_url: Arc<OnceLock<String>>,
}

impl Session {
    pub async fn new(app: &Arc<App>, shard: u32) -> io::Result<Self> {
        let listener = Listener { app: Arc::clone(app), shard, resume_url: Arc::default() };
        let relay = Relay::bind().await?;
        let serenity = run_serenity(listener.clone(), relay.url.clone()).map(drop).boxed();
        Ok(Self { listener, relay, serenity: Some(serenity) })
    }

    /// Lets Serenity talk to Discord over `socket` until that connection ends.
    pub async fn run_on(&mut self, socket: &mut Socket) -> End {
        let Some(mut serenity) = self.serenity.take() else { return End::SessionOver };
        let never_let_in = async {
            sleep(LONGEST_WAIT_TO_BE_LET_IN).await;
            !self.listener.app.shards.is_connected(self.listener.shard)
        };
        let mut sieve = Sieve::new(Arc::clone(&self.listener.app));
        let end = tokio::select! {
            end = self.relay.carry(socket, &mut sieve) => end,
            () = &mut serenity => return End::SessionOver,
            true = never_let_in => return End::Stalled,
        };
        tokio::select! {
            () = self.relay.next_connection() => self.serenity = Some(serenity),
            () = &mut serenity => {}
        }
        end
    }

    /// Returns the URL at which to resume the session, or None if the session cannot be resumed.
    pub fn resume_url(&self) -> Option<&str> {
        self.serenity.as_ref().and(self.listener.resume_url.get()).map(String::as_str)
    }
}

async fn run_serenity(listener: Listener, relay_url: String) -> serenity::Result<()> {
    let (app, id) = (&listener.app, ShardId(listener.shard));
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, app.has_message_content());
    let info = ShardInfo { id, total: app.shards.count() };
    let shard = Shard::new(Arc::new(relay_url.into()), &app.rest.authorization, info, intents, None).await?;

    // Serenity's runner requires an HTTP client, but only passes it to event handlers. There are none, so it is unused.
    let http = Arc::new(HttpBuilder::new("").client(app.rest.network.client.clone()).build());
    let mut runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        manager: idle_manager(id, Arc::clone(&http))?,
        shard,
        http,
    });
    // A collector receives the events in order. An event handler would receive a copy of each event in a separate task,
    // and so could see them out of order.
    ShardMessenger::new(&runner).add_collector(CollectorCallback(Box::new(move |event| {
        if !matches!(event, Event::Unknown(unknown) if unknown.kind == BOOKMARK) {
            listener.take(event);
            listener.app.metrics.events.inc();
        }
        true
    })));
    runner.run().await
}

/// Builds the `ShardManager` that Serenity's runner requires, but keeps its background task from running. That task
/// would log in again by itself, even if the day's logins were used up.
fn idle_manager(shard: ShardId, http: Arc<Http>) -> io::Result<Arc<ShardManager>> {
    // The manager spawns its task on the current runtime, so it is built inside a runtime that never runs.
    let unused = tokio::runtime::Builder::new_current_thread().build()?;
    let entered = unused.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http,
        intents: GatewayIntents::empty(),
        presence: None,
    });
    drop(entered);
    unused.shutdown_background();
    // A runner that is stopping waits up to five seconds for this signal, and reads no events in that time. Sending the
    // signal in advance avoids the wait.
    manager.shutdown_finished(shard);
    Ok(manager)
}

impl Listener {
    fn take(&self, event: &Event) {
        let Self { app, shard, resume_url } = self;
        match event {
            Event::Ready(ready) => {
                let _ = resume_url.set(ready.ready.resume_gateway_url.clone());
                app.service.note_connected(*shard);
                events::new_session(app, *shard, &ready.ready);
                app.shards.set_connected(*shard);
            }
            Event::Resumed(_) => {
                info!("shard {shard} resumed");
                app.service.note_connected(*shard);
                app.shards.set_connected(*shard);
            }
            Event::Unknown(unknown) => match lenient::event(unknown) {
                Ok(Some(completed)) => {
                    app.metrics.incomplete(&unknown.kind);
                    self.take(&completed);
                }
                Ok(None) => {}
                Err(cause) => app.metrics.unreadable(&unknown.kind, &cause),
            },
            event => events::dispatch(app, event),
        }
    }
}
