//! What is kept of a player in a server: name, best time, streak, rating and rivals.

use super::{Db, Result, results::Scope, servers::Server};
use crate::game::{Day, Millis, Player, PlayerId, ServerId, Streak};

const SHOWN_RIVALS: i64 = 5;

#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub fastest: Option<Millis>,
    pub streak: Streak,
    pub rating: Option<i64>,
}

/// A player's line in an export.
pub struct Summary {
    pub player: Player,
    pub record: Record,
    /// Points and wins of all time, then of this season.
    pub totals: [i64; 4],
}

fn to_record((fastest, days, best, last, rating): (Option<i64>, i64, i64, i64, Option<i64>)) -> Record {
    Record { fastest, streak: Streak { days, best, last: Day(last) }, rating }
}

/// Keeps the player's latest name, and `time` if it is their fastest.
pub async fn note(db: &mut Db, server: ServerId, player: &Player, time: Option<Millis>) -> Result<()> {
    run!(
        db,
        "INSERT INTO players (player_id, server_id, name, fastest) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, server_id) DO UPDATE SET name = $3,
             fastest = CASE WHEN players.fastest IS NULL OR $4 < players.fastest THEN $4 ELSE players.fastest END",
        player.id.0,
        server.0,
        player.name.as_str(),
        time
    )
    .map(drop)
}

pub async fn record(db: &mut Db, server: ServerId, player: PlayerId) -> Result<Record> {
    let row = row!(
        db,
        "SELECT fastest, streak, best_streak, streak_day, rating FROM players WHERE player_id = $1 AND server_id = $2",
        player.0,
        server.0
    )?;
    Ok(to_record(row.unwrap_or_default()))
}

pub async fn set_streak(db: &mut Db, server: ServerId, player: &Player, streak: Streak) -> Result<()> {
    note(db, server, player, None).await?;
    run!(
        db,
        "UPDATE players SET streak = $3, best_streak = $4, streak_day = $5 WHERE player_id = $1 AND server_id = $2",
        player.id.0,
        server.0,
        streak.days,
        streak.best,
        streak.last.0
    )
    .map(drop)
}

/// Records one side of a duel.
pub async fn record_duel(
    db: &mut Db,
    server: ServerId,
    player: &Player,
    rival: PlayerId,
    won: bool,
    rating: i64,
) -> Result<()> {
    note(db, server, player, None).await?;
    run!(
        db,
        "UPDATE players SET rating = $3 WHERE player_id = $1 AND server_id = $2",
        player.id.0,
        server.0,
        rating
    )?;
    run!(
        db,
        "INSERT INTO rivals (server_id, player_id, rival_id, won, lost) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (server_id, player_id, rival_id) DO UPDATE SET won = rivals.won + $4, lost = rivals.lost + $5",
        server.0,
        player.id.0,
        rival.0,
        i64::from(won),
        i64::from(!won)
    )
    .map(drop)
}

/// The record against the `asker`, and then against the most frequent opponents.
pub async fn rivals(
    db: &mut Db,
    server: ServerId,
    player: PlayerId,
    asker: PlayerId,
) -> Result<Vec<(Player, i64, i64)>> {
    let rows: Vec<(i64, String, i64, i64)> = rows!(
        db,
        "SELECT rival_id, name, won, lost FROM rivals
         JOIN players ON players.player_id = rival_id AND players.server_id = $1
         WHERE rivals.server_id = $1 AND rivals.player_id = $2
         ORDER BY rival_id <> $4, won + lost DESC, rival_id LIMIT $3",
        server.0,
        player.0,
        SHOWN_RIVALS,
        asker.0
    )?;
    Ok(rows.into_iter().map(|(id, name, won, lost)| (Player { id: PlayerId(id), name }, won, lost)).collect())
}

pub async fn summaries(db: &mut Db, server: &Server) -> Result<Vec<Summary>> {
    type Row = (i64, String, Option<i64>, i64, i64, i64, Option<i64>, i64, i64, i64, i64);
    let rows: Vec<Row> = rows!(
        db,
        "SELECT p.player_id, name, fastest, streak, best_streak, streak_day, rating,
             COALESCE(a.points, 0), COALESCE(a.wins, 0), COALESCE(s.points, 0), COALESCE(s.wins, 0)
         FROM players p
         LEFT JOIN totals a ON a.server_id = $1 AND a.player_id = p.player_id AND a.scope = $2
         LEFT JOIN totals s ON s.server_id = $1 AND s.player_id = p.player_id AND s.scope = $3
         WHERE p.server_id = $1 ORDER BY p.player_id",
        server.id.0,
        Scope::All.to_string(),
        Scope::Season(server.season).to_string()
    )?;
    let summary =
        |(id, name, fastest, days, best, last, rating, points, wins, season_points, season_wins): Row| {
            Summary {
                player: Player { id: PlayerId(id), name },
                record: to_record((fastest, days, best, last, rating)),
                totals: [points, wins, season_points, season_wins],
            }
        };
    Ok(rows.into_iter().map(summary).collect())
}
