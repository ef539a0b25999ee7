//! Reads a channel's messages back from Discord, to find answers whose events were lost or late.

use std::collections::HashMap;

use futures_util::future::join_all;
use serenity::all::{ActionRowComponent, ButtonKind, Message};

use super::typed;
use crate::{
    discord::{
        App,
        button::{Action, Button},
        names,
        outbound::{Failure, HISTORY_PAGE},
        snowflake,
    },
    game::{HandId, MessageId, Place, Round},
    puzzle::Verdict,
    service::runtime::front_end::History,
};

pub async fn read(
    app: &App,
    place: Place,
    round: &Round,
    after: Option<MessageId>,
) -> Result<History, Failure> {
    let page =
        app.rest.history(place.channel(), after.unwrap_or(snowflake::before(round.started_at))).await?;
    let is_full = page.len() >= HISTORY_PAGE;
    let page: Vec<Message> = page
        .into_iter()
        .filter_map(|message| message.inspect_err(|cause| app.metrics.unreadable("history", cause)).ok())
        .collect();
    let mut typed: Vec<_> =
        page.iter().filter_map(typed::read).filter(|typed| typed::concerns_a_game(&typed.text)).collect();
    typed.sort_by_key(|typed| typed.timestamp);

    // Discord's history has no nicknames, and each look-up costs a request. So nicknames are looked up only for players
    // with an answer that is not saved yet.
    let answers = typed.iter().filter(|typed| {
        !app.service.cache.is_handled(place, typed.timestamp) && round.judge(&typed.text) != Verdict::Chat
    });
    let players: HashMap<_, _> = answers.map(|typed| (typed.player.id, &typed.player)).collect();
    let named = join_all(players.into_values().map(|player| names::in_place(app, place, player))).await;
    let named: HashMap<_, _> = named.into_iter().map(|player| (player.id, player)).collect();
    for typed in &mut typed {
        typed.player = named.get(&typed.player.id).unwrap_or(&typed.player).clone();
    }

    let timestamp = |message: &Message| snowflake::timestamp(message.id.into());
    let cards = page.iter().filter(|message| shows(app, message, round)).map(timestamp).min();
    Ok(History { cards, typed, more_after: page.iter().map(timestamp).max().filter(|_| is_full) })
}

/// Returns true if the message is the bot's own and has the round's Answer button.
fn shows(app: &App, message: &Message, round: &Round) -> bool {
    let is_own = app.membership.own_id(app) == message.author.id.into()
        || message.application_id == Some(app.rest.application);
    let wanted = Some(Button::Play(HandId::Round(round.number), Action::Answer));
    is_own && message.components.iter().flat_map(|row| &row.components).any(|component| {
        let ActionRowComponent::Button(button) = component else { return false };
        matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if Button::from_id(custom_id) == wanted)
    })
}
