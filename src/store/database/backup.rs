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
use sha2::{Digest, Sha256};

use super::{Connection, folder_of, schema};
use crate::{
    output_file,
    store::{Location, Statement},
};

const FORMAT: i64 = 2;
const SIGNATURE: &str = "{\"make24_backup\":";
/// The longest line that a restore accepts. The longest real row holds a round's results in the outbox, at about 200
/// bytes for each player.
const LINE_MEGABYTES: u64 = 8;
const ROWS_PER_INSERT: usize = 500;
const BYTES_PER_INSERT: usize = 1 << 20;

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
    /// The last line of a backup. A file without it was cut off. The checksum is optional in format 1.
    End {
        rows: u64,
        sha256: Option<String>,
    },
}

/// The SHA-256 of every line before the last. Each line is hashed as if it ended in a line feed, so the checksum still
/// matches if copying the file changed its line endings.
#[derive(Clone, Default)]
struct Checksum(Sha256);

impl Checksum {
    fn add(&mut self, line: &[u8]) {
        self.0.update(line.trim_ascii_end());
        self.0.update(b"\n");
    }

    fn finish(self) -> String {
        format!("{:02x}", self.0.finalize().iter().format(""))
    }
}

/// Writes a snapshot of the database to `path`, and returns the number of rows. An older backup at that path is
/// replaced only once the new one is complete.
pub async fn write(location: &Location, path: &Path) -> anyhow::Result<u64> {
    ensure!(location.file().is_none_or(Path::exists), "{location} does not exist (DATABASE_URL)");
    ensure!(
        !output_file::is_of_another_kind(path, SIGNATURE)?,
        "{} exists and is no backup, so it is left alone",
        path.display()
    );
    let folder = folder_of(path);
    let file = tempfile::NamedTempFile::new_in(folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let (mut out, mut checksum) = (BufWriter::new(file.as_file()), Checksum::default());
    let mut put = |line: &Line| {
        let line = serde_json::to_string(line)?;
        checksum.add(line.as_bytes());
        anyhow::Ok(writeln!(out, "{line}")?)
    };

    let mut db = location.connect().await?;
    db.script(if location.file().is_some() {
        "BEGIN"
    } else {
        "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"
    })
    .await?;
    let (schema, tables) = schema::layout(location, &mut db).await?;
    ensure!(!tables.is_empty(), "{location} holds no make24 data");
    // A database with schema 1 is backed up as format 1, so that version 0.1.0, which can still open that database, can
    // also load its backup. That version ignores the checksum.
    put(&Line::Make24Backup { format: if schema == 1 { 1 } else { FORMAT }, schema })?;

    let mut rows = 0;
    for table in tables {
        let (mut stream, rows_before) = (db.stream(sql!(format!("SELECT * FROM {table}"))), rows);
        while let Some(row) = stream.try_next().await? {
            if rows == rows_before {
                put(&Line::Table { name: table.to_owned(), columns: row.keys().cloned().collect() })?;
            }
            put(&Line::Row(row.into_values().collect()))?;
            rows += 1;
        }
    }
    db.close().await?;
    writeln!(out, "{}", serde_json::to_string(&Line::End { rows, sha256: Some(checksum.finish()) })?)?;
    out.into_inner().map_err(std::io::IntoInnerError::into_error)?.sync_all()?;
    file.persist(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(rows)
}

/// Reads the next line. Returns an empty vector at the end of the file.
fn read_line(file: &mut impl BufRead) -> anyhow::Result<Vec<u8>> {
    let (mut line, limit) = (Vec::new(), LINE_MEGABYTES << 20);
    let length = file.take(limit).read_until(b'\n', &mut line)?;
    ensure!((length as u64) < limit, "the line is longer than {LINE_MEGABYTES} MB");
    Ok(line)
}

/// Loads a backup into an empty database in one transaction, and returns the number of rows.
pub async fn restore(location: &Location, path: &Path) -> anyhow::Result<u64> {
    let (name, mut checksum) = (path.display(), Checksum::default());
    let mut file = BufReader::new(File::open(path).with_context(|| format!("cannot read {name}"))?);
    let no_backup = || format!("{name} is not a make24 backup, or is cut off in its first line");
    let header = read_line(&mut file).with_context(no_backup)?;
    let Ok(Line::Make24Backup { format, schema }) = serde_json::from_slice(&header) else {
        bail!(no_backup())
    };
    ensure!(
        format <= FORMAT,
        "{name} was made by a newer version of make24 (format {format}); upgrade make24"
    );
    ensure!(schema <= schema::latest(), schema::too_new(&name, schema));
    checksum.add(&header);

    // The database is migrated only up to the backup's schema. The bot's next start migrates it the rest of the way.
    let mut db = location.connect().await?;
    let advice = match location.file() {
        Some(_) => {
            "stop the bot, move that file away with any -wal and -shm file beside it, and restore again"
        }
        None => "stop the bot, rename that database, create an empty one under its name, and restore again",
    };
    schema::migrate(location, &mut db, schema).await?;
    db.script("BEGIN").await?;
    let (migrated, tables) = schema::layout(location, &mut db).await?;
    ensure!(migrated == schema, "{location} has a newer schema than {name}; {advice}");
    for table in &tables {
        let any = db.fields(sql!(format!("SELECT * FROM {table} LIMIT 1"))).await?;
        ensure!(
            any.is_empty(),
            "{location} is not empty, and a backup loads only into an empty database; {advice}"
        );
    }

    let (mut insert, mut batch, mut batch_bytes, mut loaded) = (String::new(), Vec::new(), 0, 0);
    for number in 2_u64.. {
        let damaged = || format!("{name} is cut off or damaged at line {number}; nothing was loaded");
        let text = read_line(&mut file).with_context(damaged)?;
        if text.is_empty() {
            break;
        }
        let line = serde_json::from_slice(&text).ok().with_context(damaged)?;
        if batch.len() == ROWS_PER_INSERT || batch_bytes > BYTES_PER_INSERT || !matches!(line, Line::Row(_)) {
            loaded +=
                insert_rows(&mut db, &insert, std::mem::take(&mut batch)).await.with_context(damaged)?;
            batch_bytes = 0;
        }
        match line {
            Line::Row(values) => batch.push(values),
            Line::Table { name, columns } => {
                let is_name =
                    |word: &String| word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
                ensure!(tables.contains(&name.as_str()) && columns.iter().all(is_name), damaged());
                insert = format!("INSERT INTO {name} ({}) VALUES", columns.join(", "));
            }
            Line::End { rows, sha256 } if rows == loaded => {
                ensure!(
                    sha256.map_or(format == 1, |written| written == checksum.finish()),
                    "{name} is damaged: it does not match its checksum; nothing was loaded"
                );
                db.script("COMMIT").await?;
                db.close().await?;
                return Ok(rows);
            }
            _ => bail!(damaged()),
        }
        checksum.add(&text);
        batch_bytes += text.len();
    }
    bail!("{name} is cut off: its last line is missing; nothing was loaded")
}

async fn insert_rows(db: &mut Connection, insert: &str, rows: Vec<Vec<Value>>) -> anyhow::Result<u64> {
    if rows.is_empty() {
        return Ok(0);
    }
    // Numbers and nulls are written into the SQL text, because Postgres needs a type for a null that is bound.
    let (mut texts, mut tuples) = (Vec::new(), Vec::new());
    for row in rows {
        let fields = row.into_iter().map(|value| match value {
            Value::Null => Ok("NULL".to_owned()),
            Value::Number(number) if number.is_i64() => Ok(number.to_string()),
            Value::String(text) => {
                texts.push(text.into());
                Ok(format!("${}", texts.len()))
            }
            _ => bail!("a value is neither a whole number nor a text"),
        });
        tuples.push(format!("({})", fields.process_results(|mut fields| fields.join(", "))?));
    }
    Ok(db.run(Statement::new(format!("{insert} {}", tuples.join(", ")), texts)).await?)
}
