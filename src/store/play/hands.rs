//! Loads the hands that a new deal must avoid and that the guard must protect: the hands in play, the dailies, and
//! recently dealt hands.

use serde::Deserialize;

use crate::{
    game::{ChannelId, Day, PlayerId, RECENT_HANDS, ServerId},
    puzzle::Hand,
    store::{
        Result, Single, Store,
        settings::servers::{self, Server},
        solo::dailies,
    },
};

#[derive(Deserialize)]
struct Row {
    source: Source,
    /// The channel of a game, or the day of a daily.
    at: i64,
    ranked: i64,
    text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    Game,
    Daily,
    Round,
}

pub struct InPlay {
    pub hand: Hand,
    pub ranked: bool,
    pub channel: ChannelId,
}

#[derive(Default)]
pub struct Hands {
    pub in_play: Vec<InPlay>,
    /// Both `dailies` and `recent` have the newest hand first.
    pub dailies: Vec<(Day, Hand)>,
    pub recent: Vec<Hand>,
}

impl Hands {
    pub fn all(self) -> Vec<Hand> {
        let (in_play, dailies) = (self.in_play.into_iter(), self.dailies.into_iter());
        in_play.map(|live| live.hand).chain(dailies.map(|(_, hand)| hand)).chain(self.recent).collect()
    }
}

/// Selects the hands in play in server `$1`, at most `$3` of its dailies from day `$2` on, and the latest `$5` hands of
/// channel `$4`.
const HANDS: &str = "
    SELECT 'game' AS source, channel_id AS at, ranked, hand AS text FROM games WHERE server_id = $1 AND hand IS NOT NULL
    UNION ALL SELECT 'daily', day, 1, state FROM (
        SELECT day, state FROM dailies WHERE server_id = $1 AND day >= $2 ORDER BY day DESC LIMIT $3) latest
    UNION ALL SELECT 'round', round, 1, hand FROM (
        SELECT round, hand FROM rounds WHERE channel_id = $4 ORDER BY round DESC LIMIT $5) latest";

/// Loads the hands that the guard protects: the server's hands in play, and its dailies from `day` on.
pub async fn guarded(store: &Store, server: ServerId, day: Day) -> Result<Hands> {
    let rows = store.rows(sql!(HANDS, server, day, RECENT_HANDS, 0_i64, 0_i64)).await?;
    decode(store, server, rows).await
}

/// Returns the servers where this player plays and that have either a running game or a daily from `day` on.
pub async fn servers_in_play(store: &Store, player: PlayerId, day: Day) -> Result<Vec<ServerId>> {
    let query = sql!(
        "SELECT server_id AS value FROM seats WHERE player_id = $1
         UNION SELECT server_id FROM players WHERE player_id = $1 AND server_id <> $3 AND (
             EXISTS (SELECT 1 FROM games WHERE games.server_id = players.server_id)
             OR EXISTS (SELECT 1 FROM dailies WHERE dailies.server_id = players.server_id AND day >= $2))",
        player,
        day,
        ServerId::EVERYONE
    );
    Ok(store.rows(query).await?.into_iter().map(|Single { value }| value).collect())
}

/// Loads the server, and the hands that a new deal in `channel` must avoid. If `channel` is None, loads the hands that
/// a new daily must avoid.
pub async fn before_deal(store: &Store, id: ServerId, channel: Option<ChannelId>) -> Result<(Server, Hands)> {
    #[derive(Deserialize)]
    struct Joined {
        #[serde(flatten)]
        server: servers::Row,
        #[serde(flatten)]
        hand: Option<Row>,
    }
    // A deal in a channel avoids only the latest daily, because no other can still be played.
    let (dailies, recent) = if channel.is_some() { (1, RECENT_HANDS) } else { (RECENT_HANDS, 0) };
    // The server's columns are returned only once, in an extra row that has no hand.
    let text = format!(
        "SELECT {}, source, at, ranked, text FROM ({HANDS} UNION ALL SELECT 'server', 0, 0, '') hands
         LEFT JOIN servers ON source = 'server' AND server_id = $1",
        servers::COLUMNS
    );
    let query = sql!(text, id, 0_i64, dailies, channel.map_or(0, i64::from), recent);
    let (mut server, mut rows) = (servers::Row::default(), Vec::new());
    for joined in store.rows::<Joined>(query).await? {
        match joined.hand {
            Some(row) => rows.push(row),
            None => server = joined.server,
        }
    }
    Ok((server.decode(store, id).await?, decode(store, id, rows).await?))
}

async fn decode(store: &Store, server: ServerId, mut rows: Vec<Row>) -> Result<Hands> {
    let mut hands = Hands::default();
    rows.sort_by_key(|row| -row.at);
    for Row { source, at, ranked, text } in rows {
        match source {
            Source::Game => hands.in_play.extend(text.parse().map(|hand| InPlay {
                hand,
                ranked: ranked != 0,
                channel: ChannelId(at),
            })),
            Source::Daily => {
                let daily = dailies::decode(store, server, Day(at), &text).await?;
                hands.dailies.extend(daily.map(|daily| (Day(at), daily.dealt.puzzle.hand().clone())));
            }
            Source::Round => hands.recent.extend(text.parse()),
        }
    }
    Ok(hands)
}
