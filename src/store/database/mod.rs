//! Connects to Postgres or SQLite, and runs statements in as few round trips as possible.

pub mod backup;
pub mod checkup;
mod commit;
mod connection;
pub(super) mod damage;
mod group;
pub(super) mod json;
mod location;
mod pool;
pub(super) mod schema;
mod schema1;
pub(super) mod scrub;
mod statement;

pub use self::{
    commit::{Check, Commit, Committed},
    location::Location,
    pool::{PATIENCE, POOL_SIZE, STALL, Store, timed_out},
    statement::Statement,
};
pub(super) use self::{
    connection::{Connection, Fields},
    location::folder_of,
    statement::Argument,
};
