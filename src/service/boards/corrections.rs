//! Lets admins void results, clear a player's scores, and hide players from the boards.

use futures_util::{FutureExt, future::ok};

use crate::{
    game::{Day, GameId, Millis, PlayerId, Refusal, Scored, ServerId},
    service::{Caller, Result, Service},
    store::{
        boards::{
            players, rankings,
            results::{self, ScoredRound},
        },
        retention,
        solo::{
            dailies,
            sprints::{self, Ranked},
        },
    },
};

impl Service {
    /// Looks up a round that an admin wants to void. Refuses a round that has no recorded results.
    pub async fn scored_round(&self, server: ServerId, round: i64) -> Result<ScoredRound> {
        Ok(results::scored_round(&self.store, server, round).await?.ok_or(Refusal::NoSuchRound(round))?)
    }

    pub async fn void_round(&self, caller: &Caller, round: i64) -> Result<()> {
        self.transact(caller.changing_server(), |transaction| {
            async move {
                let writes =
                    results::void(transaction.store, transaction.server.id, Scored::Round(round), None)
                        .await?;
                transaction.writes = writes.ok_or(Refusal::NoSuchRound(round))?;
                Ok(())
            }
            .boxed()
        })
        .await
        .inspect(|()| caller.log_admin(format_args!("voided round {round}")))
    }

    /// Returns the day and the solving time of the player's latest solved daily that is still stored.
    pub async fn daily_time(&self, server: ServerId, player: PlayerId) -> Result<(Day, Millis)> {
        Ok(dailies::latest_time(&self.store, server, player).await?.ok_or(Refusal::NothingToVoid)?)
    }

    /// Voids the player's time on the daily of `day`, with its points and its day in their streak. The daily stays
    /// finished, so the player cannot try it again.
    pub async fn void_daily(&self, caller: &Caller, player: PlayerId, day: Day) -> Result<()> {
        let server = caller.place.server();
        self.transact(caller.changing_server(), |transaction| {
            async move {
                if self.daily_time(server, player).await?.0 != day {
                    return Err(Refusal::NothingToVoid.into());
                }
                let points =
                    results::void(transaction.store, server, Scored::Daily(day), Some(player)).await?;
                let streak = players::record(transaction.store, server, player).await?.streak().without(day);
                transaction.writes = points.unwrap_or_default();
                transaction.writes.extend(dailies::void_time(server, player, day));
                transaction.writes.push(players::set_streak(server, player, streak));
                Ok(())
            }
            .boxed()
        })
        .await
        .inspect(|()| {
            caller.log_admin(format_args!("took back the daily of player {player} for {}", day.date()))
        })
    }

    /// Returns the player's best sprint on the board, and their second best if they have one.
    pub async fn ranked_sprints(
        &self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<(Ranked, Option<Ranked>)> {
        let mut ranked = sprints::best_two(&self.store, server, player).await?.into_iter();
        Ok((ranked.next().ok_or(Refusal::NothingToVoid)?, ranked.next()))
    }

    pub async fn void_sprint(&self, caller: &Caller, player: PlayerId, sprint: GameId) -> Result<()> {
        let server = caller.place.server();
        self.transact(caller.changing_server(), |transaction| {
            async move {
                let (best, next) = self.ranked_sprints(server, player).await?;
                if best.sprint_id != sprint {
                    return Err(Refusal::NothingToVoid.into());
                }
                transaction.writes = sprints::void(transaction.store, server, player, best, next).await?;
                Ok(())
            }
            .boxed()
        })
        .await
        .inspect(|()| caller.log_admin(format_args!("took back sprint {sprint} of player {player}")))
    }

    pub async fn hide_player(&self, caller: &Caller, player: PlayerId, hidden: bool) -> Result<()> {
        self.transact(caller.changing_server(), |transaction| {
            transaction.writes.push(rankings::hide(transaction.server.id, player, hidden));
            ok(()).boxed()
        })
        .await
    }

    pub async fn clear_player(&self, caller: &Caller, player: PlayerId) -> Result<()> {
        self.transact(caller.changing_server(), |transaction| {
            transaction.writes = retention::delete_scores(transaction.server.id, player);
            ok(()).boxed()
        })
        .await
        .inspect(|()| caller.log_admin(format_args!("cleared the scores of player {player}")))
    }
}
