//! What the daily, sprints and practice have in common: a move is loaded, played, saved and shown in the same way.

use futures_util::FutureExt;

use crate::{
    game::{Effect, HandState, Move, PlayerId, ServerId, SoloHand, View},
    service::{Caller, Result, Service, runtime::transaction::Transaction},
    store::{Store, runtime::situation::Owner},
};

/// The steps of playing a move that differ from one solo game to another.
pub trait SoloGame: Sized + Send + 'static {
    /// Names one of the game's hands.
    type Id: Copy + Send + Sync + 'static;

    /// Returns the owner of the data that a move changes.
    fn owner(server: ServerId, player: PlayerId) -> Owner {
        Owner::Member(server, player)
    }

    /// Loads the game. Refuses if the hand is not the caller's, or has nothing left to show.
    fn load(
        store: &Store,
        server: ServerId,
        caller: &Caller,
        id: Self::Id,
    ) -> impl Future<Output = Result<Self>> + Send;

    /// Returns the hand that the move names, or None if the game has moved on from that hand.
    fn hand(&self, caller: &Caller) -> Option<SoloHand>;

    /// Saves the hand as the move left it. If the move finished the hand, also saves the consequences, such as a score.
    fn save(
        &mut self,
        transaction: &mut Transaction<'_>,
        caller: &Caller,
        wanted: Move<'_>,
        hand: SoloHand,
    ) -> impl Future<Output = Result<()>> + Send;

    fn view(self, service: &Service, caller: &Caller) -> impl Future<Output = Result<HandState>> + Send;
}

impl Service {
    pub(in crate::service) async fn play_solo<G: SoloGame>(
        &self,
        server: ServerId,
        caller: &Caller,
        id: G::Id,
        wanted: Move<'_>,
    ) -> Result<View> {
        let (effect, game) = match wanted {
            Move::Open => (Effect::Nothing, G::load(&self.store, server, caller, id).await?),
            _ => self.move_in_solo(server, caller, id, wanted).await?,
        };
        Ok(View { effect, hand: game.view(self, caller).await? })
    }

    async fn move_in_solo<G: SoloGame>(
        &self,
        server: ServerId,
        caller: &Caller,
        id: G::Id,
        wanted: Move<'_>,
    ) -> Result<(Effect, G)> {
        self.transact(caller.changing(G::owner(server, caller.player.id)), |transaction| {
            async move {
                let mut game = G::load(transaction.store, server, caller, id).await?;
                let Some(mut hand) = game.hand(caller) else { return Ok((Effect::Nothing, game)) };
                let effect = hand.play(wanted, caller.timestamp, transaction.now)?;
                game.save(transaction, caller, wanted, hand).await?;
                Ok((effect, game))
            }
            .boxed()
        })
        .await
    }
}
