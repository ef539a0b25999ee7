//! An empty database for one test: on the Postgres at `TEST_DATABASE_URL`, or else a SQLite file.

use std::hash::{DefaultHasher, Hash, Hasher};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

pub struct Database {
    pub url: String,
    pub folder: TempDir,
    /// On Postgres, the URL of the server and the name of this database on it.
    postgres: Option<(String, String)>,
}

/// An outage of the database, which lasts until `end` is called.
pub struct Outage(AnyConnection, String);

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

async fn execute(db: &mut AnyConnection, sql: String) {
    db.execute(AssertSqlSafe(sql)).await.unwrap();
}

impl Database {
    /// Creates an empty database, replacing one that an earlier run left. `label` tells one test's databases apart.
    pub async fn new(label: &str) -> Self {
        let Ok(server) = std::env::var("TEST_DATABASE_URL") else { return Self::sqlite() };
        let mut hasher = DefaultHasher::new();
        (std::thread::current().name(), label).hash(&mut hasher);
        let name = format!("make24_test_{:x}", hasher.finish());
        let mut db = connect(&server).await;
        execute(&mut db, format!("DROP DATABASE IF EXISTS {name} WITH (FORCE)")).await;
        execute(&mut db, format!("CREATE DATABASE {name}")).await;
        let mut url = reqwest::Url::parse(&server).unwrap();
        url.set_path(&name);
        Self { url: url.into(), folder: TempDir::new().unwrap(), postgres: Some((server, name)) }
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            url: format!("sqlite://{}", folder.path().join("make24.db").display()),
            folder,
            postgres: None,
        }
    }

    pub async fn execute(&self, sql: &str) {
        execute(&mut connect(&self.url).await, sql.to_owned()).await;
    }

    pub async fn pairs(&self, sql: &'static str) -> Vec<(i64, i64)> {
        sqlx::query_as(sql).fetch_all(&mut connect(&self.url).await).await.unwrap()
    }

    /// Counts the rows of a table. A `WHERE` clause may follow the table's name.
    pub async fn count(&self, table: &str) -> i64 {
        let sql = AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}"));
        sqlx::query_scalar(sql).fetch_one(&mut connect(&self.url).await).await.unwrap()
    }

    pub async fn tables(&self) -> Vec<String> {
        let sql = match self.postgres {
            Some(_) => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
            None => "SELECT name FROM sqlite_master WHERE type = 'table'",
        };
        let mut tables: Vec<String> =
            sqlx::query_scalar(sql).fetch_all(&mut connect(&self.url).await).await.unwrap();
        tables.retain(|table| table != "_sqlx_migrations");
        tables
    }

    /// Keeps the data under another name, and leaves an empty database at the same URL.
    pub async fn set_aside(&self) {
        let Some((server, name)) = &self.postgres else {
            let aside = TempDir::new_in(&self.folder).unwrap().keep();
            for file in ["make24.db", "make24.db-wal", "make24.db-shm"] {
                let _ = std::fs::rename(self.folder.path().join(file), aside.join(file));
            }
            return;
        };
        let mut db = connect(server).await;
        execute(&mut db, format!("DROP DATABASE IF EXISTS {name}_aside")).await;
        execute(&mut db, format!("ALTER DATABASE {name} RENAME TO {name}_aside")).await;
        execute(&mut db, format!("CREATE DATABASE {name}")).await;
    }

    /// Runs a script that begins a transaction, and keeps its locks until the outage ends.
    pub async fn hold(&self, script: &str) -> Outage {
        let mut db = connect(&self.url).await;
        execute(&mut db, script.into()).await;
        Outage(db, "ROLLBACK".into())
    }

    /// Starts an outage. On SQLite it locks the file, and on Postgres it disconnects every client and refuses new ones.
    pub async fn take_away(&self) -> Outage {
        let Some((server, name)) = &self.postgres else { return self.hold("BEGIN EXCLUSIVE").await };
        let mut db = connect(server).await;
        execute(&mut db, format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false")).await;
        execute(&mut db, format!("SELECT CAST(pg_terminate_backend(pid, 5000) AS TEXT) FROM pg_stat_activity WHERE datname = '{name}'")).await;
        Outage(db, format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true"))
    }
}

impl Outage {
    pub async fn end(mut self) {
        execute(&mut self.0, self.1).await;
    }
}
