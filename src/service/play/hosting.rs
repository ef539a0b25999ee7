//! Finds the game at a place, and runs a player's move on it. This file also has the actions on a game as a whole:
//! revealing a hand, pausing, and the moves in a lobby.

use std::time::Instant;

use crate::{
    audience::LiveGame,
    game::{Game, GameId, Lobby, LobbyMove, Millis, Place, Refusal, Scene, Seat},
    service::{
        Caller, Result, Service,
        runtime::transaction::{Seated, Seating},
    },
    store::runtime::situation,
};

impl Service {
    /// Reads the game at a place (a channel or a chat), without waiting in its queue of changes.
    pub async fn load_game(&self, place: Place) -> Result<Option<LiveGame>> {
        Ok(situation::load(&self.store, &place.into()).await?.live)
    }

    /// In a chat that the bot is not in, returns the place of the game that only the caller can see, if they have one.
    /// If `round` is given, that game must be showing that round.
    pub async fn private_place(&self, caller: &Caller, round: Option<i64>) -> Result<Option<Place>> {
        let Place::Away(chat) = caller.place else { return Ok(None) };
        let place = Place::Private(chat, caller.player.id);
        let is_meant =
            |live: LiveGame| round.is_none_or(|round| live.game.scene() == Some(Scene::Round(round)));
        Ok(self.load_game(place).await?.is_some_and(is_meant).then_some(place))
    }

    /// Runs `decide` in a transaction, on the game at the caller's place and on the caller's seat in it. If the place
    /// has no game, fails with the refusal `gone`.
    pub(in crate::service) async fn make_move<T: Send>(
        &self,
        caller: &Caller,
        gone: Refusal,
        decide: impl Fn(&mut Game, &mut Seat, Millis) -> Result<T, Refusal> + Sync,
    ) -> Result<T> {
        let decide = |seated: Seated| decide(seated.game, seated.seats.of(&caller.player), seated.now);
        self.change_game(caller, Seating::Own, || Err(gone.clone()), decide).await
    }

    /// Ends round `number` early, so that its answers are revealed. Only the host or a moderator may do this, and not
    /// in a duel or a knockout.
    pub async fn reveal(&self, caller: &Caller, number: i64) -> Result<()> {
        self.make_move(caller, Refusal::RoundOver, |game, seat, now| {
            game.reveal(seat, number, caller.moderator, caller.timestamp, now)
        })
        .await
    }

    /// Pauses a match if `is_paused` is true, and resumes it otherwise. Returns the updated game.
    pub async fn set_paused(&self, caller: &Caller, id: GameId, is_paused: bool) -> Result<LiveGame> {
        let decide = |Seated { game, audience, now, .. }: Seated| {
            game.set_paused(id, is_paused, (caller.player.id, caller.moderator), now)?;
            Ok(LiveGame { game: game.clone(), audience: audience.clone() })
        };
        self.change_game(caller, Seating::Own, || Err(Refusal::MatchOver), decide).await
    }

    /// Plays the caller's move in a lobby, such as joining or starting. Returns the updated lobby and game, and
    /// the instant of the move, which tells the newer of two states.
    pub async fn move_in_lobby(
        &self,
        caller: &Caller,
        id: GameId,
        wanted: LobbyMove,
    ) -> Result<(Lobby, LiveGame, Instant)> {
        let decide = |Seated { game, audience, seats, now, .. }: Seated| {
            let lobby = game.move_in_lobby(seats, (id, caller.timestamp.at), &caller.player, wanted, now)?;
            Ok((lobby, LiveGame { game: game.clone(), audience: audience.clone() }, Instant::now()))
        };
        self.change_game(caller, Seating::All, || Err(Refusal::LobbyOver), decide).await
    }
}
