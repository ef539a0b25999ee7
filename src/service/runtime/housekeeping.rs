//! Tracks which servers the bot is in, and deletes data that has expired.

use std::collections::HashSet;

use futures_util::{FutureExt, future::ok};

use crate::{
    audience::{Announcement, Destination, Style},
    game::{ChannelId, DAY, HOUR, Millis, Place, ServerId},
    service::{Result, Service},
    store::{
        play::games,
        retention,
        runtime::jobs::{self, Job},
        settings::servers::{self, Membership},
    },
};

const KEEP_AFTER_LEAVING: Millis = 30 * DAY;

impl Service {
    /// Catches up after a new connection starts. This schedules the jobs for its games and its outbox, and records the
    /// servers that the bot joined or left while it was disconnected.
    ///
    /// `ours` selects the servers that the connection is responsible for, and `present` holds those that the bot is in
    /// now.
    pub async fn resume(
        &self,
        ours: impl Fn(Option<ServerId>) -> bool,
        present: &HashSet<ServerId>,
    ) -> Result<()> {
        for (job, _) in jobs::waiting(&self.store, Millis::MAX, Millis::MAX).await? {
            if ours(job.server()) && matches!(job, Job::AdvanceGame(_) | Job::Deliver(_)) {
                self.schedule_now(job);
            }
        }
        for Membership { server_id, left_at } in servers::memberships(&self.store).await? {
            let is_member = present.contains(&server_id);
            if ours(Some(server_id)) && left_at.is_some() == is_member {
                self.set_member(server_id, is_member).await?;
            }
        }
        Ok(())
    }

    /// Records that the bot is in a server. Discord reports every server as joined at every start, so this writes only
    /// if the server was marked as left. The `paced` slot must be released before the change waits for its turn,
    /// because the changes ahead of it may need a slot too.
    pub async fn joined(&self, server: ServerId) -> Result<()> {
        let has_left = self.traffic.paced(self.server(server)).await?.left_at.is_some();
        if has_left { self.set_member(server, true).await } else { Ok(()) }
    }

    /// Gives a server that has chosen no language its own `language`, and posts the welcome message once, in the first of
    /// `channels` where games are allowed.
    ///
    /// A server that has already played a round is left alone, unless the bot `has_just_joined` it.
    pub async fn welcome(
        &self,
        server: ServerId,
        channels: &[ChannelId],
        language: Option<&str>,
        has_just_joined: bool,
    ) -> Result<()> {
        self.transact(server, |transaction| {
            async move {
                let (mut settings, now) = (transaction.server.settings.clone(), transaction.now);
                if !has_just_joined && transaction.server.rounds > 0 {
                    return Ok(());
                }
                if settings.language.is_none()
                    && language.is_some()
                    && !transaction.server.has_newer_settings()
                    && transaction.take_ticket(format!("joined:{server}"), now + HOUR).await?.is_ok()
                {
                    settings.language = language.map(str::to_owned);
                    transaction.server.adopt(settings.clone(), now);
                }
                if let Some(&channel) =
                    channels.iter().find(|&&channel| settings.allow_games_in(&[channel]).is_ok())
                    && transaction.take_ticket(format!("welcome:{server}"), now + HOUR).await?.is_ok()
                {
                    let style = Style { language: settings.language, embeds: false };
                    let place = Place::Channel(server, channel);
                    transaction.send(place, style, Destination::Channel(channel), Announcement::Welcome);
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }

    pub async fn set_member(&self, server: ServerId, is_member: bool) -> Result<()> {
        self.transact(server, |transaction| {
            transaction.server.left_at = (!is_member).then_some(transaction.now);
            ok(()).boxed()
        })
        .await
    }

    pub async fn removed(&self, server: ServerId) -> Result<()> {
        for place in games::places_in(&self.store, server).await? {
            self.place_lost(place).await?;
        }
        self.set_member(server, false).await
    }

    pub(super) async fn delete_expired(&self) -> Result<()> {
        let now = self.now();
        self.cache.forget_old(now);
        retention::delete_expired(&self.store, now).await?;
        let cutoff = now - KEEP_AFTER_LEAVING;
        for server in retention::left_before(&self.store, cutoff).await? {
            retention::delete_server(&self.store, server, cutoff).await?;
        }
        Ok(())
    }
}
