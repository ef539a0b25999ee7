//! Things that may happen only once before they expire, across all processes.

use super::{Db, Result};
use crate::game::Millis;

/// Takes the claim until `expires_at`. If it is already held, gives the time at which that ends.
pub async fn take(db: &mut Db, name: &str, now: Millis, expires_at: Millis) -> Result<Result<(), Millis>> {
    let taken = run!(
        db,
        "INSERT INTO claims (name, expires_at) VALUES ($1, $2)
         ON CONFLICT (name) DO UPDATE SET expires_at = $2 WHERE claims.expires_at <= $3",
        name,
        expires_at,
        now
    )?;
    if taken > 0 {
        return Ok(Ok(()));
    }
    let held: Option<(i64,)> = row!(db, "SELECT expires_at FROM claims WHERE name = $1", name)?;
    Ok(Err(held.map_or(now, |(until,)| until)))
}

/// A write that means nothing. SQLite would skip one that changed nothing.
pub async fn touch(db: &mut Db) -> Result<()> {
    run!(db, "INSERT INTO claims (name, expires_at) VALUES ('health', 0) ON CONFLICT (name) DO UPDATE SET expires_at = 1 - claims.expires_at").map(drop)
}
