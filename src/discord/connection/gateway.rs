//! The connections to Discord's gateway.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, atomic::Ordering},
};

use futures_util::{StreamExt, future::join_all, stream::select_all};
use itertools::Itertools;
use serenity::{
    all::{ConnectionStage, GatewayError, GatewayIntents, Http, ShardManager, ShardManagerOptions},
    prelude::{RwLock, TypeMap},
};

use crate::{
    discord::{App, inbound::events::Events, snowflake},
    game::Place,
    service::lock,
};

/// The shards that this process runs.
pub struct Shards {
    pub count: u32,
    pub ids: BTreeSet<u32>,
    managers: Mutex<Vec<Arc<ShardManager>>>,
}

impl Shards {
    pub fn new(count: u32, ids: Option<BTreeSet<u32>>) -> Self {
        Self { count, ids: ids.unwrap_or_else(|| (0..count).collect()), managers: Mutex::default() }
    }

    pub fn of(&self, place: Place) -> u32 {
        snowflake::shard(place, self.count)
    }

    pub fn hear(&self, place: Place) -> bool {
        self.ids.contains(&self.of(place))
    }

    pub async fn are_connected(&self) -> bool {
        let mut connected = 0;
        for manager in self.managers() {
            connected += manager
                .runners
                .lock()
                .await
                .values()
                .filter(|runner| runner.stage == ConnectionStage::Connected)
                .count();
        }
        connected == self.ids.len()
    }

    pub async fn close(&self) {
        join_all(self.managers().iter().map(|manager| manager.shutdown_all())).await;
    }

    fn managers(&self) -> Vec<Arc<ShardManager>> {
        lock(&self.managers).clone()
    }
}

/// Runs the shards until Discord refuses them for good. Serenity reconnects after anything less.
///
/// This bypasses `serenity::Client`, which falls back to Discord's own gateway if its look-up fails.
pub(super) async fn run(app: &Arc<App>, url: &str, authorization: &str) -> Option<GatewayError> {
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, app.has_message_content.load(Ordering::Relaxed));
    // The shards take only the token from it.
    let http = Arc::new(Http::new(authorization));
    let ranges = app.shards.ids.iter().map(|&id| (id, 1)).coalesce(|(first, count), next| {
        if first + count == next.0 { Ok((first, count + 1)) } else { Err(((first, count), next)) }
    });
    let (managers, endings): (Vec<_>, Vec<_>) = ranges
        .map(|(shard_index, shard_init)| {
            ShardManager::new(ShardManagerOptions {
                data: Arc::new(RwLock::new(TypeMap::new())),
                event_handlers: Vec::new(),
                raw_event_handlers: vec![Arc::new(Events(Arc::clone(app)))],
                shard_index,
                shard_init,
                shard_total: app.shards.count,
                ws_url: Arc::new(url.to_owned().into()),
                http: Arc::clone(&http),
                intents,
                presence: None,
            })
        })
        .unzip();
    for manager in &managers {
        manager.initialize().ok()?;
    }
    *lock(&app.shards.managers) = managers;
    select_all(endings).next().await?.err()
}
