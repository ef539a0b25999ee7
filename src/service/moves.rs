//! The single entry point for a move on any kind of hand.

use super::{
    Caller, Result, Service,
    solo::{daily::DailyGame, practice::PracticeGame},
};
use crate::game::{HandId, Loss, Move, ServerId, View};

impl Service {
    /// Plays a move on a hand of any kind, and returns what the player sees next.
    pub async fn play(&self, caller: &Caller, hand: HandId, wanted: Move<'_>) -> Result<View> {
        let server =
            if let HandId::Daily(_) = hand { caller.place.home_of_daily() } else { caller.place.server() };
        self.play_in(server, caller, hand, wanted).await
    }

    /// Returns what the player would lose by giving up on a hand, if that is worth asking them first.
    pub async fn cost_of_giving_up(&self, caller: &Caller, hand: HandId) -> Result<Option<Loss>> {
        match hand {
            HandId::Daily(day) => self.cost_of_giving_up_daily(caller, day).await.map(Some),
            HandId::Practice(number) => self.cost_of_giving_up_practice(caller, number).await,
            HandId::Round(_) | HandId::Sprint(..) => Ok(None),
        }
    }

    /// Like `play`, for a hand of `server`. A player can answer a server's solo hand from a direct message.
    pub(super) async fn play_in(
        &self,
        server: ServerId,
        caller: &Caller,
        hand: HandId,
        wanted: Move<'_>,
    ) -> Result<View> {
        match hand {
            HandId::Round(number) => self.play_round(caller, number, wanted).await,
            HandId::Daily(day) => self.play_solo::<DailyGame>(server, caller, day, wanted).await,
            HandId::Sprint(id, position) => self.play_sprint(server, caller, (id, position), wanted).await,
            HandId::Practice(number) => self.play_solo::<PracticeGame>(server, caller, number, wanted).await,
        }
    }
}
