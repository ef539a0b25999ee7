//! Each day's hand, and each player's round on it.

use super::{Db, Result, from_json, to_json};
use crate::game::{Daily, Day, Millis, PlayerId, Round, ServerId};

pub async fn load(db: &mut Db, server: ServerId, day: Day) -> Result<Option<Daily>> {
    let row: Option<(String,)> =
        row!(db, "SELECT state FROM dailies WHERE server_id = $1 AND day = $2", server.0, day.0)?;
    row.map(|(state,)| from_json(&state)).transpose()
}

/// The latest dailies, the newest first.
pub async fn recent(db: &mut Db, server: ServerId, count: i64) -> Result<Vec<Daily>> {
    let rows: Vec<(String,)> = rows!(
        db,
        "SELECT state FROM dailies WHERE server_id = $1 ORDER BY day DESC LIMIT $2",
        server.0,
        count
    )?;
    rows.iter().map(|(state,)| from_json(state)).collect()
}

/// Makes this the day's hand, unless the day has one.
pub async fn offer(db: &mut Db, server: ServerId, day: Day, daily: &Daily) -> Result<()> {
    let state = to_json(daily)?;
    run!(
        db,
        "INSERT INTO dailies (server_id, day, state) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        server.0,
        day.0,
        state
    )
    .map(drop)
}

pub async fn play(db: &mut Db, server: ServerId, day: Day, player: PlayerId) -> Result<Option<Round>> {
    let row: Option<(String,)> = row!(
        db,
        "SELECT state FROM daily_plays WHERE server_id = $1 AND player_id = $2 AND day = $3",
        server.0,
        player.0,
        day.0
    )?;
    row.map(|(state,)| from_json(&state)).transpose()
}

pub async fn save_play(
    db: &mut Db,
    server: ServerId,
    player: PlayerId,
    round: &Round,
    time: Option<Millis>,
) -> Result<()> {
    run!(
        db,
        "INSERT INTO daily_plays (server_id, player_id, day, millis, state) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (server_id, player_id, day) DO UPDATE SET millis = $4, state = $5",
        server.0,
        player.0,
        round.number,
        time,
        to_json(round)?
    )
    .map(drop)
}
