//! Notices that wait to be posted, in order for each channel.

use super::{Db, Result, from_json, to_json, to_place};
use crate::game::{ChannelId, Millis, Notice, Place};

#[derive(Debug)]
pub struct Mail {
    pub nonce: i64,
    pub created_at: Millis,
    pub language: Option<String>,
    pub notice: Notice,
}

pub async fn push(db: &mut Db, place: Place, mail: &Mail) -> Result<()> {
    run!(
        db,
        "INSERT INTO outbox (nonce, server_id, channel_id, direct, position, created_at, language, notice)
         SELECT $1, $2, $3, $4, COALESCE(MAX(position), 0) + 1, $5, $6, $7 FROM outbox WHERE channel_id = $3",
        mail.nonce,
        place.server.0,
        place.channel.0,
        i64::from(place.direct),
        mail.created_at,
        mail.language.clone(),
        to_json(&mail.notice)?,
    )
    .map(drop)
}

pub async fn waiting(db: &mut Db, channel: ChannelId) -> Result<Vec<Mail>> {
    let rows: Vec<(i64, i64, Option<String>, String)> = rows!(
        db,
        "SELECT nonce, created_at, language, notice FROM outbox WHERE channel_id = $1 ORDER BY position",
        channel.0
    )?;
    rows.into_iter()
        .map(|(nonce, created_at, language, notice)| {
            Ok(Mail { nonce, created_at, language, notice: from_json(&notice)? })
        })
        .collect()
}

pub async fn remove(db: &mut Db, nonce: i64) -> Result<()> {
    run!(db, "DELETE FROM outbox WHERE nonce = $1", nonce).map(drop)
}

pub async fn clear(db: &mut Db, channel: ChannelId) -> Result<()> {
    run!(db, "DELETE FROM outbox WHERE channel_id = $1", channel.0).map(drop)
}

/// The places with mail from `by` or earlier.
pub async fn places(db: &mut Db, by: Millis) -> Result<Vec<Place>> {
    let rows: Vec<(i64, i64, i64)> =
        rows!(db, "SELECT DISTINCT server_id, channel_id, direct FROM outbox WHERE created_at <= $1", by)?;
    Ok(rows.into_iter().map(|(server, channel, direct)| to_place(server, channel, direct)).collect())
}
