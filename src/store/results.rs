//! Closed rounds, each player's result in them, and the totals that are kept in step.

use std::fmt;

use super::{Db, Result, players, servers::Server};
use crate::{
    game::{ChannelId, Day, Mark, Millis, Outcome, PlayerId, RECENT_HANDS, ServerId, Tally},
    puzzle::{Hand, Level},
};

/// The median and the chart are drawn from so many of a player's latest solves.
const RECENT_SOLVES: i64 = 2000;

/// A set of results that has a total.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    All,
    Season(i64),
    /// The week that starts on this Monday.
    Week(Day),
    Day(Day),
    Level(Level),
}

impl Scope {
    fn all_of(day: Day, season: i64, level: Option<Level>) -> impl Iterator<Item = Self> {
        [Self::All, Self::Season(season), Self::Week(day.monday()), Self::Day(day)]
            .into_iter()
            .chain(level.map(Self::Level))
    }

    /// After this day no board shows the total.
    fn last_day(self) -> Option<i64> {
        match self {
            Self::Week(monday) => Some(monday.plus(6).0),
            Self::Day(day) => Some(day.0),
            _ => None,
        }
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => write!(f, "all"),
            Self::Season(season) => write!(f, "season:{season}"),
            Self::Week(monday) => write!(f, "week:{}", monday.0),
            Self::Day(day) => write!(f, "day:{}", day.0),
            Self::Level(level) => write!(f, "level:{level}"),
        }
    }
}

pub async fn record_round(
    db: &mut Db,
    server: ServerId,
    channel: ChannelId,
    outcome: &Outcome,
) -> Result<()> {
    run!(
        db,
        "INSERT INTO rounds (server_id, round, channel_id, hand, target, ended_at) VALUES ($1, $2, $3, $4, $5, $6)",
        server.0,
        outcome.number,
        channel.0,
        outcome.puzzle.hand().to_string(),
        i64::from(outcome.puzzle.target()),
        outcome.ended_at,
    )
    .map(drop)
}

pub async fn record_mark(db: &mut Db, server: &Server, outcome: &Outcome, mark: &Mark) -> Result<()> {
    let day = server.day(outcome.ended_at);
    let tally = Tally {
        points: mark.credited(),
        rounds: 1,
        wins: mark.won.into(),
        right: mark.took.is_some().into(),
        wrong: mark.mistakes,
    };
    run!(
        db,
        "INSERT INTO results (server_id, round, player_id, day, season, level, points, won, solved, mistakes, hints, millis)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
        server.id.0,
        outcome.number,
        mark.player.id.0,
        day.0,
        server.season,
        outcome.level.map(|level| level.to_string()),
        tally.points,
        tally.wins,
        tally.right,
        tally.wrong,
        i64::from(mark.hints),
        mark.solving_time(),
    )?;
    add(db, server.id, mark.player.id, Scope::all_of(day, server.season, outcome.level), tally).await?;
    players::note(db, server.id, &mark.player, mark.solving_time().filter(|_| mark.hints == 0)).await
}

async fn add(
    db: &mut Db,
    server: ServerId,
    player: PlayerId,
    scopes: impl Iterator<Item = Scope>,
    tally: Tally,
) -> Result<()> {
    let scopes: Vec<_> = scopes.collect();
    let values: Vec<_> = (0..scopes.len())
        .map(|nth| format!("($1, $2, $3, $4, $5, $6, $7, ${}, ${})", 8 + 2 * nth, 9 + 2 * nth))
        .collect();
    let mut query = sqlx::query(sqlx::AssertSqlSafe(format!(
        "INSERT INTO totals (server_id, player_id, points, wins, rounds, solved, mistakes, scope, last_day) VALUES {}
         ON CONFLICT (server_id, player_id, scope) DO UPDATE SET points = totals.points + $3, wins = totals.wins + $4,
             rounds = totals.rounds + $5, solved = totals.solved + $6, mistakes = totals.mistakes + $7",
        values.join(", ")
    )));
    for number in [server.0, player.0, tally.points, tally.wins, tally.rounds, tally.right, tally.wrong] {
        query = query.bind(number);
    }
    for scope in scopes {
        query = query.bind(scope.to_string()).bind(scope.last_day());
    }
    query.execute(db).await.map(drop)
}

/// The hand of a round that has results, and how many.
pub async fn scored_round(db: &mut Db, server: ServerId, round: i64) -> Result<Option<(String, i64)>> {
    row!(
        db,
        "SELECT hand, COUNT(*) FROM rounds JOIN results USING (server_id, round)
         WHERE server_id = $1 AND round = $2 GROUP BY hand",
        server.0,
        round
    )
}

/// Takes a round's results back, and says whether it had any.
pub async fn void(db: &mut Db, server: ServerId, round: i64) -> Result<bool> {
    type Voided = (i64, i64, i64, Option<String>, i64, i64, i64, i64);
    let voided: Vec<Voided> = rows!(
        db,
        "DELETE FROM results WHERE server_id = $1 AND round = $2
         RETURNING player_id, day, season, level, points, won, solved, mistakes",
        server.0,
        round
    )?;
    let any = !voided.is_empty();
    for (player, day, season, level, points, won, solved, mistakes) in voided {
        let scopes = Scope::all_of(Day(day), season, level.and_then(|level| level.parse().ok()));
        let undo = Tally { points: -points, rounds: -1, wins: -won, right: -solved, wrong: -mistakes };
        add(db, server, PlayerId(player), scopes, undo).await?;
        run!(
            db,
            "UPDATE players SET fastest = (SELECT MIN(millis) FROM results WHERE server_id = $1 AND player_id = $2 AND hints = 0)
             WHERE server_id = $1 AND player_id = $2",
            server.0,
            player
        )?;
    }
    Ok(any)
}

/// A channel's latest hands, the newest first.
pub async fn recent_hands(db: &mut Db, channel: ChannelId) -> Result<Vec<Hand>> {
    let rows: Vec<(String,)> = rows!(
        db,
        "SELECT hand FROM rounds WHERE channel_id = $1 ORDER BY round DESC LIMIT $2",
        channel.0,
        RECENT_HANDS
    )?;
    Ok(rows.into_iter().filter_map(|(hand,)| hand.parse().ok()).collect())
}

pub async fn tally(db: &mut Db, server: ServerId, player: PlayerId, scope: Scope) -> Result<Tally> {
    let row = row!(
        db,
        "SELECT points, wins, rounds, solved, mistakes FROM totals WHERE server_id = $1 AND player_id = $2 AND scope = $3",
        server.0,
        player.0,
        scope.to_string()
    )?;
    Ok(row
        .map(|(points, wins, rounds, right, wrong)| Tally { points, rounds, wins, right, wrong })
        .unwrap_or_default())
}

pub async fn recent_times(db: &mut Db, server: ServerId, player: PlayerId) -> Result<Vec<(Day, Millis)>> {
    let rows: Vec<(i64, i64)> = rows!(
        db,
        "SELECT day, millis FROM results WHERE server_id = $1 AND player_id = $2 AND millis IS NOT NULL
         ORDER BY round DESC LIMIT $3",
        server.0,
        player.0,
        RECENT_SOLVES
    )?;
    Ok(rows.into_iter().map(|(day, millis)| (Day(day), millis)).collect())
}
