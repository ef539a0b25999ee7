//! A channel's messages, read back.

use serde::Deserialize;
use serenity::all::{ActionRowComponent, ButtonKind, Message};

use super::typed;
use crate::{
    discord::{
        App,
        button::Button,
        outbound::rest::{Failure, HISTORY_PAGE, message_id},
        snowflake,
    },
    game::{MessageId, Place, Round},
    service::background::History,
};

pub async fn read(
    app: &App,
    place: Place,
    round: &Round,
    after: Option<MessageId>,
) -> Result<History, Failure> {
    let page =
        app.rest.history(place.channel(), after.unwrap_or(snowflake::before(round.started_at))).await?;
    let messages: Vec<_> = page.iter().filter_map(|message| Message::deserialize(message).ok()).collect();
    let mut typed: Vec<_> = messages.iter().filter_map(typed::read_message).collect();
    typed.sort_by_key(|typed| typed.stamp);
    let cards = messages.iter().filter(|message| shows(app, message, round));
    let last = page.iter().filter_map(message_id).max().filter(|_| page.len() >= HISTORY_PAGE);
    Ok(History {
        cards: cards.map(|message| snowflake::stamp(message.id.into())).min(),
        typed,
        more_after: last.map(|last| snowflake::stamp(last.0)),
    })
}

fn shows(app: &App, message: &Message, round: &Round) -> bool {
    let own = message.author.id.get() == app.rest.application.get()
        || message.application_id == Some(app.rest.application);
    let wanted = Button::Answer(round.number).id();
    own && message.components.iter().flat_map(|row| &row.components).any(|component| {
        matches!(component, ActionRowComponent::Button(button)
            if matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if *custom_id == wanted))
    })
}
