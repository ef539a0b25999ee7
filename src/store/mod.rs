//! All the SQL. One set of queries serves Postgres and SQLite.

/// A query whose `$1`, `$2`, … are bound to the arguments.
macro_rules! run {
    ($db:expr, $sql:expr $(, $argument:expr)* $(,)?) => {
        $crate::store::in_time(sqlx::query($sql)$(.bind($argument))*.execute(&mut *$db)).await.map(|done| done.rows_affected())
    };
}

/// Like `run!`, for the rows as tuples.
macro_rules! rows {
    ($db:expr, $sql:expr $(, $argument:expr)* $(,)?) => {
        $crate::store::in_time(sqlx::query_as($sql)$(.bind($argument))*.fetch_all(&mut *$db)).await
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

use std::{io, time::Duration};

pub use connection::{Location, Store};
use serde::{Serialize, de::DeserializeOwned};
pub use sqlx::{AnyConnection as Db, Error, Result};

use crate::game::{ChannelId, Place, ServerId};

pub type Transaction = sqlx::Transaction<'static, sqlx::Any>;

/// A database that neither answers nor hangs up must not hold anything up for longer.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// Every table but `claims`, which belongs to no server, each with a column to delete it in batches by.
const SERVER_TABLES: [(&str, &str); 10] = [
    ("games", "channel_id"),
    ("outbox", "nonce"),
    ("rounds", "round"),
    ("results", "round"),
    ("totals", "player_id"),
    ("players", "player_id"),
    ("rivals", "player_id"),
    ("dailies", "day"),
    ("daily_plays", "player_id"),
    ("servers", "server_id"),
];

pub fn timed_out() -> Error {
    io::Error::from(io::ErrorKind::TimedOut).into()
}

async fn in_time<T>(query: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, query).await.unwrap_or_else(|_| Err(timed_out()))
}

fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Encode(error.into()))
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Error::Decode(error.into()))
}

fn to_place(server: i64, channel: i64, direct: i64) -> Place {
    Place { server: ServerId(server), channel: ChannelId(channel), direct: direct != 0 }
}
