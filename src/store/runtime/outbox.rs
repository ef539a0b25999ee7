//! Mail that waits to be sent, in order for each place.

use serde::Deserialize;

use crate::{
    audience::{Outgoing, Style},
    game::{Millis, Place},
    store::{
        Result, Statement, Store,
        database::{damage, json},
        settings::servers::Server,
        venue,
    },
};

/// Queues the mail of one change to `server`.
pub fn push(server: &Server, mail: Vec<(Place, Outgoing)>) -> Vec<Statement> {
    let rows = mail.into_iter().zip(1_i64..).map(|((place, mail), position)| {
        let notice = json::encode(&(mail.destination, mail.announcement));
        let (revision, at) = (server.revision + 1, mail.created_at);
        row![
            mail.nonce,
            server.id,
            venue(place),
            place.channel(),
            revision,
            position,
            at,
            mail.style.language,
            mail.style.embeds,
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

/// None stands for mail that was damaged.
pub async fn waiting(store: &Store, place: Place) -> Result<Vec<Option<Outgoing>>> {
    #[derive(Deserialize)]
    struct Row {
        nonce: i64,
        created_at: Millis,
        language: Option<String>,
        embeds: i64,
        notice: String,
    }
    let query = sql!(
        "SELECT nonce, created_at, language, embeds, notice FROM outbox WHERE channel_id = $1 AND venue = $2
         ORDER BY revision, position",
        place.channel(),
        venue(place)
    );
    let mut waiting = Vec::new();
    for Row { nonce, created_at, language, embeds, notice } in store.rows(query).await? {
        let notice = damage::Row::Outgoing(place.channel(), nonce)
            .unless_damaged(store, serde_json::from_str(&notice))
            .await?;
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
    store.run(sql!("DELETE FROM outbox WHERE nonce = $1", nonce)).await.map(drop)
}

pub async fn clear(store: &Store, place: Place) -> Result<()> {
    let clear =
        sql!("DELETE FROM outbox WHERE channel_id = $1 AND venue = $2", place.channel(), venue(place));
    store.run(clear).await.map(drop)
}
