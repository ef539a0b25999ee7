//! The pool of database connections. A connection is borrowed for one query or one commit, and then returned.
//!
//! sqlx's own pool is not used, because it pings each connection on its return, which doubles a query's round trips.

use std::{
    io,
    pin::pin,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use deadpool::managed::{self, Metrics, Object, PoolError, QueueMode, RecycleResult};
use futures_util::{
    FutureExt, TryStreamExt,
    future::{BoxFuture, ready},
};
use serde::de::DeserializeOwned;
use sqlx::{Error, Result};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use super::{
    Commit, Committed, Connection, Fields, Location, Statement, connection::named, group::Line, schema, scrub,
};

/// The time limit for getting a connection, and for a query or a commit.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A Postgres connection that is silent for this long may be lost, as after a failover, so a new one is tried.
const FIRST_PATIENCE: Duration = Duration::from_secs(3);
/// The database counts as stalled while a query or a commit has been waiting for longer than this.
pub const STALL: Duration = Duration::from_millis(1500);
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
/// The settings for each Postgres connection. A transaction whose connection is lost gives up its locks before another
/// gives up waiting for them. JIT compilation and parallel workers are off, because none of the bot's queries runs long
/// enough to gain from them.
const POSTGRES_SETUP: &str = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '1500ms'; SET jit = off; SET max_parallel_workers_per_gather = 0";

type Pool = managed::Pool<Opener>;

pub struct Store {
    readers: Pool,
    /// The connections for writes. SQLite allows one writer at a time, so it gets a single connection here. Queueing
    /// for that connection is fairer than SQLite's own way of sleeping and retrying.
    writers: Pool,
    pub is_sqlite: bool,
    line: Arc<Line>,
    /// How many queries and commits have been waiting for longer than `STALL`.
    overdue: watch::Sender<usize>,
}

/// Counts a query as overdue until it is dropped.
struct Overdue<'a>(&'a watch::Sender<usize>);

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
        let shared = |pool: Pool| (pool.clone(), pool);
        let (readers, writers) = match location {
            Location::Postgres(_) => shared(pool(size)?),
            // With `cache=shared`, connections lock each other out of whole tables, so only one is opened.
            Location::Sqlite { shares_cache: true, .. } => shared(pool(1)?),
            Location::Sqlite { .. } => (pool(SQLITE_READERS)?, pool(1)?),
        };
        let store = Self {
            readers,
            writers,
            is_sqlite: location.file().is_some(),
            line: Arc::default(),
            overdue: watch::Sender::new(0),
        };
        let warm = (0..KEPT_OPEN).map(|_| store.readers.get().map(drop));
        futures_util::future::join_all(warm).await;
        Ok(store)
    }

    pub(in crate::store) async fn fields(&self, query: Statement) -> Result<Vec<Fields>> {
        Ok(self.run_on(&self.readers, query, |db, query| db.fields(query).boxed()).await?.0)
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
        let mut lease = Lease::from(&self.readers).await?;
        let read = lease.connection().stream(query).try_for_each(|row| ready(named(row).map(&mut take)));
        let done = within(PATIENCE, read).await;
        lease.give_back(&self.readers, done)
    }

    pub(in crate::store) async fn row<T: DeserializeOwned>(&self, query: Statement) -> Result<Option<T>> {
        Ok(self.rows(query).await?.pop())
    }

    /// Runs a write, and returns the number of rows that it changed. The write must be safe to run twice, because it is
    /// retried if the connection is lost.
    pub(in crate::store) async fn run(&self, write: Statement) -> Result<u64> {
        self.run_together(vec![write]).await
    }

    /// Like `run`, and applies either all of the writes or none of them. The number is that of the first write.
    pub(in crate::store) async fn run_together(&self, writes: Vec<Statement>) -> Result<u64> {
        Ok(self.run_on(&self.writers, writes, |db, writes| db.run_together(writes).boxed()).await?.0)
    }

    pub async fn commit(&self, commit: Commit) -> Result<Committed> {
        let (has_passed, was_sent_twice) = match self.is_sqlite {
            true => {
                self.run_on(&self.writers, self.line.join(commit), |db, it| it.commit(db).boxed()).await?
            }
            false => self.run_on(&self.writers, commit, |db, commit| db.commit(commit).boxed()).await?,
        };
        Ok(match (has_passed, was_sent_twice) {
            (true, _) => Committed::Yes,
            (false, false) => Committed::No,
            (false, true) => Committed::Perhaps,
        })
    }

    /// Waits until the database has stalled.
    pub async fn stalled(&self) {
        let _ = self.overdue.subscribe().wait_for(|&count| count > 0).await;
    }

    /// Runs `work` on a connection, and once more on a new one if that is lost. The flag is true in that case. Postgres
    /// may have closed a connection while it was idle, and trying again avoids the round trip of checking before every
    /// query.
    async fn run_on<I: Clone, T>(
        &self,
        pool: &Pool,
        input: I,
        work: fn(&mut Connection, I) -> BoxFuture<Result<T>>,
    ) -> Result<(T, bool)> {
        let once = async |input, limit| {
            let mut lease = Lease::from(pool).await?;
            let done = within(limit, work(lease.connection(), input)).await;
            lease.give_back(pool, done)
        };
        let mut tries = pin!(async {
            if !self.is_sqlite {
                match once(input.clone(), FIRST_PATIENCE).await {
                    Err(error) if is_cut_off(&error) => {}
                    done => return Ok((done?, false)),
                }
            }
            Ok((once(input, PATIENCE).await?, !self.is_sqlite))
        });
        if let Ok(done) = timeout(STALL, &mut tries).await {
            return done;
        }
        let _overdue = Overdue::count(&self.overdue);
        tries.await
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

    /// Removes the traces of deleted data from a SQLite file, if there are any. This takes as long as copying the file.
    pub async fn scrub(&self) -> Result<()> {
        if !self.is_sqlite {
            return Ok(());
        }
        let mut lease = Lease::from(&self.writers).await?;
        let done = scrub::if_requested(lease.connection()).await;
        lease.give_back(&self.writers, done)
    }

    pub async fn close(&self) {
        for pool in [&self.readers, &self.writers] {
            let idle = pool.retain(|_, _| false).removed;
            pool.close();
            for db in idle {
                let _ = db.close().await;
            }
        }
    }
}

async fn within<T>(limit: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(limit, work).await.unwrap_or_else(|_| Err(timed_out()))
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

/// Returns true if the error means that the connection was lost or is silent. Postgres reports that it is ending a
/// connection with error codes that start with 57P or 08, and with 25P03 if it was idle in a transaction.
fn is_cut_off(error: &Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code()).unwrap_or_default();
    matches!(error, Error::Io(_)) || ["57P", "08", "25P03"].iter().any(|start| code.starts_with(start))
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
            within(Duration::from_secs(1), db.ping()).await?;
        }
        Ok(())
    }
}

impl Lease {
    async fn from(pool: &Pool) -> Result<Self> {
        // The future is boxed because opening a connection takes a large one, which every query would carry otherwise.
        Ok(Self(Some(timeout(PATIENCE, Box::pin(acquire(pool))).await.or(Err(Error::PoolTimedOut))??)))
    }

    fn connection(&mut self) -> &mut Connection {
        self.0.as_mut().expect("only giving it back takes it")
    }

    /// Returns the connection to its pool, unless its work has failed.
    fn give_back<T>(mut self, pool: &Pool, done: Result<T>) -> Result<T> {
        match &done {
            Ok(_) => drop(self.0.take()),
            // If one connection was lost, the others have probably been lost too, so all idle ones are closed.
            Err(error) if is_cut_off(error) => _ = pool.retain(|_, _| false),
            Err(_) => {}
        }
        done
    }
}

impl<'a> Overdue<'a> {
    fn count(overdue: &'a watch::Sender<usize>) -> Self {
        overdue.send_modify(|count| *count += 1);
        Self(overdue)
    }
}

impl Drop for Overdue<'_> {
    fn drop(&mut self) {
        self.0.send_modify(|count| *count -= 1);
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.0.take().map(Object::take);
    }
}
