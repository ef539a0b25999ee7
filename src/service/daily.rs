//! The daily hand.

use futures_util::FutureExt;

use super::{Error, Result, Service, Visit, guard::Disclosure, transaction::Transaction};
use crate::{
    audience::{Announcement, Destination, Style},
    game::{
        Answer, Board, DAY, Daily, DailyPlay, DailyView, Day, Hint, Judged, Millis, Place, Player, Refusal,
        Rule, ServerId,
    },
    puzzle::Verdict,
    store::{boards, dailies, hands, players, results::Scope, servers::Server},
};

const DISCLOSURE: Disclosure = Disclosure { to: None, for_round_in: None, for_daily: true };

impl Service {
    /// Shows today's hand. The first sight starts the player's clock.
    pub async fn open_daily(&self, visit: &Visit) -> Result<DailyView> {
        let (id, player) = (visit.place.server(), &visit.player);
        let (server, hands) = hands::before_deal(&self.store, id, None).await?;
        let (day, until) = (server.day(visit.stamp.at), server.settings.calendar().next_turn(visit.stamp.at));
        let rules = server.settings.rules_in(&[]).with(Rule::Impossible(false));
        let drawn = &match hands.dailies.iter().any(|&(known, _)| known == day) {
            true => None,
            false => Some(Daily { dealt: self.draw(id, hands, rules).await?, operations: rules.operations }),
        };
        let play = self.transact(visit, |transaction| {
            async move {
                if let Some(play) = dailies::play(transaction.store, id, day, player.id).await? {
                    return Ok(play);
                }
                let stored = dailies::load(transaction.store, id, day).await?;
                let daily = stored.as_ref().or(drawn.as_ref()).ok_or(Refusal::DailyOver)?;
                // This outlives the player's own rows, so deleting them gives no second try.
                let first_sight = format!("daily:{id}:{}:{}", day.0, player.id);
                transaction.take_ticket(first_sight, until).await?.or(Err(Refusal::DailyForfeited))?;
                let play = daily.clone().open(day, visit.stamp.at, until);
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
        visit: &Visit,
        day: Option<Day>,
        decide: impl Fn(&mut DailyPlay, Millis) -> Result<T, Refusal> + Sync,
    ) -> Result<(T, DailyPlay, Server)> {
        let (id, player, decide) = (visit.place.server(), &visit.player, &decide);
        self.transact(visit, |transaction| {
            async move {
                let gone = if day.is_some() { Refusal::DailyOver } else { Refusal::NoGame };
                let day = day.unwrap_or(transaction.server.day(visit.stamp.at));
                let play = dailies::play(transaction.store, id, day, player.id).await?;
                let mut play = play.filter(|play| play.is_open(visit.stamp.at)).ok_or(gone)?;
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

    pub async fn unfinished_daily(&self, visit: &Visit, day: Day) -> Result<DailyPlay> {
        let play = dailies::play(&self.store, visit.place.server(), day, visit.player.id).await?;
        Ok(play.filter(|play| play.is_open(visit.stamp.at)).ok_or(Refusal::DailyOver)?)
    }

    /// Whether a text solves the player's open daily, and not the hand in the channel.
    pub async fn is_for_daily(&self, visit: &Visit, text: &str) -> Result<bool> {
        let is_right = |verdict| matches!(verdict, Verdict::Right(_));
        if is_right(self.watch.judge(visit.place, text)) {
            return Ok(false);
        }
        match self.unfinished_daily(visit, self.server(visit.place.server()).await?.day(visit.stamp.at)).await
        {
            Err(Error::Refused(_)) => Ok(false),
            play => Ok(is_right(play?.round.judge(text))),
        }
    }

    pub async fn answer_daily(
        &self,
        visit: &Visit,
        day: Option<Day>,
        answer: Answer<'_>,
    ) -> Result<(Judged, DailyView)> {
        let answer =
            |play: &mut DailyPlay, now| play.round.answer(&mut play.attempt, visit.stamp, answer, now);
        let (judged, play, server) = self.play_daily(visit, day, answer).await?;
        Ok((judged, self.view(&server, &visit.player, play).await?))
    }

    pub async fn hint_daily(&self, visit: &Visit, day: Day) -> Result<Hint> {
        Ok(self
            .play_daily(visit, Some(day), |play, _| play.round.hint(&mut play.attempt, visit.stamp))
            .await?
            .0)
    }

    pub async fn give_up_daily(&self, visit: &Visit, day: Day) -> Result<DailyView> {
        let give_up =
            |play: &mut DailyPlay, now| play.round.give_up(&mut play.attempt, visit.stamp, true, now);
        let (_, play, server) = self.play_daily(visit, Some(day), give_up).await?;
        self.view(&server, &visit.player, play).await
    }

    /// A finished daily, to be shown to the channel once.
    pub async fn share_daily(&self, visit: &Visit, day: Day) -> Result<DailyView> {
        let (id, player) = (visit.place.server(), &visit.player);
        let shared = self.transact(visit, |transaction| {
            async move {
                if transaction.server.settings.daily_channel != Some(visit.place.channel()) {
                    transaction.server.settings.allow_games_in(&visit.nesting)?;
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

    /// Queues the day's announcement, with yesterday's best times.
    pub(super) async fn announce_daily(&self, id: ServerId) -> Result<()> {
        self.transact(id, |transaction| {
            async move {
                let (settings, day) =
                    (transaction.server.settings.clone(), transaction.server.day(transaction.now));
                let next_turn = settings.calendar().next_turn(transaction.now);
                transaction.server.announce_at = settings.daily_channel.map(|_| next_turn);
                if let Some(channel) = settings.daily_channel
                    && transaction
                        .take_ticket(format!("announcement:{id}:{}", day.0), next_turn)
                        .await?
                        .is_ok()
                {
                    let board = (Board::Daily, Scope::All, day.plus(-1));
                    let yesterday = boards::page(transaction.store, id, board, 0, None).await?.lines;
                    let (place, destination) = (Place::Channel(id, channel), Destination::Channel(channel));
                    transaction.send(
                        place,
                        Style { language: settings.language, embeds: false },
                        destination,
                        Announcement::Daily { day, yesterday },
                    );
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }

    /// Only a finished daily shows a solution, a rank or a streak.
    async fn view(&self, server: &Server, player: &Player, play: DailyPlay) -> Result<DailyView> {
        let (store, day, language) = (&self.store, play.day(), server.settings.language.clone());
        let faces = server.settings.rules_in(server.settings.daily_channel.as_slice()).faces;
        let mut view = DailyView {
            player: player.clone(),
            play,
            streak: 0,
            rank: None,
            concealed: true,
            language,
            faces,
        };
        if view.play.is_finished() {
            let board =
                boards::page(store, server.id, (Board::Daily, Scope::All, day), 0, Some(player.id)).await?;
            view.rank = board.own.map(|line| line.rank);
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
    async fn save_daily(&mut self, player: &Player, play: &DailyPlay) -> Result<()> {
        let server = self.server.id;
        self.writes.push(dailies::save_play(server, player, play));
        if play.time().is_some() {
            let streak = players::record(self.store, server, player.id).await?.streak();
            let streak = streak.solved(play.day(), self.server.settings.keeps_streak(play.day()));
            self.writes.push(players::set_streak(server, player, streak));
        }
        Ok(())
    }
}
