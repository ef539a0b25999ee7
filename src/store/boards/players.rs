//! Stores a player's record in a server: their name, best time, streak, rating and rivals.

use serde::Deserialize;

use super::results::Scope;
use crate::{
    game::{Day, Millis, Player, PlayerId, ServerId, Streak},
    store::{Result, Single, Statement, Store, settings::servers::Server},
};

const SHOWN_RIVALS: i64 = 5;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Record {
    pub fastest: Option<Millis>,
    streak: i64,
    best_streak: i64,
    streak_day: i64,
    pub rating: Option<i64>,
    pub sprint: Option<i64>,
}

/// A player's line in an export.
#[derive(Deserialize)]
pub struct Summary {
    pub player_id: PlayerId,
    pub name: String,
    #[serde(flatten)]
    pub record: Record,
    pub points: i64,
    pub wins: i64,
    pub season_points: i64,
    pub season_wins: i64,
}

impl Record {
    pub fn streak(self) -> Streak {
        Streak { days: self.streak, best: self.best_streak, last: Day(self.streak_day) }
    }
}

/// Returns the statements that store each player's current name, and their solving time if it is their fastest yet.
pub fn note<'a>(
    server: ServerId,
    players: impl IntoIterator<Item = (&'a Player, Option<Millis>)>,
) -> Vec<Statement> {
    Statement::insert(
        "INSERT INTO players (player_id, server_id, name, fastest) VALUES {rows}
         ON CONFLICT (player_id, server_id) DO UPDATE SET name = excluded.name, fastest = CASE
             WHEN players.fastest IS NULL OR excluded.fastest < players.fastest THEN excluded.fastest
             ELSE players.fastest END",
        players.into_iter().map(|(player, time)| row![player.id, server, player.name.as_str(), time]),
    )
}

pub async fn rename(store: &Store, server: ServerId, player: &Player) -> Result<()> {
    let rename = "UPDATE players SET name = $3 WHERE player_id = $1 AND server_id = $2 AND name <> $3";
    store.run(sql!(rename, player.id, server, player.name.as_str())).await.map(drop)
}

pub async fn record(store: &Store, server: ServerId, player: PlayerId) -> Result<Record> {
    let query = sql!(
        "SELECT fastest, streak, best_streak, streak_day, rating, sprint FROM players WHERE player_id = $1 AND server_id = $2",
        player,
        server
    );
    Ok(store.row(query).await?.unwrap_or_default())
}

pub async fn name(store: &Store, server: ServerId, player: PlayerId) -> Result<Option<String>> {
    let query =
        sql!("SELECT name AS value FROM players WHERE player_id = $1 AND server_id = $2", player, server);
    Ok(store.row(query).await?.map(|Single { value }| value))
}

pub fn set_streak(server: ServerId, player: PlayerId, streak: Streak) -> Statement {
    sql!(
        "UPDATE players SET streak = $3, best_streak = $4, streak_day = $5 WHERE player_id = $1 AND server_id = $2",
        player,
        server,
        streak.days,
        streak.best,
        streak.last
    )
}

/// Returns the statements that record a rated duel. The winner is first in both `players` and `ratings`, which holds
/// the new ratings.
pub fn record_duel(server: ServerId, players: &[Player; 2], ratings: [i64; 2]) -> Vec<Statement> {
    let rated = Statement::insert(
        "INSERT INTO players (player_id, server_id, name, rating) VALUES {rows}
         ON CONFLICT (player_id, server_id) DO UPDATE SET name = excluded.name, rating = excluded.rating",
        players
            .iter()
            .zip(ratings)
            .map(|(player, rating)| row![player.id, server, player.name.as_str(), rating]),
    );
    let rivals = sql!(
        "INSERT INTO rivals (server_id, player_id, rival_id, won, lost) VALUES ($1, $2, $3, 1, 0), ($1, $3, $2, 0, 1)
         ON CONFLICT (server_id, player_id, rival_id)
         DO UPDATE SET won = rivals.won + excluded.won, lost = rivals.lost + excluded.lost",
        server,
        players[0].id,
        players[1].id
    );
    rated.into_iter().chain([rivals]).collect()
}

/// Returns a player's duel record against each opponent, as `(opponent, duels won, duels lost)`. The `asker` comes
/// first, and then the most frequent opponents.
pub async fn rivals(
    store: &Store,
    server: ServerId,
    player: PlayerId,
    asker: PlayerId,
) -> Result<Vec<(Player, i64, i64)>> {
    #[derive(Deserialize)]
    struct Row {
        rival_id: PlayerId,
        name: String,
        won: i64,
        lost: i64,
    }
    let query = sql!(
        "SELECT rival_id, name, won, lost FROM rivals
         JOIN players ON players.player_id = rival_id AND players.server_id = $1
         WHERE rivals.server_id = $1 AND rivals.player_id = $2
         ORDER BY rival_id <> $4, won + lost DESC, rival_id LIMIT $3",
        server,
        player,
        SHOWN_RIVALS,
        asker
    );
    let rival = |Row { rival_id, name, won, lost }| (Player { id: rival_id, name }, won, lost);
    Ok(store.rows(query).await?.into_iter().map(rival).collect())
}

/// Hands `take` a summary of every player in the server, starting with the player who has the most points.
pub async fn summaries(store: &Store, server: &Server, take: impl FnMut(Summary) + Send) -> Result<()> {
    let query = sql!(
        "SELECT p.player_id, name, fastest, streak, best_streak, streak_day, rating, sprint,
             COALESCE(a.points, 0) AS points, COALESCE(a.wins, 0) AS wins,
             COALESCE(s.points, 0) AS season_points, COALESCE(s.wins, 0) AS season_wins
         FROM players p
         LEFT JOIN totals a ON a.server_id = $1 AND a.player_id = p.player_id AND a.scope = $2
         LEFT JOIN totals s ON s.server_id = $1 AND s.player_id = p.player_id AND s.scope = $3
         WHERE p.server_id = $1 ORDER BY COALESCE(a.points, 0) DESC, p.player_id",
        server.id,
        Scope::All.to_string(),
        Scope::Season(server.season).to_string()
    );
    store.each_row(query, take).await
}
