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

pub async fn are_all_taken(store: &Store, tickets: &[(String, Millis)], now: Millis) -> Result<bool> {
    let query = sql!("SELECT COUNT(*) AS value FROM tickets WHERE expires_at > $1 AND name IN ({list})", now);
    let taken = store.row(query.with_list(tickets.iter().map(|(name, _)| name.as_str()))).await?;
    Ok(taken.is_some_and(|Single::<usize> { value }| value == tickets.len()))
}

/// Returns the statements that take these tickets. Each ticket is a name and the time at which it expires.
pub fn take(tickets: &[(String, Millis)]) -> Vec<Statement> {
    Statement::insert(
        "INSERT INTO tickets (name, expires_at) VALUES {rows}
         ON CONFLICT (name) DO UPDATE SET expires_at = excluded.expires_at",
        tickets.iter().map(|(name, expires_at)| row![name.as_str(), *expires_at]),
    )
}
