//! All the SQL is in this module. One set of queries serves Postgres and SQLite.
//!
//! Most functions here either read, or return the statements for a change, which the caller commits together with
//! others. A few write directly, such as those that clear the outbox or delete expired data. A read also writes if it
//! finds a damaged row and sets it aside.

/// Builds a statement whose `$1`, `$2`, … are bound to the arguments.
macro_rules! sql {
    ($text:expr $(, $argument:expr)* $(,)?) => {
        $crate::store::Statement::new($text, vec![$($argument.into()),*])
    };
}

/// The arguments for one row of `Statement::insert`.
macro_rules! row {
    ($($argument:expr),* $(,)?) => {
        vec![$($crate::store::database::Argument::from($argument)),*]
    };
}

pub mod boards;
pub mod classroom;
pub mod database;
pub mod play;
pub mod retention;
pub mod runtime;
pub mod settings;
pub mod solo;

pub use database::{Check, Commit, Committed, Location, POOL_SIZE, STALL, Statement, Store, timed_out};
pub use sqlx::{Error, Result};

use crate::game::{ChannelId, Place, PlayerId, ServerId};

/// The row of a query that selects a single column, which must be named `value`.
#[derive(serde::Deserialize)]
struct Single<T> {
    value: T,
}

/// The three columns in which a place is stored.
#[derive(serde::Deserialize)]
struct PlaceRow {
    server_id: ServerId,
    venue: String,
    channel_id: ChannelId,
}

/// Returns the value of the column `venue`, which says what kind of place this is.
fn venue(place: Place) -> String {
    match place {
        Place::Channel(..) => "channel".into(),
        Place::Direct(_) => "direct".into(),
        Place::Away(_) => "away".into(),
        Place::Private(_, player) => format!("private:{player}"),
    }
}

impl PlaceRow {
    fn place(&self) -> Place {
        let player = self.venue.strip_prefix("private:").and_then(|player| player.parse().ok());
        match (self.venue.as_str(), player) {
            (_, Some(player)) => Place::Private(self.channel_id, PlayerId(player)),
            ("direct", _) => Place::Direct(self.channel_id),
            ("away", _) => Place::Away(self.channel_id),
            _ => Place::Channel(self.server_id, self.channel_id),
        }
    }
}
