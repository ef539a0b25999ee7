//! Stores a player's solo data, which belongs to no server: their solo record (in the table `learners`), the practice
//! hands that they have played, and their best sprints.

use serde::Deserialize;

use crate::{
    audience::LivePractice,
    game::{DAY, Millis, PastHand, PlayerId, SoloRecord},
    store::{
        Result, Statement, Store,
        database::{damage, json},
    },
};

/// Solo data is deleted this long after it was last written.
const KEEP: Millis = 365 * DAY;
/// A solved practice hand is forgotten after this long, and then counts as new again.
const KEEP_SOLVED: Millis = 30 * DAY;

/// Loads a player's solo record, and their open practice hand if they have one.
pub async fn load(store: &Store, player: PlayerId) -> Result<(SoloRecord, Option<LivePractice>)> {
    #[derive(Deserialize)]
    struct Row {
        record: String,
        state: Option<String>,
    }
    let query = sql!("SELECT record, state FROM learners WHERE player_id = $1", player);
    let Some(Row { record, state }) = store.row(query).await? else { return Ok(Default::default()) };
    let record = damage::Row::SoloRecord(player).unless_damaged(store, serde_json::from_str(&record)).await?;
    // A practice hand that cannot be read is ignored, so the player is dealt a new one.
    Ok((record.unwrap_or_default(), state.and_then(|state| serde_json::from_str(&state).ok())))
}

pub fn save(player: PlayerId, record: &SoloRecord, live: Option<&LivePractice>, now: Millis) -> Statement {
    sql!(
        "INSERT INTO learners (player_id, record, hand, state, expires_at) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player_id) DO UPDATE SET record = $2, hand = $3, state = $4, expires_at = $5",
        player,
        json::encode(record),
        live.map(|live| live.hand.graded.dealt.puzzle.hand().to_string()),
        live.map(json::encode),
        now + KEEP
    )
}

/// Returns the practice hands that the player has finished. Solved hands come first and missed hands last, and each
/// group starts with the hand that was played longest ago.
pub async fn past_hands(store: &Store, player: PlayerId) -> Result<Vec<PastHand>> {
    #[derive(Deserialize)]
    struct Row {
        hand: String,
        returns_at: Option<Millis>,
    }
    let query =
        sql!("SELECT hand, returns_at FROM practice_hands WHERE player_id = $1 ORDER BY expires_at", player);
    let past = |Row { hand, returns_at }| Some(PastHand { hand: hand.parse().ok()?, returns_at });
    Ok(store.rows(query).await?.into_iter().filter_map(past).collect())
}

pub fn save_past_hand(player: PlayerId, PastHand { hand, returns_at }: PastHand, now: Millis) -> Statement {
    sql!(
        "INSERT INTO practice_hands (player_id, hand, returns_at, expires_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, hand) DO UPDATE SET returns_at = $3, expires_at = $4",
        player,
        hand.to_string(),
        returns_at,
        now + if returns_at.is_some() { KEEP } else { KEEP_SOLVED }
    )
}

pub fn note_sprint(player: PlayerId, (min, max): (u8, u8), score: i64, now: Millis) -> Statement {
    sql!(
        "INSERT INTO sprint_bests (player_id, lowest, highest, score, expires_at) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player_id, lowest, highest) DO UPDATE SET expires_at = $5,
             score = CASE WHEN $4 > sprint_bests.score THEN $4 ELSE sprint_bests.score END",
        player,
        min,
        max,
        score,
        now + KEEP
    )
}

/// Returns the player's best sprint score for each card range, as `((lowest, highest), score)`. The range that was
/// played most recently is first.
pub async fn best_sprints(store: &Store, player: PlayerId) -> Result<Vec<((u8, u8), i64)>> {
    #[derive(Deserialize)]
    struct Row {
        lowest: u8,
        highest: u8,
        score: i64,
    }
    let query = "SELECT lowest, highest, score FROM sprint_bests WHERE player_id = $1 AND score > 0 ORDER BY expires_at DESC";
    Ok(store
        .rows(sql!(query, player))
        .await?
        .into_iter()
        .map(|it: Row| ((it.lowest, it.highest), it.score))
        .collect())
}
