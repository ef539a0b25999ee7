//! The daily hand: a server's own, or the one for everyone that is played outside servers.

use futures_util::FutureExt;

use super::game::SoloGame;
use crate::{
    game::{
        Board, DAY, Daily, DailyInvitation, DailyPlay, DailyView, Day, HandState, Loss, Move, PlayerId,
        Refusal, Scored, ServerId, Settings, SoloHand, Streak,
    },
    puzzle::Verdict,
    service::{Caller, Result, Service, guard::Disclosure, runtime::transaction::Transaction},
    store::{
        Store,
        boards::{
            players, rankings,
            results::{self, Scope},
        },
        play::hands,
        runtime::{situation::Owner, tickets},
        settings::servers::Server,
        solo::dailies,
    },
};

/// One player's daily.
pub struct DailyGame {
    server: ServerId,
    play: DailyPlay,
}

/// Names the ticket that a player takes by starting a daily. It remains when they delete their data, so that deleting
/// gives no second try.
fn first_sight(server: ServerId, day: Day, player: PlayerId) -> String {
    format!("daily:{server}:{}:{player}", day.0)
}

impl Service {
    /// Returns the invitation to today's daily, or None if the player has already started it.
    pub async fn daily_invitation(
        &self,
        Caller { place, player, timestamp, .. }: &Caller,
    ) -> Result<Option<DailyInvitation>> {
        let server = self.server(place.home_of_daily()).await?;
        let day = server.day(timestamp.at);
        if dailies::play(&self.store, server.id, day, player.id).await?.is_some() {
            return Ok(None);
        }
        if tickets::taken_until(&self.store, &first_sight(server.id, day, player.id), timestamp.at)
            .await?
            .is_some()
        {
            return Err(Refusal::DailyAlreadySeen.into());
        }
        Ok(Some(DailyInvitation {
            day,
            ends_at: server.settings.calendar().next_turn(timestamp.at),
            streak: self.streak(&server, player.id, day).await?.days,
            has_hints: server.settings.daily_rules().hints,
            is_for_everyone: server.id == ServerId::EVERYONE,
        }))
    }

    /// Returns a player's streak as it stands on `today`. A streak that is broken has no days.
    pub(in crate::service) async fn streak(
        &self,
        server: &Server,
        player: PlayerId,
        today: Day,
    ) -> Result<Streak> {
        let streak = players::record(&self.store, server.id, player).await?.streak();
        match streak.days {
            0 => Ok(streak),
            _ => {
                Ok(Streak { days: streak.current_length(self.streak_cutoff(server, today).await?), ..streak })
            }
        }
    }

    pub(in crate::service) async fn cost_of_giving_up_daily(
        &self,
        caller: &Caller,
        day: Day,
    ) -> Result<Loss> {
        let server = self.server(caller.place.home_of_daily()).await?;
        DailyGame::load(&self.store, server.id, caller, day).await?;
        Ok(Loss::Daily { streak: self.streak(&server, caller.player.id, day).await?.days })
    }

    /// Shows today's daily. The player's clock starts the first time that they open it.
    pub async fn open_daily(&self, caller: &Caller, language: &str) -> Result<(DailyView, Settings)> {
        let (id, player) = (caller.place.home_of_daily(), &caller.player);
        let (server, hands) = hands::before_deal(&self.store, id, None).await?;
        let (day, until) =
            (server.day(caller.timestamp.at), server.settings.calendar().next_turn(caller.timestamp.at));
        let (is_drawn, rules) =
            (hands.dailies.iter().any(|&(known, _)| known == day), server.settings.daily_rules());
        let drawn = &match is_drawn {
            true => None,
            false => Some(self.compute(id, move |rng| Daily::draw(day, rules, &hands.all(), rng)).await?),
        };
        let play = self.transact(caller.changing(Owner::Member(id, player.id)), |transaction| {
            async move {
                if let Some(play) = dailies::play(transaction.store, id, day, player.id).await? {
                    return Ok(play);
                }
                let mut stored = dailies::load(transaction.store, id, day).await?;
                if stored.is_none() {
                    // Of the players who open a new daily at the same time, one stores the hand for all.
                    transaction.depend_on([format!("daily:{id}:{}", day.0)]).await?;
                    stored = dailies::load(transaction.store, id, day).await?;
                }
                let daily = stored.as_ref().or(drawn.as_ref()).ok_or(Refusal::DailyOver)?;
                let seen = transaction.take_ticket(first_sight(id, day, player.id), until).await?;
                seen.or(Err(Refusal::DailyAlreadySeen))?;
                let play = DailyPlay {
                    language: Some(language.to_owned()),
                    ..daily.clone().open(day, caller.timestamp.at, until)
                };
                transaction.writes.extend(stored.is_none().then(|| dailies::save(id, day, daily)));
                transaction.writes.extend(players::note(id, [(player, None)]));
                transaction.writes.push(dailies::save_play(id, player, &play));
                Ok(play)
            }
            .boxed()
        });
        Ok((self.daily_view(id, caller, play.await?).await?, server.settings))
    }

    /// Lets a player post their finished daily once in each server or chat. Returns what to show.
    pub async fn share_daily(&self, caller: &Caller, day: Day) -> Result<(DailyView, Settings)> {
        let (id, player) = (caller.place.home_of_daily(), &caller.player);
        let shared = self.transact(caller.changing(Owner::Member(id, player.id)), |transaction| {
            async move {
                if transaction.server.settings.daily_channel != Some(caller.place.channel()) {
                    transaction.server.settings.allow_games_in(&caller.channel_path)?;
                }
                let play = dailies::play(transaction.store, id, day, player.id).await?;
                let play = play.filter(DailyPlay::is_finished).ok_or(Refusal::DailyOver)?;
                let ticket = format!("share:{}:{}:{}", caller.place.server(), day.0, player.id);
                transaction
                    .take_ticket(ticket, transaction.now + DAY)
                    .await?
                    .or(Err(Refusal::AlreadyShared))?;
                Ok((play, transaction.server.clone()))
            }
            .boxed()
        });
        let (play, server) = shared.await?;
        Ok((self.daily_view(id, caller, play).await?, server.settings))
    }

    /// Builds a player's view of their daily. The view has a solution, a rank and a streak only once they have
    /// finished.
    async fn daily_view(
        &self,
        id: ServerId,
        Caller { player, place, .. }: &Caller,
        play: DailyPlay,
    ) -> Result<DailyView> {
        let (store, day) = (&self.store, play.day());
        let mut view = DailyView {
            player: player.clone(),
            play,
            streak: 0,
            rank: None,
            points: None,
            concealed: true,
            can_be_shared: place.home_of_daily() == id,
            is_for_everyone: id == ServerId::EVERYONE,
        };
        if view.play.is_finished() {
            let server = self.server(id).await?;
            if !view.is_for_everyone {
                let board =
                    rankings::page(store, id, (Board::Daily, Scope::All, day), 0, Some(player.id)).await?;
                view.rank = board.own.map(|line| line.rank);
                view.points = results::points(store, id, Scored::Daily(day), player.id).await?;
            }
            view.streak = self.streak(&server, player.id, day).await?.days;
            view.concealed = Disclosure::of_daily(id, player.id)
                .conceals(store, &server, view.play.hand.round.dealt.puzzle.hand(), self.now())
                .await?;
        }
        Ok(view)
    }

    /// Returns None unless `text` solves today's daily. The inner option is the server's language, if it has chosen
    /// one.
    pub async fn solves_daily(&self, id: ServerId, text: &str) -> Result<Option<Option<String>>> {
        let server = self.server(id).await?;
        let daily = dailies::load(&self.store, id, server.day(self.now())).await?;
        let is_solved =
            |daily: &Daily| matches!(daily.dealt.puzzle.judge(text, daily.operations), Verdict::Right(_));
        Ok(daily.filter(is_solved).map(|_| server.settings.language))
    }
}

impl SoloGame for DailyGame {
    type Id = Day;

    async fn load(store: &Store, server: ServerId, caller: &Caller, day: Day) -> Result<Self> {
        let play = dailies::play(store, server, day, caller.player.id).await?;
        Ok(Self {
            server,
            play: play.filter(|play| play.is_open(caller.timestamp.at)).ok_or(Refusal::DailyOver)?,
        })
    }

    fn hand(&self, _: &Caller) -> Option<SoloHand> {
        Some(self.play.hand.clone())
    }

    /// A solved daily adds to the player's streak. A server's daily also goes on its boards, and adds to its streak.
    async fn save(
        &mut self,
        transaction: &mut Transaction<'_>,
        Caller { player, .. }: &Caller,
        _: Move<'_>,
        hand: SoloHand,
    ) -> Result<()> {
        let (store, server, day) = (transaction.store, self.server, self.play.day());
        if hand.attempt.hints > self.play.hand.attempt.hints {
            Disclosure::of_daily(server, player.id)
                .check(store, &transaction.server, hand.round.dealt.puzzle.hand(), transaction.now)
                .await?;
        }
        self.play.hand = hand;
        transaction.writes.push(dailies::save_play(server, player, &self.play));
        let has_boards = server != ServerId::EVERYONE;
        if self.play.is_finished() && has_boards {
            let mut outcome = self.play.for_the_boards(player);
            transaction.apply_caps(Scored::Daily(day), &mut outcome).await?;
            transaction.writes.extend(results::record(&transaction.server, Scored::Daily(day), &outcome));
        }
        if self.play.time().is_some() {
            let streak_cutoff = transaction.service.streak_cutoff(&transaction.server, day).await?;
            let own = players::record(store, server, player.id).await?.streak().solved(day, streak_cutoff);
            transaction.writes.push(players::set_streak(server, player.id, own));
            if has_boards {
                let shared = dailies::streak(store, server, streak_cutoff..=day.plus(-1)).await? + 1;
                transaction.writes.push(dailies::set_streak(server, day, shared));
            }
        } else if self.play.is_finished() {
            let own = players::record(store, server, player.id).await?.streak().given_up(day);
            transaction.writes.push(players::set_streak(server, player.id, own));
        }
        Ok(())
    }

    async fn view(self, service: &Service, caller: &Caller) -> Result<HandState> {
        Ok(HandState::Daily(service.daily_view(self.server, caller, self.play).await?.into()))
    }
}
