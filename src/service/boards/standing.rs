//! Reads leaderboards and players' statistics, and keeps the stored names up to date.

use strum::VariantArray;

use crate::{
    game::{Board, Page, Period, Player, PlayerId, Query, Refusal, ServerId, SoloRecord, Stats, Streak},
    puzzle::Level,
    service::{Caller, Result, Service},
    store::{
        boards::{
            players, rankings,
            results::{self, Scope},
        },
        settings::servers::Server,
        solo::practice,
    },
};

impl Service {
    /// Updates a player's stored name. Does nothing if the server has no record of the player.
    pub async fn rename(&self, server: ServerId, player: &Player) -> Result<()> {
        Ok(players::rename(&self.store, server, player).await?)
    }

    pub async fn board(&self, caller: &Caller, query: Query) -> Result<(Page, Server)> {
        let read = async {
            let server = self.server(caller.place.server()).await?;
            let (today, season) = (server.day(self.now()), query.season.unwrap_or(server.season));
            if !(1..=server.season).contains(&season) {
                return Err(Refusal::NoSuchSeason { latest: server.season }.into());
            }
            let scope = match query.period {
                Period::Today => Scope::Day(today),
                Period::Week => Scope::Week(today.monday()),
                Period::Season => Scope::Season(season),
                Period::All => Scope::All,
            };
            let day =
                if query.board == Board::Streak { self.streak_cutoff(&server, today).await? } else { today };
            let asker = Some(caller.player.id);
            Ok((
                rankings::page(&self.store, server.id, (query.board, scope, day), query.page.into(), asker)
                    .await?,
                server,
            ))
        };
        self.traffic.aside(caller.place.server(), read).await
    }

    pub async fn stats(&self, caller: &Caller, player: PlayerId) -> Result<Stats> {
        let id = caller.place.server();
        let read = async {
            let server = self.server(id).await?;
            if player != caller.player.id && caller.sees_only_own_record(&server.settings) {
                return Err(Refusal::OwnRecordOnly.into());
            }
            let today = server.day(self.now());
            let record = players::record(&self.store, id, player).await?;
            let scopes: Vec<_> = [Scope::All, Scope::Daily]
                .into_iter()
                .chain(Level::VARIANTS.iter().copied().map(Scope::Level))
                .collect();
            let tallies = results::tallies(&self.store, id, player, &scopes).await?;
            Ok(Stats {
                today,
                total: tallies[0],
                levels: Level::VARIANTS.iter().copied().zip(tallies[2..].iter().copied()).collect(),
                dailies: tallies[1],
                sprint: record.sprint,
                fastest: record.fastest,
                times: results::recent_times(&self.store, id, player).await?,
                streak: record.streak().current_length(self.streak_cutoff(&server, today).await?),
                best_streak: record.streak().best,
                rating: record.rating,
                rivals: players::rivals(&self.store, id, player, caller.player.id).await?,
            })
        };
        self.traffic.aside(id, read).await
    }

    /// Returns a player's solo record, and their best sprint score for each card range, as
    /// `((lowest, highest), score)`.
    pub async fn solo_stats(&self, player: PlayerId) -> Result<(SoloRecord, Vec<((u8, u8), i64)>)> {
        Ok((self.solo_record(player).await?, practice::best_sprints(&self.store, player).await?))
    }

    /// Returns a player's streak in the daily for everyone.
    pub async fn everyones_streak(&self, player: PlayerId) -> Result<Streak> {
        let everyone = Server::everyone();
        self.streak(&everyone, player, everyone.day(self.now())).await
    }

    pub async fn stored_name(&self, server: ServerId, player: PlayerId) -> Result<Option<String>> {
        Ok(players::name(&self.store, server, player).await?)
    }
}
