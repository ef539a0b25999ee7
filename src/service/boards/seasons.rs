//! Ends a season and starts the next: announces the podium, and passes on the champion's role.

use futures_util::FutureExt;

use crate::{
    audience::{Announcement, Destination, Mailbox, Style},
    game::{Board, ChannelId, Place, ServerId},
    service::{Caller, Result, Service, runtime::transaction::Transaction},
    store::boards::{
        champions::{self, Holder},
        rankings,
        results::Scope,
    },
};

const PODIUM: i64 = 3;

impl Service {
    /// Ends season `ending`, announces its podium in the admin's channel, and returns the current season's number. If
    /// that season has already ended, as on a second press of the button, nothing changes. `embeds` says whether the
    /// announcement may use an embed.
    pub async fn new_season(&self, caller: &Caller, ending: i64, embeds: bool) -> Result<i64> {
        let turned = self.transact(caller.changing_server(), |transaction| {
            async move {
                let has_turned = transaction.server.season == ending;
                if has_turned {
                    transaction.turn_season(caller.place.channel(), embeds).await?;
                }
                Ok((has_turned, transaction.server.season))
            }
            .boxed()
        });
        let (has_turned, season) = turned.await?;
        if has_turned {
            caller.log_admin(format_args!("ended season {ending}"));
        }
        Ok(season)
    }

    /// Starts the next season if it is due. Only one season ends, however long the bot was offline.
    pub async fn turn_season_if_due(&self, id: ServerId) -> Result<()> {
        self.transact(id, |transaction| {
            async move {
                let (server, now) = (&mut transaction.server, transaction.now);
                if server.season_at.is_some_and(|due| due <= now) {
                    server.season_at = server.settings.next_season(now);
                    if let Some((_, channel)) = server.settings.seasons {
                        transaction.turn_season(channel, false).await?;
                    }
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }
}

impl Transaction<'_> {
    async fn turn_season(&mut self, channel: ChannelId, embeds: bool) -> Result<()> {
        let (id, season, role) = (self.server.id, self.server.season, self.server.settings.champion);
        let board = (Board::Points, Scope::Season(season), self.server.day(self.now));
        let mut podium = rankings::page(self.store, id, board, 0, None).await?.lines;
        podium.retain(|line| line.rank <= PODIUM && line.value > 0);
        self.server.season += 1;

        // If nobody scored in the season, the current champions keep the role.
        if !podium.is_empty() {
            let winners = podium.iter().filter(|line| line.rank == 1);
            let next: Vec<_> = winners
                .filter_map(|line| Some(Holder { player_id: line.player.id, role_id: role? }))
                .collect();
            let former = champions::holders(self.store, id).await?;
            former
                .iter()
                .filter(|holder| !next.contains(holder))
                .for_each(|&holder| self.move_role(holder, false));
            next.iter().for_each(|&holder| self.move_role(holder, true));
            self.writes = champions::replace(id, &next);
        }
        let (style, ceremony) = (
            Style { language: self.server.settings.language.clone(), embeds },
            Announcement::Season { season, podium, role },
        );
        self.send(Place::Channel(id, channel), style, Destination::Channel(channel), ceremony);
        Ok(())
    }

    /// Queues a change to a player's roles. The role is given if `is_given` is true, and is taken away otherwise.
    pub fn move_role(&mut self, Holder { player_id: player, role_id: role }: Holder, is_given: bool) {
        let change = Announcement::Role { player, role, is_given };
        self.queue(Mailbox::Roles(self.server.id), Style::default(), Destination::Server, change);
    }
}
