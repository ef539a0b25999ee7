//! Ends a season and starts the next: announces the podium, and passes on the champion's role.

use futures_util::{FutureExt, future::ready};

use crate::{
    audience::{Announcement, Destination, Mailbox, Outgoing, Style},
    game::{
        Board, BoardLine, ChannelId, Crowning, DAY, Day, LOBBY_SIZE, PAGE_SIZE, Place, Refusal, RoleId,
        ServerId,
    },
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

    /// Returns the first page of a season's board, and more pages while a tie for first place goes on, up to a full
    /// lobby. Players who have no points are left out.
    pub async fn leaders_of(&self, server: ServerId, season: i64) -> Result<Vec<BoardLine>> {
        let (board, mut leaders) = ((Board::Points, Scope::Season(season), Day(0)), Vec::new());
        for number in 0..i64::from(LOBBY_SIZE) / PAGE_SIZE {
            let page = rankings::page(&self.store, server, board, number, None).await?;
            leaders.extend(page.lines);
            if !page.more || leaders.last().is_some_and(|last| last.rank > 1) {
                break;
            }
        }
        leaders.retain(|line| line.value > 0);
        Ok(leaders)
    }

    pub async fn champions(&self, server: ServerId) -> Result<Vec<Holder>> {
        Ok(champions::holders(&self.store, server).await?)
    }

    /// Stores who now holds the champion's role, and tells the channel what happened. `job` is the announcement that
    /// asked for the crowning, and is recorded only once.
    pub async fn note_crowning(
        &self,
        id: ServerId,
        channel: ChannelId,
        job: &Outgoing,
        crowning: &Crowning,
    ) -> Result<()> {
        self.transact(id, |transaction| {
            async move {
                if transaction
                    .take_ticket(format!("crown:{}", job.nonce), transaction.now + DAY)
                    .await?
                    .is_err()
                {
                    return Ok(());
                }
                let crowned = crowning.crowned.iter().map(|player| (player.id, crowning.role));
                let holders = crowned.chain(crowning.unreturned.iter().copied());
                let holders: Vec<_> =
                    holders.map(|(player_id, role_id)| Holder { player_id, role_id }).collect();
                if !crowning.crowned.is_empty() {
                    transaction.writes = champions::replace(id, &holders);
                }
                let (place, news) = (Place::Channel(id, channel), Announcement::Crowned(crowning.clone()));
                transaction.send(place, job.style.clone(), Destination::Channel(channel), news);
                Ok(())
            }
            .boxed()
        })
        .await
    }

    /// Tries again to give the champion's role for the season that ended last.
    pub async fn crown_again(&self, caller: &Caller, season: i64) -> Result<()> {
        self.transact(caller.changing_server(), |transaction| {
            let role =
                transaction.server.settings.champion.filter(|_| season + 1 == transaction.server.season);
            let queued = role.map(|role| transaction.queue_crown(season, role, caller.place.channel()));
            ready(queued.ok_or(Refusal::NoCrownToPass.into())).boxed()
        })
        .await
    }
}

impl Transaction<'_> {
    async fn turn_season(&mut self, channel: ChannelId, embeds: bool) -> Result<()> {
        let (id, season, role) = (self.server.id, self.server.season, self.server.settings.champion);
        let mut podium = self.service.leaders_of(id, season).await?;
        podium.retain(|line| line.rank <= PODIUM);
        podium.truncate(PAGE_SIZE as usize);
        self.server.season += 1;

        match role {
            // If nobody scored in the season, the current champions keep the role.
            _ if podium.is_empty() => {}
            Some(role) => self.queue_crown(season, role, channel),
            None => {
                champions::holders(self.store, id)
                    .await?
                    .into_iter()
                    .for_each(|holder| self.take_role(holder));
                self.writes = champions::replace(id, &[]);
            }
        }
        let (style, ceremony) = (
            Style { language: self.server.settings.language.clone(), embeds },
            Announcement::Season { season, podium, role: None },
        );
        self.send(Place::Channel(id, channel), style, Destination::Channel(channel), ceremony);
        Ok(())
    }

    fn queue_crown(&mut self, season: i64, role: RoleId, channel: ChannelId) {
        self.queue_for_roles(Announcement::Crown { season, role, channel });
    }

    pub fn take_role(&mut self, Holder { player_id: player, role_id: role }: Holder) {
        self.queue_for_roles(Announcement::Role { player, role, is_given: false });
    }

    fn queue_for_roles(&mut self, change: Announcement) {
        let style = Style { language: self.server.settings.language.clone(), embeds: false };
        self.queue(Mailbox::Roles(self.server.id), style, Destination::Server, change);
    }
}
