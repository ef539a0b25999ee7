//! Stores closed rounds. A round's winner is kept for only an hour.

use serde::Deserialize;

use crate::{
    game::{ChannelId, HOUR, Millis, Outcome, PastRound, Place, Player, PlayerId, ServerId},
    puzzle::{Operations, Puzzle},
    store::{Result, Statement, Store},
};

const KEEP_WINNERS: Millis = HOUR;

pub fn record(server: ServerId, channel: ChannelId, outcome: &Outcome) -> Vec<Statement> {
    let round = sql!(
        "INSERT INTO rounds (server_id, round, channel_id, hand, target, powers, ended_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
        server,
        outcome.number,
        channel,
        outcome.puzzle.hand().to_string(),
        outcome.puzzle.target(),
        outcome.operations == Operations::Powers,
        outcome.ended_at,
    );
    let winner = outcome.winner().map(|winner| {
        sql!(
            "INSERT INTO winners (server_id, round, player_id, name, expires_at) VALUES ($1, $2, $3, $4, $5)",
            server,
            outcome.number,
            winner.player.id,
            winner.player.name.as_str(),
            outcome.ended_at + KEEP_WINNERS
        )
    });
    [round].into_iter().chain(winner).collect()
}

/// Finds the place's latest closed round whose number is at most `number`. Returns that round's number, the time at
/// which it ended, and the round.
pub async fn latest(store: &Store, place: Place, number: i64) -> Result<Option<(i64, Millis, PastRound)>> {
    #[derive(Deserialize)]
    struct Row {
        round: i64,
        hand: String,
        target: i64,
        powers: i64,
        ended_at: Millis,
        player_id: Option<PlayerId>,
        name: Option<String>,
    }
    let query = sql!(
        "SELECT round, hand, target, powers, ended_at, player_id, name
         FROM rounds LEFT JOIN winners USING (server_id, round)
         WHERE channel_id = $1 AND server_id = $2 AND round <= $3 ORDER BY round DESC LIMIT 1",
        place.channel(),
        place.server(),
        number
    );
    Ok(store.row(query).await?.and_then(|row: Row| {
        let past = PastRound {
            puzzle: Puzzle::new(row.hand.parse().ok()?, row.target).ok()?,
            operations: if row.powers == 0 { Operations::Classic } else { Operations::Powers },
            winner: row.player_id.zip(row.name).map(|(id, name)| (Player { id, name }, row.ended_at)),
        };
        Some((row.round, row.ended_at, past))
    }))
}
