//! A ticket lets something happen only once until it expires, across all processes.

use crate::{
    game::Millis,
    store::{Result, Single, Statement, Store},
};

/// Returns the time at which the ticket expires, or None if it is not taken.
pub async fn taken_until(store: &Store, name: &str, now: Millis) -> Result<Option<Millis>> {
    let query =
        sql!("SELECT expires_at AS value FROM tickets WHERE name = $1 AND expires_at > $2", name, now);
    Ok(store.row(query).await?.map(|Single { value }| value))
}

/// Returns the statements that take these tickets. Each ticket is a name and the time at which it expires.
pub fn take(tickets: Vec<(String, Millis)>) -> Vec<Statement> {
    Statement::insert(
        "INSERT INTO tickets (name, expires_at) VALUES {rows}
         ON CONFLICT (name) DO UPDATE SET expires_at = excluded.expires_at",
        tickets.into_iter().map(|(name, expires_at)| row![name, expires_at]),
    )
}

/// Makes a test write for the health check. The value flips on every call, because SQLite would skip a write that
/// changed nothing.
pub async fn touch(store: &Store) -> Result<()> {
    let touch = sql!(
        "INSERT INTO tickets (name, expires_at) VALUES ('health', 0)
         ON CONFLICT (name) DO UPDATE SET expires_at = 1 - tickets.expires_at"
    );
    store.run(touch).await.map(drop)
}
