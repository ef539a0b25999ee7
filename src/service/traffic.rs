//! Keeps one player or server from crowding out the others.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout},
};

use super::{Error, Result, lock};
use crate::game::{PlayerId, ServerId};

const WAITING_PER_PLAYER: usize = 8;
const WAITING_PER_SERVER: usize = 500;
const SIDE_JOBS_PER_SERVER: usize = 2;
/// A database that neither answers nor hangs up must not hold a server's queue for ever.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Traffic {
    players: Shared<PlayerId, Semaphore>,
    servers: Shared<ServerId, Semaphore>,
    /// Each holds the time at which the database last failed it.
    queues: Shared<ServerId, tokio::sync::Mutex<Option<Instant>>>,
    sides: Shared<ServerId, Semaphore>,
}

/// One value for each key, for as long as somebody holds it.
struct Shared<K, V>(Mutex<HashMap<K, Weak<V>>>);

impl<K, V> Default for Shared<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V> Shared<K, V> {
    fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let mut values = lock(&self.0);
        values.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            if values.len() == values.capacity() {
                values.retain(|_, value| value.strong_count() > 0);
            }
            let value = Arc::new(make());
            values.insert(key, Arc::downgrade(&value));
            value
        })
    }
}

impl Traffic {
    /// A pass for one event, unless the player or the server has too many waiting.
    pub fn admit(&self, server: ServerId, player: PlayerId) -> Option<[OwnedSemaphorePermit; 2]> {
        Some([
            self.players.get(player, || Semaphore::new(WAITING_PER_PLAYER)).try_acquire_owned().ok()?,
            self.servers.get(server, || Semaphore::new(WAITING_PER_SERVER)).try_acquire_owned().ok()?,
        ])
    }

    /// Runs a server's changes one at a time as they came, so a round closes after the answers that wait on it.
    pub async fn in_turn<T>(&self, server: ServerId, work: impl Future<Output = Result<T>>) -> Result<T> {
        let (queue, queued_at) = (self.queues.get(server, Default::default), Instant::now());
        let mut failed_at = queue.lock().await;
        // Or else each in the queue would wait out the same failure in turn.
        if failed_at.is_some_and(|failed_at| failed_at > queued_at) {
            return Err(Error::timed_out());
        }
        let done = timeout(PATIENCE, work).await.unwrap_or_else(|_| Err(Error::timed_out()));
        if matches!(done, Err(Error::Database(_))) {
            *failed_at = Some(Instant::now());
        }
        done
    }

    /// Runs work that changes nothing, such as a search or a board, beside the server's queue.
    pub async fn aside<T>(&self, server: ServerId, work: impl Future<Output = T>) -> T {
        let side = self.sides.get(server, || Semaphore::new(SIDE_JOBS_PER_SERVER));
        let _slot = side.acquire().await;
        work.await
    }
}
