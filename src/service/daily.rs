//! The daily hand.

use super::{Error, Result, Service, Visit, guard::Showing, locked::Locked};
use crate::{
    game::{
        Board, DAY, Daily, DailyView, Day, Entry, Hint, Judged, Notice, Place, Player, Refusal, Round, Rule,
        ServerId,
    },
    puzzle::Verdict,
    store::{boards, dailies, players, results::Scope, servers},
};

impl Service {
    /// Shows today's hand. The first sight starts the player's clock.
    pub async fn open_daily(&self, visit: &Visit) -> Result<DailyView> {
        let (id, player) = (visit.place.server, &visit.player);
        let server = self.server(id).await?;
        let day = server.day(visit.stamp.at);
        let known = dailies::load(&mut *self.store.read().await?, id, day).await?;
        let candidate = match known {
            Some(daily) => daily,
            None => {
                let rules = server.settings.rules_in(&[]).with(Rule::Impossible(false));
                Daily { dealt: self.draw(id, None, rules).await??, operations: rules.operations }
            }
        };
        let open = async {
            let mut locked = self.lock_for(visit).await?;
            let round = match dailies::play(&mut locked.db, id, day, player.id).await? {
                Some(round) => round,
                None => {
                    dailies::offer(&mut locked.db, id, day, &candidate).await?;
                    let daily = dailies::load(&mut locked.db, id, day).await?.unwrap_or(candidate);
                    let until = server.settings.calendar().next_turn(visit.stamp.at);
                    // This outlives the player's own rows, so deleting them gives no second try.
                    let first_sight = format!("daily:{id}:{}:{}", day.0, player.id);
                    locked.claim(&first_sight, until).await?.or(Err(Refusal::DailyForfeited))?;
                    let round = daily.open(day, visit.stamp.at, until);
                    players::note(&mut locked.db, id, player, None).await?;
                    dailies::save_play(&mut locked.db, id, player.id, &round, None).await?;
                    round
                }
            };
            let concealed = locked.conceals(&round).await?;
            let view = locked.view(player, round, concealed).await?;
            locked.commit().await?;
            Ok(view)
        };
        self.traffic.in_turn(id, open).await
    }

    /// Applies one interaction to the player's unfinished round on `day`, or else on today.
    async fn play_daily<T>(
        &self,
        visit: &Visit,
        day: Option<Day>,
        decide: impl FnOnce(&mut Round, bool) -> Result<T, Refusal>,
    ) -> Result<(T, DailyView)> {
        let (id, player) = (visit.place.server, &visit.player);
        let play = async {
            let mut locked = self.lock_for(visit).await?;
            let gone = if day.is_some() { Refusal::DailyOver } else { Refusal::NoGame };
            let day = day.unwrap_or(locked.server.day(visit.stamp.at));
            let round = dailies::play(&mut locked.db, id, day, player.id).await?;
            let mut round = round.filter(|round| Daily::is_open(round, visit.stamp.at)).ok_or(gone)?;
            let concealed = locked.conceals(&round).await?;
            let decided = decide(&mut round, concealed)?;

            let time = round.outcome().winner().and_then(Daily::time);
            dailies::save_play(&mut locked.db, id, player.id, &round, time).await?;
            if time.is_some() {
                let streak = players::record(&mut locked.db, id, player.id).await?.streak.solved(day);
                players::set_streak(&mut locked.db, id, player, streak).await?;
            }
            let view = locked.view(player, round, concealed).await?;
            locked.commit().await?;
            Ok((decided, view))
        };
        self.traffic.in_turn(id, play).await
    }

    pub async fn unfinished_daily(&self, visit: &Visit, day: Day) -> Result<Round> {
        let round =
            dailies::play(&mut *self.store.read().await?, visit.place.server, day, visit.player.id).await?;
        Ok(round.filter(|round| Daily::is_open(round, visit.stamp.at)).ok_or(Refusal::DailyOver)?)
    }

    /// Whether a text solves the player's open daily, and not the hand in the channel.
    pub async fn is_for_daily(&self, visit: &Visit, text: &str) -> Result<bool> {
        let is_right = |verdict| matches!(verdict, Verdict::Right(_));
        if is_right(self.watch.judge(visit.place, text)) {
            return Ok(false);
        }
        match self.unfinished_daily(visit, self.server(visit.place.server).await?.day(visit.stamp.at)).await {
            Err(Error::Refused(_)) => Ok(false),
            round => Ok(is_right(round?.judge(text))),
        }
    }

    pub async fn answer_daily(
        &self,
        visit: &Visit,
        day: Option<Day>,
        text: &str,
    ) -> Result<(Judged, DailyView)> {
        let now = self.now();
        self.play_daily(visit, day, |round, _| {
            round.answer(&visit.player, visit.stamp, Entry::Text(text), now)
        })
        .await
    }

    pub async fn hint_daily(&self, visit: &Visit, day: Day) -> Result<(Hint, DailyView)> {
        let hint = |round: &mut Round, concealed| {
            if concealed { Err(Refusal::Guarded) } else { round.hint(&visit.player, visit.stamp) }
        };
        self.play_daily(visit, Some(day), hint).await
    }

    pub async fn give_up_daily(&self, visit: &Visit, day: Day) -> Result<DailyView> {
        let now = self.now();
        Ok(self
            .play_daily(visit, Some(day), |round, _| round.give_up(&visit.player, visit.stamp, true, now))
            .await?
            .1)
    }

    /// A finished daily, to be shown to the channel once.
    pub async fn share_daily(&self, visit: &Visit, day: Day) -> Result<DailyView> {
        let (id, player) = (visit.place.server, &visit.player);
        let share = async {
            let mut locked = self.lock_for(visit).await?;
            locked.server.settings.allow_games_in(&visit.nesting).or_else(|refusal| {
                if locked.server.settings.daily_channel == Some(visit.place.channel) {
                    Ok(())
                } else {
                    Err(refusal)
                }
            })?;
            let round = dailies::play(&mut locked.db, id, day, player.id).await?;
            let round = round.filter(Daily::is_finished).ok_or(Refusal::DailyOver)?;
            let until = locked.now + DAY;
            locked
                .claim(&format!("share:{id}:{}:{}", day.0, player.id), until)
                .await?
                .or(Err(Refusal::AlreadyShared))?;
            let concealed = locked.conceals(&round).await?;
            let view = locked.view(player, round, concealed).await?;
            locked.commit().await?;
            Ok(view)
        };
        self.traffic.in_turn(id, share).await
    }

    /// Queues the day's announcement, with yesterday's best times.
    pub async fn announce_daily(&self, id: ServerId) -> Result<()> {
        let announce = async {
            let mut locked = self.lock(id).await?;
            let (settings, day) = (locked.server.settings.clone(), locked.server.day(locked.now));
            let next_turn = settings.calendar().next_turn(locked.now);
            if let Some(channel) = settings.daily_channel
                && locked.claim(&format!("announcement:{id}:{}", day.0), next_turn).await?.is_ok()
            {
                let yesterday =
                    boards::page(&mut locked.db, id, (Board::Daily, Scope::All, day.plus(-1)), 0, None)
                        .await?
                        .lines;
                locked
                    .post(Place::new(Some(id), channel), settings.language, Notice::Daily { day, yesterday })
                    .await?;
            }
            servers::schedule_announcement(&mut locked.db, id, settings.daily_channel.map(|_| next_turn))
                .await?;
            locked.commit().await
        };
        self.traffic.in_turn(id, announce).await
    }
}

impl Locked<'_> {
    async fn conceals(&mut self, round: &Round) -> Result<bool> {
        let showing = Showing { for_daily: true, ..Showing::default() };
        showing.conceals(&mut self.db, &self.server, round.dealt.puzzle.hand(), self.now).await
    }

    async fn view(&mut self, player: &Player, round: Round, concealed: bool) -> Result<DailyView> {
        let (id, day) = (self.server.id, Day(round.number));
        let board =
            boards::page(&mut self.db, id, (Board::Daily, Scope::All, day), 0, Some(player.id)).await?;
        Ok(DailyView {
            day,
            ends_at: round.started_at + round.terms.timer,
            streak: players::record(&mut self.db, id, player.id).await?.streak.on(day),
            place: board.own.map(|line| line.place),
            concealed,
            language: self.server.settings.language.clone(),
            round,
        })
    }
}
