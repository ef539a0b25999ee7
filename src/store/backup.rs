//! A copy of the whole database as lines of JSON, which either kind of database can load.

use std::{
    fs::File,
    io::{BufRead, BufReader, BufWriter, Read, Write},
    path::Path,
};

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::{AssertSqlSafe, Column, Connection, Executor, Row, any::AnyRow};

use super::{
    Db, Location, Result, SERVER_TABLES,
    connection::{latest_schema, too_new},
};

const FORMAT: i64 = 1;
const SIGNATURE: &str = "{\"make24_backup\":";
const ROWS_PER_INSERT: usize = 500;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Make24Backup {
        format: i64,
        schema: i64,
    },
    Table {
        name: String,
        columns: Vec<String>,
    },
    Row(Vec<Value>),
    /// Without this last line the file was cut off.
    End {
        rows: u64,
    },
}

/// The database's schema and its tables, of which an older schema has fewer.
async fn layout(location: &Location, db: &mut Db) -> anyhow::Result<(i64, Vec<&'static str>)> {
    let catalogue = match location {
        Location::Sqlite(_) => "SELECT name FROM sqlite_master",
        Location::Postgres(_) => {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    let present: Vec<(String,)> = rows!(db, catalogue)?;
    let known = SERVER_TABLES.into_iter().map(|(table, _)| table).chain(["claims"]);
    let tables = known.filter(|table| present.iter().any(|(name,)| name == table)).collect_vec();
    ensure!(!tables.is_empty(), "{location} holds no make24 data");
    let (schema,) = row!(db, "SELECT MAX(version) FROM _sqlx_migrations")?.unwrap_or((0,));
    ensure!(schema <= latest_schema(), too_new(location, schema));
    Ok((schema, tables))
}

pub(super) fn to_values(row: &AnyRow) -> Result<Vec<Value>> {
    let value = |index| {
        row.try_get::<Option<i64>, _>(index)
            .map(Value::from)
            .or_else(|_| row.try_get::<Option<String>, _>(index).map(Value::from))
    };
    (0..row.len()).map(value).collect()
}

/// Writes a snapshot to `path`, and gives the count of rows. An older backup there is replaced only when it is whole.
pub async fn write(location: &Location, path: &Path) -> anyhow::Result<u64> {
    if let Location::Sqlite(file) = location {
        ensure!(file.exists(), "{location} does not exist (DATABASE_URL)");
    }
    let mut start = Vec::new();
    if File::open(path).and_then(|file| file.take(SIGNATURE.len() as u64).read_to_end(&mut start)).is_ok() {
        ensure!(
            SIGNATURE.as_bytes().starts_with(&start),
            "{} exists and is no backup, so it is left alone",
            path.display()
        );
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let file = tempfile::NamedTempFile::new_in(folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let mut out = BufWriter::new(file.as_file());
    let mut put = |line: &Line| anyhow::Ok(writeln!(out, "{}", serde_json::to_string(line)?)?);

    let mut db = location.connect().await?;
    let mut snapshot = db.begin().await?;
    if matches!(location, Location::Postgres(_)) {
        snapshot.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY").await?;
    }
    let (schema, tables) = layout(location, &mut snapshot).await?;
    put(&Line::Make24Backup { format: FORMAT, schema })?;

    let mut rows = 0;
    for table in tables {
        let mut stream = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *snapshot);
        let rows_before = rows;
        while let Some(row) = stream.try_next().await? {
            if rows == rows_before {
                let columns = row.columns().iter().map(|column| column.name().to_owned()).collect();
                put(&Line::Table { name: table.to_owned(), columns })?;
            }
            put(&Line::Row(to_values(&row)?))?;
            rows += 1;
        }
    }
    put(&Line::End { rows })?;
    out.into_inner().map_err(std::io::IntoInnerError::into_error)?.sync_all()?;
    file.persist(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(rows)
}

/// Loads a backup into an empty database in one transaction, and gives the count of rows.
pub async fn restore(location: &Location, path: &Path) -> anyhow::Result<u64> {
    let name = path.display();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    let mut lines =
        BufReader::new(file).lines().map(|line| anyhow::Ok(serde_json::from_str::<Line>(&line?)?)).zip(1..);
    let Some((Ok(Line::Make24Backup { format, schema }), _)) = lines.next() else {
        bail!("{name} is not a make24 backup, or is cut off in its first line");
    };
    ensure!(
        format <= FORMAT,
        "{name} was made by a newer version of make24 (format {format}); upgrade make24"
    );
    ensure!(schema <= latest_schema(), too_new(&name, schema));

    // The rows go into the schema that they came from. The next start migrates them like any others.
    let mut db = location.connect().await?;
    location.migrate(&mut db, schema).await?;
    let mut load = db.begin().await?;
    let (migrated, tables) = layout(location, &mut load).await?;
    ensure!(migrated == schema, "{location} has a newer schema than {name}; restore into a new database");
    for table in tables {
        let any: Option<(i64,)> =
            row!(load, AssertSqlSafe(format!("SELECT CAST(1 AS BIGINT) FROM {table} LIMIT 1")))?;
        ensure!(any.is_none(), "{location} is not empty, and a backup loads only into an empty database");
    }

    let (mut insert, mut batch, mut loaded) = (String::new(), Vec::new(), 0);
    for (line, number) in lines.by_ref() {
        let damaged = || format!("{name} is cut off or damaged at line {number}; nothing was loaded");
        let line = line.with_context(damaged)?;
        if batch.len() == ROWS_PER_INSERT || !matches!(line, Line::Row(_)) {
            loaded +=
                insert_rows(&mut load, &insert, std::mem::take(&mut batch)).await.with_context(damaged)?;
        }
        match line {
            Line::Row(values) => batch.push(values),
            Line::Table { name, columns } => {
                let is_name =
                    |word: &String| word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
                ensure!(is_name(&name) && columns.iter().all(is_name), damaged());
                insert = format!("INSERT INTO {name} ({}) VALUES", columns.join(", "));
            }
            Line::End { rows } if rows == loaded => {
                load.commit().await?;
                db.close().await?;
                return Ok(rows);
            }
            _ => bail!(damaged()),
        }
    }
    bail!("{name} is cut off: its last line is missing; nothing was loaded")
}

async fn insert_rows(db: &mut Db, insert: &str, rows: Vec<Vec<Value>>) -> anyhow::Result<u64> {
    if rows.is_empty() {
        return Ok(0);
    }
    // Numbers and nulls are written out, as Postgres would want to know a bound null's type.
    let mut texts = Vec::new();
    let mut tuples = Vec::new();
    for row in &rows {
        let fields = row.iter().map(|value| match value {
            Value::Null => Ok("NULL".to_owned()),
            Value::Number(number) if number.is_i64() => Ok(number.to_string()),
            Value::String(text) => {
                texts.push(text.as_str());
                Ok(format!("${}", texts.len()))
            }
            other => bail!("{other} is no value of a column"),
        });
        tuples.push(format!("({})", fields.process_results(|mut fields| fields.join(", "))?));
    }
    let query = sqlx::query(AssertSqlSafe(format!("{insert} {}", tuples.join(", ")))).persistent(false);
    Ok(texts.into_iter().fold(query, |query, text| query.bind(text)).execute(db).await?.rows_affected())
}
