//! All the SQL. One set of queries serves Postgres and SQLite.
//!
//! A function here either reads, or gives the statements for a change, which its caller commits with others.

/// A statement whose `$1`, `$2`, … are bound to the arguments.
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

pub use database::{Location, PATIENCE, POOL_SIZE, Statement, Store, timed_out};
pub use sqlx::{Error, Result};

use crate::game::{ChannelId, Place, PlayerId, ServerId};

/// The one column of a query that has only one, named `value`.
#[derive(serde::Deserialize)]
struct Single<T> {
    value: T,
}

/// A place as three columns.
#[derive(serde::Deserialize)]
struct PlaceRow {
    server_id: ServerId,
    venue: String,
    channel_id: ChannelId,
}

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
