//! A ticket lets something happen only once until it expires, across all processes.

use crate::{
    game::Millis,
    store::{Result, Single, Statement, Store},
};

/// When the ticket expires, if it is taken.
pub async fn taken_until(store: &Store, name: &str, now: Millis) -> Result<Option<Millis>> {
    let query =
        sql!("SELECT expires_at AS value FROM tickets WHERE name = $1 AND expires_at > $2", name, now);
    Ok(store.row(query).await?.map(|Single { value }| value))
}

pub fn take(tickets: Vec<(String, Millis)>) -> Vec<Statement> {
    Statement::insert(
        "INSERT INTO tickets (name, expires_at) VALUES {rows}
         ON CONFLICT (name) DO UPDATE SET expires_at = excluded.expires_at",
        tickets.into_iter().map(|(name, expires_at)| row![name, expires_at]),
    )
}

/// A write that means nothing. SQLite would skip one that changed nothing.
pub async fn touch(store: &Store) -> Result<()> {
    let touch = sql!(
        "INSERT INTO tickets (name, expires_at) VALUES ('health', 0)
         ON CONFLICT (name) DO UPDATE SET expires_at = 1 - tickets.expires_at"
    );
    store.run(touch).await.map(drop)
}
