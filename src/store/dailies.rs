//! Each day's hand, and each player's round on it.

use super::{
    Result, Single, Statement, Store, damage,
    shapes::{Shape, v1},
};
use crate::game::{Daily, DailyPlay, Day, Player, PlayerId, ServerId};

pub(super) async fn decode(store: &Store, server: ServerId, day: Day, state: &str) -> Result<Option<Daily>> {
    damage::Row::Daily(server, day).unless_damaged(store, v1::Daily::decode(state)).await
}

pub async fn load(store: &Store, server: ServerId, day: Day) -> Result<Option<Daily>> {
    let query = sql!("SELECT state AS value FROM dailies WHERE server_id = $1 AND day = $2", server, day);
    let Some(Single::<String> { value }) = store.row(query).await? else { return Ok(None) };
    decode(store, server, day, &value).await
}

pub fn save(server: ServerId, day: Day, daily: &Daily) -> Statement {
    sql!(
        "INSERT INTO dailies (server_id, day, state) VALUES ($1, $2, $3)",
        server,
        day,
        v1::Daily::encode(daily)
    )
}

pub async fn play(store: &Store, server: ServerId, day: Day, player: PlayerId) -> Result<Option<DailyPlay>> {
    let query = sql!(
        "SELECT state AS value FROM daily_plays WHERE server_id = $1 AND player_id = $2 AND day = $3",
        server,
        player,
        day
    );
    let Some(Single::<String> { value }) = store.row(query).await? else { return Ok(None) };
    let play = serde_json::from_str(&value).map(v1::DailyPlay::load);
    damage::Row::DailyPlay(server, player, day).unless_damaged(store, play).await
}

pub fn save_play(server: ServerId, player: &Player, play: &DailyPlay) -> Statement {
    sql!(
        "INSERT INTO daily_plays (server_id, player_id, day, millis, state) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (server_id, player_id, day) DO UPDATE SET millis = $4, state = $5",
        server,
        player.id,
        play.day(),
        play.time(),
        serde_json::json!(v1::DailyPlay::store(player, play)).to_string()
    )
}
