//! A transaction that holds a server's lock. A game's state, its points and its announcement commit together.

use super::{Error, Result, Service, Visit, Wake, guard::Showing};
use crate::{
    game::{Finale, Game, HOUR, Millis, Notice, Outcome, Place, START_RATING, ServerId, rate_duel},
    store::{
        Transaction, claims, games,
        outbox::{self, Mail},
        players,
        results::{self, Scope},
        servers::{self, Server},
    },
};

pub(super) struct Locked<'a> {
    service: &'a Service,
    pub db: Transaction,
    pub server: Server,
    pub now: Millis,
    saved: Vec<Game>,
    posted: Vec<Place>,
    dealt: bool,
}

impl Service {
    /// Call it inside `Traffic::in_turn`.
    pub(super) async fn lock(&self, server: ServerId) -> Result<Locked<'_>> {
        let mut db = self.store.begin().await?;
        let server = servers::lock(&mut db, server).await?;
        Ok(Locked {
            service: self,
            db,
            server,
            now: self.now(),
            saved: Vec::new(),
            posted: Vec::new(),
            dealt: false,
        })
    }

    /// Locks for an interaction, which only one handler may carry out.
    pub(super) async fn lock_for(&self, visit: &Visit) -> Result<Locked<'_>> {
        let mut locked = self.lock(visit.place.server).await?;
        let until = locked.now + HOUR;
        locked.claim(&format!("interaction:{}", visit.stamp.id), until).await?.or(Err(Error::Repeat))?;
        // An interaction shows that the bot is in the server. A direct message expires like a server that it left.
        let left_at = visit.place.direct.then_some(locked.now);
        if locked.server.left_at != left_at {
            servers::set_left(&mut locked.db, visit.place.server, left_at).await?;
        }
        Ok(locked)
    }
}

impl Locked<'_> {
    pub async fn claim(&mut self, name: &str, until: Millis) -> Result<Result<(), Millis>> {
        Ok(claims::take(&mut self.db, name, self.now, until).await?)
    }

    pub async fn game(&mut self, place: Place) -> Result<Option<Game>> {
        Ok(games::load(&mut self.db, place.channel).await?)
    }

    pub async fn next_round(&mut self) -> Result<i64> {
        self.dealt = true;
        Ok(servers::next_round(&mut self.db, self.server.id).await?)
    }

    /// Saves a game, scores what its notices report, and queues them.
    pub async fn save(&mut self, game: Game, notices: Vec<Notice>) -> Result<()> {
        for mut notice in notices {
            if let Notice::Report(report) = &mut notice {
                if let Some(outcome) = &mut report.outcome {
                    self.score(game.place, outcome).await?;
                }
                if let Some(finale) = &mut report.finale {
                    self.rate(finale).await?;
                }
            }
            if game.abilities.post {
                self.post(game.place, game.language.clone(), notice).await?;
            }
        }
        games::save(&mut self.db, &game).await?;
        self.saved.push(game);
        Ok(())
    }

    pub async fn post(&mut self, place: Place, language: Option<String>, notice: Notice) -> Result<()> {
        let mail = Mail { nonce: rand::random_range(0..i64::MAX), created_at: self.now, language, notice };
        self.posted.push(place);
        Ok(outbox::push(&mut self.db, place, &mail).await?)
    }

    pub async fn commit(self) -> Result<()> {
        self.db.commit().await?;
        for game in &self.saved {
            self.service.watch.follow(game.place, Some(game), self.dealt);
            if let Some(due) = game.due() {
                self.service.wake(Wake::Game(game.place, due));
            }
        }
        let mut posted = self.posted;
        posted.dedup();
        posted.into_iter().for_each(|place| self.service.wake(Wake::Mail(place)));
        Ok(())
    }

    async fn score(&mut self, place: Place, outcome: &mut Outcome) -> Result<()> {
        let showing = Showing::result_in(place.channel);
        outcome.concealed =
            showing.conceals(&mut self.db, &self.server, outcome.puzzle.hand(), self.now).await?;
        results::record_round(&mut self.db, place.server, place.channel, outcome).await?;
        if !outcome.ranked {
            return Ok(());
        }
        if let Some(cap) = self.server.settings.daily_cap {
            let today = Scope::Day(self.server.day(outcome.ended_at));
            for mark in outcome.marks.iter_mut().filter(|mark| mark.points > 0) {
                mark.apply_cap(
                    cap,
                    results::tally(&mut self.db, place.server, mark.player.id, today).await?.points,
                );
            }
        }
        for mark in outcome.marks.iter().filter(|mark| mark.tried()) {
            results::record_mark(&mut self.db, &self.server, outcome, mark).await?;
        }
        Ok(())
    }

    async fn rate(&mut self, finale: &mut Finale) -> Result<()> {
        let Some([winner, loser]) = &finale.duel else { return Ok(()) };
        let (db, server) = (&mut *self.db, self.server.id);
        let winners = players::record(db, server, winner.id).await?.rating.unwrap_or(START_RATING);
        let losers = players::record(db, server, loser.id).await?.rating.unwrap_or(START_RATING);
        let moved = rate_duel(winners, losers);
        players::record_duel(db, server, winner, loser.id, true, winners + moved).await?;
        players::record_duel(db, server, loser, winner.id, false, losers - moved).await?;
        finale.ratings = Some(([winners + moved, losers - moved], moved));
        Ok(())
    }
}
