//! Finds and deletes data: a player's, a server's, and what has expired.

use serde_json::{Map, Value};
use sqlx::{AssertSqlSafe, Column, Row};

use super::{Db, Result, SERVER_TABLES, backup::to_values, from_json};
use crate::game::{DAY, Millis, PlayerId, ServerId};

const PLAYER_TABLES: [&str; 5] = ["results", "totals", "daily_plays", "rivals", "players"];
/// SQLite has one writer, which a large server must not keep from the others.
const DELETE_BATCH: i64 = 1000;
const KEEP_DAILIES: i64 = 30;
/// Today is a different day in different zones.
const ZONE_SLACK: i64 = 2;

/// The servers that hold something on a player.
pub async fn servers_of(db: &mut Db, player: PlayerId) -> Result<Vec<ServerId>> {
    let rows: Vec<(i64,)> = rows!(db, "SELECT server_id FROM players WHERE player_id = $1", player.0)?;
    Ok(rows.into_iter().map(|(server,)| ServerId(server)).collect())
}

/// A player's rows in one server, table by table.
pub async fn export_player(db: &mut Db, server: ServerId, player: PlayerId) -> Result<Map<String, Value>> {
    let mut tables = Map::new();
    for table in PLAYER_TABLES {
        let sql = AssertSqlSafe(format!("SELECT * FROM {table} WHERE server_id = $1 AND player_id = $2"));
        let mut found = Vec::new();
        for row in sqlx::query(sql).bind(server.0).bind(player.0).fetch_all(&mut *db).await? {
            let fields = row.columns().iter().zip(to_values(&row)?).filter_map(|(column, value)| {
                match column.name() {
                    "server_id" | "player_id" => None,
                    // The rest of a daily's state is the hand and its solution.
                    "state" => Some((
                        "attempts".to_owned(),
                        from_json::<Value>(value.as_str()?).ok()?["attempts"].take(),
                    )),
                    // Ids outgrow the numbers of many JSON readers.
                    "rival_id" => Some(("rival_id".to_owned(), value.to_string().into())),
                    name => Some((name.to_owned(), value)),
                }
            });
            found.push(Value::Object(fields.collect()));
        }
        tables.insert(table.to_owned(), found.into());
    }
    Ok(tables)
}

/// Deletes a player's rows in one server, and their name from others' head-to-head records.
pub async fn delete_player(db: &mut Db, server: ServerId, player: PlayerId) -> Result<()> {
    run!(db, "DELETE FROM rivals WHERE server_id = $1 AND rival_id = $2", server.0, player.0)?;
    for table in PLAYER_TABLES {
        run!(
            db,
            AssertSqlSafe(format!("DELETE FROM {table} WHERE server_id = $1 AND player_id = $2")),
            server.0,
            player.0
        )?;
    }
    Ok(())
}

pub async fn left_before(db: &mut Db, cutoff: Millis) -> Result<Vec<ServerId>> {
    let rows: Vec<(i64,)> = rows!(db, "SELECT server_id FROM servers WHERE left_at <= $1", cutoff)?;
    Ok(rows.into_iter().map(|(server,)| ServerId(server)).collect())
}

/// Deletes part of a server, unless the bot has come back to it since `cutoff`, and says whether it found any.
pub async fn delete_some_of_server(db: &mut Db, server: ServerId, cutoff: Millis) -> Result<bool> {
    if run!(
        db,
        "UPDATE servers SET season = season WHERE server_id = $1 AND left_at <= $2",
        server.0,
        cutoff
    )? > 0
    {
        for (table, key) in SERVER_TABLES {
            let rows = format!("FROM {table} WHERE server_id = $1");
            if run!(
                db,
                AssertSqlSafe(format!("DELETE {rows} AND {key} IN (SELECT {key} {rows} LIMIT $2)")),
                server.0,
                DELETE_BATCH
            )? > 0
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

pub async fn delete_expired(db: &mut Db, now: Millis) -> Result<()> {
    let today = now / DAY;
    run!(db, "DELETE FROM claims WHERE expires_at <= $1", now)?;
    run!(db, "DELETE FROM totals WHERE last_day < $1", today - ZONE_SLACK)?;
    run!(db, "DELETE FROM daily_plays WHERE day < $1", today - ZONE_SLACK)?;
    run!(db, "DELETE FROM dailies WHERE day < $1", today - KEEP_DAILIES).map(drop)
}
