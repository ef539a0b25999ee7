//! Questions that change nothing: boards, a player's record, and solutions.

use strum::VariantArray;

use super::{Result, Service, Visit, guard::Showing};
use crate::{
    game::{Page, Period, PlayerId, Query, Refusal, Stats},
    puzzle::{Analysis, Hand, Level, Puzzle},
    store::{
        boards, players,
        results::{self, Scope},
        servers::Server,
    },
};

impl Service {
    pub async fn board(&self, visit: &Visit, query: Query) -> Result<(Page, Server)> {
        let read = async {
            let server = self.server(visit.place.server()).await?;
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
                boards::page(&self.store, server.id, (query.board, scope, today), query.page.into(), asker)
                    .await?,
                server,
            ))
        };
        self.traffic.aside(visit.place.server(), read).await
    }

    pub async fn stats(&self, visit: &Visit, player: PlayerId) -> Result<Stats> {
        let id = visit.place.server();
        let read = async {
            let today = self.server(id).await?.day(self.now());
            let record = players::record(&self.store, id, player).await?;
            let scopes: Vec<_> =
                [Scope::All].into_iter().chain(Level::VARIANTS.iter().copied().map(Scope::Level)).collect();
            let tallies = results::tallies(&self.store, id, player, &scopes).await?;
            Ok(Stats {
                today,
                total: tallies[0],
                levels: Level::VARIANTS.iter().copied().zip(tallies.into_iter().skip(1)).collect(),
                fastest: record.fastest,
                times: results::recent_times(&self.store, id, player).await?,
                streak: record.streak().on(today),
                best_streak: record.streak().best,
                rating: record.rating,
                rivals: players::rivals(&self.store, id, player, visit.player.id).await?,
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
        let server = self.server(visit.place.server()).await?;
        let rules = server.settings.rules_in(&visit.nesting);
        let puzzle = Puzzle::new(hand, target.unwrap_or(rules.target.into())).map_err(Refusal::from)?;
        let costly = Analysis::is_costly(&puzzle, rules.operations);
        let analysis = self.search(server.id, costly, move || Analysis::of(puzzle, rules.operations)).await?;
        let showing = Showing { to: (!shared).then_some(visit.player.id), ..Showing::default() };
        showing.check(&self.store, &server, analysis.puzzle.hand(), self.now()).await?;
        Ok((analysis, server))
    }
}
