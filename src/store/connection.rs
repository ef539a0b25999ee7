//! Opens a database of either kind, and brings its schema up to date.

use std::{fmt, path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, bail};
use include_dir::{Dir, include_dir};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::{
    Any, AnyPool, ConnectOptions, Connection, Executor, SqlSafeStr,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    pool::PoolConnection,
};

use super::{Db, Result, Transaction, in_time};

static MIGRATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");

/// With the waits for a lock below, this leaves time to tell a player within Discord's 3 seconds.
const ACQUIRE_TIMEOUT: Duration = Duration::from_millis(1500);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const SQLITE_SETUP: &str =
    "PRAGMA busy_timeout = 700; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST";
/// No query here is long enough to repay compiling it or starting workers for it.
const POSTGRES_SETUP: &str = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '10s'; SET jit = off; SET max_parallel_workers_per_gather = 0";
const POSTGRES_CONNECTIONS: u32 = 12;
const SQLITE_READERS: u32 = 4;

/// Where the data lives. It prints without a password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<AnyConnectOptions>),
}

pub struct Store {
    readers: AnyPool,
    /// SQLite has one writer at a time, and a queue for one connection is fairer than its busy wait.
    writers: AnyPool,
}

impl Default for Location {
    fn default() -> Self {
        Self::Sqlite("make24.db".into())
    }
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => match url.parse() {
                Ok(options) => Ok(Self::Postgres(Box::new(options))),
                Err(_) => Err(
                    "is not a valid Postgres URL; write any of @ : / # ? in the password as %40 %3A %2F %23 %3F",
                ),
            },
            Some(("sqlite", rest)) => {
                let path = rest.strip_prefix("//").unwrap_or(rest);
                match path.strip_suffix("?mode=rwc").unwrap_or(path) {
                    "" | ":memory:" => Err("must name a file after sqlite://"),
                    path => Ok(Self::Sqlite(path.into())),
                }
            }
            _ => Err("must start with postgres:// or sqlite://"),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the SQLite file {}", path.display()),
            Self::Postgres(options) => {
                write!(f, "Postgres on {}", options.database_url.host_str().unwrap_or("this host"))
            }
        }
    }
}

impl Location {
    fn options(&self) -> Result<AnyConnectOptions> {
        sqlx::any::install_default_drivers();
        let options = match self {
            Self::Sqlite(path) => {
                format!("sqlite:{}?mode=rwc", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC))
                    .parse()?
            }
            Self::Postgres(options) => AnyConnectOptions::clone(options),
        };
        Ok(options.disable_statement_logging())
    }

    /// A connection without the pools' time limits, for long work.
    pub(super) async fn connect(&self) -> anyhow::Result<Db> {
        let connect =
            async { anyhow::Ok(tokio::time::timeout(CONNECT_TIMEOUT, self.options()?.connect()).await??) };
        connect.await.with_context(|| format!("cannot open {self} (DATABASE_URL)"))
    }

    /// Migrates up to version `schema`.
    pub(super) async fn migrate(&self, db: &mut Db, schema: i64) -> anyhow::Result<()> {
        // Postgres makes a second process wait. SQLite makes it fail, and its next try finds the work done.
        let mut tries = if matches!(self, Self::Sqlite(_)) { 5 } else { 1 };
        loop {
            tries -= 1;
            let migrate = async {
                if matches!(self, Self::Sqlite(_)) {
                    db.execute("PRAGMA journal_mode = WAL").await?;
                }
                migrator().run_direct(Some(schema), &mut *db, false).await
            };
            match migrate.await {
                Ok(()) => return Ok(()),
                Err(MigrateError::VersionMissing(version)) => bail!(too_new(self, version)),
                Err(error) if tries == 0 => bail!("cannot prepare {self} (DATABASE_URL): {error}"),
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    }
}

pub(super) fn too_new(what: impl fmt::Display, schema: i64) -> String {
    format!(
        "{what} was made by a newer version of make24 (schema {schema}, and this one knows {}); upgrade make24",
        latest_schema()
    )
}

fn migrator() -> Migrator {
    let migrations = MIGRATIONS.files().filter_map(|file| {
        let (version, name) = file.path().file_stem()?.to_str()?.split_once('_')?;
        let sql = file.contents_utf8()?.into_sql_str();
        Some(Migration::new(version.parse().ok()?, name.to_owned().into(), MigrationType::Simple, sql, false))
    });
    Migrator::with_migrations(migrations.collect())
}

pub(super) fn latest_schema() -> i64 {
    migrator().iter().map(|migration| migration.version).max().unwrap_or_default()
}

impl Store {
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        let mut db = location.connect().await?;
        location.migrate(&mut db, latest_schema()).await?;
        db.close().await?;

        let options = location.options()?;
        let pool = |size, setup: &'static str| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(ACQUIRE_TIMEOUT)
                .after_connect(move |db, _| Box::pin(async move { db.execute(setup).await.map(drop) }))
                // Only a connection that has lain idle is worth a round trip to see if it still stands.
                .test_before_acquire(false)
                .before_acquire(|db, about| {
                    Box::pin(async move {
                        Ok(about.idle_for < Duration::from_millis(100) || db.ping().await.is_ok())
                    })
                })
        };
        Ok(match location {
            Location::Sqlite(_) => Self {
                readers: pool(SQLITE_READERS, SQLITE_SETUP).connect_lazy_with(options.clone()),
                writers: pool(1, SQLITE_SETUP).connect_lazy_with(options),
            },
            Location::Postgres(_) => {
                // The pool's own ping would wait for ever on a connection that has fallen silent, and keep its place.
                let shared = pool(POSTGRES_CONNECTIONS, POSTGRES_SETUP)
                    .after_release(|db, _| Box::pin(async { in_time(db.ping()).await.map(|()| true) }))
                    .connect_lazy_with(options);
                Self { readers: shared.clone(), writers: shared }
            }
        })
    }

    pub async fn read(&self) -> Result<PoolConnection<Any>> {
        self.readers.acquire().await
    }

    /// A connection for one statement that writes.
    pub async fn write(&self) -> Result<PoolConnection<Any>> {
        self.writers.acquire().await
    }

    pub async fn begin(&self) -> Result<Transaction> {
        self.writers.begin().await
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
