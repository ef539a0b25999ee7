//! Stores sprints, each under the place where it was started. A ranked sprint keeps its score after its hands have
//! expired.

use serde::Deserialize;

use crate::{
    audience::LiveSprint,
    game::{DAY, GameId, Millis, Player, PlayerId, ServerId, SprintHands},
    store::{
        Result, Single, Statement, Store,
        database::{damage, json},
        venue,
    },
};

/// A sprint's hands are kept for this long after its start, so that others can play it as a challenge.
const KEEP_HANDS: Millis = 7 * DAY;

/// Loads the server's sprints that match the SQL condition `filter`, in which `ids` are bound as `$2` and `$3`.
async fn find(store: &Store, server: ServerId, filter: &str, ids: [i64; 2]) -> Result<Vec<LiveSprint>> {
    #[derive(Deserialize)]
    struct Row {
        sprint_id: GameId,
        state: String,
    }
    let text = format!(
        "SELECT sprint_id, state FROM sprints WHERE server_id = $1 AND state IS NOT NULL AND {filter}"
    );
    let mut found = Vec::new();
    for Row { sprint_id, state } in store.rows(sql!(text, server, ids[0], ids[1])).await? {
        let row = damage::Row::Sprint(server, sprint_id);
        found.extend(row.unless_damaged(store, serde_json::from_str(&state)).await?);
    }
    Ok(found)
}

pub async fn load(store: &Store, server: ServerId, id: GameId) -> Result<Option<LiveSprint>> {
    Ok(find(store, server, "sprint_id IN ($2, $3)", [id.0; 2]).await?.pop())
}

/// Returns the player's sprint on `challenge` if they have finished one. Otherwise returns the sprint that they have
/// running, if any.
pub async fn of_player(
    store: &Store,
    server: ServerId,
    player: PlayerId,
    challenge: Option<GameId>,
) -> Result<Option<LiveSprint>> {
    let filter =
        "player_id = $2 AND (due_at IS NOT NULL OR $3 IN (sprint_id, challenge_id)) ORDER BY due_at IS NULL";
    Ok(find(store, server, filter, [player.0, challenge.map_or(0, i64::from)]).await?.pop())
}

pub fn save(live @ LiveSprint { sprint, place, .. }: &LiveSprint) -> Statement {
    sql!(
        "INSERT INTO sprints
             (server_id, sprint_id, player_id, name, venue, channel_id, challenge_id, ranked, score, hand, due_at, expires_at, state,
              lowest, highest)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
         ON CONFLICT (server_id, sprint_id) DO UPDATE SET score = $9, hand = $10, due_at = $11, state = $13",
        place.server(),
        sprint.id,
        sprint.player.id,
        sprint.player.name.as_str(),
        venue(*place),
        place.channel(),
        sprint.challenge,
        sprint.is_ranked,
        sprint.score(),
        sprint.puzzle().map(|puzzle| puzzle.hand().to_string()),
        sprint.due(),
        sprint.started_at + KEEP_HANDS,
        json::encode(live),
        sprint.hands.range.0,
        sprint.hands.range.1
    )
}

/// Returns the player and the score of every finished sprint on a challenge, including the sprint that set it.
pub async fn field(store: &Store, server: ServerId, challenge: GameId) -> Result<Vec<(Player, i64)>> {
    #[derive(Deserialize)]
    struct Row {
        player_id: PlayerId,
        name: String,
        score: i64,
    }
    let query = sql!(
        "SELECT player_id, name, score FROM sprints WHERE server_id = $1 AND sprint_id = $2
         UNION ALL SELECT player_id, name, score FROM sprints WHERE server_id = $1 AND challenge_id = $2 AND due_at IS NULL",
        server,
        challenge
    );
    let run = |Row { player_id, name, score }| (Player { id: player_id, name }, score);
    Ok(store.rows(query).await?.into_iter().map(run).collect())
}

pub fn put_on_board(server: ServerId, player: &Player, score: i64) -> Statement {
    sql!(
        "INSERT INTO players (player_id, server_id, name, sprint) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, server_id) DO UPDATE SET name = $3,
             sprint = CASE WHEN players.sprint > $4 THEN players.sprint ELSE $4 END",
        player.id,
        server,
        player.name.as_str(),
        score
    )
}

#[derive(Clone, Copy, Deserialize)]
pub struct Ranked {
    pub sprint_id: GameId,
    pub score: i64,
}

/// A player's two best sprints on a server's board.
pub async fn best_two(store: &Store, server: ServerId, player: PlayerId) -> Result<Vec<Ranked>> {
    let query = sql!(
        "SELECT sprint_id, score FROM sprints WHERE player_id = $2 AND server_id = $1 AND ranked = 1 AND due_at IS NULL
             AND score > 0 ORDER BY score DESC, sprint_id LIMIT 2",
        server,
        player
    );
    store.rows(query).await
}

/// Returns the statements that void a player's best sprint, and put `next` on the board instead. If the voided score
/// was also their personal best, the best of their other stored sprints replaces it.
pub async fn void(
    store: &Store,
    server: ServerId,
    player: PlayerId,
    best: Ranked,
    next: Option<Ranked>,
) -> Result<Vec<Statement>> {
    let others = "SELECT MAX(score) AS value FROM sprints WHERE player_id = $1 AND sprint_id <> $2
         AND lowest = $3 AND highest = $4 AND challenge_id IS NULL AND due_at IS NULL";
    let (min, max) = SprintHands::STANDARD;
    let other: Option<Single<Option<i64>>> =
        store.row(sql!(others, player, best.sprint_id, min, max)).await?;
    Ok(vec![
        sql!("DELETE FROM sprints WHERE server_id = $1 AND sprint_id = $2", server, best.sprint_id),
        sql!(
            "UPDATE players SET sprint = $3 WHERE server_id = $1 AND player_id = $2",
            server,
            player,
            next.map(|next| next.score)
        ),
        sql!(
            "UPDATE sprint_bests SET score = $2 WHERE player_id = $1 AND score = $3 AND lowest = $4 AND highest = $5",
            player,
            other.and_then(|other| other.value).unwrap_or(0),
            best.score,
            min,
            max
        ),
    ])
}

/// Returns the server or chat in which a player started one of their sprints.
pub async fn server_of(store: &Store, player: PlayerId, id: GameId) -> Result<Option<ServerId>> {
    let query =
        sql!("SELECT server_id AS value FROM sprints WHERE player_id = $1 AND sprint_id = $2", player, id);
    Ok(store.row(query).await?.map(|Single { value }| value))
}
