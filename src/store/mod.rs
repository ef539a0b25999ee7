//! All the SQL. One set of queries serves Postgres and SQLite.

/// A query whose `$1`, `$2`, … are bound to the arguments.
macro_rules! run {
    ($db:expr, $sql:expr $(, $argument:expr)* $(,)?) => {
        sqlx::query($sql)$(.bind($argument))*.execute(&mut *$db).await.map(|done| done.rows_affected())
    };
}

/// Like `run!`, for the rows as tuples.
macro_rules! rows {
    ($db:expr, $sql:expr $(, $argument:expr)* $(,)?) => {
        sqlx::query_as($sql)$(.bind($argument))*.fetch_all(&mut *$db).await
    };
}

/// Like `rows!`, for the first row if there is one.
macro_rules! row {
    ($db:expr, $($query:tt)*) => {
        rows!($db, $($query)*).map(|rows| rows.into_iter().next())
    };
}

pub mod backup;
pub mod boards;
pub mod claims;
mod connection;
pub mod dailies;
pub mod games;
pub mod outbox;
pub mod players;
pub mod results;
pub mod retention;
pub mod servers;

pub use connection::{Location, Store};
use serde::{Serialize, de::DeserializeOwned};
pub use sqlx::{AnyConnection as Db, Error, Result};

use crate::{
    game::{ChannelId, Place, ServerId},
    puzzle::Hand,
};

pub type Transaction = sqlx::Transaction<'static, sqlx::Any>;

/// Every table but `claims`, which belongs to no server.
const SERVER_TABLES: [&str; 10] = [
    "games",
    "outbox",
    "rounds",
    "results",
    "totals",
    "players",
    "rivals",
    "dailies",
    "daily_plays",
    "servers",
];

fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Encode(error.into()))
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Error::Decode(error.into()))
}

fn to_hands(rows: Vec<(String,)>) -> Vec<Hand> {
    rows.into_iter().filter_map(|(hand,)| hand.parse().ok()).collect()
}

fn to_place(server: i64, channel: i64, direct: i64) -> Place {
    Place { server: ServerId(server), channel: ChannelId(channel), direct: direct != 0 }
}
