//! Lists the tables, and migrates an older database to the current schema.

use std::{fmt, time::Duration};

use anyhow::{bail, ensure};
use include_dir::{Dir, include_dir};
use sqlx::{
    SqlSafeStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use super::{Connection, schema1, scrub};
use crate::store::{Location, Result, Single};

/// The migration files. sqlx's own macro for embedding them is not used, because it would compile both drivers,
/// including SQLite's C code, a second time for the build's host.
static MIGRATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");

/// Says when a table's rows are erased, apart from when they expire. Every table is backed up, whatever its variant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Erased {
    /// The rows are erased with their server, in batches that are selected by the named column.
    WithServer(&'static str),
    /// Like `WithServer`, but the rows are also erased with their player, who can export them.
    WithPlayer(&'static str),
    /// The rows belong to a player and to no server. The player can export and erase them.
    Personal,
    /// The rows belong to no server or player, and are deleted only when they expire.
    Never,
}

pub const TABLES: &[(&str, Erased)] = &[
    // An erased player's seat keeps their id, and no name, until the game ends, so that they get no second try.
    ("seats", Erased::WithServer("game_id")),
    ("games", Erased::WithServer("game_id")),
    ("outbox", Erased::WithServer("nonce")),
    ("rounds", Erased::WithServer("round")),
    ("winners", Erased::WithPlayer("round")),
    ("results", Erased::WithPlayer("round")),
    ("totals", Erased::WithPlayer("player_id")),
    ("players", Erased::WithPlayer("player_id")),
    ("rivals", Erased::WithPlayer("player_id")),
    ("sprints", Erased::WithPlayer("sprint_id")),
    ("hidden_players", Erased::WithPlayer("player_id")),
    ("register_lines", Erased::WithPlayer("round")),
    ("lesson_counts", Erased::WithPlayer("player_id")),
    ("champions", Erased::WithPlayer("player_id")),
    ("learners", Erased::Personal),
    ("practice_hands", Erased::Personal),
    ("sprint_bests", Erased::Personal),
    ("dailies", Erased::WithServer("day")),
    ("daily_plays", Erased::WithPlayer("player_id")),
    ("set_aside", Erased::WithServer("source")),
    ("servers", Erased::WithServer("server_id")),
    ("tickets", Erased::Never),
    ("revisions", Erased::Never),
    ("uptime", Erased::Never),
];

/// Tables that only older schemas have. They are listed so that a database can be backed up before it is migrated.
const FORMER_TABLES: [&str; 1] = ["claims"];

fn migrator() -> Migrator {
    let migrations = MIGRATIONS.files().filter_map(|file| {
        let (version, name) = file.path().file_stem()?.to_str()?.split_once('_')?;
        let sql = file.contents_utf8()?.into_sql_str();
        Some(Migration::new(version.parse().ok()?, name.to_owned().into(), MigrationType::Simple, sql, false))
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    // sqlx's migration lock is switched off, because behind a connection pooler it may never be released. If two
    // processes migrate at once, one fails, tries again, and finds the work done.
    migrator.set_locking(false);
    migrator
}

pub fn latest() -> i64 {
    migrator().iter().map(|migration| migration.version).max().unwrap_or_default()
}

pub(super) fn too_new(what: impl fmt::Display, schema: i64) -> String {
    format!(
        "{what} was made by a newer version of make24 (schema {schema}, and this one knows {}); upgrade make24",
        latest()
    )
}

/// Migrates the tables, and then the JSON in them.
pub(super) async fn prepare(location: &Location) -> anyhow::Result<()> {
    let mut db = location.connect().await?;
    check_pooler(location, &mut db).await?;
    // An error in reading the schema is ignored here. The migration then fails too, and reports the cause.
    let found = layout(location, &mut db).await.map(|(schema, _)| schema);
    match found {
        Ok(0) => info!("setting up the empty database with schema {}", latest()),
        Ok(found) if found < latest() => {
            info!("migrating the database from schema {found} to {}", latest())
        }
        _ => {}
    }
    migrate(location, &mut db, latest()).await?;
    schema1::upgrade(&mut db).await.map_err(|error| location.cannot("upgrade", &error))?;
    if location.file().is_some() && matches!(found, Ok(1..=3)) {
        // Older versions left deleted names in the file.
        db.run(scrub::request()).await?;
    }
    if let Err(error) = scrub::if_requested(&mut db).await {
        warn!("could not rewrite {location} without its deleted data: {error}");
    }
    Ok(db.close().await?)
}

/// Fails if Postgres is behind a connection pooler that gives one session to two clients without keeping their prepared
/// statements apart.
pub(super) async fn check_pooler(location: &Location, db: &mut Connection) -> anyhow::Result<()> {
    if location.file().is_some() {
        return Ok(());
    }
    let probe = || sql!("SELECT CAST($1 AS BIGINT)", 1_i64);
    db.fields(probe()).await.map_err(|error| location.cannot("use", &error))?;
    let second = async {
        let mut other = location.connect().await.ok()?;
        let clash = other.fields(probe()).await.err();
        let _ = other.close().await;
        clash
    };
    // A server with room for only one connection can still be used.
    match timeout(Duration::from_secs(5), second).await {
        Ok(Some(error)) => Err(location.cannot("use", &error)),
        _ => Ok(()),
    }
}

/// Migrates up to version `schema`.
pub(super) async fn migrate(location: &Location, db: &mut Connection, schema: i64) -> anyhow::Result<()> {
    let mut tries = 5;
    loop {
        tries -= 1;
        let migrate = async {
            if location.file().is_some() {
                db.script("PRAGMA journal_mode = WAL").await?;
            }
            db.migrate(&migrator(), schema).await
        };
        match migrate.await {
            Ok(()) => return Ok(()),
            Err(MigrateError::VersionMissing(version)) => bail!(too_new(location, version)),
            Err(error) if tries == 0 => return Err(location.cannot("prepare", &error)),
            Err(_) => sleep(Duration::from_millis(100)).await,
        }
    }
}

async fn catalogue(db: &mut Connection) -> Result<Vec<String>> {
    let query = match db {
        Connection::Sqlite(_) => "SELECT name AS value FROM sqlite_master WHERE type = 'table'",
        Connection::Postgres(_) => {
            "SELECT CAST(tablename AS TEXT) AS value FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    Ok(db.rows(sql!(query)).await?.into_iter().map(|Single { value }| value).collect())
}

/// Returns the database's schema version and the names of our tables in it. A database that was never migrated has
/// version 0 and no tables.
pub(super) async fn layout(
    location: &Location,
    db: &mut Connection,
) -> anyhow::Result<(i64, Vec<&'static str>)> {
    let present = catalogue(db).await?;
    let known = TABLES.iter().map(|&(table, _)| table).chain(FORMER_TABLES);
    let tables: Vec<_> = known.filter(|table| present.iter().any(|name| name == table)).collect();
    if tables.is_empty() {
        return Ok((0, tables));
    }
    let version = db.rows(sql!("SELECT MAX(version) AS value FROM _sqlx_migrations")).await?.pop();
    let schema = version.map_or(0, |Single { value }| value);
    ensure!(schema <= latest(), too_new(location, schema));
    Ok((schema, tables))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[tokio::test]
    async fn every_table_is_backed_up_and_erased_with_its_owner() {
        let folder = tempfile::tempdir().unwrap();
        let location: Location =
            format!("sqlite://{}", folder.path().join("a.db").display()).parse().unwrap();
        let mut db = location.connect().await.unwrap();
        for schema in 1..=latest() {
            migrate(&location, &mut db, schema).await.unwrap();
            let (_, backed_up) = layout(&location, &mut db).await.unwrap();
            let mut missing = catalogue(&mut db).await.unwrap();
            missing.retain(|table| !backed_up.contains(&table.as_str()));
            assert_eq!(missing, ["_sqlx_migrations"], "schema {schema}");
        }
        for &(table, erased) in TABLES {
            let columns =
                db.rows(sql!("SELECT name AS value FROM pragma_table_info($1)", table)).await.unwrap();
            let columns: Vec<String> = columns.into_iter().map(|Single { value }| value).collect_vec();
            let has = |wanted| columns.iter().any(|column| column == wanted);
            let fits = match erased {
                Erased::WithPlayer(batch) => has("server_id") && has("player_id") && has(batch),
                Erased::WithServer(batch) => {
                    has("server_id") && has(batch) && (!has("player_id") || table == "seats")
                }
                Erased::Personal => has("expires_at") && has("player_id") && !has("server_id"),
                Erased::Never => has("expires_at") && !has("server_id") && !has("player_id"),
            };
            assert!(fits, "{table} is not erased as its columns {columns:?} demand");
        }
    }
}
