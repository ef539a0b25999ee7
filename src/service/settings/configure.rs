//! What admins do: settings and exports.

use futures_util::{FutureExt, future::ok};

use crate::{
    game::{Change, Day, Preset, ServerId, Settings},
    service::{Caller, Result, Service},
    store::boards::players::{self, Summary},
};

impl Service {
    pub async fn configure(&self, caller: &Caller, change: Change) -> Result<Settings> {
        let id = caller.place.server();
        // The check may search for hands, so it runs beside the server's queue, and again if another admin got in between.
        loop {
            let before = self.server(id).await?.settings;
            let (old, wanted, now) = (before.clone(), change.clone(), self.now());
            let costly = before.is_costly_to_check(&change);
            let after = self.search(id, costly, move || old.changed(wanted, now)).await??;
            let saved = self.transact(caller, |transaction| {
                let server = &mut transaction.server;
                let is_current = server.settings == before;
                if is_current {
                    server.adopt(after.clone(), transaction.now);
                } else {
                    transaction.keep_interaction_open();
                }
                ok(is_current).boxed()
            });
            if saved.await? {
                if let Some(deed) = what_is_removed(&change).filter(|_| after != before) {
                    caller.log_admin(deed);
                }
                return Ok(after);
            }
        }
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

/// Words for the log, if a change deletes or resets settings.
fn what_is_removed(change: &Change) -> Option<String> {
    Some(match change {
        Change::Reset(None) => "reset all settings".into(),
        Change::Reset(Some(channel)) => format!("reset the rules of channel {channel}"),
        Change::Preset(Preset::Classic, None) => "reset the classroom's rules".into(),
        Change::Preset(Preset::Classic, Some(channel)) => {
            format!("reset the classroom's rules in channel {channel}")
        }
        Change::AllowAll => "cleared the list of channels".into(),
        Change::NoDaily => "removed the daily's post".into(),
        Change::Schedule(None) => "removed the weekly match".into(),
        Change::Seasons(None) => "stopped seasons from turning by themselves".into(),
        Change::Champion(None) => "removed the champion's role from the settings".into(),
        _ => return None,
    })
}
