//! Stores each day's daily, and each player's progress on it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    game::{
        Attempt, Daily, DailyPlay, Day, Dealt, Millis, Player, PlayerId, ServerId, SoloHand, switched_on,
    },
    puzzle::Operations,
    store::{
        Result, Single, Statement, Store,
        database::{damage, json},
    },
};

/// The stored form of a player's daily. A player's data export includes `attempts` exactly as it is stored.
#[derive(Serialize, Deserialize)]
pub struct StoredPlay {
    number: i64,
    dealt: Dealt,
    terms: StoredTerms,
    started_at: Millis,
    cut_short: bool,
    /// This list is empty until the player makes a move, and then holds one attempt.
    attempts: Vec<StoredAttempt>,
    #[serde(default)]
    language: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredTerms {
    timer: Millis,
    operations: Operations,
    #[serde(default = "switched_on")]
    hints: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    player: Player,
    #[serde(flatten)]
    attempt: Attempt,
}

impl StoredPlay {
    fn new(player: &Player, play: &DailyPlay) -> Self {
        let SoloHand { round, attempt } = &play.hand;
        let has_moved = *attempt != Attempt::default();
        let attempt = StoredAttempt { player: player.clone(), attempt: attempt.clone() };
        Self {
            number: round.number,
            dealt: round.dealt.clone(),
            terms: StoredTerms {
                timer: round.terms.timer,
                operations: round.terms.operations,
                hints: round.terms.hints,
            },
            started_at: round.started_at,
            cut_short: round.cut_short,
            language: play.language.clone(),
            attempts: has_moved.then_some(attempt).into_iter().collect(),
        }
    }

    pub fn into_play(mut self) -> DailyPlay {
        let daily = Daily { dealt: self.dealt, operations: self.terms.operations, hints: self.terms.hints };
        let mut play = daily.open(Day(self.number), self.started_at, self.started_at + self.terms.timer);
        play.hand.attempt = self.attempts.pop().map(|own| own.attempt).unwrap_or_default();
        (play.hand.round.solvers, play.hand.round.quitters) = play.hand.attempt.counts();
        play.hand.round.cut_short = self.cut_short;
        play.language = self.language;
        play
    }
}

pub async fn decode(store: &Store, server: ServerId, day: Day, state: &str) -> Result<Option<Daily>> {
    damage::Row::Daily(server, day).unless_damaged(store, serde_json::from_str(state)).await
}

pub async fn load(store: &Store, server: ServerId, day: Day) -> Result<Option<Daily>> {
    let query = sql!("SELECT state AS value FROM dailies WHERE server_id = $1 AND day = $2", server, day);
    let Some(Single::<String> { value }) = store.row(query).await? else { return Ok(None) };
    decode(store, server, day, &value).await
}

pub fn save(server: ServerId, day: Day, daily: &Daily) -> Statement {
    sql!("INSERT INTO dailies (server_id, day, state) VALUES ($1, $2, $3)", server, day, json::encode(daily))
}

/// Returns the server's streak as of the latest of `days` on which somebody solved the daily. Returns 0 if nobody
/// solved it on any of those days.
pub async fn streak(store: &Store, server: ServerId, days: RangeInclusive<Day>) -> Result<i64> {
    let query = sql!(
        "SELECT streak AS value FROM dailies WHERE server_id = $1 AND day BETWEEN $2 AND $3 AND streak > 0
         ORDER BY day DESC LIMIT 1",
        server,
        *days.start(),
        *days.end()
    );
    Ok(store.row(query).await?.map_or(0, |Single { value }| value))
}

pub fn set_streak(server: ServerId, day: Day, streak: i64) -> Statement {
    sql!("UPDATE dailies SET streak = $3 WHERE server_id = $1 AND day = $2", server, day, streak)
}

/// Returns the day and the solving time of the player's latest solved daily that is still stored.
pub async fn latest_time(store: &Store, server: ServerId, player: PlayerId) -> Result<Option<(Day, Millis)>> {
    #[derive(Deserialize)]
    struct Row {
        day: Day,
        millis: Millis,
    }
    let query = sql!(
        "SELECT day, millis FROM daily_plays WHERE server_id = $1 AND player_id = $2 AND millis IS NOT NULL
         ORDER BY day DESC LIMIT 1",
        server,
        player
    );
    Ok(store.row(query).await?.map(|Row { day, millis }| (day, millis)))
}

/// Returns the statements that void a player's time on a daily. If nobody else solved that daily, the server's streak
/// loses the day too.
pub fn void_time(server: ServerId, player: PlayerId, day: Day) -> [Statement; 2] {
    [
        "UPDATE daily_plays SET millis = NULL WHERE server_id = $1 AND player_id = $2 AND day = $3",
        "UPDATE dailies SET streak = 0 WHERE server_id = $1 AND day = $3 AND NOT EXISTS (
             SELECT 1 FROM daily_plays WHERE server_id = $1 AND day = $3 AND millis IS NOT NULL AND player_id <> $2)",
    ]
    .map(|text| sql!(text, server, player, day))
}

pub async fn play(store: &Store, server: ServerId, day: Day, player: PlayerId) -> Result<Option<DailyPlay>> {
    let query = sql!(
        "SELECT state AS value FROM daily_plays WHERE server_id = $1 AND player_id = $2 AND day = $3",
        server,
        player,
        day
    );
    let Some(Single::<String> { value }) = store.row(query).await? else { return Ok(None) };
    let play = serde_json::from_str(&value).map(StoredPlay::into_play);
    damage::Row::DailyPlay(server, player, day).unless_damaged(store, play).await
}

pub fn save_play(server: ServerId, player: &Player, play: &DailyPlay) -> Statement {
    sql!(
        "INSERT INTO daily_plays (server_id, player_id, day, millis, state) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (server_id, player_id, day) DO UPDATE SET millis = $4, state = $5",
        server,
        player.id,
        play.day(),
        play.time(),
        json::encode(&StoredPlay::new(player, play))
    )
}
