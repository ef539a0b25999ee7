//! A match waits for the game in its channel to end. `Game::give_way_to` decides whether that game is stopped to make
//! room.
//!
//! A stopped round stays open for a moment, for answers that are still on their way. The commit that closes the round
//! schedules the job that opens a waiting weekly match.

use std::time::Duration;

use futures_util::{FutureExt, future::ok};
use tokio::time::timeout;

use crate::{
    audience::LiveGame,
    game::Game,
    service::{Caller, Result, Service, runtime::transaction::Transaction},
};

/// A stopped round closes within seconds. If it does not, the host is told that a game is running.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

impl Service {
    /// Stops the game in the caller's channel if it has to give way to `newcomer`, and waits until it has closed.
    pub(super) async fn make_room(&self, caller: &Caller, newcomer: &Game) -> Result<()> {
        let stop_running_game = || {
            self.transact(caller, |transaction| {
                transaction.keep_interaction_open();
                let (running, now) = (transaction.live.as_mut(), transaction.now);
                ok(running.is_some_and(|running| running.game.give_way_to(newcomer, now))).boxed()
            })
        };
        let wait = async {
            // This is a loop because somebody may deal another hand as soon as the channel is free.
            while stop_running_game().await? {
                self.follow(caller.place).await?;
                self.cache.round_closed(caller.place).await;
            }
            Ok(())
        };
        timeout(LONGEST_WAIT, wait).await.unwrap_or(Ok(()))
    }
}

impl Transaction<'_> {
    /// If the weekly match is waiting for its channel and this transaction may let it open, makes the match due now.
    /// Returns true in that case.
    pub fn wake_weekly_match(&mut self) -> bool {
        let Some(schedule) = self.server.settings.schedule else { return false };
        let frees_channel = self.live.as_ref().is_some_and(|LiveGame { game, audience }| {
            let would_give_way = game.is_waiting(self.now) && game.ending.is_none();
            audience.place.channel() == schedule.channel && (game.due().is_none() || would_give_way)
        });
        let may_open = frees_channel || self.has_changed_settings();
        let is_called = may_open && self.server.is_match_waiting(self.now);
        if is_called {
            self.server.match_at = Some(self.now);
        }
        is_called
    }
}
