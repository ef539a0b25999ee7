//! A player's own data, across all servers.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{Result, Service};
use crate::{
    game::PlayerId,
    store::{games, retention},
};

impl Service {
    pub async fn export_player(&self, player: PlayerId) -> Result<Value> {
        let mut db = self.store.read().await?;
        let mut servers = Map::new();
        for server in retention::servers_of(&mut db, player).await? {
            servers
                .insert(server.to_string(), retention::export_player(&mut db, server, player).await?.into());
        }
        Ok(json!({ "player_id": player.to_string(), "servers": servers }))
    }

    /// Forfeits the player's live games and deletes their rows, one server at a time.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let mut db = self.store.read().await?;
        let places = games::with_player(&mut db, player).await?;
        let mut servers = retention::servers_of(&mut db, player).await?;
        drop(db);
        servers.extend(places.iter().map(|place| place.server));

        for server in servers.into_iter().unique().collect_vec() {
            let delete = async {
                let mut locked = self.lock(server).await?;
                for &place in &places {
                    if place.server == server
                        && let Some(mut game) = locked.game(place).await?
                    {
                        let notices = game.erase(player, locked.now);
                        locked.save(game, notices).await?;
                    }
                }
                retention::delete_player(&mut locked.db, server, player).await?;
                locked.commit().await
            };
            self.traffic.in_turn(server, delete).await?;
        }
        Ok(())
    }
}
