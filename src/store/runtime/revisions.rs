//! A revision detects that something has changed since it was read. Its name says what it stands for, such as the game
//! in one channel, or one player's points.

use itertools::Itertools;
use serde::Deserialize;

use crate::{
    game::{HOUR, Millis},
    store::{Check, Result, Statement, Store},
};

/// A revision matters only between a read and its commit, so it is forgotten after this long and starts again at 0.
const KEEP: Millis = HOUR;

#[derive(Clone, Debug, Deserialize)]
pub struct Revision {
    pub name: String,
    #[serde(rename = "revision")]
    pub number: i64,
}

/// Loads the revisions with these names. Load them before the data that they stand for.
pub async fn load(store: &Store, names: Vec<String>) -> Result<Vec<Revision>> {
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let query = sql!("SELECT name, revision FROM revisions WHERE name IN ({list})").with_list(names.clone());
    let stored: Vec<Revision> = store.rows(query).await?;
    let number = |name: &str| stored.iter().find(|it| it.name == name).map_or(0, |it| it.number);
    Ok(names.into_iter().map(|name| Revision { number: number(&name), name }).collect())
}

/// Returns the checks that raise these revisions, and that fail if one of them has been raised since it was loaded.
pub fn raise(revisions: Vec<Revision>, now: Millis) -> Vec<Check> {
    // Every commit takes its rows in the same order, so two commits cannot each wait for the other.
    let sorted =
        revisions.into_iter().sorted_by(|a, b| a.name.cmp(&b.name)).dedup_by(|a, b| a.name == b.name);
    let writes = Statement::insert(
        "INSERT INTO revisions (name, revision, expires_at) VALUES {rows}
         ON CONFLICT (name) DO UPDATE SET revision = excluded.revision, expires_at = excluded.expires_at
         WHERE revisions.revision + 1 = excluded.revision",
        sorted.map(|Revision { name, number }| row![name, number + 1, now + KEEP]),
    );
    writes.into_iter().map(|write| Check { rows: write.argument_count() as u64 / 3, write }).collect()
}
