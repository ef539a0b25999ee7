//! Stores each player's result in each ranked round, and running totals that are updated in the same commit.

use std::{collections::HashMap, fmt};

use itertools::Itertools;
use serde::Deserialize;

use super::players;
use crate::{
    game::{Day, Millis, Outcome, PlayerId, PlayerResult, SHORTEST_RECORD, Scored, ServerId, Tally},
    puzzle::Level,
    store::{Result, Single, Statement, Store, settings::servers::Server},
};

/// A player's median time and chart use at most this many of their latest solves.
const RECENT_SOLVES: i64 = 2000;

/// A set of results for which each player has a running total.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    All,
    Season(i64),
    /// The week that starts on this Monday.
    Week(Day),
    Day(Day),
    Level(Level),
    /// The hands on this day that no other player opened or tried.
    Alone(Day),
    Daily,
}

impl Scope {
    fn all_of(
        scored: Scored,
        day: Day,
        season: i64,
        level: Option<Level>,
        alone: bool,
    ) -> impl Iterator<Item = Self> {
        [Self::All, Self::Season(season), Self::Week(day.monday()), Self::Day(day)]
            .into_iter()
            .chain(level.map(Self::Level))
            .chain(alone.then_some(Self::Alone(day)))
            .chain(matches!(scored, Scored::Daily(_)).then_some(Self::Daily))
    }

    /// Returns the last day on which this total is needed, or None if it never expires.
    fn last_day(self) -> Option<i64> {
        match self {
            Self::Week(monday) => Some(monday.plus(6).0),
            Self::Day(day) | Self::Alone(day) => Some(day.0),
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
            Self::Alone(day) => write!(f, "alone:{}", day.0),
            Self::Daily => write!(f, "daily"),
        }
    }
}

/// The columns that `results` and `totals` share.
#[derive(Deserialize)]
struct TallyRow {
    player_id: PlayerId,
    points: i64,
    wins: i64,
    rounds: i64,
    solved: i64,
    mistakes: i64,
}

impl TallyRow {
    fn times(&self, sign: i64) -> Tally {
        let [points, rounds, wins, right, wrong] =
            [self.points, self.rounds, self.wins, self.solved, self.mistakes].map(|count| count * sign);
        Tally { points, rounds, wins, right, wrong }
    }
}

/// Returns the value of the column `results.round`. A daily is stored under the negative of its day, which cannot
/// collide with a round's number.
fn round_column(scored: Scored) -> i64 {
    match scored {
        Scored::Round(number) => number,
        Scored::Daily(day) => -day.0,
    }
}

/// Records the result of everyone who tried a round, if it is ranked. A daily counts even if it was given up untried.
pub fn record(server: &Server, scored: Scored, outcome: &Outcome) -> Vec<Statement> {
    let (id, number, day) = (server.id, round_column(scored), server.day(outcome.ended_at));
    let alone = scored.was_played_alone(outcome);
    let has_played = |result: &&PlayerResult| result.tried() || matches!(scored, Scored::Daily(_));
    let tried = || outcome.results.iter().filter(has_played).filter(|_| outcome.scoring.is_ranked());
    let tally = |result: &PlayerResult| Tally {
        points: result.credited(),
        rounds: 1,
        wins: result.won.into(),
        right: result.took.is_some().into(),
        wrong: result.mistakes,
    };
    let results = Statement::insert(
        "INSERT INTO results (server_id, round, player_id, day, season, level, points, won, solved, mistakes, hints, millis, alone)
         VALUES {rows}",
        tried().map(|result| {
            let (Tally { points, wins, right, wrong, .. }, time) = (tally(result), outcome.solving_time(result));
            let level = outcome.level.map(|level| level.to_string());
            row![id, number, result.player.id, day, server.season, level, points, wins, right, wrong, result.hints, time, alone]
        }),
    );
    let totals = tried().flat_map(|result| {
        Scope::all_of(scored, day, server.season, outcome.level, alone)
            .map(move |scope| (result.player.id, scope, tally(result)))
    });
    let records = tried().map(|result| {
        (
            &result.player,
            outcome.solving_time(result).filter(|&time| result.hints == 0 && time >= SHORTEST_RECORD),
        )
    });
    [results, add(id, totals), players::note(id, records)].concat()
}

fn add(server: ServerId, tallies: impl Iterator<Item = (PlayerId, Scope, Tally)>) -> Vec<Statement> {
    Statement::insert(
        "INSERT INTO totals (server_id, player_id, scope, last_day, points, wins, rounds, solved, mistakes) VALUES {rows}
         ON CONFLICT (server_id, player_id, scope) DO UPDATE SET points = totals.points + excluded.points,
             wins = totals.wins + excluded.wins, rounds = totals.rounds + excluded.rounds,
             solved = totals.solved + excluded.solved, mistakes = totals.mistakes + excluded.mistakes",
        tallies.map(|(player, scope, Tally { points, rounds, wins, right, wrong })| {
            row![server, player, scope.to_string(), scope.last_day(), points, wins, rounds, right, wrong]
        }),
    )
}

#[derive(Deserialize)]
pub struct ScoredRound {
    pub hand: String,
    pub players: i64,
}

pub async fn scored_round(store: &Store, server: ServerId, round: i64) -> Result<Option<ScoredRound>> {
    let query = sql!(
        "SELECT hand, COUNT(*) AS players FROM rounds JOIN results USING (server_id, round)
         WHERE server_id = $1 AND round = $2 GROUP BY hand",
        server,
        round
    );
    store.row(query).await
}

/// Returns the statements that void a round's results, or `only` one player's result. Returns None if there is no
/// result to void.
pub async fn void(
    store: &Store,
    server: ServerId,
    scored: Scored,
    only: Option<PlayerId>,
) -> Result<Option<Vec<Statement>>> {
    #[derive(Deserialize)]
    struct Row {
        day: Day,
        season: i64,
        level: Option<Level>,
        alone: i64,
        #[serde(flatten)]
        tally: TallyRow,
    }
    let voided = |text: &str| {
        let filter = "FROM results WHERE server_id = $1 AND round = $2 AND $3 IN (0, player_id)";
        sql!(text.replace("{voided}", filter), server, round_column(scored), only.map_or(0, i64::from))
    };
    let query = "SELECT player_id, day, season, level, alone, points, won AS wins, CAST(1 AS BIGINT) AS rounds, solved,
         mistakes {voided}";
    let rows: Vec<Row> = store.rows(voided(query)).await?;
    let totals = rows.iter().flat_map(|Row { day, season, level, alone, tally }| {
        Scope::all_of(scored, *day, *season, *level, *alone != 0)
            .map(|scope| (tally.player_id, scope, tally.times(-1)))
    });
    let fastest = voided(&format!(
        "UPDATE players SET fastest = (
             SELECT MIN(millis) FROM results WHERE server_id = $1 AND player_id = players.player_id AND hints = 0
                 AND millis >= {SHORTEST_RECORD} AND round <> $2)
         WHERE server_id = $1 AND player_id IN (SELECT player_id {{voided}} AND millis IS NOT NULL)"
    ));
    let delete = voided("DELETE {voided}");
    Ok((!rows.is_empty()).then(|| add(server, totals).into_iter().chain([fastest, delete]).collect()))
}

/// Returns a player's total for each of `scopes`, in the same order.
pub async fn tallies(
    store: &Store,
    server: ServerId,
    player: PlayerId,
    scopes: &[Scope],
) -> Result<Vec<Tally>> {
    #[derive(Deserialize)]
    struct Row {
        scope: String,
        #[serde(flatten)]
        tally: TallyRow,
    }
    let text = format!(
        "SELECT scope, player_id, points, wins, rounds, solved, mistakes FROM totals
         WHERE server_id = $1 AND player_id = $2 AND scope IN ('{}')",
        scopes.iter().join("', '")
    );
    let rows: Vec<Row> = store.rows(sql!(text, server, player)).await?;
    let tally =
        |scope: &Scope| rows.iter().find(|row| row.scope == scope.to_string()).map(|row| row.tally.times(1));
    Ok(scopes.iter().map(|scope| tally(scope).unwrap_or_default()).collect())
}

/// Returns the points that each of `players` has earned on a day, as `[all points, points from playing alone]`.
pub async fn earned(
    store: &Store,
    server: ServerId,
    players: impl Iterator<Item = PlayerId>,
    day: Day,
) -> Result<HashMap<PlayerId, [i64; 2]>> {
    #[derive(Deserialize)]
    struct Row {
        player_id: PlayerId,
        scope: String,
        points: i64,
    }
    let (in_all, alone) = (Scope::Day(day).to_string(), Scope::Alone(day).to_string());
    let text = "SELECT player_id, scope, points FROM totals WHERE server_id = $1 AND scope IN ($2, $3) AND player_id IN ({list})";
    let query = sql!(text, server, in_all, alone.as_str()).with_list(players);
    let mut earned = HashMap::<_, [i64; 2]>::new();
    for Row { player_id, scope, points } in store.rows(query).await? {
        earned.entry(player_id).or_default()[usize::from(scope == alone)] = points;
    }
    Ok(earned)
}

pub async fn points(
    store: &Store,
    server: ServerId,
    scored: Scored,
    player: PlayerId,
) -> Result<Option<i64>> {
    let query = "SELECT points AS value FROM results WHERE server_id = $1 AND round = $2 AND player_id = $3";
    Ok(store.row(sql!(query, server, round_column(scored), player)).await?.map(|Single { value }| value))
}

/// Returns the day and the solving time of each of the player's latest solves.
pub async fn recent_times(store: &Store, server: ServerId, player: PlayerId) -> Result<Vec<(Day, Millis)>> {
    #[derive(Deserialize)]
    struct Row {
        day: Day,
        millis: Millis,
    }
    let query = sql!(
        "SELECT day, millis FROM results WHERE server_id = $1 AND player_id = $2 AND millis IS NOT NULL
         ORDER BY round DESC LIMIT $3",
        server,
        player,
        RECENT_SOLVES
    );
    Ok(store.rows(query).await?.into_iter().map(|Row { day, millis }| (day, millis)).collect())
}
