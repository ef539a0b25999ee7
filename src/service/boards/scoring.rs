//! Records a closed round on the boards, and updates the ratings after a rated game.

use itertools::Itertools;

use crate::{
    game::{
        BoardLine, Finale, Outcome, Place, Player, PlayerId, RATED_DUELS_A_DAY, Results, START_RATING,
        Scored, Unrated, rate_duel,
    },
    service::{Result, guard::Disclosure, runtime::transaction::Transaction},
    store::{
        Statement,
        boards::{players, results},
        play::rounds,
    },
};

impl Transaction<'_> {
    /// Fills in the parts of `results` that need the database: whether the solution is concealed, the caps on points,
    /// and the new ratings. Returns the statements that record the results.
    pub async fn score(&mut self, place: Place, results: &mut Results) -> Result<Vec<Statement>> {
        let mut writes = Vec::new();
        if let Some(outcome) = &mut results.outcome {
            let disclosure = Disclosure::result_in(place.channel());
            outcome.concealed =
                disclosure.conceals(self.store, &self.server, outcome.puzzle.hand(), self.now).await?;
            writes = rounds::record(place, outcome);
            if !results.mode.is_off_the_boards {
                let scored = Scored::Round(outcome.number);
                self.apply_caps(scored, outcome).await?;
                writes.extend(results::record(&self.server, scored, outcome));
            }
            if let Place::Away(_) = place {
                let since = *results.run_since.get_or_insert(outcome.number);
                results.run_wins = self.wins_of_run(since, outcome).await?;
            }
        }
        if let Some(finale) = &mut results.finale {
            writes.extend(self.rate(finale).await?);
        }
        Ok(writes)
    }

    /// Counts each player's wins from round `since` up to this `outcome`. A run's first hand has no tally.
    async fn wins_of_run(&self, since: i64, outcome: &Outcome) -> Result<Vec<BoardLine>> {
        if since == outcome.number {
            return Ok(Vec::new());
        }
        let mut winners = rounds::winners_since(self.store, self.server.id, since).await?;
        winners.extend(outcome.winner().map(|winner| winner.player.clone()));
        let wins = winners.iter().counts_by(|player| player.id);
        let with_wins = |player: &Player| (player.clone(), wins[&player.id] as i64);
        Ok(BoardLine::ranking(winners.iter().rev().unique_by(|player| player.id).map(with_wins).collect()))
    }

    pub async fn apply_caps(&mut self, scored: Scored, outcome: &mut Outcome) -> Result<()> {
        let (settings, day) = (&self.server.settings, self.server.day(outcome.ended_at));
        let (cap, solo_cap) =
            (settings.daily_cap, settings.solo_cap().filter(|_| scored.was_played_alone(outcome)));
        let scorers =
            outcome.results.iter().filter(|result| result.points > 0).map(|result| result.player.id);
        let scorers: Vec<_> = scorers.collect();
        if cap.or(solo_cap).is_none() || scorers.is_empty() {
            return Ok(());
        }
        self.depend_on_scores(&scorers).await?;
        let earned = results::earned(self.store, self.server.id, scorers.into_iter(), day).await?;
        for result in &mut outcome.results {
            let [in_all, alone] = earned.get(&result.player.id).copied().unwrap_or_default();
            result.apply_caps(cap.map(|cap| cap - in_all), solo_cap.map(|cap| cap - alone));
        }
        Ok(())
    }

    /// A player may be scoring in two games at once, and a cap or a rating must count both.
    async fn depend_on_scores(&mut self, players: &[PlayerId]) -> Result<()> {
        let server = self.server.id;
        self.depend_on(players.iter().map(|player| format!("scores:{server}:{player}"))).await
    }

    /// Counts a rated duel towards this pair's daily limit. Returns false if the pair has already reached the limit.
    async fn count_duel(&mut self, pair: &[Player; 2]) -> Result<bool> {
        let (low, high) = (pair[0].id.min(pair[1].id), pair[0].id.max(pair[1].id));
        let (server, next_day) = (self.server.id, self.server.settings.calendar().next_turn(self.now));
        for nth in 1..=RATED_DUELS_A_DAY {
            if self.take_ticket(format!("duel:{server}:{low}:{high}:{nth}"), next_day).await?.is_ok() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn rate(&mut self, finale: &mut Finale) -> Result<Vec<Statement>> {
        let (server, Some(decided @ [winner, loser])) = (self.server.id, &finale.decided) else {
            return Ok(Vec::new());
        };
        if finale.unrated.is_some() || !self.count_duel(decided).await? {
            finale.unrated.get_or_insert(Unrated::TooOften);
            return Ok(Vec::new());
        }
        self.depend_on_scores(&[winner.id, loser.id]).await?;
        let winners = players::record(self.store, server, winner.id).await?.rating.unwrap_or(START_RATING);
        let losers = players::record(self.store, server, loser.id).await?.rating.unwrap_or(START_RATING);
        let moved = rate_duel(winners, losers);
        let ratings = [winners + moved, losers - moved];
        finale.ratings = Some((ratings, moved));
        Ok(players::record_duel(server, decided, ratings))
    }
}
