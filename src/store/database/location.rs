//! Parses `DATABASE_URL`, connects to the database that it names, and explains why a connection failed.

use std::{fmt, path::Path, str::FromStr, time::Duration};

use anyhow::anyhow;
use sqlx::{
    ConnectOptions, Error, Result,
    postgres::{PgConnectOptions, PgSslMode},
    sqlite::SqliteConnectOptions,
};
use tokio::time::timeout;

use super::{Connection, PATIENCE, timed_out};

/// How long to wait for a locked SQLite file. This leaves time to tell the player that the file is locked, within the 3
/// seconds that Discord allows for a reply.
const BUSY_TIMEOUT: Duration = Duration::from_millis(700);

/// A SQLite file or a Postgres database. Its `Display` output never includes the password.
#[derive(Clone)]
pub enum Location {
    Sqlite { options: Box<SqliteConnectOptions>, creates: bool, shares_cache: bool },
    Postgres(Box<PgConnectOptions>),
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Default for Location {
    fn default() -> Self {
        Self::sqlite("make24.db").expect("it is a plain path")
    }
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => match PgConnectOptions::from_str(url) {
                // `extra_float_digits` is left out because PgBouncer refuses it. No column is a float, so it is not
                // needed.
                Ok(options) => {
                    Ok(Self::Postgres(options.extra_float_digits(None).disable_statement_logging().into()))
                }
                Err(_) => Err(
                    "is not a valid Postgres URL; write any of @ : / # ? in the password as %40 %3A %2F %23 %3F",
                ),
            },
            Some(("sqlite", rest)) => Self::sqlite(rest.strip_prefix("//").unwrap_or(rest)),
            _ => Err("must start with postgres:// or sqlite://"),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite { options, .. } => write!(f, "the SQLite file {}", options.get_filename().display()),
            Self::Postgres(options) => write!(f, "Postgres on {}:{}", options.get_host(), options.get_port()),
        }
    }
}

impl Location {
    fn sqlite(target: &str) -> Result<Self, &'static str> {
        // If a file exists whose name includes the query string, such as `make24.db?cache=shared`, it holds the data
        // and is used. Version 0.1.0 names its file that way for any query but a final `?mode=rwc`.
        let misnamed = target.strip_suffix("?mode=rwc").unwrap_or(target);
        let (path, query) = match target.split_once('?') {
            Some(_) if misnamed.contains('?') && Path::new(misnamed).exists() => (misnamed, ""),
            parts => parts.unwrap_or((target, "")),
        };
        let has = |wanted: &str| query.split('&').any(|pair| pair.starts_with(wanted));
        if ["", ":memory:"].contains(&path) || has("mode=memory") {
            return Err("must name a file after sqlite://, as a database in memory would lose every score");
        }
        let options = SqliteConnectOptions::from_str(&format!("sqlite:file?{query}"))
            .or(Err("has a query that SQLite does not take; it knows mode, cache, immutable and vfs"))?;
        let options = if has("mode=") { options } else { options.create_if_missing(true) };
        let options = options.filename(path).busy_timeout(BUSY_TIMEOUT).disable_statement_logging();
        let options = options.pragma("synchronous", "FULL").pragma("secure_delete", "ON");
        Ok(Self::Sqlite {
            options: options.into(),
            creates: !has("mode=") || has("mode=rwc"),
            shares_cache: has("cache=shared"),
        })
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite { options, .. } => Some(options.get_filename()),
            Self::Postgres(_) => None,
        }
    }

    pub(super) async fn try_connect(&self) -> Result<Connection> {
        match self {
            Self::Sqlite { options, .. } => options.connect().await.map(Connection::Sqlite),
            Self::Postgres(options) => options.connect().await.map(Connection::Postgres),
        }
    }

    /// Opens a connection outside the pool, for long work that the pool's time limits would cut short.
    pub(in crate::store) async fn connect(&self) -> anyhow::Result<Connection> {
        let connected = timeout(PATIENCE, self.try_connect()).await.unwrap_or_else(|_| Err(timed_out()));
        connected.map_err(|error| self.cannot("open", &error))
    }

    /// Turns a database error into one sentence for the operator. If the cause is a known one, the sentence says what
    /// to do about it.
    pub(in crate::store) fn cannot(
        &self,
        verb: &str,
        error: &(dyn std::error::Error + 'static),
    ) -> anyhow::Error {
        let chain = || std::iter::successors(Some(error), |&error| error.source());
        let refusal = chain().find_map(|error| error.downcast_ref::<Error>()?.as_database_error());
        let code = refusal.and_then(|refusal| refusal.code()).unwrap_or_default();
        let cause = match refusal {
            Some(refusal) => refusal.message().to_owned(),
            None => chain().last().unwrap_or(error).to_string(),
        };
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| cause.to_lowercase().contains(phrase));
        // Only these two modes start without TLS. In any other mode TLS was tried, so an error such as "no encryption"
        // means that `pg_hba.conf` lacks a line, and not that the server demands TLS.
        let avoids_tls = matches!(self, Self::Postgres(options) if matches!(options.get_ssl_mode(), PgSslMode::Disable | PgSslMode::Allow));
        let cause = if ["42P05", "26000"].contains(&&*code) {
            "a pooler in transaction mode loses its prepared statements; set pool_mode = session, or connect directly"
        } else if avoids_tls
            && says(&[
                "no encryption",
                "ssl off",
                "ssl required",
                "ssl connection is required",
                "is insecure",
            ])
        {
            "the server demands TLS, so set sslmode=verify-full in the URL"
        } else if says(&["does not support tls"]) {
            "the URL's sslmode demands TLS, which the server does not offer"
        } else if says(&["unknownissuer"]) {
            "its TLS certificate is from an unknown authority, so add sslrootcert=/path/to/ca.crt to the URL"
        } else if says(&["unexpected response from sslrequest"]) {
            "what answers there is not Postgres, so check the host and the port"
        } else if says(&["malformed", "not a database"]) && self.file().is_some() {
            "the file is damaged or is no database; move it away and restore a backup"
        } else if self.file().is_some_and(|file| !folder_of(file).exists()) {
            "its folder does not exist; create it, or give the whole path, without ~"
        } else if matches!(self, Self::Sqlite { options, creates: false, .. } if !options.get_filename().exists())
        {
            "it does not exist, and only mode=rwc or no mode creates it"
        } else {
            &cause
        };
        anyhow!("cannot {verb} {self} (DATABASE_URL): {cause}")
    }
}
