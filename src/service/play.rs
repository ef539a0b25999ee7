//! What players do in a running game.

use futures_util::FutureExt;

use super::{
    Result, Service, Visit,
    guard::Disclosure,
    transaction::{Seated, Seating},
};
use crate::{
    audience::LiveGame,
    game::{Ending, Game, GameId, Hint, Millis, Place, Refusal, Seat, Side, Stakes},
    store::situation,
};

impl Service {
    /// The game at a place, as it stands.
    pub(super) async fn look(&self, place: Place) -> Result<Option<LiveGame>> {
        Ok(situation::load(&self.store, &place.into()).await?.live)
    }

    /// One player's move. `gone` is the refusal if there is no game.
    pub(super) async fn make_move<T: Send>(
        &self,
        visit: &Visit,
        gone: Refusal,
        decide: impl Fn(&mut Game, &mut Seat, Millis) -> Result<T, Refusal> + Sync,
    ) -> Result<T> {
        let decide = |seated: Seated| decide(seated.game, seated.seats.of(&visit.player), seated.now);
        self.change_game(visit, Seating::Own, || Err(gone.clone()), decide).await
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
