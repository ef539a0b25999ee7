//! Removes the last traces of deleted data from a SQLite file.
//!
//! SQLite overwrites a deleted row, but it can leave older copies behind when it moves rows between pages. Only rewriting
//! the file removes those. That is too slow to do while players wait, so it is done when the bot stops or starts.

use super::Connection;
use crate::store::{Result, Statement};

/// Returns the SQLite statement that asks for the file to be rewritten. The request is kept in a spare number of the
/// file's header, so it outlasts a crash and stays out of backups.
pub fn request() -> Statement {
    sql!("PRAGMA user_version = 1")
}

/// Rewrites the file if that was asked for, and then empties the log. On Postgres it does nothing.
pub async fn if_requested(db: &mut Connection) -> Result<()> {
    let requested = sql!("SELECT user_version FROM pragma_user_version() WHERE user_version = 1");
    if matches!(db, Connection::Sqlite(_)) && !db.fields(requested).await?.is_empty() {
        db.script("VACUUM; PRAGMA user_version = 0; PRAGMA wal_checkpoint(TRUNCATE)").await?;
    }
    Ok(())
}
