//! Puts a closed round on the boards, and moves the ratings after a rated game.

use super::{Result, guard::Disclosure, transaction::Transaction};
use crate::{
    game::{Finale, GameId, Outcome, Place, Report, START_RATING, rate_duel},
    store::{Statement, players, results, rounds},
};

impl Transaction<'_> {
    /// Completes a report with what only the database knows, and gives the writes that record it.
    pub(super) async fn score(
        &self,
        game: GameId,
        place: Place,
        report: &mut Report,
    ) -> Result<Vec<Statement>> {
        let mut writes = Vec::new();
        if let Some(outcome) = &mut report.outcome {
            let disclosure = Disclosure::result_in(place.channel());
            outcome.concealed =
                disclosure.conceals(self.store, &self.server, outcome.puzzle.hand(), self.now).await?;
            self.apply_cap(game, outcome).await?;
            writes = [
                rounds::record(self.server.id, place.channel(), outcome),
                results::record(&self.server, outcome),
            ]
            .concat();
        }
        if let Some(finale) = &mut report.finale {
            writes.extend(self.rate(finale).await?);
        }
        Ok(writes)
    }

    async fn apply_cap(&self, game: GameId, outcome: &mut Outcome) -> Result<()> {
        let Some(cap) = self.server.settings.daily_cap else { return Ok(()) };
        let earned =
            results::earned(self.store, self.server.id, game, self.server.day(outcome.ended_at)).await?;
        for result in &mut outcome.results {
            result.apply_cap(cap, earned.get(&result.player.id).copied().unwrap_or(0));
        }
        Ok(())
    }

    async fn rate(&self, finale: &mut Finale) -> Result<Vec<Statement>> {
        let (server, Some(decided @ [winner, loser])) = (self.server.id, &finale.decided) else {
            return Ok(Vec::new());
        };
        let winners = players::record(self.store, server, winner.id).await?.rating.unwrap_or(START_RATING);
        let losers = players::record(self.store, server, loser.id).await?.rating.unwrap_or(START_RATING);
        let moved = rate_duel(winners, losers);
        let ratings = [winners + moved, losers - moved];
        finale.ratings = Some((ratings, moved));
        Ok(players::record_duel(server, decided, ratings))
    }
}
