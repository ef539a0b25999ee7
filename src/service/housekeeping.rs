//! Finds the work that is due, follows which servers the bot is in, and deletes what has expired.

use std::collections::HashSet;

use super::{Result, Service, Wake};
use crate::{
    game::{ChannelId, DAY, HOUR, Millis, Place, ServerId},
    store::{games, outbox, retention, servers},
};

const KEEP_AFTER_LEAVING: Millis = 30 * DAY;
/// Midnight comes to many servers at once, and results must not queue behind them all.
const ANNOUNCEMENTS_PER_SWEEP: usize = 20;

/// A place that stands for a whole server where only its shard matters.
fn anywhere_in(server: ServerId) -> Place {
    Place::new(Some(server), ChannelId(0))
}

impl Service {
    /// Wakes our games that are due by `games_by` and our mail from before `mail_by`, and gives the dailies to announce.
    pub async fn sweep(
        &self,
        ours: impl Fn(Place) -> bool,
        games_by: Millis,
        mail_by: Millis,
    ) -> Result<Vec<ServerId>> {
        let mut db = self.store.read().await?;
        for (place, due) in games::due(&mut db, games_by).await?.into_iter().filter(|&(place, _)| ours(place))
        {
            self.wake(Wake::Game(place, due));
        }
        for place in outbox::places(&mut db, mail_by).await?.into_iter().filter(|&place| ours(place)) {
            self.wake(Wake::Mail(place));
        }
        let mut to_announce = servers::to_announce(&mut db, self.now()).await?;
        to_announce.retain(|&server| ours(anywhere_in(server)));
        to_announce.truncate(ANNOUNCEMENTS_PER_SWEEP);
        Ok(to_announce)
    }

    /// Picks up where a shard left off: its games, its mail, and the servers that it joined or left meanwhile.
    pub async fn resume(&self, ours: impl Fn(Place) -> bool, present: &HashSet<ServerId>) -> Result<()> {
        let now = self.now();
        let mut db = self.store.read().await?;
        let (live, mail) =
            (games::due(&mut db, Millis::MAX).await?, outbox::places(&mut db, Millis::MAX).await?);
        let known = servers::all(&mut db).await?;
        drop(db);
        live.into_iter()
            .filter(|&(place, _)| ours(place))
            .for_each(|(place, _)| self.wake(Wake::Game(place, now)));
        mail.into_iter().filter(|&place| ours(place)).for_each(|place| self.wake(Wake::Mail(place)));
        for (server, has_left) in known {
            if ours(anywhere_in(server)) && has_left == present.contains(&server) {
                servers::set_left(&mut *self.store.write().await?, server, (!has_left).then_some(now))
                    .await?;
            }
        }
        Ok(())
    }

    pub async fn joined(&self, server: ServerId) -> Result<()> {
        // Every server "joins" at every start, so the usual case must not write.
        if self.server(server).await?.left_at.is_some() {
            servers::set_left(&mut *self.store.write().await?, server, None).await?;
        }
        Ok(())
    }

    pub async fn removed(&self, server: ServerId) -> Result<()> {
        let channels = games::channels(&mut *self.store.read().await?, server).await?;
        for channel in channels {
            self.channel_lost(Place::new(Some(server), channel)).await?;
        }
        Ok(servers::set_left(&mut *self.store.write().await?, server, Some(self.now())).await?)
    }

    pub async fn delete_expired(&self) -> Result<()> {
        let now = self.now();
        self.watch.forget_before(now - HOUR);
        retention::delete_expired(&mut *self.store.write().await?, now).await?;
        let cutoff = now - KEEP_AFTER_LEAVING;
        let gone = retention::left_before(&mut *self.store.read().await?, cutoff).await?;
        for server in gone {
            let mut more = true;
            while more {
                let mut db = self.store.begin().await?;
                more = retention::delete_some_of_server(&mut db, server, cutoff).await?;
                db.commit().await?;
            }
        }
        Ok(())
    }
}
