//! Stores the spans of time in which each shard was up.

use serde::Deserialize;

use crate::{
    game::{DAY, Millis},
    store::{Result, Statement, Store},
};

const KEEP: Millis = 60 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Span {
    pub shard: u32,
    pub began_at: Millis,
    pub ended_at: Millis,
}

/// Saves the spans, and makes a test write even if there are none. The test's value flips on every call, because SQLite
/// would skip a write that changed nothing.
pub async fn save(store: &Store, spans: &[Span]) -> Result<()> {
    let test = sql!(
        "INSERT INTO tickets (name, expires_at) VALUES ('health', 0)
         ON CONFLICT (name) DO UPDATE SET expires_at = 1 - tickets.expires_at"
    );
    let spans = Statement::insert(
        "INSERT INTO uptime (shard, began_at, ended_at, expires_at) VALUES {rows}
         ON CONFLICT (shard, began_at) DO UPDATE SET ended_at = excluded.ended_at, expires_at = excluded.expires_at",
        spans.iter().map(|span| row![span.shard, span.began_at, span.ended_at, span.ended_at + KEEP]),
    );
    store.run_together([test].into_iter().chain(spans).collect()).await.map(drop)
}

/// Loads a shard's spans from the time `at` on. If the shard was down then, they begin with the last span before that.
pub async fn since(store: &Store, shard: u32, at: Millis) -> Result<Vec<Span>> {
    let query = sql!(
        "SELECT shard, began_at, ended_at FROM uptime WHERE shard = $1 AND (ended_at >= $2
             OR ended_at = (SELECT MAX(ended_at) FROM uptime WHERE shard = $1 AND ended_at < $2))",
        shard,
        at
    );
    store.rows(query).await
}
