//! A channel's messages, read back.

use std::collections::HashMap;

use futures_util::future::join_all;
use serde::Deserialize;
use serde_json::Value;

use super::{names, typed};
use crate::{
    discord::{
        App,
        button::Button,
        outbound::{Failure, HISTORY_PAGE, message_id},
        snowflake, wire,
    },
    game::{MessageId, Place, Round},
    puzzle::Verdict,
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
    let read = |message| wire::Message::deserialize(message).and_then(typed::read);
    let read = page
        .iter()
        .map(|message| read(message).inspect_err(|error| app.metrics.unreadable("history", error)));
    let mut typed: Vec<_> = read.flatten().flatten().filter(typed::concerns_a_game).collect();
    typed.sort_by_key(|typed| typed.stamp);

    // Discord's history leaves nicknames out, and asking for one costs a request.
    let answers = typed.iter().filter(|typed| {
        !app.service.watch.is_saved(place, typed.stamp) && round.judge(&typed.text) != Verdict::Chat
    });
    let players: HashMap<_, _> = answers.map(|typed| (typed.player.id, &typed.player)).collect();
    let named = join_all(players.into_values().map(|player| names::in_place(app, place, player))).await;
    let named: HashMap<_, _> = named.into_iter().map(|player| (player.id, player)).collect();
    for typed in &mut typed {
        typed.player = named.get(&typed.player.id).unwrap_or(&typed.player).clone();
    }

    let cards = page.iter().filter(|message| shows(app, message, round)).filter_map(message_id).min();
    let last = page.iter().filter_map(message_id).max().filter(|_| page.len() >= HISTORY_PAGE);
    let stamp = |MessageId(id)| snowflake::stamp(id);
    Ok(History { cards: cards.map(stamp), typed, more_after: last.map(stamp) })
}

fn shows(app: &App, message: &Value, round: &Round) -> bool {
    let (own, application) = (app.membership.own_id(app).to_string(), app.rest.application.to_string());
    let wanted = Button::Answer(round.number).id();
    let rows = message["components"].as_array().into_iter().flatten();
    (message["author"]["id"] == own || message["application_id"] == application)
        && rows
            .filter_map(|row| row["components"].as_array())
            .flatten()
            .any(|button| button["custom_id"] == wanted)
}
