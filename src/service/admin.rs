//! What admins do: settings, seasons and corrections.

use futures_util::{FutureExt, future::ok};

use super::{Result, Service, Visit};
use crate::{
    game::{Change, Day, PlayerId, Refusal, ServerId, Settings},
    store::{
        players::{self, Summary},
        results::{self, ScoredRound},
        retention,
    },
};

impl Service {
    pub async fn configure(&self, visit: &Visit, change: Change) -> Result<Settings> {
        let id = visit.place.server();
        // The check may search for hands, so it runs beside the server's queue, and again if another admin got in between.
        loop {
            let before = self.server(id).await?.settings;
            let (old, change, now) = (before.clone(), change.clone(), self.now());
            let costly = before.is_costly_to_check(&change);
            let after = self.search(id, costly, move || old.changed(change, now)).await??;
            let saved = self.transact(visit, |transaction| {
                let server = &mut transaction.server;
                let is_current = server.settings == before;
                if is_current {
                    server.settings = after.clone();
                    server.announce_at =
                        after.daily_channel.map(|_| after.calendar().next_turn(transaction.now));
                } else {
                    transaction.abandon();
                }
                ok(is_current).boxed()
            });
            if saved.await? {
                return Ok(after);
            }
        }
    }

    /// Starts the season after `ending`. A second press of the same button starts none.
    pub async fn new_season(&self, visit: &Visit, ending: i64) -> Result<i64> {
        self.transact(visit, |transaction| {
            transaction.server.season = transaction.server.season.max(ending + 1);
            ok(transaction.server.season).boxed()
        })
        .await
    }

    /// A round that can be voided.
    pub async fn scored_round(&self, server: ServerId, round: i64) -> Result<ScoredRound> {
        Ok(results::scored_round(&self.store, server, round).await?.ok_or(Refusal::NoSuchRound(round))?)
    }

    pub async fn void_round(&self, visit: &Visit, round: i64) -> Result<()> {
        self.transact(visit, |transaction| {
            async move {
                let writes = results::void(transaction.store, transaction.server.id, round).await?;
                transaction.writes = writes.ok_or(Refusal::NoSuchRound(round))?;
                Ok(())
            }
            .boxed()
        })
        .await
    }

    pub async fn clear_player(&self, visit: &Visit, player: PlayerId) -> Result<()> {
        self.transact(visit, |transaction| {
            transaction.writes = retention::delete_player(transaction.server.id, player);
            ok(()).boxed()
        })
        .await
    }

    /// Every player of the server, and the day that keeps a streak.
    pub async fn scores(&self, id: ServerId) -> Result<(Vec<Summary>, Day)> {
        let read = async {
            let server = self.server(id).await?;
            Ok((
                players::summaries(&self.store, &server).await?,
                server.settings.keeps_streak(server.day(self.now())),
            ))
        };
        self.traffic.aside(id, read).await
    }
}
