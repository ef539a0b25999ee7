//! Loads what most actions need in one query: the server's row, the game, the player's seat and the ticket.

use serde::Deserialize;

use crate::{
    audience::LiveGame,
    game::{GameId, Place, PlayerId, Seat, Seats, ServerId},
    store::{
        Result, Store,
        play::games,
        runtime::revisions::Revision,
        settings::servers::{self, Server},
        venue,
    },
};

/// The owner of the data that a change touches. Each owner has a queue and a revision of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// A server as a whole. Only this owner may change its settings and its season, or take scores back.
    Server(ServerId),
    /// The game that is played at this place.
    Place(Place),
    /// A player's daily and sprints in a server.
    Member(ServerId, PlayerId),
    /// The data that belongs to a player and to no server, such as their practice.
    Player(PlayerId),
}

/// What a change needs to read.
#[derive(Clone, Debug, PartialEq)]
pub struct Wanted {
    pub owner: Owner,
    /// If set, this player's seat in the game is loaded.
    pub player: Option<PlayerId>,
    /// If set, the query checks whether this ticket is taken.
    pub ticket: Option<String>,
    /// Where a player asked for the change, if one did.
    pub asked_at: Option<Place>,
}

pub struct Situation {
    pub revision: Revision,
    pub server: Server,
    pub live: Option<LiveGame>,
    pub seats: Seats,
    pub ticket_is_taken: bool,
}

#[derive(Default, Deserialize)]
struct Row {
    #[serde(flatten)]
    server: servers::Row,
    owner_revision: Option<i64>,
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
            Self::Server(server) | Self::Member(server, _) => server,
            Self::Place(place) => place.server(),
            Self::Player(player) => ServerId(player.0),
        }
    }

    pub fn place(self) -> Option<Place> {
        match self {
            Self::Place(place) => Some(place),
            Self::Server(_) | Self::Member(..) | Self::Player(_) => None,
        }
    }

    fn revision_name(self) -> String {
        match self {
            Self::Server(server) => format!("server:{server}"),
            Self::Place(place) => format!("{}:{}", venue(place), place.channel()),
            Self::Member(server, player) => format!("member:{server}:{player}"),
            Self::Player(player) => format!("player:{player}"),
        }
    }
}

impl From<Owner> for Wanted {
    fn from(owner: Owner) -> Self {
        Self { owner, player: None, ticket: None, asked_at: None }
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
    let name = wanted.owner.revision_name();
    let query = sql!(
        format!(
            "SELECT {}, games.game_id, games.state AS game, seats.state AS seat, tickets.name AS ticket,
                 revisions.revision AS owner_revision
             FROM (SELECT CAST($1 AS BIGINT) AS id) wanted
             LEFT JOIN servers ON servers.server_id = wanted.id
             LEFT JOIN games ON games.channel_id = $2 AND games.venue = $3
             LEFT JOIN seats ON seats.game_id = games.game_id AND seats.player_id = $4
             LEFT JOIN tickets ON tickets.name = $5
             LEFT JOIN revisions ON revisions.name = $6",
            servers::COLUMNS
        ),
        wanted.owner.key(),
        // Missing values are bound as 0 or an empty string. With nulls, Postgres would find a custom plan cheaper than
        // the prepared one, and would plan the query again every time.
        wanted.owner.place().map_or(0, |place| place.channel().0),
        wanted.owner.place().map(venue).unwrap_or_default(),
        wanted.player.map_or(0, i64::from),
        wanted.ticket.clone().unwrap_or_default(),
        name.as_str()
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
    let revision = Revision { name, number: row.owner_revision.unwrap_or(0) };
    Ok(Situation {
        revision,
        server,
        live,
        seats: seat.into_iter().collect(),
        ticket_is_taken: row.ticket.is_some(),
    })
}

/// Loads what further moves on the same game need: the seats of `players`, and those of `tickets` that are taken.
pub async fn load_more(
    store: &Store,
    game: Option<GameId>,
    players: &[PlayerId],
    tickets: &[String],
) -> Result<(Vec<Seat>, Vec<String>)> {
    #[derive(Deserialize)]
    struct Row {
        player_id: Option<PlayerId>,
        text: String,
    }
    let query = sql!(
        "SELECT player_id, state AS text FROM seats WHERE game_id = $1 AND player_id IN ({list})
         UNION ALL SELECT NULL, name FROM tickets WHERE name IN ({list})",
        game
    );
    let (mut seats, mut taken) = (Vec::new(), Vec::new());
    for Row { player_id, text } in
        store.rows(query.with_list(players.to_vec()).with_list(tickets.to_vec())).await?
    {
        match game.zip(player_id) {
            Some((game, player)) => seats.extend(games::decode_seat(store, game, player, &text).await?),
            None => taken.push(text),
        }
    }
    Ok((seats, taken))
}
