//! The pool of database connections. A connection is borrowed for one query or one commit, and then returned.
//!
//! sqlx's own pool is not used, because it pings each connection on its return, which doubles a query's round trips.

use std::{
    io,
    sync::Mutex,
    time::{Duration, Instant},
};

use deadpool::managed::{self, Metrics, Object, PoolError, QueueMode, RecycleResult};
use futures_util::{FutureExt, TryStreamExt, future::BoxFuture};
use serde::de::DeserializeOwned;
use sqlx::{Error, Result, error::ErrorKind};
use tokio::time::{sleep, timeout};

use super::{Connection, Fields, Location, Statement, connection::named, schema, scrub};

/// The time limit for a query or a commit, so that a database that stops responding cannot block the bot for longer.
pub const PATIENCE: Duration = Duration::from_secs(10);
pub const POOL_SIZE: usize = 12;
const SQLITE_READERS: usize = 4;
/// The time limit for opening a connection. Postgres refuses a connection when it is full, but a pooler such as
/// PgBouncer keeps it waiting. So running out of this time also counts as the database being full.
const CONNECT_WITHIN: Duration = Duration::from_secs(5);
/// After the database had no room for another connection, the bot opens none for this long. Queries wait for the
/// connections that are already open.
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(2);
/// A connection that has been idle for this long is pinged before it is used, or closed if it is a spare one.
const STALE: Duration = Duration::from_secs(30);
/// How many idle connections stay open, because opening one takes many round trips. One is for the sweep, which
/// regularly looks for due jobs, and one is for a player.
const KEPT_OPEN: usize = 2;
/// The settings for each Postgres connection. JIT compilation and parallel workers are off, because none of the bot's
/// queries runs long enough to gain from them.
const POSTGRES_SETUP: &str = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '10s'; SET jit = off; SET max_parallel_workers_per_gather = 0";

type Pool = managed::Pool<Opener>;

pub struct Store {
    readers: Pool,
    /// The connections for writes. SQLite allows one writer at a time, so it gets a single connection here. Queueing
    /// for that connection is fairer than SQLite's own way of sleeping and retrying.
    writers: Pool,
    pub(in crate::store) is_sqlite: bool,
}

struct Opener {
    location: Location,
    full_at: Mutex<Option<Instant>>,
}

/// A borrowed connection, which is closed on drop unless it was returned to the pool first. A connection whose work
/// failed or was cancelled is in an unknown state, and must not be used again.
struct Lease(Option<Object<Opener>>);

pub fn timed_out() -> Error {
    io::Error::from(io::ErrorKind::TimedOut).into()
}

impl Store {
    /// Migrates the database, and opens the pool. On Postgres, the pool holds up to `size` connections.
    pub async fn open(location: &Location, size: usize) -> anyhow::Result<Self> {
        schema::prepare(location).await?;
        let pool = |size| {
            let opener = Opener { location: location.clone(), full_at: Mutex::default() };
            // The most recently used connection is handed out first, because it already has the statements prepared.
            Pool::builder(opener).max_size(size).queue_mode(QueueMode::Lifo).build()
        };
        let is_sqlite = location.file().is_some();
        let shared = |pool: Pool| Self { readers: pool.clone(), writers: pool, is_sqlite };
        let store = match location {
            Location::Postgres(_) => shared(pool(size)?),
            // With `cache=shared`, connections lock each other out of whole tables, so only one is opened.
            Location::Sqlite { shares_cache: true, .. } => shared(pool(1)?),
            Location::Sqlite { .. } => Self { readers: pool(SQLITE_READERS)?, writers: pool(1)?, is_sqlite },
        };
        let warm = (0..KEPT_OPEN).map(|_| store.readers.get().map(drop));
        futures_util::future::join_all(warm).await;
        Ok(store)
    }

    pub(in crate::store) async fn fields(&self, query: Statement) -> Result<Vec<Fields>> {
        again_if_cut_off(|| lend(&self.readers, |db| db.fields(query.clone()).boxed())).await
    }

    /// Runs a query, and returns its rows as structs whose fields are named like the columns.
    pub(in crate::store) async fn rows<T: DeserializeOwned>(&self, query: Statement) -> Result<Vec<T>> {
        self.fields(query).await?.into_iter().map(named).collect()
    }

    /// Hands each row to `take` as it arrives, so that a long result is never in memory at once.
    pub(in crate::store) async fn each_row<T: DeserializeOwned>(
        &self,
        query: Statement,
        mut take: impl FnMut(T) + Send,
    ) -> Result<()> {
        let read = async {
            let mut lease = Lease(None);
            let mut rows = lease.0.insert(acquire(&self.readers).await?).stream(query);
            while let Some(row) = rows.try_next().await? {
                take(named(row)?);
            }
            drop(rows);
            drop(lease.0.take());
            Ok(())
        };
        timeout(PATIENCE, read).await.unwrap_or_else(|_| Err(timed_out()))
    }

    pub(in crate::store) async fn row<T: DeserializeOwned>(&self, query: Statement) -> Result<Option<T>> {
        Ok(self.rows(query).await?.pop())
    }

    /// Runs a write, and returns the number of rows that it changed. The write must be safe to run twice, because it is
    /// retried if the connection is lost.
    pub(in crate::store) async fn run(&self, write: Statement) -> Result<u64> {
        again_if_cut_off(|| lend(&self.writers, |db| db.run(write.clone()).boxed())).await
    }

    /// Applies either all of the writes or none of them. Returns the number of rows that the first write changed.
    pub(in crate::store) async fn run_together(&self, writes: Vec<Statement>) -> Result<u64> {
        lend(&self.writers, |db| db.run_together(writes).boxed()).await
    }

    /// Applies writes like `run_together`. The first must be `servers::save`, which checks the server's revision.
    /// Returns false if another process changed the server first. Nothing is written then.
    pub async fn commit(&self, writes: Vec<Statement>) -> Result<bool> {
        let stands = |done| match done {
            Err(Error::Database(error))
                if error.kind() == ErrorKind::NotNullViolation && error.message().contains("revision") =>
            {
                Ok(false)
            }
            done => done.map(|_| true),
        };
        lend(&self.writers, |db| db.run_together(writes).map(stands).boxed()).await
    }

    /// Closes spare connections that have long been idle, to leave room in Postgres for other processes, such as a
    /// backup.
    pub fn close_spare_connections(&self) {
        let mut spare = self.readers.status().size.saturating_sub(KEPT_OPEN);
        self.readers.retain(|_, metrics| {
            let closes = spare > 0 && metrics.last_used() > STALE;
            spare -= usize::from(closes);
            !closes
        });
    }

    pub async fn close(&self) {
        // If this fails or runs out of time, the next start does it.
        if self.is_sqlite {
            let _ = lend(&self.writers, |db| scrub::if_requested(db).boxed()).await;
        }
        for pool in [&self.readers, &self.writers] {
            let idle = pool.retain(|_, _| false).removed;
            pool.close();
            for db in idle {
                let _ = db.close().await;
            }
        }
    }
}

async fn lend<T>(pool: &Pool, work: impl FnOnce(&mut Connection) -> BoxFuture<Result<T>>) -> Result<T> {
    let lent = async {
        let mut lease = Lease(None);
        let done = work(lease.0.insert(acquire(pool).await?)).await?;
        drop(lease.0.take());
        Ok(done)
    };
    let done = timeout(PATIENCE, Box::pin(lent)).await.unwrap_or_else(|_| Err(timed_out()));
    // If one connection was lost, the others have probably been lost too, so all idle connections are closed.
    if done.as_ref().is_err_and(is_cut_off) {
        pool.retain(|_, _| false);
    }
    done
}

async fn acquire(pool: &Pool) -> Result<Object<Opener>> {
    loop {
        match pool.get().await {
            Ok(db) => return Ok(db),
            Err(PoolError::Backend(Error::PoolTimedOut)) => sleep(Duration::from_millis(5)).await,
            Err(PoolError::Backend(error)) => return Err(error),
            Err(_) => return Err(Error::PoolClosed),
        }
    }
}

/// Runs `work`, and runs it once more if the connection was lost, but not after a timeout. The database may have closed
/// a connection while it was idle, and retrying avoids the round trip of checking before every query.
async fn again_if_cut_off<T, F: Future<Output = Result<T>>>(work: impl Fn() -> F) -> Result<T> {
    match work().await {
        Err(error) if is_worth_another_try(&error) => work().await,
        done => done,
    }
}

/// Returns true if the error means that the connection was lost. Postgres reports that it is ending a connection with
/// error codes that start with 57P or 08.
fn is_cut_off(error: &Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code()).unwrap_or_default();
    matches!(error, Error::Io(_)) || code.starts_with("57P") || code.starts_with("08")
}

/// Returns true if only the connection was cut, so that a new one may work. A database that is silent is not tried again,
/// as that would double the player's wait.
pub fn is_worth_another_try(error: &Error) -> bool {
    is_cut_off(error) && !matches!(error, Error::Io(error) if error.kind() == io::ErrorKind::TimedOut)
}

fn has_no_room(error: &Error) -> bool {
    let refusal = error.as_database_error();
    refusal.is_some_and(|refusal| refusal.code().is_some_and(|code| code == "53300"))
        || refusal.is_some_and(|refusal| refusal.message().contains("no more connections"))
}

impl managed::Manager for Opener {
    type Type = Connection;
    type Error = Error;

    /// Opens a connection. Fails with `PoolTimedOut` while the database has no room for another one.
    async fn create(&self) -> Result<Connection> {
        if self.full_at.lock().is_ok_and(|at| at.is_some_and(|at| at.elapsed() < ASK_AGAIN_AFTER)) {
            return Err(Error::PoolTimedOut);
        }
        let connect = async {
            let mut db = self.location.try_connect().await?;
            if matches!(db, Connection::Postgres(_)) {
                db.script(POSTGRES_SETUP).await?;
            }
            Ok(db)
        };
        match timeout(CONNECT_WITHIN, connect).await {
            Ok(connected) if !connected.as_ref().is_err_and(has_no_room) => connected,
            _ => {
                let _ = self.full_at.lock().map(|mut at| *at = Some(Instant::now()));
                Err(Error::PoolTimedOut)
            }
        }
    }

    async fn recycle(&self, db: &mut Connection, metrics: &Metrics) -> RecycleResult<Error> {
        if metrics.last_used() > STALE {
            timeout(Duration::from_secs(1), db.ping()).await.unwrap_or_else(|_| Err(timed_out()))?;
        }
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.0.take().map(Object::take);
    }
}
