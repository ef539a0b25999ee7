//! Every change to a game, a score or a setting is a transaction. It loads the data, decides what changes, and commits
//! the new state, the points and the announcements together. `docs/architecture.md` lists the other writes.
//!
//! No database lock is held between the load and the commit. If somebody else has changed the same data in between, the
//! commit fails its checks and the transaction starts again.

use std::{io, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::{sync::watch, time::sleep};

use super::{
    batch::Saved,
    queue::Turn,
    transaction::{Seated, Seating, Transaction},
};
use crate::{
    game::Refusal,
    service::{Error, Result, Service},
    store::{
        self,
        runtime::{jobs::Job, situation::Wanted},
    },
};

/// The longest pause before a transaction that keeps losing races starts again.
const LONGEST_PAUSE: Duration = Duration::from_millis(40);

impl Service {
    /// Waits in the owner's queue, loads what is `wanted`, runs `decide`, and commits what it changed.
    ///
    /// `decide` runs again if somebody else changes the same data first, so any effect that it has outside the
    /// transaction must be safe to repeat.
    pub async fn transact<'a, T>(
        &'a self,
        wanted: impl Into<Wanted>,
        decide: impl for<'t> Fn(&'t mut Transaction<'a>) -> BoxFuture<'t, Result<T>>,
    ) -> Result<T> {
        let wanted = wanted.into();
        let transact = async {
            let (turn, mut races_lost) = (self.queues.wait_for_turn(&wanted).await, 0);
            loop {
                let mut open = turn.batch().await;
                let mut transaction = self.begin(&turn, &mut open, &wanted, races_lost == 0).await?;
                let decided = match &wanted.ticket {
                    Some(ticket) if transaction.batch.is_taken(ticket) => Err(Error::Repeat),
                    _ => decide(&mut transaction).await,
                };
                let (batch, decided) = transaction.finish(decided).await;
                // Even a refusal waits for the commit, as it may rest on an earlier move that is not saved yet.
                let saved = batch.subscribe();
                if batch.takes_more() {
                    *open = Some(batch);
                } else {
                    self.commit(batch).await.inspect_err(|error| turn.note_failure(error))?;
                }
                drop(open);
                if self.wait_for_commit(&turn, saved).await? {
                    return decided.inspect_err(|error| turn.note_failure(error));
                }
                races_lost += 1;
                // Two processes that kept trying in step could each keep the other from committing.
                if races_lost > 1 {
                    sleep(LONGEST_PAUSE.mul_f64(rand::random())).await;
                }
            }
        };
        let done = Box::pin(transact).await;
        if matches!(done, Err(Error::Database(_))) {
            self.schedule_now(Job::CheckDatabase);
        }
        done
    }

    /// Runs `decide` on the game at a place, in a transaction. If the place has no game, returns the result of `gone`.
    pub async fn change_game<T: Send>(
        &self,
        wanted: impl Into<Wanted>,
        seating: Seating,
        gone: impl Fn() -> Result<T, Refusal> + Sync,
        decide: impl Fn(Seated) -> Result<T, Refusal> + Sync,
    ) -> Result<T> {
        let (gone, decide) = (&gone, &decide);
        self.transact(wanted, |transaction| {
            async move { Ok(transaction.seated(seating).await?.map_or_else(gone, decide)?) }.boxed()
        })
        .await
    }

    /// Waits until a change's batch is committed. Returns false if the batch has lost a race.
    ///
    /// The change lines up for the batch once more, behind the moves that are waiting to join it. Whichever of the
    /// batch's changes gets it first commits it, so no change depends on another that may be cancelled.
    async fn wait_for_commit(&self, turn: &Turn, mut saved: watch::Receiver<Option<Saved>>) -> Result<bool> {
        let open = tokio::select! {
            biased;
            _ = saved.changed() => None,
            open = turn.batch() => Some(open),
        };
        if let Some(mut open) = open
            && let Some(batch) = open.take_if(|batch| batch.subscribe().same_channel(&saved))
        {
            self.commit(batch).await.inspect_err(|error| turn.note_failure(error))?;
        }
        match saved.borrow().clone() {
            Some(Saved::Yes) => Ok(true),
            Some(Saved::LostRace) => Ok(false),
            Some(Saved::Unknown(cause)) => Err(store::Error::from(io::Error::other(cause)).into()),
            None => Err(store::timed_out().into()),
        }
    }
}
