//! Exports and deletes a player's data, and deletes the data of servers that the bot has left and data that has
//! expired.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::{
    Map, Value,
    value::{RawValue, to_raw_value},
};

use super::{
    Result, Single, Statement, Store,
    database::{
        schema::{Erased, TABLES},
        scrub,
    },
    runtime::situation::Owner,
};
use crate::game::{DAY, Millis, PlayerId, ServerId};

/// A server's rows are deleted in batches of this size. SQLite allows one writer at a time, and deleting a large server
/// must not block the other servers' writes.
const DELETE_BATCH: i64 = 1000;
const KEEP_DAILIES: i64 = 30;
/// A streak in the daily for everyone is deleted this many days after its last day.
const KEEP_EVERYONES_STREAK: i64 = 365;
const KEEP_SET_ASIDE: Millis = 30 * DAY;
/// Rows that belong to a day are kept for this many extra days, because the date differs between time zones.
const ZONE_SLACK: i64 = 2;

/// The rows of each table. A row is kept as JSON text, which takes a tenth of the memory of a parsed value.
pub type ExportedTables = BTreeMap<&'static str, Vec<Box<RawValue>>>;

fn player_tables() -> impl Iterator<Item = &'static str> {
    TABLES.iter().filter(|(_, erased)| matches!(erased, Erased::WithPlayer(_))).map(|&(table, _)| table)
}

fn personal_tables() -> impl Iterator<Item = &'static str> {
    TABLES.iter().filter(|(_, erased)| *erased == Erased::Personal).map(|&(table, _)| table)
}

async fn servers(store: &Store, query: Statement) -> Result<Vec<ServerId>> {
    Ok(store.rows(query).await?.into_iter().map(|Single { value }| value).collect())
}

/// Returns the servers that store any data about a player.
pub async fn servers_of(store: &Store, player: PlayerId) -> Result<Vec<ServerId>> {
    // The other tables need no search, because a player with a row in one of them also has a row in `players`.
    let mut each =
        ["players", "winners", "sprints", "hidden_players", "register_lines", "lesson_counts", "champions"]
            .iter()
            .map(|table| format!("SELECT server_id AS value FROM {table} WHERE player_id = $1"));
    servers(store, sql!(each.join(" UNION "), player)).await
}

/// Exports a player's rows in `server`, keyed by table. If `server` is None, exports the rows that belong to no server.
/// Each row's length in bytes is taken off `room`, and no more rows are kept once that is below zero.
pub async fn export_player(
    store: &Store,
    server: Option<ServerId>,
    player: PlayerId,
    room: &mut isize,
) -> Result<ExportedTables> {
    let json = |text: &Value| serde_json::from_str::<Value>(text.as_str()?).ok();
    let exported = |(column, value): (String, Value)| match column.as_str() {
        "server_id" | "player_id" => None,
        // Export only the attempts. The rest of the state has a hand that may be in play, and its solution.
        "state" => Some(("attempts".to_owned(), json(&value)?.get("attempts")?.clone())),
        "record" => Some((column, json(&value)?)),
        // Ids are exported as strings, because they are too large for the numbers of many JSON readers.
        _ if column.ends_with("_id") && !value.is_null() => Some((column, value.to_string().into())),
        _ => Some((column, value)),
    };
    let queries: Vec<_> = match server {
        Some(server) => player_tables()
            .map(|table| {
                (
                    table,
                    sql!(
                        format!("SELECT * FROM {table} WHERE server_id = $1 AND player_id = $2"),
                        server,
                        player
                    ),
                )
            })
            .collect(),
        None => personal_tables()
            .map(|table| (table, sql!(format!("SELECT * FROM {table} WHERE player_id = $1"), player)))
            .collect(),
    };
    let mut tables = ExportedTables::new();
    for (table, query) in queries {
        let rows = tables.entry(table).or_default();
        let keep = |row: Map<String, Value>| {
            if *room >= 0
                && let Ok(row) = to_raw_value(&Value::Object(row.into_iter().filter_map(exported).collect()))
            {
                *room -= row.get().len().cast_signed();
                rows.push(row);
            }
        };
        store.each_row(query, keep).await?;
    }
    Ok(tables)
}

fn delete_from(
    tables: impl Iterator<Item = &'static str>,
    server: ServerId,
    player: PlayerId,
) -> Vec<Statement> {
    let rows = tables.map(|table| (table, "player_id")).chain([("rivals", "rival_id")]);
    rows.map(|(table, who)| {
        sql!(format!("DELETE FROM {table} WHERE server_id = $1 AND {who} = $2"), server, player)
    })
    .collect()
}

/// Deletes a player's rows in one server, and their name from others' head-to-head records.
pub fn delete_player(server: ServerId, player: PlayerId) -> Vec<Statement> {
    delete_from(player_tables(), server, player)
}

/// Like `delete_player`, but keeps the rows that are not scores: whether the player is hidden from the boards, whether
/// they hold the champion's role, and their part in reports.
pub fn delete_scores(server: ServerId, player: PlayerId) -> Vec<Statement> {
    delete_from(
        player_tables().filter(|table| {
            !["hidden_players", "champions", "register_lines", "lesson_counts"].contains(table)
        }),
        server,
        player,
    )
}

/// Deletes a player's solo data, which belongs to no server.
pub fn delete_personal(store: &Store, player: PlayerId) -> Vec<Statement> {
    let owner = Owner::Player(player).key();
    let own =
        personal_tables().map(|table| sql!(format!("DELETE FROM {table} WHERE player_id = $1"), player));
    let writes =
        own.chain([delete_set_aside(owner), sql!("DELETE FROM servers WHERE server_id = $1", owner)]);
    writes.chain(store.is_sqlite.then(scrub::request)).collect()
}

/// Deletes a server's damaged rows. This is done whenever one of its players is erased, because nobody can tell whose
/// names those rows contain.
pub fn delete_set_aside(server: ServerId) -> Statement {
    sql!("DELETE FROM set_aside WHERE server_id = $1", server)
}

pub async fn left_before(store: &Store, cutoff: Millis) -> Result<Vec<ServerId>> {
    servers(store, sql!("SELECT server_id AS value FROM servers WHERE left_at <= $1", cutoff)).await
}

/// Deletes a server in batches, unless the bot comes back to it meanwhile.
pub async fn delete_server(store: &Store, server: ServerId, cutoff: Millis) -> Result<()> {
    for &(table, erased) in TABLES {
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
    let expiring = personal_tables().chain([
        "tickets",
        "revisions",
        "uptime",
        "winners",
        "register_lines",
        "lesson_counts",
        "set_aside",
    ]);
    let mut writes =
        expiring.map(|table| sql!(format!("DELETE FROM {table} WHERE expires_at <= $1"), now)).collect_vec();
    writes.extend([
        sql!("DELETE FROM sprints WHERE expires_at <= $1 AND due_at IS NULL AND ranked = 0", now),
        forget_hands(store, now),
        sql!("DELETE FROM totals WHERE last_day < $1", today - ZONE_SLACK),
        sql!("DELETE FROM daily_plays WHERE day < $1", today - ZONE_SLACK),
        sql!(
            "DELETE FROM players WHERE server_id = $1 AND streak_day < $2 AND NOT EXISTS (
                 SELECT 1 FROM daily_plays WHERE server_id = $1 AND player_id = players.player_id)",
            ServerId::EVERYONE,
            today - KEEP_EVERYONES_STREAK
        ),
        sql!("DELETE FROM dailies WHERE day < $1", today - KEEP_DAILIES),
        sql!("UPDATE set_aside SET expires_at = $1 WHERE expires_at IS NULL", now + KEEP_SET_ASIDE),
    ]);
    for write in writes {
        store.run(write).await?;
    }
    Ok(())
}

/// Returns the statement that takes the hands out of expired sprints, and keeps their scores.
fn forget_hands(store: &Store, now: Millis) -> Statement {
    let expired = "WHERE expires_at <= $1 AND due_at IS NULL";
    if !store.is_sqlite {
        return sql!(format!("UPDATE sprints SET state = NULL, expires_at = NULL {expired}"), now);
    }
    // An update would leave the shrunken row alone on its page of 4 KB. Replacing the row packs it with others.
    let kept = "server_id, sprint_id, player_id, name, venue, channel_id, challenge_id, ranked, lowest, highest, score";
    sql!(format!("REPLACE INTO sprints ({kept}) SELECT {kept} FROM sprints {expired}"), now)
}
