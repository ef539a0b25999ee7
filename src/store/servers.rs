//! A server's row: its settings, its counters, and the lock on all that it owns.

use super::{Db, Error, Result, from_json, to_json};
use crate::game::{Day, Millis, ServerId, Settings};

#[derive(Clone, Debug)]
pub struct Server {
    pub id: ServerId,
    pub settings: Settings,
    pub season: i64,
    pub left_at: Option<Millis>,
}

impl Server {
    pub fn day(&self, at: Millis) -> Day {
        self.settings.calendar().day(at)
    }
}

fn to_server(id: ServerId, (settings, season, left_at): (String, i64, Option<Millis>)) -> Result<Server> {
    Ok(Server { id, settings: from_json(&settings)?, season, left_at })
}

pub async fn load(db: &mut Db, id: ServerId) -> Result<Server> {
    let row = row!(db, "SELECT settings, season, left_at FROM servers WHERE server_id = $1", id.0)?;
    to_server(id, row.unwrap_or(("{}".into(), 1, None)))
}

/// SQLite has no `FOR UPDATE`, but a write that opens a transaction locks on both databases.
pub async fn lock(db: &mut Db, id: ServerId) -> Result<Server> {
    let row = row!(
        db,
        "INSERT INTO servers (server_id) VALUES ($1)
         ON CONFLICT (server_id) DO UPDATE SET season = servers.season RETURNING settings, season, left_at",
        id.0
    )?;
    to_server(id, row.ok_or(Error::RowNotFound)?)
}

pub async fn save(db: &mut Db, server: &Server) -> Result<()> {
    let settings = to_json(&server.settings)?;
    run!(
        db,
        "UPDATE servers SET settings = $2, season = $3 WHERE server_id = $1",
        server.id.0,
        settings,
        server.season
    )
    .map(drop)
}

pub async fn next_round(db: &mut Db, id: ServerId) -> Result<i64> {
    let row: Option<(i64,)> =
        row!(db, "UPDATE servers SET rounds = rounds + 1 WHERE server_id = $1 RETURNING rounds", id.0)?;
    Ok(row.ok_or(Error::RowNotFound)?.0)
}

pub async fn schedule_announcement(db: &mut Db, id: ServerId, at: Option<Millis>) -> Result<()> {
    run!(db, "UPDATE servers SET announce_at = $2 WHERE server_id = $1", id.0, at).map(drop)
}

pub async fn to_announce(db: &mut Db, now: Millis) -> Result<Vec<ServerId>> {
    let rows: Vec<(i64,)> =
        rows!(db, "SELECT server_id FROM servers WHERE announce_at <= $1 AND left_at IS NULL", now)?;
    Ok(rows.into_iter().map(|(id,)| ServerId(id)).collect())
}

/// Every server, and whether the bot is thought to have left it.
pub async fn all(db: &mut Db) -> Result<Vec<(ServerId, bool)>> {
    let rows: Vec<(i64, Option<i64>)> = rows!(db, "SELECT server_id, left_at FROM servers")?;
    Ok(rows.into_iter().map(|(id, left_at)| (ServerId(id), left_at.is_some())).collect())
}

pub async fn set_left(db: &mut Db, id: ServerId, at: Option<Millis>) -> Result<()> {
    run!(db, "UPDATE servers SET left_at = $2 WHERE server_id = $1", id.0, at).map(drop)
}
