//! Decides which changes wait for which.
//!
//! Each game, and each player's solo play, has a queue of its own, so games that share nothing do not wait for each
//! other. Only a change to a server as a whole, such as the end of a season, waits for all of them.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use tokio::sync::{self, OwnedRwLockReadGuard, OwnedRwLockWriteGuard, RwLock};

use super::{batch::Batch, shared::Shared};
use crate::{
    game::{PlayerId, ServerId},
    service::{Error, Result, lock},
    store::{
        self,
        runtime::situation::{Owner, Wanted},
    },
};

#[derive(Default)]
pub struct Queues {
    owners: Shared<Owner, Queue>,
    servers: Shared<ServerId, ServerQueue>,
}

#[derive(Default)]
struct Queue {
    /// Players' moves hold this together. Any other change holds it alone, so a round closes only after the answers
    /// that arrived before.
    order: Arc<RwLock<()>>,
    batch: Arc<sync::Mutex<Option<Batch>>>,
    /// What the moves that hold `order` need, so that one query can load it for all of them.
    moves: Mutex<Vec<Wanted>>,
    database_failed_at: Mutex<Option<Instant>>,
}

#[derive(Default)]
pub struct ServerQueue {
    order: Arc<RwLock<()>>,
    /// The highest number that this process has given to a round. Its commit may still be on its way.
    last_round: Mutex<i64>,
}

/// A change's turn in its queue, which lasts until this value is dropped.
pub struct Turn {
    queue: Arc<Queue>,
    pub server: Arc<ServerQueue>,
    as_move: Option<Wanted>,
    queued_at: Instant,
    _holds: [Hold; 2],
}

enum Hold {
    Together { _guard: OwnedRwLockReadGuard<()> },
    Alone { _guard: OwnedRwLockWriteGuard<()> },
}

impl Hold {
    /// Tokio's lock is fair, so those who wait for it get it in the order in which they came.
    async fn take(order: &Arc<RwLock<()>>, is_alone: bool) -> Self {
        match is_alone {
            true => Self::Alone { _guard: Arc::clone(order).write_owned().await },
            false => Self::Together { _guard: Arc::clone(order).read_owned().await },
        }
    }
}

impl Queues {
    pub async fn wait_for_turn(&self, wanted: &Wanted) -> Turn {
        let (owner, queued_at) = (wanted.owner, Instant::now());
        let (queue, server) =
            (self.owners.get(owner, Queue::default), self.servers.get(owner.key(), ServerQueue::default));
        let as_move = (owner.place().is_some() && wanted.player.is_some()).then(|| wanted.clone());
        let _holds = [
            Hold::take(&queue.order, as_move.is_none()).await,
            Hold::take(&server.order, matches!(owner, Owner::Server(_))).await,
        ];
        lock(&queue.moves).extend(as_move.clone());
        Turn { queue, server, as_move, queued_at, _holds }
    }

    /// Keeps the owner's changes waiting, as a slow commit would, until the returned guard is dropped.
    pub async fn block(&self, owner: Owner) -> impl Send + use<> {
        let turn = self.wait_for_turn(&Wanted { player: Some(PlayerId(0)), ..owner.into() }).await;
        (Arc::clone(&turn.queue.batch).lock_owned().await, turn)
    }
}

impl ServerQueue {
    /// Returns the number for a new round, given the latest one that is stored.
    pub fn next_round(&self, stored: i64) -> i64 {
        let mut last = lock(&self.last_round);
        *last = stored.max(*last) + 1;
        *last
    }
}

impl Turn {
    /// Waits for the queue's open batch, if it has one. Only one change at a time can hold it.
    pub(super) async fn batch(&self) -> sync::MutexGuard<'_, Option<Batch>> {
        self.queue.batch.lock().await
    }

    pub fn moves(&self) -> Vec<Wanted> {
        lock(&self.queue.moves).clone()
    }

    /// Runs work on the database, unless the database has failed since this change arrived. Otherwise every change in
    /// the queue would wait for its own timeout, one after another.
    pub async fn unless_database_failed<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        if lock(&self.queue.database_failed_at).is_some_and(|at| at > self.queued_at) {
            return Err(store::timed_out().into());
        }
        work.await.inspect_err(|error| self.note_failure(error))
    }

    pub fn note_failure(&self, error: &Error) {
        if matches!(error, Error::Database(_)) {
            *lock(&self.queue.database_failed_at) = Some(Instant::now());
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut moves = lock(&self.queue.moves);
        if let Some(own) = moves.iter().position(|other| Some(other) == self.as_move.as_ref()) {
            moves.swap_remove(own);
        }
    }
}
