//! Ranks players. Every board is read from an index, and a place is found by counting.

use sqlx::AssertSqlSafe;

use super::{Db, Result, results::Scope};
use crate::game::{Board, Day, PAGE_SIZE, Page, Player, PlayerId, Ranked, ServerId};

/// A board as SQL. Nothing that a user typed goes into it.
struct Ranking {
    /// `FROM … WHERE …`, with the server as `$1`.
    listed: String,
    column: &'static str,
    order: &'static str,
    better: &'static str,
}

impl Ranking {
    fn new(board: Board, scope: Scope, day: Day) -> Self {
        let (table, column, filter) = match board {
            Board::Points => ("totals", "points", format!("scope = '{scope}' AND points <> 0")),
            Board::Wins => ("totals", "wins", format!("scope = '{scope}' AND wins <> 0")),
            Board::Fastest => ("players", "fastest", "fastest IS NOT NULL".into()),
            Board::Streak => {
                ("players", "streak", format!("streak <> 0 AND streak_day >= {}", day.plus(-1).0))
            }
            Board::Rating => ("players", "rating", "rating IS NOT NULL".into()),
            Board::Daily => ("daily_plays", "millis", format!("day = {} AND millis IS NOT NULL", day.0)),
        };
        let (order, better) =
            if matches!(board, Board::Fastest | Board::Daily) { ("ASC", "<") } else { ("DESC", ">") };
        Self { listed: format!("FROM {table} WHERE server_id = $1 AND {filter}"), column, order, better }
    }

    async fn place_of(&self, db: &mut Db, server: ServerId, value: i64) -> Result<i64> {
        let Self { listed, column, better, .. } = self;
        let ahead: Option<(i64,)> = row!(
            db,
            AssertSqlSafe(format!("SELECT COUNT(*) {listed} AND {column} {better} $2")),
            server.0,
            value
        )?;
        Ok(ahead.map_or(1, |(ahead,)| ahead + 1))
    }

    /// The players that `narrowing` picks, in order, with their names.
    async fn read(
        &self,
        db: &mut Db,
        server: ServerId,
        narrowing: &str,
        by: i64,
    ) -> Result<Vec<(Player, i64)>> {
        let Self { listed, column, order, .. } = self;
        let sql = format!(
            "SELECT player_id, COALESCE((SELECT name FROM players WHERE player_id = page.player_id AND server_id = $1), ''), value
             FROM (SELECT player_id, {column} AS value {listed} {narrowing}) page ORDER BY value {order}, player_id"
        );
        let rows: Vec<(i64, String, i64)> = rows!(db, AssertSqlSafe(sql), server.0, by)?;
        Ok(rows.into_iter().map(|(id, name, value)| (Player { id: PlayerId(id), name }, value)).collect())
    }
}

/// Page `page` (from 0) of a board as it stands on `day`, and the asker's own line.
pub async fn page(
    db: &mut Db,
    server: ServerId,
    (board, scope, day): (Board, Scope, Day),
    page: i64,
    asker: Option<PlayerId>,
) -> Result<Page> {
    let ranking = Ranking::new(board, scope, day);
    let skipped = page * PAGE_SIZE;
    let window =
        format!("ORDER BY {} {}, player_id LIMIT {} OFFSET $2", ranking.column, ranking.order, PAGE_SIZE + 1);
    let found = ranking.read(db, server, &window, skipped).await?;
    let more = found.len() as i64 > PAGE_SIZE;

    let mut lines: Vec<Ranked> = Vec::new();
    for (position, (player, value)) in (skipped + 1..=skipped + PAGE_SIZE).zip(found) {
        let place = match lines.last() {
            Some(above) if above.value == value => above.place,
            None if skipped > 0 => ranking.place_of(db, server, value).await?,
            _ => position,
        };
        lines.push(Ranked { place, player, value });
    }

    let mut own = lines.iter().find(|line| Some(line.player.id) == asker).cloned();
    if let (None, Some(asker)) = (&own, asker)
        && let Some((player, value)) = ranking.read(db, server, "AND player_id = $2", asker.0).await?.pop()
    {
        own = Some(Ranked { place: ranking.place_of(db, server, value).await?, player, value });
    }
    Ok(Page { lines, more, own })
}
