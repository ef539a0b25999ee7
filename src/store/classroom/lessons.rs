//! Stores how many hands each pupil was dealt, tried and solved in a lesson. No answer is kept here.

use serde::Deserialize;

use crate::{
    game::{ChannelId, Counts, DAY, Day, Millis, Player, PlayerId, ReportLine, ServerId, Term},
    puzzle::Pattern,
    store::{Result, Statement, Store, settings::servers::Server},
};

const KEEP: Millis = 180 * DAY;

/// Counts one hand for everyone who has a line for it, and was not knocked out before it.
pub fn record(
    server: &Server,
    channel: ChannelId,
    pattern: Option<Pattern>,
    lines: &[ReportLine],
    now: Millis,
) -> Vec<Statement> {
    let (day, pattern) = (server.day(now), pattern.map_or("", <&str>::from));
    Statement::insert(
        "INSERT INTO lesson_counts (server_id, channel_id, day, player_id, pattern, name, hands, tried, solved, expires_at)
         VALUES {rows} ON CONFLICT (server_id, channel_id, day, player_id, pattern) DO UPDATE SET name = excluded.name,
             hands = lesson_counts.hands + 1, tried = lesson_counts.tried + excluded.tried,
             solved = lesson_counts.solved + excluded.solved",
        lines.iter().filter(|line| !line.is_out).map(|ReportLine { player, tries, took, .. }| {
            row![server.id, channel, day, player.id, pattern, player.name.as_str(), 1_i64, *tries > 0, took.is_some(), now + KEEP]
        }),
    )
}

/// Loads the lessons of one channel, or of the whole server if `channel` is None.
pub async fn load(store: &Store, server: ServerId, channel: Option<ChannelId>) -> Result<Term> {
    #[derive(Deserialize)]
    struct Row {
        player_id: PlayerId,
        name: String,
        day: Day,
        pattern: String,
        hands: u32,
        tried: u32,
        solved: u32,
    }
    let query = "SELECT player_id, name, day, pattern, hands, tried, solved FROM lesson_counts
         WHERE server_id = $1 AND $2 IN (0, channel_id) ORDER BY expires_at";
    let mut term = Term::default();
    let add = |Row { player_id, name, day, pattern, hands, tried, solved }| {
        term.add(Player { id: player_id, name }, day, pattern.parse().ok(), Counts { hands, tried, solved })
    };
    store.each_row(sql!(query, server, channel.map_or(0, i64::from)), add).await?;
    Ok(term)
}
