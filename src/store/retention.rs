//! Finds and deletes data: a player's, a server's, and what has expired.

use serde_json::{Map, Value};

use super::{
    Result, Single, Statement, Store,
    schema::{Erased, TABLES},
};
use crate::game::{DAY, Millis, PlayerId, ServerId};

/// SQLite has one writer, which a large server must not keep from the others.
const DELETE_BATCH: i64 = 1000;
const KEEP_DAILIES: i64 = 30;
const KEEP_SET_ASIDE: Millis = 30 * DAY;
/// Today is a different day in different zones.
const ZONE_SLACK: i64 = 2;

fn player_tables() -> impl Iterator<Item = &'static str> {
    TABLES.iter().filter(|(_, erased)| matches!(erased, Erased::WithPlayer(_))).map(|&(table, _)| table)
}

async fn servers(store: &Store, query: Statement) -> Result<Vec<ServerId>> {
    Ok(store.rows(query).await?.into_iter().map(|Single { value }| value).collect())
}

/// The servers that hold something on a player.
pub async fn servers_of(store: &Store, player: PlayerId) -> Result<Vec<ServerId>> {
    let query = "SELECT server_id AS value FROM players WHERE player_id = $1
         UNION SELECT server_id FROM winners WHERE player_id = $1";
    servers(store, sql!(query, player)).await
}

/// A player's rows in one server, table by table.
pub async fn export_player(store: &Store, server: ServerId, player: PlayerId) -> Result<Map<String, Value>> {
    let exported = |(column, value): (String, Value)| match column.as_str() {
        "server_id" | "player_id" => None,
        // The rest of a daily's state is the hand and its solution.
        "state" => Some((
            "attempts".to_owned(),
            serde_json::from_str::<Value>(value.as_str()?).ok()?.get("attempts")?.clone(),
        )),
        // Ids outgrow the numbers of many JSON readers.
        "rival_id" => Some((column, value.to_string().into())),
        _ => Some((column, value)),
    };
    let mut tables = Map::new();
    for table in player_tables().collect::<Vec<_>>() {
        let query =
            sql!(format!("SELECT * FROM {table} WHERE server_id = $1 AND player_id = $2"), server, player);
        let rows = store.fields(query).await?.into_iter();
        tables.insert(
            table.into(),
            rows.map(|row| Value::Object(row.into_iter().filter_map(exported).collect())).collect(),
        );
    }
    Ok(tables)
}

/// Deletes a player's rows in one server, and their name from others' head-to-head records.
pub fn delete_player(server: ServerId, player: PlayerId) -> Vec<Statement> {
    let rows = player_tables().map(|table| (table, "player_id")).chain([("rivals", "rival_id")]);
    rows.map(|(table, who)| {
        sql!(format!("DELETE FROM {table} WHERE server_id = $1 AND {who} = $2"), server, player)
    })
    .collect()
}

/// Nobody can tell whose names damaged rows hold, so they go when any of the server's players is erased.
pub fn delete_set_aside(server: ServerId) -> Statement {
    sql!("DELETE FROM set_aside WHERE server_id = $1", server)
}

pub async fn left_before(store: &Store, cutoff: Millis) -> Result<Vec<ServerId>> {
    servers(store, sql!("SELECT server_id AS value FROM servers WHERE left_at <= $1", cutoff)).await
}

/// Deletes a server in batches, unless the bot comes back to it meanwhile.
pub async fn delete_server(store: &Store, server: ServerId, cutoff: Millis) -> Result<()> {
    for (table, erased) in TABLES {
        let (Erased::WithServer(key) | Erased::WithPlayer(key)) = erased else { continue };
        let rows = format!("FROM {table} WHERE server_id = $1");
        let batch = format!(
            "DELETE {rows} AND {key} IN (SELECT {key} {rows} LIMIT $2)
             AND EXISTS (SELECT 1 FROM servers WHERE server_id = $1 AND left_at <= $3)"
        );
        while store.run(sql!(batch.clone(), server, DELETE_BATCH, cutoff)).await? > 0 {}
    }
    Ok(())
}

pub async fn delete_expired(store: &Store, now: Millis) -> Result<()> {
    let today = now / DAY;
    let writes = vec![
        sql!("DELETE FROM tickets WHERE expires_at <= $1", now),
        sql!("DELETE FROM winners WHERE expires_at <= $1", now),
        sql!("DELETE FROM totals WHERE last_day < $1", today - ZONE_SLACK),
        sql!("DELETE FROM daily_plays WHERE day < $1", today - ZONE_SLACK),
        sql!("DELETE FROM dailies WHERE day < $1", today - KEEP_DAILIES),
        sql!("DELETE FROM set_aside WHERE expires_at <= $1", now),
        sql!("UPDATE set_aside SET expires_at = $1 WHERE expires_at IS NULL", now + KEEP_SET_ASIDE),
    ];
    for write in writes {
        store.run(write).await?;
    }
    Ok(())
}
