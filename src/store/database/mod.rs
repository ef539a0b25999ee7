//! Reaching a database of either kind, and running statements on it in few round trips.

mod connection;
mod location;
mod pool;
mod statement;

pub(super) use self::{
    connection::{Connection, Fields},
    location::folder_of,
    statement::Argument,
};
pub use self::{
    location::Location,
    pool::{PATIENCE, POOL_SIZE, Store, timed_out},
    statement::Statement,
};
