//! The outbox holds the announcements that wait to be sent. Each place has its own queue, which is sent in order.

use serde::Deserialize;

use crate::{
    audience::{Mailbox, Outgoing, Style},
    game::{ChannelId, Millis, Place},
    store::{
        Commit, PlaceRow, Result, Statement, Store,
        database::{damage, json},
        settings::servers::Server,
        venue,
    },
};

/// Returns the values of the columns `venue` and `channel_id` for a queue. The queue for role changes has no channel,
/// so it uses the negative of its server's id.
fn columns(mailbox: Mailbox) -> (String, ChannelId) {
    let place = match mailbox {
        Mailbox::Place(place) => place,
        Mailbox::Roles(server) => Place::Channel(server, ChannelId(-server.0)),
    };
    (venue(place), place.channel())
}

/// Returns the queue that a row belongs to. This is the inverse of `columns`.
pub(super) fn mailbox(row: &PlaceRow) -> Mailbox {
    if row.channel_id.0 < 0 { Mailbox::Roles(row.server_id) } else { Mailbox::Place(row.place()) }
}

/// Returns the statements that add one transaction's announcements to the outbox. The server's new revision and each
/// announcement's position decide the order of sending.
pub fn push(server: &Server, outgoing: Vec<(Mailbox, Outgoing)>) -> Vec<Statement> {
    let rows = outgoing.into_iter().zip(1_i64..).map(|((mailbox, outgoing), position)| {
        let (venue, channel) = columns(mailbox);
        let notice = json::encode(&(outgoing.destination, outgoing.announcement));
        let (revision, at) = (server.revision + 1, outgoing.created_at);
        row![
            outgoing.nonce,
            server.id,
            venue,
            channel,
            revision,
            position,
            at,
            outgoing.style.language,
            outgoing.style.embeds,
            json::SHAPE,
            notice
        ]
    });
    Statement::insert(
        "INSERT INTO outbox (nonce, server_id, venue, channel_id, revision, position, created_at, language, embeds, shape, notice)
         VALUES {rows}",
        rows,
    )
}

/// Returns a queue's announcements in order. An entry is None if its row was damaged and has been set aside.
pub async fn waiting(store: &Store, mailbox: Mailbox) -> Result<Vec<Option<Outgoing>>> {
    #[derive(Deserialize)]
    struct Row {
        nonce: i64,
        created_at: Millis,
        language: Option<String>,
        embeds: i64,
        notice: String,
    }
    let (venue, channel) = columns(mailbox);
    let query = sql!(
        "SELECT nonce, created_at, language, embeds, notice FROM outbox WHERE channel_id = $1 AND venue = $2
         ORDER BY revision, position",
        channel,
        venue
    );
    let mut waiting = Vec::new();
    for Row { nonce, created_at, language, embeds, notice } in store.rows(query).await? {
        let notice =
            damage::Row::Outgoing(nonce).unless_damaged(store, serde_json::from_str(&notice)).await?;
        waiting.push(notice.map(|(destination, announcement)| Outgoing {
            nonce,
            created_at,
            style: Style { language, embeds: embeds != 0 },
            destination,
            announcement,
        }));
    }
    Ok(waiting)
}

pub async fn remove(store: &Store, nonce: i64) -> Result<()> {
    // As a commit, this can share a transaction with others on SQLite.
    let writes = vec![sql!("DELETE FROM outbox WHERE nonce = $1", nonce)];
    store.commit(Commit { checks: Vec::new(), writes }).await.map(drop)
}

pub async fn clear(store: &Store, place: Place) -> Result<()> {
    let clear =
        sql!("DELETE FROM outbox WHERE channel_id = $1 AND venue = $2", place.channel(), venue(place));
    store.run(clear).await.map(drop)
}
