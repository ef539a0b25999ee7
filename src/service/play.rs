//! What players do in a running game.

use super::{Error, Result, Service, Visit, Wake, guard::Showing};
use crate::{
    game::{Abilities, Ending, Entry, Game, Hint, Judged, Millis, Place, Player, Refusal, Stakes, Stamp},
    store::games,
};

/// A message that might be an answer.
#[derive(Clone, Debug)]
pub struct Typed {
    pub player: Player,
    pub stamp: Stamp,
    pub text: String,
}

impl Service {
    /// The channel's game, read without a lock.
    pub async fn look(&self, place: Place) -> Result<Option<Game>> {
        Ok(games::load(&mut *self.store.read().await?, place.channel).await?)
    }

    /// Applies one interaction to the channel's game. `gone` is the refusal if there is none.
    async fn act<T>(
        &self,
        visit: &Visit,
        gone: Refusal,
        decide: impl FnOnce(&mut Game, Millis) -> Result<T, Refusal>,
    ) -> Result<T> {
        let act = async {
            let mut locked = self.lock_for(visit).await?;
            let mut game = locked.game(visit.place).await?.ok_or(gone)?;
            let decided = decide(&mut game, locked.now)?;
            locked.save(game, Vec::new()).await?;
            locked.commit().await?;
            Ok(decided)
        };
        self.traffic.in_turn(visit.place.server, act).await
    }

    /// Judges a typed message, and gives the verdict with the game as it then stands.
    ///
    /// `mark` gets the verdict before it is saved. That is safe, as the channel keeps the message:
    /// if saving fails, it is read back from there before the round can close.
    pub async fn hear(
        &self,
        place: Place,
        typed: &Typed,
        mark: impl FnOnce(&Judged, Abilities),
    ) -> Result<Option<(Judged, Game)>> {
        let hear = async {
            let Some(before) = self.look(place).await? else { return Ok(None) };
            let mut after = before.clone();
            mark(&after.hear(&typed.player, typed.stamp, &typed.text, self.now()), before.abilities);
            if after == before {
                return Ok(None);
            }
            let mut locked = self.lock(place.server).await?;
            let Some(mut game) = locked.game(place).await? else { return Ok(None) };
            let judged = game.hear(&typed.player, typed.stamp, &typed.text, locked.now);
            locked.save(game.clone(), Vec::new()).await?;
            locked.commit().await?;
            Ok(Some((judged, game)))
        };
        let heard = self.traffic.in_turn(place.server, hear).await;
        if matches!(heard, Err(Error::Database(_))) && self.watch.is_complete(place) {
            self.watch.set_complete(place, false);
            self.wake(Wake::Game(place, self.now()));
        }
        heard
    }

    /// An answer or a claim sent privately, for round `number` or else for the one in play.
    pub async fn answer(
        &self,
        visit: &Visit,
        number: Option<i64>,
        entry: Entry<'_>,
    ) -> Result<(Judged, Stakes)> {
        let gone = if number.is_some() { Refusal::RoundOver } else { Refusal::NoGame };
        self.act(visit, gone, |game, now| {
            let round = game.round_for(visit.player.id, number)?;
            Ok((round.answer(&visit.player, visit.stamp, entry, now)?, round.stakes()))
        })
        .await
    }

    pub async fn hint(&self, visit: &Visit, number: i64) -> Result<(Hint, Stakes)> {
        let mut game = self.look(visit.place).await?.ok_or(Refusal::RoundOver)?;
        let hand = game.round_for(visit.player.id, Some(number))?.dealt.puzzle.hand();
        let showing = Showing { to: Some(visit.player.id), ..Showing::result_in(visit.place.channel) };
        let server = self.server(visit.place.server).await?;
        showing.check(&mut *self.store.read().await?, &server, hand, self.now()).await?;
        self.act(visit, Refusal::RoundOver, |game, _| {
            let round = game.round_for(visit.player.id, Some(number))?;
            Ok((round.hint(&visit.player, visit.stamp)?, round.stakes()))
        })
        .await
    }

    /// Says whether the round ends, or waits for a second player.
    pub async fn give_up(&self, visit: &Visit, number: i64) -> Result<bool> {
        self.act(visit, Refusal::RoundOver, |game, now| {
            let decisive = game.may_give_up_alone(visit.player.id, visit.moderator);
            game.round_for(visit.player.id, Some(number))?.give_up(&visit.player, visit.stamp, decisive, now)
        })
        .await
    }

    pub async fn stop(&self, visit: &Visit) -> Result<Ending> {
        self.act(visit, Refusal::NoGame, |game, now| {
            game.stop(visit.player.id, visit.moderator, visit.stamp, now)
        })
        .await
    }

    /// Gives the two players, and the game as it then stands.
    pub async fn answer_challenge(
        &self,
        visit: &Visit,
        key: i64,
        accept: bool,
    ) -> Result<([Player; 2], Game)> {
        self.act(visit, Refusal::ChallengeOver, |game, _| {
            Ok((game.answer_challenge(key, visit.player.id, accept, visit.stamp.at)?, game.clone()))
        })
        .await
    }
}
