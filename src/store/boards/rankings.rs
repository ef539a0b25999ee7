//! Ranks players. Every board is read from an index, and a player's rank is found by counting the better scores.

use serde::Deserialize;

use super::results::Scope;
use crate::{
    game::{Board, BoardLine, Day, PAGE_SIZE, Page, Player, PlayerId, ServerId},
    store::{Result, Single, Statement, Store},
};

/// The pieces of SQL that select and order one board. They never contain text that a user typed.
struct Ranking {
    /// The `FROM … WHERE …` clause that selects the board's rows. The server is bound as `$1`.
    scored: String,
    column: &'static str,
    order: &'static str,
    /// The comparison operator, `<` or `>`, that is true when its left side is the better score.
    better: &'static str,
}

#[derive(Deserialize)]
struct Row {
    player_id: PlayerId,
    name: String,
    value: i64,
}

impl Ranking {
    fn new(board: Board, scope: Scope, day: Day) -> Self {
        let (table, column, filter) = match board {
            Board::Points => ("totals", "points", format!("scope = '{scope}' AND points <> 0")),
            Board::Wins => ("totals", "wins", format!("scope = '{scope}' AND wins <> 0")),
            Board::Fastest => ("players", "fastest", "fastest IS NOT NULL".into()),
            Board::Streak => ("players", "streak", format!("streak <> 0 AND streak_day >= {}", day.0)),
            Board::Rating => ("players", "rating", "rating IS NOT NULL".into()),
            Board::Sprint => ("players", "sprint", "sprint IS NOT NULL".into()),
            Board::Daily => ("daily_plays", "millis", format!("day = {} AND millis IS NOT NULL", day.0)),
        };
        let (order, better) =
            if matches!(board, Board::Fastest | Board::Daily) { ("ASC", "<") } else { ("DESC", ">") };
        Self { scored: format!("FROM {table} WHERE server_id = $1 AND {filter}"), column, order, better }
    }

    /// Counts the players on the board, or only those whose score is `better_than` a value. Hidden players are counted
    /// separately and subtracted, which is far cheaper than checking every row.
    async fn count(&self, store: &Store, server: ServerId, better_than: Option<i64>) -> Result<i64> {
        let Self { scored, column, better, .. } = self;
        let counts = better_than.map_or("IS NOT NULL".into(), |_| format!("{better} $2"));
        // With EXISTS, SQLite would read the whole board for each hidden player.
        let text = format!(
            "SELECT (SELECT COUNT(*) {scored} AND {column} {counts}) - (SELECT COUNT(*) FROM hidden_players hidden WHERE server_id = $1
                 AND (SELECT {column} {scored} AND player_id = hidden.player_id) {counts}) AS value"
        );
        let arguments = [server.0].into_iter().chain(better_than).map(Into::into).collect();
        Ok(store.row(Statement::new(text, arguments)).await?.map_or(0, |Single { value }| value))
    }

    async fn rank_of(&self, store: &Store, server: ServerId, value: i64) -> Result<i64> {
        Ok(self.count(store, server, Some(value)).await? + 1)
    }

    /// Returns players and their scores in the board's order. `narrowing` is SQL that is appended to the query to
    /// select the rows, and `by` is bound as its `$2`.
    async fn read(
        &self,
        store: &Store,
        server: ServerId,
        narrowing: &str,
        by: i64,
    ) -> Result<Vec<(Player, i64)>> {
        let Self { scored, column, order, .. } = self;
        let text = format!(
            "SELECT player_id, COALESCE((SELECT name FROM players WHERE player_id = page.player_id AND server_id = $1), '') AS name, value
             FROM (SELECT player_id, {column} AS value {scored}
                 AND player_id NOT IN (SELECT player_id FROM hidden_players WHERE server_id = $1) {narrowing}) page ORDER BY value {order}, player_id"
        );
        let rows = store.rows(sql!(text, server, by)).await?;
        Ok(rows
            .into_iter()
            .map(|Row { player_id, name, value }| (Player { id: player_id, name }, value))
            .collect())
    }
}

/// Hides a player from every board, or shows them again. Hiding a player does not change their scores.
pub fn hide(server: ServerId, player: PlayerId, hidden: bool) -> Statement {
    let text = match hidden {
        true => "INSERT INTO hidden_players (server_id, player_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        false => "DELETE FROM hidden_players WHERE server_id = $1 AND player_id = $2",
    };
    sql!(text, server, player)
}

/// Returns the players who are kept off the boards. One who has never played has no name.
pub async fn hidden(store: &Store, server: ServerId) -> Result<Vec<Player>> {
    let query = "SELECT player_id AS id, COALESCE(name, '') AS name FROM hidden_players
         LEFT JOIN players USING (player_id, server_id) WHERE server_id = $1 ORDER BY player_id";
    store.rows(sql!(query, server)).await
}

pub async fn size(store: &Store, server: ServerId, (board, scope, day): (Board, Scope, Day)) -> Result<i64> {
    Ranking::new(board, scope, day).count(store, server, None).await
}

/// Returns one page of a board, counted from 0, and the asker's own line. For the daily's board, `day` is the daily's
/// day. For the streak board, it is the earliest day on which a live streak can have been last extended.
pub async fn page(
    store: &Store,
    server: ServerId,
    (board, scope, day): (Board, Scope, Day),
    page: i64,
    asker: Option<PlayerId>,
) -> Result<Page> {
    let ranking = Ranking::new(board, scope, day);
    let skipped = page * PAGE_SIZE;
    let window =
        format!("ORDER BY {} {}, player_id LIMIT {} OFFSET $2", ranking.column, ranking.order, PAGE_SIZE + 1);
    let found = ranking.read(store, server, &window, skipped).await?;
    let more = found.len() as i64 > PAGE_SIZE;

    let mut lines: Vec<BoardLine> = Vec::new();
    for (position, (player, value)) in (skipped + 1..=skipped + PAGE_SIZE).zip(found) {
        let rank = match lines.last() {
            Some(above) if above.value == value => above.rank,
            None if skipped > 0 => ranking.rank_of(store, server, value).await?,
            _ => position,
        };
        lines.push(BoardLine { rank, player, value });
    }

    let mut own = lines.iter().find(|line| Some(line.player.id) == asker).cloned();
    if let (None, Some(asker)) = (&own, asker)
        && let Some((player, value)) = ranking.read(store, server, "AND player_id = $2", asker.0).await?.pop()
    {
        own = Some(BoardLine { rank: ranking.rank_of(store, server, value).await?, player, value });
    }
    Ok(Page { lines, more, own })
}
