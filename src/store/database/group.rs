//! SQLite has one writer, and each of its transactions waits for the disk. So the commits that are waiting for the
//! writer share one transaction.

use std::sync::{Arc, Mutex, OnceLock, Weak};

use itertools::Itertools;
use sqlx::Result;

use super::{Commit, Connection, Statement};

/// The most commits in one transaction. It keeps the first of them from waiting long for the last.
const LARGEST_GROUP: usize = 64;

/// The commits that are waiting for the writer. One whose caller has given up is left out.
#[derive(Default)]
pub struct Line(Mutex<Vec<Weak<Waiting>>>);

pub struct Waiting {
    line: Arc<Line>,
    commit: Commit,
    /// Whether the commit has passed its checks, once a group has saved it.
    has_passed: OnceLock<bool>,
}

impl Line {
    pub fn join(self: &Arc<Self>, commit: Commit) -> Arc<Waiting> {
        let waiting = Arc::new(Waiting { line: Arc::clone(self), commit, has_passed: OnceLock::new() });
        let _ = self.0.lock().map(|mut line| line.push(Arc::downgrade(&waiting)));
        waiting
    }

    fn next_group(&self) -> Vec<Arc<Waiting>> {
        let Ok(mut line) = self.0.lock() else { return Vec::new() };
        let size = line.len().min(LARGEST_GROUP);
        line.drain(..size).filter_map(|waiting| waiting.upgrade()).collect()
    }
}

impl Waiting {
    /// Applies this commit and the others in line, unless an earlier group has applied it. Returns false if it fails
    /// one of its checks.
    pub async fn commit(self: Arc<Self>, db: &mut Connection) -> Result<bool> {
        let group = if self.has_passed.get().is_none() { self.line.next_group() } else { Vec::new() };
        if group.len() > 1 {
            db.script("BEGIN IMMEDIATE").await?;
            let applied =
                apply_all(db, group.iter().map(|waiting| waiting.commit.clone()).collect_vec()).await;
            // After an error, each commit runs alone when its turn comes. So only the one that caused it fails.
            for (waiting, has_passed) in
                group.iter().zip(db.roll_back_after(applied).await.unwrap_or_default())
            {
                let _ = waiting.has_passed.set(has_passed);
            }
        }
        match self.has_passed.get() {
            Some(&has_passed) => Ok(has_passed),
            None => db.commit(self.commit.clone()).await,
        }
    }
}

/// Applies the commits in the transaction that has begun, and ends it.
async fn apply_all(db: &mut Connection, commits: Vec<Commit>) -> Result<Vec<bool>> {
    let mut have_passed = Vec::new();
    for commit in commits {
        have_passed.push(apply(db, commit).await?);
    }
    db.script("COMMIT").await.map(|()| have_passed)
}

async fn apply(db: &mut Connection, Commit { checks, writes }: Commit) -> Result<bool> {
    for check in checks {
        if db.run(check.write).await? != check.rows {
            return Ok(false);
        }
    }
    db.run(Statement::script(writes)).await.map(|_| true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Check, Location};

    /// Makes a commit that passes only if `counter` holds `expected`, and that then stores `value`.
    fn store_if(expected: i64, value: i64) -> Commit {
        let check = Check { write: sql!("UPDATE counter SET n = n + 1 WHERE n = $1", expected), rows: 1 };
        Commit { checks: vec![check], writes: vec![sql!("INSERT INTO stored VALUES ($1)", value)] }
    }

    #[tokio::test]
    async fn a_commit_that_fails_or_is_given_up_takes_no_other_with_it() {
        let (lost_race, duplicate) = (store_if(0, 2), store_if(1, 1));
        for (second, result) in [(lost_race, Some(false)), (duplicate, None)] {
            let folder = tempfile::tempdir().unwrap();
            let location: Location = format!("sqlite://{}/db", folder.path().display()).parse().unwrap();
            let (mut db, line) = (location.connect().await.unwrap(), Arc::<Line>::default());
            db.script("CREATE TABLE counter AS SELECT 0 AS n; CREATE TABLE stored (value PRIMARY KEY)")
                .await
                .unwrap();
            drop(line.join(store_if(0, 9)));
            let mut results = Vec::new();
            for waiting in [store_if(0, 1), second, store_if(1, 3)].map(|commit| line.join(commit)) {
                results.push(waiting.commit(&mut db).await.ok());
            }
            assert_eq!(results, [Some(true), result, Some(true)]);
            let stored = db.fields(sql!("SELECT value FROM stored ORDER BY value")).await.unwrap();
            assert_eq!(stored.iter().map(|row| row["value"].as_i64().unwrap()).collect_vec(), [1, 3]);
        }
    }
}
