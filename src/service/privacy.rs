//! A player's own data, across all servers.

use futures_util::FutureExt;
use serde_json::{Map, Value, json};

use super::{Result, Service, transaction::Seating};
use crate::{
    game::PlayerId,
    store::{games, retention, situation::Wanted},
};

impl Service {
    pub async fn export_player(&self, player: PlayerId) -> Result<Value> {
        let mut servers = Map::new();
        for server in retention::servers_of(&self.store, player).await? {
            servers.insert(
                server.to_string(),
                retention::export_player(&self.store, server, player).await?.into(),
            );
        }
        Ok(json!({ "player_id": player.to_string(), "servers": servers }))
    }

    /// Forfeits the player's live games, and then deletes their rows, one server at a time.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        for place in games::places_of(&self.store, player).await? {
            self.erase(place.into(), player).await?;
        }
        for server in retention::servers_of(&self.store, player).await? {
            self.erase(server.into(), player).await?;
        }
        Ok(())
    }

    async fn erase(&self, wanted: Wanted, player: PlayerId) -> Result<()> {
        let server = wanted.server;
        self.transact(wanted, |transaction| {
            async move {
                if let Some(play) = transaction.play(Seating::All).await? {
                    *play.event = play.game.erase(play.seats, player, play.now);
                }
                transaction.writes.push(retention::delete_set_aside(server));
                // A rating that is deleted with one game must still be there to lose in the next.
                if transaction.live.is_none() {
                    transaction.writes.extend(retention::delete_player(server, player));
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }
}
