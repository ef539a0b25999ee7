//! Live games.

use super::{Db, Result, from_json, to_json, to_place};
use crate::{
    game::{ChannelId, Game, Millis, Place, PlayerId, ServerId},
    puzzle::Hand,
};

pub async fn load(db: &mut Db, channel: ChannelId) -> Result<Option<Game>> {
    let row: Option<(String,)> = row!(db, "SELECT state FROM games WHERE channel_id = $1", channel.0)?;
    row.map(|(state,)| from_json(&state)).transpose()
}

/// Saves a game, or deletes one that is over.
pub async fn save(db: &mut Db, game: &Game) -> Result<()> {
    let Place { server, channel, direct } = game.place;
    let Some(due) = game.due() else {
        return run!(db, "DELETE FROM games WHERE channel_id = $1", channel.0).map(drop);
    };
    run!(
        db,
        "INSERT INTO games (channel_id, server_id, direct, hand, due_at, state, ranked)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (channel_id) DO UPDATE SET hand = $4, due_at = $5, state = $6",
        channel.0,
        server.0,
        i64::from(direct),
        game.round().map(|round| round.dealt.puzzle.hand().to_string()),
        due,
        to_json(game)?,
        i64::from(game.format.is_ranked()),
    )
    .map(drop)
}

pub async fn due(db: &mut Db, by: Millis) -> Result<Vec<(Place, Millis)>> {
    let rows: Vec<(i64, i64, i64, i64)> =
        rows!(db, "SELECT server_id, channel_id, direct, due_at FROM games WHERE due_at <= $1", by)?;
    Ok(rows
        .into_iter()
        .map(|(server, channel, direct, due)| (to_place(server, channel, direct), due))
        .collect())
}

pub async fn channels(db: &mut Db, server: ServerId) -> Result<Vec<ChannelId>> {
    let rows: Vec<(i64,)> = rows!(db, "SELECT channel_id FROM games WHERE server_id = $1", server.0)?;
    Ok(rows.into_iter().map(|(channel,)| ChannelId(channel)).collect())
}

/// The hands in play in a server, but for the one in `except`, and whether each is played for points.
pub async fn live_hands(
    db: &mut Db,
    server: ServerId,
    except: Option<ChannelId>,
) -> Result<Vec<(Hand, bool)>> {
    let rows: Vec<(String, i64)> = rows!(
        db,
        "SELECT hand, ranked FROM games WHERE server_id = $1 AND channel_id <> $2 AND hand IS NOT NULL",
        server.0,
        except.map_or(0, |channel| channel.0)
    )?;
    Ok(rows.into_iter().filter_map(|(hand, ranked)| Some((hand.parse().ok()?, ranked != 0))).collect())
}

/// The games that a player has touched, in any server.
pub async fn with_player(db: &mut Db, player: PlayerId) -> Result<Vec<Place>> {
    let rows: Vec<(i64, i64, i64)> = rows!(
        db,
        "SELECT server_id, channel_id, direct FROM games WHERE state LIKE $1",
        format!("%\"id\":{player},%")
    )?;
    Ok(rows.into_iter().map(|(server, channel, direct)| to_place(server, channel, direct)).collect())
}
