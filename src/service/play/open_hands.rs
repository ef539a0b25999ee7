//! Actions that name no hand: `/answer`, a message typed to the bot, and `/stop`. Each finds its hand among those that
//! the player has open.

use crate::{
    game::{Answer, Ending, Fit, Game, HandId, Move, OpenHand, Refusal, Seat, SprintResult, View},
    service::{Caller, Result, Service},
    store::play::open_hands,
};

pub enum Stopped {
    Sprint(SprintResult),
    Game(Ending),
}

impl Service {
    /// Returns the open hands that the caller can answer from their place. In a server, these are that server's hands
    /// and the caller's practice hand. Anywhere else, they include the caller's solo hands in every server.
    async fn open_hands(&self, caller: &Caller) -> Result<Vec<OpenHand>> {
        let Caller { player, place, timestamp, .. } = caller;
        let mut open = open_hands::load(&self.store, player.id, Some(*place), timestamp.at).await?;
        open.retain(|hand| {
            !place.is_in_server() || hand.server.is_none_or(|server| server == place.server())
        });
        Ok(open)
    }

    async fn answer_open_hand(&self, caller: &Caller, hand: &OpenHand, answer: Answer<'_>) -> Result<View> {
        let caller = Caller { place: hand.place.unwrap_or(caller.place), ..caller.clone() };
        self.play_in(hand.server.unwrap_or(caller.place.server()), &caller, hand.id, Move::Answer(answer))
            .await
    }

    /// Answers the open hand that `OpenHand::meant_by` picks. If the answer solves no open hand but does solve a round
    /// that has just ended, it is played on that round instead.
    pub async fn answer(&self, caller: &Caller, text: &str) -> Result<View> {
        let answer = Answer::Sent(text);
        // A right answer in a race goes straight into the server's queue, so that the round cannot close ahead of it.
        if let Some(round) = self.cache.round_solved_by(caller.place, text) {
            return self.play(caller, round, Move::Answer(answer)).await;
        }
        let open = self.open_hands(caller).await?;
        let meant = OpenHand::meant_by(&open, answer);
        if meant.is_none_or(|(_, fit)| fit != Fit::Solves)
            && let Some(round) = self.just_ended_round(caller, answer).await?
        {
            return self.play(caller, round, Move::Answer(answer)).await;
        }
        match meant {
            Some((hand, _)) => self.answer_open_hand(caller, hand, answer).await,
            // The player has no open hand. `round_in_play` refuses with the reason (no game, or a game between two
            // hands), unless a hand has been dealt in the meantime.
            None => self.play(caller, self.round_in_play(caller.place).await?, Move::Answer(answer)).await,
        }
    }

    /// Plays a direct message on the solo hand that it is meant for, and returns the view with its language.
    /// Returns None for chat, and for a message that is meant for a round.
    pub async fn answer_typed_alone(
        &self,
        caller: &Caller,
        text: &str,
    ) -> Result<Option<(View, Option<String>)>> {
        let (open, answer) = (self.open_hands(caller).await?, Answer::Typed(text));
        let meant = OpenHand::meant_by(&open, answer)
            .filter(|&(hand, fit)| hand.id.round().is_none() && fit != Fit::Chat);
        let Some((hand, _)) = meant else { return Ok(None) };
        // A round in the same chat must not count the message as a mistake when it reads the chat back.
        self.cache.note_saved(caller.place, caller.timestamp);
        let language = match (&hand.language, hand.server) {
            (None, Some(server)) => self.server(server).await?.settings.language,
            (language, _) => language.clone(),
        };
        Ok(Some((self.answer_open_hand(caller, hand, answer).await?, language)))
    }

    /// Stops the player's own sprint if they have one, and otherwise the game in their place.
    pub async fn stop(&self, caller: &Caller) -> Result<Stopped> {
        for hand in self.open_hands(caller).await? {
            if let (HandId::Sprint(id, _), Some(server)) = (hand.id, hand.server) {
                return self.stop_sprint(server, caller, id).await.map(Stopped::Sprint);
            }
        }
        let stop =
            |game: &mut Game, seat: &mut Seat, now| game.stop(seat, caller.moderator, caller.timestamp, now);
        self.make_move(caller, Refusal::NoGame, stop).await.map(Stopped::Game)
    }
}
