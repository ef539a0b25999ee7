//! Keeps one player or server from crowding out the others.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

use super::shared::Shared;
use crate::game::{Place, PlayerId, ServerId};

const WAITING_PER_PLAYER: usize = 8;
const WAITING_PER_PLACE: usize = 500;
const WAITING_PER_SERVER: usize = 2000;
const SIDE_JOBS_PER_SERVER: usize = 2;
const PACED_READS: usize = 8;
/// A costly search that cannot start in this time is refused.
const SEARCH_WAIT: Duration = Duration::from_secs(10);

pub struct Traffic {
    paced: Semaphore,
    players: Shared<PlayerId, Semaphore>,
    places: Shared<Place, Semaphore>,
    servers: Shared<ServerId, Semaphore>,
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
            players: Shared::default(),
            servers: Shared::default(),
            places: Shared::default(),
            reading: Shared::default(),
            computing: Shared::default(),
            searching: Shared::default(),
            search: Semaphore::new(1).into(),
        }
    }

    /// Runs a background read, with at most `PACED_READS` running at once. The thousands of reads that follow a restart
    /// would otherwise get to the database ahead of the players' moves.
    pub async fn paced<T>(&self, read: impl Future<Output = T>) -> T {
        let _slot = self.paced.acquire().await;
        read.await
    }

    /// Returns the permits to hold while one event is handled. Returns None if the player, the place or the server
    /// already has too many events waiting.
    pub fn admit(&self, place: Place, player: PlayerId) -> Option<[OwnedSemaphorePermit; 3]> {
        Some([
            self.players.get(player, || Semaphore::new(WAITING_PER_PLAYER)).try_acquire_owned().ok()?,
            self.places.get(place, || Semaphore::new(WAITING_PER_PLACE)).try_acquire_owned().ok()?,
            self.servers
                .get(place.server(), || Semaphore::new(WAITING_PER_SERVER))
                .try_acquire_owned()
                .ok()?,
        ])
    }

    /// Returns true while an event of this player's is being handled.
    pub fn is_handling(&self, player: PlayerId) -> bool {
        self.players.is_in_use(&player)
    }

    /// Runs a long read, such as a leaderboard, outside any queue of changes. Each server can run only a few at a time.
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
