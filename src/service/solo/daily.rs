//! The daily hand.

use futures_util::FutureExt;

use crate::{
    game::{
        Answer, Board, DAY, Daily, DailyPlay, DailyView, Day, Hint, Judged, Millis, Player, Refusal, Scored,
        ServerId,
    },
    puzzle::{Level, Verdict},
    service::{Caller, Error, Result, Service, play::guard::Disclosure, runtime::transaction::Transaction},
    store::{
        boards::{
            players, rankings,
            results::{self, Scope},
        },
        play::hands,
        settings::servers::Server,
        solo::dailies,
    },
};

const DISCLOSURE: Disclosure =
    Disclosure { to: None, for_round_in: None, for_daily: true, servers_of: None, solo_of: None };

impl Service {
    /// Shows today's hand. The first sight starts the player's clock.
    pub async fn open_daily(&self, caller: &Caller) -> Result<DailyView> {
        let (id, player) = (caller.place.server(), &caller.player);
        let (server, hands) = hands::before_deal(&self.store, id, None).await?;
        let (day, until) =
            (server.day(caller.timestamp.at), server.settings.calendar().next_turn(caller.timestamp.at));
        let (is_drawn, rules) =
            (hands.dailies.iter().any(|&(known, _)| known == day), server.settings.daily_rules());
        let drawn = &match is_drawn {
            true => None,
            false => Some(self.compute(id, move |rng| Daily::draw(day, rules, &hands.all(), rng)).await?),
        };
        let play = self.transact(caller, |transaction| {
            async move {
                if let Some(play) = dailies::play(transaction.store, id, day, player.id).await? {
                    return Ok(play);
                }
                let stored = dailies::load(transaction.store, id, day).await?;
                let daily = stored.as_ref().or(drawn.as_ref()).ok_or(Refusal::DailyOver)?;
                // This outlives the player's own rows, so deleting them gives no second try.
                let first_sight = format!("daily:{id}:{}:{}", day.0, player.id);
                transaction.take_ticket(first_sight, until).await?.or(Err(Refusal::DailyForfeited))?;
                let play = daily.clone().open(day, caller.timestamp.at, until);
                transaction.writes.extend(stored.is_none().then(|| dailies::save(id, day, daily)));
                transaction.writes.extend(players::note(id, [(player, None)]));
                transaction.writes.push(dailies::save_play(id, player, &play));
                Ok(play)
            }
            .boxed()
        });
        self.view(&server, player, play.await?).await
    }

    /// One move in the player's unfinished round on `day`, or else on today.
    async fn play_daily<T: Send>(
        &self,
        caller: &Caller,
        day: Option<Day>,
        decide: impl Fn(&mut DailyPlay, Millis) -> Result<T, Refusal> + Sync,
    ) -> Result<(T, DailyPlay, Server)> {
        let (id, player, decide) = (caller.place.server(), &caller.player, &decide);
        self.transact(caller, |transaction| {
            async move {
                let gone = if day.is_some() { Refusal::DailyOver } else { Refusal::NoGame };
                let day = day.unwrap_or(transaction.server.day(caller.timestamp.at));
                let play = dailies::play(transaction.store, id, day, player.id).await?;
                let mut play = play.filter(|play| play.is_open(caller.timestamp.at)).ok_or(gone)?;
                let hints = play.attempt.hints;
                let decided = decide(&mut play, transaction.now)?;
                if play.attempt.hints > hints {
                    DISCLOSURE
                        .check(
                            transaction.store,
                            &transaction.server,
                            play.round.dealt.puzzle.hand(),
                            transaction.now,
                        )
                        .await?;
                }
                transaction.save_daily(player, &play).await?;
                Ok((decided, play, transaction.server.clone()))
            }
            .boxed()
        })
        .await
    }

    pub async fn unfinished_daily(&self, caller: &Caller, day: Day) -> Result<DailyPlay> {
        let play = dailies::play(&self.store, caller.place.server(), day, caller.player.id).await?;
        Ok(play.filter(|play| play.is_open(caller.timestamp.at)).ok_or(Refusal::DailyOver)?)
    }

    /// Whether a text solves the player's open daily.
    pub async fn is_for_daily(&self, caller: &Caller, text: &str) -> Result<bool> {
        match self
            .unfinished_daily(caller, self.server(caller.place.server()).await?.day(caller.timestamp.at))
            .await
        {
            Err(Error::Refused(_)) => Ok(false),
            play => Ok(matches!(play?.round.judge(text), Verdict::Right(_))),
        }
    }

    pub async fn answer_daily(
        &self,
        caller: &Caller,
        day: Option<Day>,
        answer: Answer<'_>,
    ) -> Result<(Judged, DailyView)> {
        let answer =
            |play: &mut DailyPlay, now| play.round.answer(&mut play.attempt, caller.timestamp, answer, now);
        let (judged, play, server) = self.play_daily(caller, day, answer).await?;
        Ok((judged, self.view(&server, &caller.player, play).await?))
    }

    pub async fn hint_daily(&self, caller: &Caller, day: Day) -> Result<(Hint, Option<Level>)> {
        let hint = |play: &mut DailyPlay, _| play.round.hint(&mut play.attempt, caller.timestamp);
        let (hint, play, _) = self.play_daily(caller, Some(day), hint).await?;
        Ok((hint, play.round.dealt.level))
    }

    pub async fn give_up_daily(&self, caller: &Caller, day: Day) -> Result<DailyView> {
        let give_up =
            |play: &mut DailyPlay, now| play.round.give_up(&mut play.attempt, caller.timestamp, true, now);
        let (_, play, server) = self.play_daily(caller, Some(day), give_up).await?;
        self.view(&server, &caller.player, play).await
    }

    /// A finished daily, to be shown to the channel once.
    pub async fn share_daily(&self, caller: &Caller, day: Day) -> Result<DailyView> {
        let (id, player) = (caller.place.server(), &caller.player);
        let shared = self.transact(caller, |transaction| {
            async move {
                if transaction.server.settings.daily_channel != Some(caller.place.channel()) {
                    transaction.server.settings.allow_games_in(&caller.nesting)?;
                }
                let play = dailies::play(transaction.store, id, day, player.id).await?;
                let play = play.filter(DailyPlay::is_finished).ok_or(Refusal::DailyOver)?;
                let ticket = format!("share:{id}:{}:{}", day.0, player.id);
                transaction
                    .take_ticket(ticket, transaction.now + DAY)
                    .await?
                    .or(Err(Refusal::AlreadyShared))?;
                Ok((play, transaction.server.clone()))
            }
            .boxed()
        });
        let (play, server) = shared.await?;
        self.view(&server, player, play).await
    }

    /// The server's language, if a text solves today's daily.
    pub async fn solves_daily(&self, id: ServerId, text: &str) -> Result<Option<Option<String>>> {
        let server = self.server(id).await?;
        let daily = dailies::load(&self.store, id, server.day(self.now())).await?;
        let is_solved =
            |daily: &Daily| matches!(daily.dealt.puzzle.judge(text, daily.operations), Verdict::Right(_));
        Ok(daily.filter(is_solved).map(|_| server.settings.language))
    }

    /// Only a finished daily shows a solution, a rank or a streak.
    async fn view(&self, server: &Server, player: &Player, play: DailyPlay) -> Result<DailyView> {
        let (store, day, language) = (&self.store, play.day(), server.settings.language.clone());
        let faces = server.settings.daily_rules().faces;
        let mut view = DailyView {
            player: player.clone(),
            play,
            streak: 0,
            rank: None,
            points: None,
            concealed: true,
            language,
            faces,
        };
        if view.play.is_finished() {
            let board =
                rankings::page(store, server.id, (Board::Daily, Scope::All, day), 0, Some(player.id)).await?;
            view.rank = board.own.map(|line| line.rank);
            view.points = results::points(store, server.id, Scored::Daily(day), player.id).await?;
            view.streak = players::record(store, server.id, player.id)
                .await?
                .streak()
                .alive_from(server.settings.keeps_streak(day));
            view.concealed =
                DISCLOSURE.conceals(store, server, view.play.round.dealt.puzzle.hand(), self.now()).await?;
        }
        Ok(view)
    }
}

impl Transaction<'_> {
    /// Saves a play and, once it is finished, its points and the streaks.
    async fn save_daily(&mut self, player: &Player, play: &DailyPlay) -> Result<()> {
        let (server, day) = (self.server.id, play.day());
        self.writes.push(dailies::save_play(server, player, play));
        if play.is_finished() {
            let mut outcome = play.for_the_boards(player);
            self.apply_caps(Scored::Daily(day), &mut outcome).await?;
            self.writes.extend(results::record(&self.server, Scored::Daily(day), &outcome));
        }
        if play.time().is_some() {
            let keeps_streak = self.server.settings.keeps_streak(day);
            let own =
                players::record(self.store, server, player.id).await?.streak().solved(day, keeps_streak);
            let shared = dailies::streak(self.store, server, keeps_streak..=day.plus(-1)).await? + 1;
            self.writes.extend([
                players::set_streak(server, player.id, own),
                dailies::set_streak(server, day, shared),
            ]);
        }
        Ok(())
    }
}
