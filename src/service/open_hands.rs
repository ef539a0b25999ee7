//! The actions that do not say which hand they are for: `/answer`, a message typed to the bot, and `/stop`. Each looks
//! for its hand among those that the player has open.

use super::{Caller, Result, Service};
use crate::{
    game::{
        Answer, Ending, Fit, HandId, MINUTE, Millis, Move, OpenHand, PlayerId, Refusal, SprintResult, Tip,
        View,
    },
    store::play::open_hands,
};

pub enum Stopped {
    Sprint(SprintResult),
    Game {
        ending: Ending,
        /// When the hand in play ends, if the game stops only after it.
        after: Option<Millis>,
    },
}

/// The outcome of a direct message that is meant for a solo hand.
pub enum TypedAlone {
    /// The message was judged as an answer.
    Played(Box<View>),
    /// The player asked for a hint, tried to give up, or sent only one step of an answer. The tip says how to do it.
    Tip(Tip),
    /// The message is only chat, and gets no reply.
    Chat,
}

/// A player counts as busy with a solo hand for this long after opening it. No sprint lasts longer.
const BUSY_FOR: Millis = 15 * MINUTE;

impl Service {
    async fn open_hands(&self, Caller { player, place, timestamp, .. }: &Caller) -> Result<Vec<OpenHand>> {
        Ok(open_hands::load(&self.store, player.id, Some(*place), timestamp.at).await?)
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
        // A right answer in a race goes straight into the game's queue, so that the round cannot close ahead of it.
        if let Some(round) = self.cache.round_solved_by(caller.place, text) {
            return self.play(caller, round, Move::Answer(answer)).await;
        }
        let open = self.open_hands(caller).await?;
        let meant = OpenHand::meant_by(&open, answer, caller.place);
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

    /// Plays a direct message on the solo hand that it is meant for, and returns that hand too. Returns None if the
    /// message is meant for a round, or if there is no hand.
    pub async fn answer_typed_alone(
        &self,
        caller: &Caller,
        text: &str,
    ) -> Result<Option<(OpenHand, TypedAlone)>> {
        let (open, answer) = (self.open_hands(caller).await?, Answer::Typed(text));
        let meant = OpenHand::meant_by(&open, answer, caller.place);
        let Some((hand, fit)) = meant.filter(|(hand, _)| hand.id.round().is_none()) else { return Ok(None) };
        if fit != Fit::Solves && self.just_ended_round(caller, answer).await?.is_some() {
            return Ok(None);
        }
        // A round in the same chat may fetch the chat's history later, and must not count this message as a wrong
        // answer.
        self.cache.mark_handled(caller.place, caller.timestamp);
        let is_one_step =
            fit != Fit::Solves && hand.puzzle.lone_step(text).is_some_and(|step| step.is_equation);
        let outcome = match Tip::asked_for(text).or(is_one_step.then_some(Tip::StepsInOneMessage)) {
            Some(tip) => TypedAlone::Tip(tip),
            None if fit == Fit::Chat => TypedAlone::Chat,
            None => TypedAlone::Played(self.answer_open_hand(caller, hand, answer).await?.into()),
        };
        Ok(Some((hand.clone(), outcome)))
    }

    /// Returns true if the player opened a solo hand less than `BUSY_FOR` ago, and has not finished it.
    pub async fn is_playing_alone(&self, player: PlayerId) -> Result<bool> {
        let open = open_hands::load(&self.store, player, None, self.now()).await?;
        Ok(open.iter().any(|hand| hand.opened_at > self.now() - BUSY_FOR))
    }

    /// Stops the player's own sprint if they have one, and otherwise the game in their channel or chat. If they have
    /// several sprints, it stops the one that was started in this server, or else the latest.
    pub async fn stop(&self, caller: &Caller) -> Result<Stopped> {
        let sprints =
            self.open_hands(caller).await?.into_iter().filter_map(|hand| match (hand.id, hand.server) {
                (HandId::Sprint(id, _), Some(server)) => Some((server, id, hand.opened_at)),
                _ => None,
            });
        if let Some((server, id, _)) =
            sprints.max_by_key(|&(server, _, opened_at)| (server == caller.place.server(), opened_at))
        {
            return self.stop_sprint(server, caller, id).await.map(Stopped::Sprint);
        }
        self.make_move(caller, Refusal::NoGame, |game, seat, now| {
            let ending = game.stop(seat, caller.moderator, caller.timestamp, now)?;
            let after = game.round().filter(|round| !round.is_decided()).map(|round| round.deadline);
            Ok(Stopped::Game { ending, after })
        })
        .await
    }
}
