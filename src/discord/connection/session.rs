//! One login to the gateway. Serenity logs in, sends the heartbeats, resumes and parses the events.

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
use crate::discord::{App, inbound::events, lenient};

/// Discord can be slow to let a bot in, and every new try costs a login. Heartbeats find a dead connection sooner.
const LONGEST_WAIT_TO_BE_LET_IN: Duration = Duration::from_secs(300);

pub struct Session {
    listener: Listener,
    relay: Relay,
    /// Runs until Serenity wants a new login. Between connections it only waits for the relay, and is not polled.
    serenity: Option<BoxFuture<'static, ()>>,
}

/// Takes one shard's events, in the order that they came.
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
        let end = tokio::select! {
            end = self.relay.carry(socket) => end,
            () = &mut serenity => return End::SessionOver,
            true = never_let_in => return End::Stalled,
        };
        tokio::select! {
            () = self.relay.next_connection() => self.serenity = Some(serenity),
            () = &mut serenity => {}
        }
        end
    }

    /// Where to connect next, if Serenity is waiting to resume.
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

    // The runner only hands this client to event handlers, and has none.
    let http = Arc::new(HttpBuilder::new("").client(app.rest.network.client.clone()).build());
    let mut runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        manager: idle_manager(id, Arc::clone(&http))?,
        shard,
        http,
    });
    // An event handler would get each event copied, in a task of its own, and so out of order. A collector does not.
    ShardMessenger::new(&runner).add_collector(CollectorCallback(Box::new(move |event| {
        listener.take(event);
        listener.app.metrics.events.inc();
        true
    })));
    runner.run().await
}

/// The manager that Serenity's runner demands, without the task that would log in again whatever the day's budget.
fn idle_manager(shard: ShardId, http: Arc<Http>) -> io::Result<Arc<ShardManager>> {
    // The manager starts that task on the current runtime, so it is given one that never runs.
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
    // A runner that gives up would wait five seconds for this word, deaf all the while.
    manager.shutdown_finished(shard);
    Ok(manager)
}

impl Listener {
    fn take(&self, event: &Event) {
        let Self { app, shard, resume_url } = self;
        match event {
            Event::Ready(ready) => {
                let _ = resume_url.set(ready.ready.resume_gateway_url.clone());
                events::new_session(app, *shard, &ready.ready);
                app.shards.set_connected(*shard);
            }
            Event::Resumed(_) => {
                info!("shard {shard} resumed");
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
