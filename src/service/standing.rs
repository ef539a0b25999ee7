//! Questions that change nothing: boards, a player's record, and solutions.

use strum::VariantArray;

use super::{Result, Service, Visit, guard::Showing};
use crate::{
    game::{Page, Period, PlayerId, Query, Refusal, Stats},
    puzzle::{Analysis, Hand, Level, Puzzle},
    store::{
        boards, players,
        results::{self, Scope},
        servers::{self, Server},
    },
};

impl Service {
    pub async fn board(&self, visit: &Visit, query: Query) -> Result<(Page, Server)> {
        let read = async {
            let mut db = self.store.read().await?;
            let server = servers::load(&mut db, visit.place.server).await?;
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
            let asker = Some(visit.player.id);
            Ok((
                boards::page(&mut db, server.id, (query.board, scope, today), query.page.into(), asker)
                    .await?,
                server,
            ))
        };
        self.traffic.aside(visit.place.server, read).await
    }

    pub async fn stats(&self, visit: &Visit, player: PlayerId) -> Result<Stats> {
        let id = visit.place.server;
        let read = async {
            let mut db = self.store.read().await?;
            let today = servers::load(&mut db, id).await?.day(self.now());
            let record = players::record(&mut db, id, player).await?;
            let mut levels = Vec::new();
            for &level in Level::VARIANTS {
                levels.push((level, results::tally(&mut db, id, player, Scope::Level(level)).await?));
            }
            Ok(Stats {
                today,
                total: results::tally(&mut db, id, player, Scope::All).await?,
                levels,
                fastest: record.fastest,
                times: results::recent_times(&mut db, id, player).await?,
                streak: record.streak.on(today),
                best_streak: record.streak.best,
                rating: record.rating,
                rivals: players::rivals(&mut db, id, player, visit.player.id).await?,
            })
        };
        self.traffic.aside(id, read).await
    }

    /// Solves a hand for the asker or, if `shared`, for the channel. The target is the channel's unless one is given.
    pub async fn solve(
        &self,
        visit: &Visit,
        hand: Hand,
        target: Option<i64>,
        shared: bool,
    ) -> Result<(Analysis, Server)> {
        let server = self.server(visit.place.server).await?;
        let rules = server.settings.rules_in(&visit.nesting);
        let puzzle = Puzzle::new(hand, target.unwrap_or(rules.target.into())).map_err(Refusal::from)?;
        let analysis = self.compute(server.id, move |_| Analysis::of(puzzle, rules.operations)).await;
        let showing = Showing { to: (!shared).then_some(visit.player.id), ..Showing::default() };
        showing.check(&mut *self.store.read().await?, &server, analysis.puzzle.hand(), self.now()).await?;
        Ok((analysis, server))
    }
}
