//! A single connection to either Postgres or SQLite.

use futures_util::{StreamExt, TryStreamExt, stream::BoxStream};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sqlx::{
    AssertSqlSafe, Column, Connection as _, Error, Executor, PgConnection, Result, Row, SqliteConnection,
    TypeInfo, ValueRef,
    migrate::{MigrateError, Migrator},
    postgres::PgRow,
    sqlite::SqliteRow,
};

use super::{Argument, Statement};

/// A statement with more arguments than this is not kept prepared. It holds the rows of a crowd or of a backup, and is
/// unlikely to be run again.
const MOST_ARGUMENTS_TO_CACHE: usize = 500;

/// One row, as a map from column names to values. Every value is a number, a text or null.
pub type Fields = Map<String, Value>;

pub enum Connection {
    Postgres(PgConnection),
    Sqlite(SqliteConnection),
}

/// Runs the same code on a Postgres or a SQLite connection, whose types differ.
macro_rules! either {
    ($connection:expr, $db:ident => $work:expr) => {
        match $connection {
            Connection::Postgres($db) => $work,
            Connection::Sqlite($db) => $work,
        }
    };
}

macro_rules! query {
    ($statement:expr) => {{
        let Statement { text, arguments } = $statement;
        let cached = arguments.len() <= MOST_ARGUMENTS_TO_CACHE;
        let query = sqlx::query(AssertSqlSafe(text)).persistent(cached);
        arguments.into_iter().fold(query, |query, argument| match argument {
            Argument::Integer(value) => query.bind(value),
            Argument::Text(value) => query.bind(value),
        })
    }};
}

impl Connection {
    /// SQLite compiles most queries again whenever sqlx binds their arguments, in case the values suggest a better plan.
    /// A plus sign before each placeholder hides the value from the planner, and changes nothing else.
    fn adapt(&self, statement: Statement) -> Statement {
        match self {
            Self::Postgres(_) => statement,
            Self::Sqlite(_) => Statement::new(statement.text.replace('$', "+$"), statement.arguments),
        }
    }

    pub fn stream(&mut self, statement: Statement) -> BoxStream<'_, Result<Fields>> {
        let statement = self.adapt(statement);
        match self {
            Self::Postgres(db) => {
                query!(statement).fetch(db).map(|row| read_fields(&row?, postgres_value)).boxed()
            }
            Self::Sqlite(db) => {
                query!(statement).fetch(db).map(|row| read_fields(&row?, sqlite_value)).boxed()
            }
        }
    }

    pub async fn fields(&mut self, statement: Statement) -> Result<Vec<Fields>> {
        self.stream(statement).try_collect().await
    }

    /// Runs a query, and returns its rows as structs whose fields are named like the columns.
    pub async fn rows<T: DeserializeOwned>(&mut self, statement: Statement) -> Result<Vec<T>> {
        self.fields(statement).await?.into_iter().map(named).collect()
    }

    /// Runs a write, and returns the number of rows that it changed.
    pub async fn run(&mut self, statement: Statement) -> Result<u64> {
        let statement = self.adapt(statement);
        either!(self, db => Ok(query!(statement).execute(db).await?.rows_affected()))
    }

    /// Runs statements that have no arguments, in one round trip.
    pub async fn script(&mut self, text: &'static str) -> Result<()> {
        either!(self, db => db.execute(text).await.map(drop))
    }

    /// Runs a script, and returns the number of rows that each of its statements changed.
    pub(super) fn run_each(&mut self, script: Statement) -> BoxStream<'_, Result<u64>> {
        let script = self.adapt(script);
        either!(self, db => db.execute_many(query!(script)).map_ok(|done| done.rows_affected()).boxed())
    }

    /// Applies either all of the writes or none of them. Returns the number of rows that the first write changed.
    pub async fn run_together(&mut self, mut writes: Vec<Statement>) -> Result<u64> {
        if matches!(self, Self::Postgres(_)) {
            writes = Statement::group(writes).into_iter().map(Statement::join).collect();
        }
        if writes.len() == 1 {
            return self.run(writes.remove(0)).await;
        }
        let done = self.run_in_transaction(writes).await;
        self.roll_back_after(done).await
    }

    async fn run_in_transaction(&mut self, writes: Vec<Statement>) -> Result<u64> {
        self.script("BEGIN").await?;
        let mut first = None;
        for write in writes {
            let changed = self.run(write).await?;
            first.get_or_insert(changed);
        }
        self.script("COMMIT").await?;
        Ok(first.unwrap_or(0))
    }

    /// Rolls the transaction back if its work has failed, so that its locks are free before the connection is closed.
    pub(super) async fn roll_back_after<T>(&mut self, done: Result<T>) -> Result<T> {
        if done.is_err() {
            // The result is ignored, because after some errors SQLite has already rolled back, and `ROLLBACK` then
            // fails.
            let _ = self.script("ROLLBACK").await;
        }
        done
    }

    pub async fn migrate(&mut self, migrator: &Migrator, schema: i64) -> Result<(), MigrateError> {
        either!(self, db => migrator.run_direct(Some(schema), db, false).await)
    }

    pub async fn ping(&mut self) -> Result<()> {
        either!(self, db => db.ping().await)
    }

    pub async fn close(self) -> Result<()> {
        either!(self, db => db.close().await)
    }
}

/// Converts a row into a struct whose fields are named like the columns.
pub(super) fn named<T: DeserializeOwned>(row: Fields) -> Result<T> {
    T::deserialize(row).map_err(|error| Error::Decode(error.into()))
}

fn read_fields<R: Row>(row: &R, value: fn(&R, usize) -> Result<Value>) -> Result<Fields> {
    row.columns().iter().map(|column| Ok((column.name().to_owned(), value(row, column.ordinal())?))).collect()
}

fn postgres_value(row: &PgRow, index: usize) -> Result<Value> {
    match row.column(index).type_info().name() {
        "INT8" => row.try_get::<Option<i64>, _>(index).map(Value::from),
        _ => row.try_get::<Option<String>, _>(index).map(Value::from),
    }
}

/// Reads one value from a SQLite row. SQLite lets any column hold any bytes, so invalid UTF-8 is replaced. Otherwise
/// one damaged value would fail the whole query.
fn sqlite_value(row: &SqliteRow, index: usize) -> Result<Value> {
    let value = row.try_get_raw(index)?;
    match value.type_info().name() {
        _ if value.is_null() => Ok(Value::Null),
        "INTEGER" => row.try_get::<i64, _>(index).map(Value::from),
        _ => row.try_get_unchecked(index).map(|bytes| String::from_utf8_lossy(bytes).into()),
    }
}
