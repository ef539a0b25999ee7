//! Loads what most actions need in one query: the server's row, the game, the player's seat and the ticket.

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

/// The owner of the data that a change touches. Each owner has a row in `servers`, whose revision number detects
/// concurrent changes.
#[derive(Clone, Copy, Debug)]
pub enum Owner {
    Server(ServerId),
    /// The server of this place, and the game that is played there.
    Place(Place),
    /// The data that belongs to a player and to no server, such as their practice.
    Player(PlayerId),
}

/// What a change needs to read.
#[derive(Clone, Debug)]
pub struct Wanted {
    pub owner: Owner,
    /// If set, this player's seat in the game is loaded.
    pub player: Option<PlayerId>,
    /// If set, the query checks whether this ticket is taken.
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

impl Owner {
    /// Returns the key of the owner's row in `servers`. Keys cannot collide, because Discord never gives a user the id
    /// of a server or of a channel.
    pub fn key(self) -> ServerId {
        match self {
            Self::Server(server) => server,
            Self::Place(place) => place.server(),
            Self::Player(player) => ServerId(player.0),
        }
    }

    pub fn place(self) -> Option<Place> {
        match self {
            Self::Place(place) => Some(place),
            Self::Server(_) | Self::Player(_) => None,
        }
    }
}

impl From<Owner> for Wanted {
    fn from(owner: Owner) -> Self {
        Self { owner, player: None, ticket: None }
    }
}

impl From<ServerId> for Wanted {
    fn from(server: ServerId) -> Self {
        Owner::Server(server).into()
    }
}

impl From<Place> for Wanted {
    fn from(place: Place) -> Self {
        Owner::Place(place).into()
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
        wanted.owner.key(),
        // Missing values are bound as 0 or an empty string. With nulls, Postgres would find a custom plan cheaper than
        // the prepared one, and would plan the query again every time.
        wanted.owner.place().map_or(0, |place| place.channel().0),
        wanted.owner.place().map(venue).unwrap_or_default(),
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
    let server = row.server.decode(store, wanted.owner.key()).await?;
    Ok(Situation { server, live, seats: seat.into_iter().collect(), ticket_is_taken: row.ticket.is_some() })
}
