//! All that most actions need to know, in one query.

use serde::Deserialize;

use crate::{
    audience::LiveGame,
    game::{GameId, Place, PlayerId, Seats, ServerId},
    store::{
        Result, Store,
        play::games,
        settings::servers::{self, Server},
        venue,
    },
};

/// What to read beside a server's row.
#[derive(Clone, Debug)]
pub struct Wanted {
    pub server: ServerId,
    /// The game at this place.
    pub place: Option<Place>,
    /// This player's seat in that game.
    pub player: Option<PlayerId>,
    pub ticket: Option<String>,
}

pub struct Situation {
    pub server: Server,
    pub live: Option<LiveGame>,
    pub seats: Seats,
    pub ticket_is_taken: bool,
}

#[derive(Default, Deserialize)]
struct Row {
    #[serde(flatten)]
    server: servers::Row,
    game_id: Option<GameId>,
    game: Option<String>,
    seat: Option<String>,
    ticket: Option<String>,
}

impl From<ServerId> for Wanted {
    fn from(server: ServerId) -> Self {
        Self { server, place: None, player: None, ticket: None }
    }
}

impl From<Place> for Wanted {
    fn from(place: Place) -> Self {
        Self { place: Some(place), ..place.server().into() }
    }
}

pub async fn load(store: &Store, wanted: &Wanted) -> Result<Situation> {
    let query = sql!(
        format!(
            "SELECT {}, games.game_id, games.state AS game, seats.state AS seat, tickets.name AS ticket
             FROM (SELECT CAST($1 AS BIGINT) AS id) wanted
             LEFT JOIN servers ON servers.server_id = wanted.id
             LEFT JOIN games ON games.channel_id = $2 AND games.venue = $3
             LEFT JOIN seats ON seats.game_id = games.game_id AND seats.player_id = $4
             LEFT JOIN tickets ON tickets.name = $5",
            servers::COLUMNS
        ),
        wanted.server,
        // With nulls, Postgres would find each plan cheaper than the prepared one, and make one every time.
        wanted.place.map_or(0, |place| place.channel().0),
        wanted.place.map(venue).unwrap_or_default(),
        wanted.player.map_or(0, i64::from),
        wanted.ticket.clone().unwrap_or_default()
    );
    let row: Row = store.row(query).await?.unwrap_or_default();
    let live = match row.game_id.zip(row.game) {
        Some((id, state)) => games::decode(store, id, &state).await?,
        None => None,
    };
    let seat = match (&live, wanted.player.zip(row.seat)) {
        (Some(live), Some((player, state))) => {
            games::decode_seat(store, live.game.id, player, &state).await?
        }
        _ => None,
    };
    let server = row.server.decode(store, wanted.server).await?;
    Ok(Situation { server, live, seats: seat.into_iter().collect(), ticket_is_taken: row.ticket.is_some() })
}
