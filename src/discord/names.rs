//! A cache of players' names as they were last seen, which is used to keep the names in the database up to date.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use tokio::time::timeout;

use super::{App, ids};
use crate::{
    game::{Place, Player, PlayerId, ServerId},
    service::lock,
};

/// The size of the cache. A full cache is emptied, which costs one query for each player who is seen again.
const MOST_NAMES: usize = 14_000;

/// The time limit for looking up a nickname. It is short because a round's result may be waiting for the name.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Names(Mutex<HashMap<(ServerId, PlayerId), String>>);

/// Updates a player's stored name. No query is made if the cache already has the same name.
pub async fn refresh(app: &App, place: Place, player: &Player) {
    let key = (place.server(), player.id);
    if lock(&app.names.0).get(&key) == Some(&player.name) {
        return;
    }
    if app.service.rename(place.server(), player).await.is_ok() {
        let mut names = lock(&app.names.0);
        if names.len() >= MOST_NAMES {
            names.clear();
        }
        names.insert(key, player.name.clone());
    }
}

/// Returns the player with their nickname in the place. If that is not cached and Discord does not supply it quickly,
/// the player keeps the name that was passed in.
pub async fn in_place(app: &App, place: Place, player: &Player) -> Player {
    let seen = lock(&app.names.0).get(&(place.server(), player.id)).cloned();
    let name = match seen {
        None if place.is_in_server() => {
            let member = timeout(PATIENCE, app.rest.member(place.server(), player.id)).await;
            member.ok().and_then(|member| member.ok()?.nick).as_deref().map(ids::storable)
        }
        seen => seen,
    };
    Player { id: player.id, name: name.unwrap_or_else(|| player.name.clone()) }
}
