//! What players do in a running game.

use futures_util::FutureExt;

use super::guard::Disclosure;
use crate::{
    audience::LiveGame,
    game::{Ending, Game, GameId, Hint, Lobby, LobbyMove, Millis, Place, Refusal, Scene, Seat, Stakes},
    service::{
        Caller, Result, Service,
        runtime::transaction::{Seated, Seating},
    },
    store::runtime::situation,
};

impl Service {
    /// The game at a place, as it stands.
    pub async fn look(&self, place: Place) -> Result<Option<LiveGame>> {
        Ok(situation::load(&self.store, &place.into()).await?.live)
    }

    /// The place of the player's private deal in this chat, if they have one. With a `round`, it must be that round.
    pub async fn private_place(&self, caller: &Caller, round: Option<i64>) -> Result<Option<Place>> {
        let Place::Away(chat) = caller.place else { return Ok(None) };
        let place = Place::Private(chat, caller.player.id);
        let is_meant =
            |live: LiveGame| round.is_none_or(|round| live.game.scene() == Some(Scene::Round(round)));
        Ok(self.look(place).await?.is_some_and(is_meant).then_some(place))
    }

    /// One player's move. `gone` is the refusal if there is no game.
    pub(super) async fn make_move<T: Send>(
        &self,
        caller: &Caller,
        gone: Refusal,
        decide: impl Fn(&mut Game, &mut Seat, Millis) -> Result<T, Refusal> + Sync,
    ) -> Result<T> {
        let decide = |seated: Seated| decide(seated.game, seated.seats.of(&caller.player), seated.now);
        self.change_game(caller, Seating::Own, || Err(gone.clone()), decide).await
    }

    pub async fn hint(&self, caller: &Caller, number: i64) -> Result<(Hint, Stakes)> {
        self.transact(caller, |transaction| {
            async move {
                let seated = transaction.seated(Seating::Own).await?.ok_or(Refusal::RoundOver)?;
                let seat = seated.seats.of(&caller.player);
                let round = seated.game.round_for(seat, Some(number))?;
                let (hint, stakes) = (round.hint(&mut seat.attempt, caller.timestamp)?, round.stakes());
                let hand = round.dealt.puzzle.hand().clone();
                let disclosure = Disclosure {
                    to: Some(caller.player.id),
                    ..Disclosure::result_in(caller.place.channel())
                };
                disclosure.check(transaction.store, &transaction.server, &hand, transaction.now).await?;
                Ok((hint, stakes))
            }
            .boxed()
        })
        .await
    }

    /// Says how many more must give up for the round to end.
    pub async fn give_up(&self, caller: &Caller, number: i64) -> Result<u32> {
        self.make_move(caller, Refusal::RoundOver, |game, seat, now| {
            game.give_up(seat, number, caller.moderator, caller.timestamp, now)
        })
        .await
    }

    pub async fn stop(&self, caller: &Caller) -> Result<Ending> {
        self.make_move(caller, Refusal::NoGame, |game, seat, now| {
            game.stop(seat, caller.moderator, caller.timestamp, now)
        })
        .await
    }

    pub async fn reveal(&self, caller: &Caller, number: i64) -> Result<()> {
        self.make_move(caller, Refusal::RoundOver, |game, seat, now| {
            game.reveal(seat, number, caller.moderator, caller.timestamp, now)
        })
        .await
    }

    /// Pauses a match or lets it go on, and gives it as it then stands.
    pub async fn hold(&self, caller: &Caller, id: GameId, is_held: bool) -> Result<LiveGame> {
        let decide = |Seated { game, audience, now, .. }: Seated| {
            game.hold(id, is_held, (caller.player.id, caller.moderator), now)?;
            Ok(LiveGame { game: game.clone(), audience: audience.clone() })
        };
        self.change_game(caller, Seating::Own, || Err(Refusal::MatchOver), decide).await
    }

    /// Gives the lobby and its game as they then stand.
    pub async fn move_in_lobby(
        &self,
        caller: &Caller,
        id: GameId,
        wanted: LobbyMove,
    ) -> Result<(Lobby, LiveGame)> {
        let decide = |Seated { game, audience, seats, now, .. }: Seated| {
            let lobby = game.move_in_lobby(seats, (id, caller.timestamp.at), &caller.player, wanted, now)?;
            Ok((lobby, LiveGame { game: game.clone(), audience: audience.clone() }))
        };
        self.change_game(caller, Seating::All, || Err(Refusal::LobbyOver), decide).await
    }
}
