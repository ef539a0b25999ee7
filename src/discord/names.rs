//! Players' names as they were last seen, which keeps the stored ones fresh.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use tokio::time::timeout;

use super::{App, ids};
use crate::{
    game::{Place, Player, PlayerId, ServerId},
    service::lock,
};

/// When it is full it starts again, which costs a query for each player who is seen anew.
const MOST_NAMES: usize = 14_000;

/// A result is waiting for the name.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Names(Mutex<HashMap<(ServerId, PlayerId), String>>);

/// Brings a player's stored name up to date, at no cost if it was seen before.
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

/// The player under their nickname in a place, if that can be learnt at once.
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
