//! Stores closed rounds. A round's winner is kept for only a short time.

use serde::Deserialize;

use crate::{
    game::{DAY, HOUR, Millis, Outcome, PastRound, Place, Player, PlayerId, Scoring, ServerId},
    puzzle::{Operations, Puzzle},
    store::{Result, Statement, Store},
};

const KEEP_WINNERS: Millis = HOUR;
/// In a chat without the bot, the winners also make up the tally of a run of hands.
const KEEP_WINNERS_AWAY: Millis = DAY;

pub fn record(place: Place, outcome: &Outcome) -> Vec<Statement> {
    let (server, channel) = (place.server(), place.channel());
    let keep = if let Place::Away(_) = place { KEEP_WINNERS_AWAY } else { KEEP_WINNERS };
    let round = sql!(
        "INSERT INTO rounds (server_id, round, channel_id, hand, target, powers, ended_at, level)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        server,
        outcome.number,
        channel,
        outcome.puzzle.hand().to_string(),
        outcome.puzzle.target(),
        outcome.operations == Operations::Powers,
        outcome.ended_at,
        outcome.level.map(|level| level.to_string()),
    );
    // A private hand shares its chat's rounds, and must stay out of the tally that the chat sees.
    // In a quiz, the first to solve a hand has beaten nobody.
    let has_winner = !matches!(place, Place::Private(..)) && outcome.scoring != Scoring::Everyone;
    let winner = outcome.winner().filter(|_| has_winner).map(|winner| {
        sql!(
            "INSERT INTO winners (server_id, round, player_id, name, expires_at) VALUES ($1, $2, $3, $4, $5)",
            server,
            outcome.number,
            winner.player.id,
            winner.player.name.as_str(),
            outcome.ended_at + keep
        )
    });
    [round].into_iter().chain(winner).collect()
}

/// Returns the winner of each round from round `first` on, in the order of the rounds.
pub async fn winners_since(store: &Store, server: ServerId, first: i64) -> Result<Vec<Player>> {
    let query =
        "SELECT player_id AS id, name FROM winners WHERE server_id = $1 AND round >= $2 ORDER BY round";
    store.rows(sql!(query, server, first)).await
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
