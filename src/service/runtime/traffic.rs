//! Keeps one player or server from crowding out the others.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout},
};

use super::shared::Shared;
use crate::{
    game::{PlayerId, ServerId},
    service::{Error, Result},
    store,
};

const WAITING_PER_PLAYER: usize = 8;
const WAITING_PER_SERVER: usize = 500;
const SIDE_JOBS_PER_SERVER: usize = 2;
const PACED_READS: usize = 8;
/// A costly search that cannot start in this time is refused.
const SEARCH_WAIT: Duration = Duration::from_secs(10);

pub struct Traffic {
    paced: Semaphore,
    players: Shared<PlayerId, Semaphore>,
    servers: Shared<ServerId, Semaphore>,
    /// Each server's queue is a lock. The value inside is the time at which the database last failed a change in that
    /// queue.
    queues: Shared<ServerId, tokio::sync::Mutex<Option<Instant>>>,
    reading: Shared<ServerId, Semaphore>,
    computing: Shared<ServerId, Semaphore>,
    /// Lets only one search from each server wait for the `search` semaphore, so that servers take turns.
    searching: Shared<ServerId, Semaphore>,
    search: Arc<Semaphore>,
}

impl Traffic {
    pub fn new() -> Self {
        Self {
            paced: Semaphore::new(PACED_READS),
            players: Shared::new(),
            servers: Shared::new(),
            queues: Shared::new(),
            reading: Shared::new(),
            computing: Shared::new(),
            searching: Shared::new(),
            search: Semaphore::new(1).into(),
        }
    }

    /// Runs a background read, with at most `PACED_READS` running at once. The thousands of reads that follow a restart
    /// would otherwise get to the database ahead of the players' moves.
    pub async fn paced<T>(&self, read: impl Future<Output = T>) -> T {
        let _slot = self.paced.acquire().await;
        read.await
    }

    /// Returns the permits to hold while one event is handled. Returns None if the player or the server already has too
    /// many events waiting.
    pub fn admit(&self, server: ServerId, player: PlayerId) -> Option<[OwnedSemaphorePermit; 2]> {
        Some([
            self.players.get(player, || Semaphore::new(WAITING_PER_PLAYER)).try_acquire_owned().ok()?,
            self.servers.get(server, || Semaphore::new(WAITING_PER_SERVER)).try_acquire_owned().ok()?,
        ])
    }

    /// Runs a server's changes one at a time, in the order in which they arrived. A round therefore closes only after
    /// the answers that were already in the queue.
    pub async fn in_turn<T>(&self, server: ServerId, work: impl Future<Output = Result<T>>) -> Result<T> {
        let (queue, queued_at) = (self.queues.get(server, Default::default), Instant::now());
        let mut failed_at = queue.lock().await;
        // If the database failed while this change was waiting, fail at once. Otherwise every change in the queue would
        // wait for its own timeout, one after another.
        if failed_at.is_some_and(|failed_at| failed_at > queued_at) {
            return Err(store::timed_out().into());
        }
        let done = timeout(store::PATIENCE, work).await.unwrap_or_else(|_| Err(store::timed_out().into()));
        if matches!(done, Err(Error::Database(_))) {
            *failed_at = Some(Instant::now());
        }
        done
    }

    /// Runs a long read, such as a leaderboard, outside the server's queue. Each server can run only a few at a time.
    pub async fn aside<T>(&self, server: ServerId, work: impl Future<Output = T>) -> T {
        let side = self.reading.get(server, || Semaphore::new(SIDE_JOBS_PER_SERVER));
        let _slot = side.acquire().await;
        work.await
    }

    pub async fn slot_to_compute(&self, server: ServerId) -> OwnedSemaphorePermit {
        let slots = self.computing.get(server, || Semaphore::new(SIDE_JOBS_PER_SERVER));
        slots.acquire_owned().await.expect("nothing closes it")
    }

    /// Waits for the one slot for costly searches. Returns None if the slot is not free within `SEARCH_WAIT`.
    pub async fn slot_to_search(&self, server: ServerId) -> Option<OwnedSemaphorePermit> {
        let wait = async {
            let _in_line = self.searching.get(server, || Semaphore::new(1)).acquire_owned().await;
            Arc::clone(&self.search).acquire_owned().await.ok()
        };
        timeout(SEARCH_WAIT, wait).await.ok()?
    }
}
