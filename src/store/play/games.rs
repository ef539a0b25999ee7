//! Live games and their seats.

use serde::Deserialize;

use crate::{
    audience::LiveGame,
    game::{GameId, Place, PlayerId, Seat, Seats, ServerId},
    store::{
        PlaceRow, Result, Statement, Store,
        database::{damage, json},
        venue,
    },
};

pub async fn decode(store: &Store, id: GameId, state: &str) -> Result<Option<LiveGame>> {
    damage::Row::Game(id).unless_damaged(store, serde_json::from_str(state)).await
}

pub async fn decode_seat(store: &Store, game: GameId, player: PlayerId, state: &str) -> Result<Option<Seat>> {
    damage::Row::Seat(game, player).unless_damaged(store, serde_json::from_str(state)).await
}

pub async fn seats(store: &Store, game: GameId) -> Result<Seats> {
    #[derive(Deserialize)]
    struct Row {
        player_id: PlayerId,
        state: String,
    }
    let mut seats = Vec::new();
    for row in store.rows::<Row>(sql!("SELECT player_id, state FROM seats WHERE game_id = $1", game)).await? {
        seats.extend(decode_seat(store, game, row.player_id, &row.state).await?);
    }
    Ok(seats.into_iter().collect())
}

/// Returns the statements that save a game, which was `stored` before, and the given seats. If the game is over, they
/// delete it and all its seats.
pub fn save<'a>(
    live: &LiveGame,
    stored: Option<&LiveGame>,
    seats: impl IntoIterator<Item = &'a Seat>,
) -> Vec<Statement> {
    let (game, place) = (&live.game, live.audience.place);
    let Some(due) = game.next_job_at() else { return delete(game.id) };
    let row = (stored != Some(live)).then(|| {
        sql!(
            "INSERT INTO games (game_id, server_id, venue, channel_id, hand, ranked, due_at, shape, state)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (game_id) DO UPDATE SET venue = $3, hand = $5, due_at = $7, state = $9",
            game.id,
            place.server(),
            venue(place),
            place.channel(),
            game.round().map(|round| round.dealt.puzzle.hand().to_string()),
            game.mode.scoring.is_ranked(),
            due,
            json::SHAPE,
            json::encode(live),
        )
    });
    let seats = Statement::insert(
        "INSERT INTO seats (game_id, player_id, server_id, state) VALUES {rows}
         ON CONFLICT (game_id, player_id) DO UPDATE SET state = excluded.state",
        seats.into_iter().map(|seat| row![game.id, seat.player.id, place.server(), json::encode(seat)]),
    );
    row.into_iter().chain(seats).collect()
}

fn delete(game: GameId) -> Vec<Statement> {
    vec![
        sql!("DELETE FROM games WHERE game_id = $1", game),
        sql!("DELETE FROM seats WHERE game_id = $1", game),
    ]
}

pub async fn places_in(store: &Store, server: ServerId) -> Result<Vec<Place>> {
    let query = sql!("SELECT server_id, venue, channel_id FROM games WHERE server_id = $1", server);
    Ok(store.rows(query).await?.iter().map(PlaceRow::place).collect())
}

/// The places of the games in which a player has a seat, in any server.
pub async fn places_of(store: &Store, player: PlayerId) -> Result<Vec<Place>> {
    let query = sql!(
        "SELECT games.server_id, venue, channel_id FROM seats JOIN games USING (game_id) WHERE player_id = $1",
        player
    );
    Ok(store.rows(query).await?.iter().map(PlaceRow::place).collect())
}
