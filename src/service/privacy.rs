//! Exports and deletes a player's own data, across all servers.

use std::collections::BTreeMap;

use futures_util::{FutureExt, future::ok};
use itertools::Itertools;
use serde::Serialize;

use super::{
    Result, Service,
    runtime::transaction::{Seated, Seating},
};
use crate::{
    game::{PlayerId, Refusal, ServerId},
    store::{
        boards::champions,
        play::games,
        retention::{self, ExportedTables},
        runtime::situation::Owner,
    },
};

/// All that is stored about a player, in the form of their export.
#[derive(Serialize)]
pub struct PlayerData {
    player_id: String,
    servers: BTreeMap<ServerId, ExportedTables>,
    solo: ExportedTables,
    daily_for_everyone: ExportedTables,
}

impl Service {
    /// Collects a player's data. Refuses if it takes more than `most_bytes`, without holding much more in memory.
    pub async fn export_player(&self, player: PlayerId, most_bytes: usize) -> Result<PlayerData> {
        let (mut servers, mut room) = (BTreeMap::new(), most_bytes.cast_signed());
        for server in retention::servers_of(&self.store, player).await? {
            servers.insert(
                server,
                retention::export_player(&self.store, Some(server), player, &mut room).await?,
            );
        }
        let solo = retention::export_player(&self.store, None, player, &mut room).await?;
        if room < 0 {
            return Err(Refusal::ExportTooLarge.into());
        }
        let mut daily_for_everyone = servers.remove(&ServerId::EVERYONE).unwrap_or_default();
        daily_for_everyone.retain(|_, rows| !rows.is_empty());
        Ok(PlayerData { player_id: player.to_string(), servers, solo, daily_for_everyone })
    }

    /// Deletes all of a player's data. The player first forfeits every game that they are in, so that a rated game is
    /// scored while their rating still exists.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let places = games::places_of(&self.store, player).await?;
        for &place in &places {
            let erase = |Seated { game, seats, now, event, .. }: Seated| {
                *event = game.erase(seats, player, now);
                Ok(())
            };
            self.change_game(place, Seating::All, || Ok(()), erase).await?;
        }
        let mut servers = retention::servers_of(&self.store, player).await?;
        servers.extend(places.iter().map(|place| place.server()));
        for server in servers.into_iter().unique().collect_vec() {
            self.transact(server, |transaction| {
                async move {
                    // Take the champion's role away now. Once the rows are deleted, nothing records who holds it.
                    let holders = champions::holders(transaction.store, server).await?.into_iter();
                    holders
                        .filter(|it| it.player_id == player)
                        .for_each(|holder| transaction.take_role(holder));
                    transaction.writes = retention::delete_player(server, player);
                    transaction.writes.push(retention::delete_set_aside(server));
                    Ok(())
                }
                .boxed()
            })
            .await?;
        }
        self.transact(Owner::Player(player), |transaction| {
            transaction.writes = retention::delete_personal(transaction.store, player);
            ok(()).boxed()
        })
        .await
    }
}
