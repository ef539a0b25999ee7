//! What players do in a running game.

use futures_util::FutureExt;

use super::{
    Error, Result, Service, Visit, Wake,
    guard::Disclosure,
    transaction::{Seated, Seating},
};
use crate::{
    audience::{Audience, LiveGame},
    game::{
        Answer, Ending, Game, GameId, Hint, Judged, Millis, Place, Player, Refusal, Seat, Side, Stakes, Stamp,
    },
    puzzle::Puzzle,
    store::situation::{self, Wanted},
};

/// A message that might be an answer.
#[derive(Clone, Debug)]
pub struct Typed {
    pub player: Player,
    pub sent_at: Millis,
    /// That of its last edit, if it has one.
    pub stamp: Stamp,
    pub text: String,
}

/// The verdict on a typed message, with what is needed to give it.
pub struct Heard {
    pub judged: Judged,
    /// It changed the game, so it falls to this process to explain it.
    pub is_news: bool,
    pub target: u16,
    pub audience: Audience,
}

impl Seated<'_> {
    pub(super) fn hear(&mut self, typed: &Typed) -> Heard {
        let seat = self.seats.of(&typed.player);
        let before = seat.clone();
        let judged = self.game.hear(seat, typed.sent_at, typed.stamp, &typed.text, self.now);
        Heard {
            judged,
            is_news: *seat != before,
            target: self.game.rules.target,
            audience: self.audience.clone(),
        }
    }
}

impl Service {
    /// The game at a place, as it stands.
    pub(super) async fn look(&self, place: Place) -> Result<Option<LiveGame>> {
        Ok(situation::load(&self.store, &place.into()).await?.live)
    }

    /// The puzzle of round `number`, if the player may answer it.
    pub async fn puzzle_for(&self, visit: &Visit, number: i64) -> Result<Puzzle> {
        let mut found = situation::load(&self.store, &visit.into()).await?;
        let game = &mut found.live.ok_or(Refusal::RoundOver)?.game;
        Ok(game.round_for(found.seats.of(&visit.player), Some(number))?.dealt.puzzle.clone())
    }

    /// One player's move. `gone` is the refusal if there is no game.
    async fn make_move<T: Send>(
        &self,
        visit: &Visit,
        gone: Refusal,
        decide: impl Fn(&mut Game, &mut Seat, Millis) -> Result<T, Refusal> + Sync,
    ) -> Result<T> {
        let decide = |seated: Seated| decide(seated.game, seated.seats.of(&visit.player), seated.now);
        self.change_game(visit, Seating::Own, || Err(gone.clone()), decide).await
    }

    /// Judges a typed message.
    ///
    /// `mark` gets the verdict before it is saved. That is safe, as the channel keeps the message:
    /// if saving fails, it is read back from there before the round can close.
    pub async fn hear(
        &self,
        place: Place,
        typed: &Typed,
        mark: impl Fn(&Heard) + Sync,
    ) -> Result<Option<Heard>> {
        let (wanted, mark) = (Wanted { player: Some(typed.player.id), ..place.into() }, &mark);
        let heard = self.transact(wanted, |transaction| {
            async move {
                let heard = transaction.seated(Seating::Own).await?.map(|mut seated| seated.hear(typed));
                if let Some(heard) = heard.as_ref().filter(|_| transaction.is_first_try) {
                    mark(heard);
                    // The player is waiting for the mark, and nobody for the commit.
                    tokio::task::yield_now().await;
                }
                Ok(heard)
            }
            .boxed()
        });
        heard
            .await
            .inspect(|heard| {
                if heard.as_ref().is_some_and(|heard| heard.is_news) {
                    self.watch.note_saved(place, typed.stamp);
                }
            })
            .inspect_err(|error| {
                if matches!(error, Error::Database(_)) && self.watch.is_complete(place) {
                    self.watch.set_complete(place, false);
                    self.wake(Wake::Game(place, self.now()));
                }
            })
    }

    /// An answer or a claim sent privately, for round `number` or else for the one in play.
    pub async fn answer(
        &self,
        visit: &Visit,
        number: Option<i64>,
        answer: Answer<'_>,
    ) -> Result<(Judged, Stakes)> {
        let gone = if number.is_some() { Refusal::RoundOver } else { Refusal::NoGame };
        self.make_move(visit, gone, |game, seat, now| {
            let round = game.round_for(seat, number)?;
            Ok((round.answer(&mut seat.attempt, visit.stamp, answer, now)?, round.stakes()))
        })
        .await
    }

    pub async fn hint(&self, visit: &Visit, number: i64) -> Result<(Hint, Stakes)> {
        self.transact(visit, |transaction| {
            async move {
                let seated = transaction.seated(Seating::Own).await?.ok_or(Refusal::RoundOver)?;
                let seat = seated.seats.of(&visit.player);
                let round = seated.game.round_for(seat, Some(number))?;
                let (hint, stakes) = (round.hint(&mut seat.attempt, visit.stamp)?, round.stakes());
                let hand = round.dealt.puzzle.hand().clone();
                let disclosure =
                    Disclosure { to: Some(visit.player.id), ..Disclosure::result_in(visit.place.channel()) };
                disclosure.check(transaction.store, &transaction.server, &hand, transaction.now).await?;
                Ok((hint, stakes))
            }
            .boxed()
        })
        .await
    }

    /// Says whether the round ends, or waits for a second player.
    pub async fn give_up(&self, visit: &Visit, number: i64) -> Result<bool> {
        self.make_move(visit, Refusal::RoundOver, |game, seat, now| {
            game.give_up(seat, number, visit.moderator, visit.stamp, now)
        })
        .await
    }

    pub async fn stop(&self, visit: &Visit) -> Result<Ending> {
        self.make_move(visit, Refusal::NoGame, |game, seat, now| {
            game.stop(seat, visit.moderator, visit.stamp, now)
        })
        .await
    }

    /// Joins or leaves a lobby, and gives its sides and its game as they then stand.
    pub async fn answer_lobby(
        &self,
        visit: &Visit,
        id: GameId,
        joins: bool,
    ) -> Result<(Vec<Side>, LiveGame)> {
        let decide = |Seated { game, audience, seats, .. }: Seated| {
            let answer = if joins { Game::join } else { Game::leave };
            answer(game, seats, id, &visit.player, visit.stamp.at)?;
            Ok((seats.lineup(), LiveGame { game: game.clone(), audience: audience.clone() }))
        };
        self.change_game(visit, Seating::All, || Err(Refusal::ChallengeOver), decide).await
    }
}
