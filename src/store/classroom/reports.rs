//! Stores how each player did on each hand of a match, for the teacher's report. The table is `register_lines`.

use serde::Deserialize;

use crate::{
    game::{Calendar, DAY, Millis, Place, Player, PlayerId, Report, ReportLine, ServerId},
    store::{Result, Statement, Store},
};

const KEEP: Millis = 30 * DAY;

pub fn record(server: ServerId, lines: Vec<ReportLine>, now: Millis) -> Vec<Statement> {
    Statement::insert(
        "INSERT INTO register_lines
             (server_id, round, player_id, name, team, answer, millis, tries, hints, points, is_out, expires_at)
         VALUES {rows}",
        lines.into_iter().map(|ReportLine { round, player, team, answer, took, tries, hints, points, is_out }| {
            row![server, round, player.id, player.name, team, answer, took, tries, hints, points, is_out, now + KEEP]
        }),
    )
}

/// Returns the team that each player had in one round.
pub async fn teams(store: &Store, server: ServerId, round: i64) -> Result<Vec<(PlayerId, u8)>> {
    #[derive(Deserialize)]
    struct Row {
        player_id: PlayerId,
        team: u8,
    }
    let query =
        "SELECT player_id, team FROM register_lines WHERE server_id = $1 AND round = $2 AND team IS NOT NULL";
    Ok(store
        .rows(sql!(query, server, round))
        .await?
        .into_iter()
        .map(|Row { player_id, team }| (player_id, team))
        .collect())
}

/// Loads the report on the match that ran from round `first` to round `last`. A place has one game at a time, so all
/// its rounds in that range belong to the match.
pub async fn load(
    store: &Store,
    place: Place,
    (first, last): (i64, i64),
    calendar: Calendar,
) -> Result<Report> {
    #[derive(Deserialize)]
    struct Row {
        round: i64,
        player_id: PlayerId,
        name: String,
        team: Option<u8>,
        answer: Option<String>,
        millis: Option<Millis>,
        tries: i64,
        hints: u8,
        points: i64,
        is_out: i64,
    }
    let of_match = |select: &str| {
        let text = format!(
            "{select} WHERE server_id = $1 AND channel_id = $2 AND round BETWEEN $3 AND $4 ORDER BY round"
        );
        sql!(text, place.server(), place.channel(), first, last)
    };
    let hands = store.rows(of_match("SELECT round, hand AS cards, level, ended_at FROM rounds")).await?;
    let rows = store
        .rows(of_match("SELECT register_lines.* FROM rounds JOIN register_lines USING (server_id, round)"))
        .await?;
    let line = |Row { round, player_id, name, team, answer, millis, tries, hints, points, is_out }| {
        let player = Player { id: player_id, name };
        ReportLine { round, player, team, answer, took: millis, tries, hints, points, is_out: is_out != 0 }
    };
    Ok(Report::new(hands, rows.into_iter().map(line).collect(), calendar))
}
