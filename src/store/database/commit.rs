//! A commit applies its writes only if the data that it has read is unchanged.

use futures_util::TryStreamExt;
use itertools::Itertools;
use sqlx::Result;

use super::{Connection, Statement};

#[derive(Clone)]
pub struct Commit {
    /// These run in order, and none runs after one has failed. Only the last is undone for certain if the commit does
    /// not go through, so the others may only raise revisions.
    pub checks: Vec<Check>,
    pub writes: Vec<Statement>,
}

/// What is known of a commit once the database has answered.
pub enum Committed {
    Yes,
    /// A check failed, and nothing was written.
    No,
    /// The commit was sent again after a lost connection, and a check failed. The first try may be the reason.
    Perhaps,
}

/// A write that changes a row only if nobody else has changed it first. It passes if it changes `rows` rows.
#[derive(Clone)]
pub struct Check {
    pub(in crate::store) write: Statement,
    pub(in crate::store) rows: u64,
}

impl Connection {
    /// Applies a commit. Returns false if one of its checks fails, and applies none of its writes then.
    pub async fn commit(&mut self, commit: Commit) -> Result<bool> {
        if commit.checks.is_empty() {
            return self.run_together(commit.writes).await.map(|_| true);
        }
        let is_applied = match self {
            Self::Sqlite(_) => self.commit_in_two_scripts(commit).await,
            Self::Postgres(_) => self.commit_in_few_statements(commit).await,
        };
        self.roll_back_after(is_applied).await
    }

    /// SQLite runs on a thread of its own, and handing it a script is far cheaper than handing it each statement.
    async fn commit_in_two_scripts(&mut self, Commit { checks, writes }: Commit) -> Result<bool> {
        let expected = checks.iter().map(|check| check.rows).collect_vec();
        let begin = [sql!("BEGIN IMMEDIATE")].into_iter().chain(checks.into_iter().map(|check| check.write));
        let changed: Vec<_> = self.run_each(Statement::script(begin)).try_collect().await?;
        if changed[1..] != expected {
            return self.script("ROLLBACK").await.map(|()| false);
        }
        self.run(Statement::script(writes.into_iter().chain([sql!("COMMIT")]))).await.map(|_| true)
    }

    /// Postgres may be far away, so the checks and the writes go as one statement if they can.
    async fn commit_in_few_statements(&mut self, Commit { checks, writes }: Commit) -> Result<bool> {
        let mut groups = Statement::group(writes).into_iter().peekable();
        // One statement can change a row only once, so a write to the table of a check comes in a later one.
        let is_apart = |write: &Statement| checks.iter().all(|check| check.write.table() != write.table());
        let first = groups.next_if(|group| group.iter().all(is_apart));
        let checked = only_if_passed(checks, first.unwrap_or_default());
        if groups.len() == 0 {
            return Ok(self.run(checked).await? > 0);
        }
        self.script("BEGIN").await?;
        let has_passed = self.run(checked).await? > 0;
        for group in groups.filter(|_| has_passed) {
            self.run(Statement::join(group)).await?;
        }
        self.script("COMMIT").await.map(|()| has_passed)
    }
}

/// Builds one Postgres statement, in which each check runs only if the one before it has passed, and the writes only if
/// the last has. The statement returns a row if they ran.
fn only_if_passed(checks: Vec<Check>, writes: Vec<Statement>) -> Statement {
    let expected = checks.iter().map(|check| check.rows).collect_vec();
    let (texts, arguments) = Statement::renumber(checks.into_iter().map(|check| check.write).chain(writes));
    let (mut parts, mut passed) = (Vec::new(), "TRUE".to_owned());
    for (nth, text) in texts.iter().enumerate() {
        let write = only_if(&passed, text);
        if let Some(rows) = expected.get(nth) {
            parts.push(format!("check{nth} AS ({write} RETURNING 1)"));
            passed = format!("(SELECT COUNT(*) FROM check{nth}) = {rows}");
        } else {
            parts.push(format!("write{nth} AS ({write})"));
        }
    }
    Statement::new(format!("WITH {} SELECT WHERE {passed}", parts.join(", ")), arguments)
}

/// Rewrites a write so that it does nothing unless `condition` holds. The write must insert `VALUES`, or else end in a
/// `WHERE` clause that has no `OR` outside brackets.
fn only_if(condition: &str, write: &str) -> String {
    let Some((insert, rest)) = write.split_once("VALUES") else {
        debug_assert!(write.contains("WHERE"), "{write}");
        return format!("{write} AND {condition}");
    };
    let (rows, on_conflict) = rest.split_at(rest.find("ON CONFLICT").unwrap_or(rest.len()));
    format!("{insert} SELECT * FROM (VALUES {rows}) AS proposed WHERE {condition} {on_conflict}")
}
