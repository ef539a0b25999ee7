//! What admins do: settings, seasons and corrections.

use super::{Result, Service, Visit};
use crate::{
    game::{Change, PlayerId, Refusal, ServerId, Settings},
    store::{
        players::{self, Summary},
        results, retention, servers,
    },
};

impl Service {
    pub async fn configure(&self, visit: &Visit, change: Change) -> Result<Settings> {
        let id = visit.place.server;
        // The check may search for hands, so it runs outside the lock, and again if another admin got in between.
        loop {
            let before = self.server(id).await?.settings;
            let (old, change) = (before.clone(), change.clone());
            let after = self.compute(id, move |_| old.changed(change)).await?;
            let save = async {
                let mut locked = self.lock_for(visit).await?;
                if locked.server.settings != before {
                    return Ok(false);
                }
                locked.server.settings = after.clone();
                servers::save(&mut locked.db, &locked.server).await?;
                let announce_at = after.daily_channel.map(|_| after.calendar().next_turn(locked.now));
                servers::schedule_announcement(&mut locked.db, id, announce_at).await?;
                locked.commit().await?;
                Ok(true)
            };
            if self.traffic.in_turn(id, save).await? {
                return Ok(after);
            }
        }
    }

    /// Starts the season after `ending`. A second press of the same button starts none.
    pub async fn new_season(&self, visit: &Visit, ending: i64) -> Result<i64> {
        let start = async {
            let mut locked = self.lock_for(visit).await?;
            let season = locked.server.season.max(ending + 1);
            locked.server.season = season;
            servers::save(&mut locked.db, &locked.server).await?;
            locked.commit().await?;
            Ok(season)
        };
        self.traffic.in_turn(visit.place.server, start).await
    }

    /// The hand of a round that can be voided, and how many players it would touch.
    pub async fn scored_round(&self, server: ServerId, round: i64) -> Result<(String, i64)> {
        let found = results::scored_round(&mut *self.store.read().await?, server, round).await?;
        Ok(found.ok_or(Refusal::NoSuchRound(round))?)
    }

    pub async fn void_round(&self, visit: &Visit, round: i64) -> Result<()> {
        let void = async {
            let mut locked = self.lock_for(visit).await?;
            if !results::void(&mut locked.db, visit.place.server, round).await? {
                return Err(Refusal::NoSuchRound(round).into());
            }
            locked.commit().await
        };
        self.traffic.in_turn(visit.place.server, void).await
    }

    pub async fn clear_player(&self, visit: &Visit, player: PlayerId) -> Result<()> {
        let clear = async {
            let mut locked = self.lock_for(visit).await?;
            retention::delete_player(&mut locked.db, visit.place.server, player).await?;
            locked.commit().await
        };
        self.traffic.in_turn(visit.place.server, clear).await
    }

    /// Every player of the server, with their streak as it stands today.
    pub async fn scores(&self, id: ServerId) -> Result<Vec<Summary>> {
        let read = async {
            let server = self.server(id).await?;
            let mut players = players::summaries(&mut *self.store.read().await?, &server).await?;
            let today = server.day(self.now());
            players
                .iter_mut()
                .for_each(|summary| summary.record.streak.days = summary.record.streak.on(today));
            Ok(players)
        };
        self.traffic.aside(id, read).await
    }
}
