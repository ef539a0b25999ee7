//! The doctor's checks of the database and its disk. They create and migrate nothing.

use std::{
    fs::File,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};

use super::{Connection, folder_of, schema};
use crate::{
    finding::Finding,
    store::{Location, Single},
};

/// The doctor warns if a round trip to the database takes longer than this. A deal needs three round trips before its
/// cards appear, and more on a new connection.
const SLOW: Duration = Duration::from_millis(100);
const MEGABYTE: u64 = 1_000_000;
const TOO_LITTLE_ROOM: u64 = MEGABYTE;
const LITTLE_ROOM: u64 = 100 * MEGABYTE;

pub async fn check(location: &Location) -> Vec<Finding> {
    let failed = |topic| move |error| Finding::fatal(topic, error);
    let disk = match location.file() {
        Some(file) => disk(file).unwrap_or_else(failed("disk")),
        None => Finding::good("disk", "the bot writes no files, as its data is in Postgres"),
    };
    vec![database(location).await.unwrap_or_else(failed("database")), disk]
}

async fn database(location: &Location) -> anyhow::Result<Finding> {
    if let Location::Sqlite { options, creates: true, .. } = location
        && !options.get_filename().exists()
        && folder_of(options.get_filename()).exists()
    {
        return Ok(Finding::good("database", format!("the first start will create {location}")));
    }
    let mut db = location.connect().await?;
    schema::check_pooler(location, &mut db).await?;
    let (version, _) =
        schema::layout(location, &mut db).await.map_err(|error| match error.downcast::<sqlx::Error>() {
            Ok(error) => location.cannot("read", &error),
            Err(error) => error,
        })?;
    if location.file().is_some() {
        let check = db
            .fields(sql!("PRAGMA quick_check(1)"))
            .await
            .map_err(|error| location.cannot("read", &error))?;
        ensure!(
            check.iter().all(|row| row["quick_check"] == "ok"),
            "{location} is damaged; move it away and restore a backup"
        );
    }
    ensure!(
        may_write(&mut db, version < schema::latest()).await?,
        "{location} cannot be written; take any mode=ro out of DATABASE_URL, and see that this user owns the database"
    );
    let began = Instant::now();
    db.ping().await?;
    let round_trip = began.elapsed();
    db.close().await?;

    let state = match version {
        0 => "is empty, and the first start will set it up".to_owned(),
        _ if version < schema::latest() => {
            format!("has schema {version}, which the next start will upgrade, so back it up first")
        }
        _ => format!("has schema {version}"),
    };
    let found = format!("{location} {state}; a round trip takes {:.1} ms", round_trip.as_secs_f64() * 1e3);
    Ok(match round_trip > SLOW {
        true => Finding::warning("database", format!("{found}, so move it closer to the bot")),
        false => Finding::good("database", found),
    })
}

async fn may_write(db: &mut Connection, must_migrate: bool) -> anyhow::Result<bool> {
    if matches!(db, Connection::Sqlite(_)) {
        // This script needs write access, but changes nothing.
        let tried = db.script("BEGIN; PRAGMA user_version = 0; ROLLBACK").await;
        return Ok(!tried.is_err_and(|error| error.to_string().contains("readonly")));
    }
    let right = if must_migrate {
        "has_schema_privilege(current_schema(), 'CREATE')"
    } else {
        "has_table_privilege('servers', 'UPDATE')"
    };
    let query =
        format!("SELECT CAST({right} AND current_setting('transaction_read_only') = 'off' AS TEXT) AS value");
    Ok(db
        .rows::<Single<Option<String>>>(sql!(query))
        .await?
        .iter()
        .any(|row| row.value.as_deref() == Some("true")))
}

fn disk(file: &Path) -> anyhow::Result<Finding> {
    let folder = folder_of(file);
    let name = std::path::absolute(folder)?.display().to_string();
    // The folder must be writable, because SQLite keeps its log beside the database file. The temporary file that tests
    // this has no name, so nothing is left behind.
    let _: File = tempfile::tempfile_in(folder).with_context(|| {
        format!("create the folder {name} and let this user write in it, or change DATABASE_URL")
    })?;
    let room = fs4::available_space(folder)?;
    let found = format!("{} MB are free in {name}", room / MEGABYTE);
    Ok(match room {
        ..TOO_LITTLE_ROOM => Finding::fatal("disk", format!("{found}; make room")),
        TOO_LITTLE_ROOM..LITTLE_ROOM => Finding::warning("disk", format!("{found}; make room")),
        _ => Finding::good("disk", found),
    })
}
