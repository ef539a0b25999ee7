//! Moves a game on when it is due, after reading back whatever its channel may have said unheard.

use std::sync::Arc;

use serde::Deserialize;
use serenity::all::{ActionRowComponent, ButtonKind, Message};
use tracing::warn;

use super::{
    App,
    button::Button,
    jobs::Setback,
    rest::{Failure, HISTORY_PAGE, message_id},
    typed,
};
use crate::{
    game::{Game, MessageId, Need, Place, Round, Stamp},
    service::Wake,
};

/// If Discord keeps answering with errors, the round closes on what is known. If it does not answer, the round waits.
const HISTORY_TRIES: u32 = 12;
const HISTORY_PAGES: usize = 200;

pub async fn tend(app: &Arc<App>, place: Place, tries: u32) -> Result<(), Setback> {
    let service = &app.service;
    let as_of = service.now();
    let Some(game) = service.follow(place).await? else { return Ok(()) };
    let due = game.due().unwrap_or_default();
    if let Some(round) = game.round()
        && (!service.watch.is_complete(place) || (due <= as_of && game.need() == Need::History))
    {
        // Set first, so that an answer which is lost during the reading unsets it again.
        service.watch.set_complete(place, true);
        catch_up(app, &game, round, tries).await.inspect_err(|_| service.watch.set_complete(place, false))?;
    }
    if due <= as_of {
        service.advance(&game, as_of).await?;
    } else {
        service.wake(Wake::Game(place, due));
    }
    Ok(())
}

/// Finds a round's cards and answers in its channel. `tries` counts Discord's failures so far.
pub async fn catch_up(app: &Arc<App>, game: &Game, round: &Round, tries: u32) -> Result<(), Setback> {
    match read_back(app, game, round).await {
        Err(Setback::Discord(failure @ Failure::Status { .. }))
            if !failure.may_pass() || tries >= HISTORY_TRIES =>
        {
            warn!("could not read back channel {}: {failure}", game.place.channel);
            Ok(())
        }
        read => read,
    }
}

async fn read_back(app: &Arc<App>, game: &Game, round: &Round) -> Result<(), Setback> {
    let place = game.place;
    if !game.abilities.history {
        return Ok(());
    }
    let mut after = round.message.unwrap_or(MessageId::before(round.started_at));
    let mut shown = round.seen;
    for _ in 0..HISTORY_PAGES {
        let page = app.rest.history(place.channel, after).await?;
        let messages: Vec<_> = page.iter().filter_map(|message| Message::deserialize(message).ok()).collect();
        // The bot stopped between showing the cards and noting that it had.
        if let Some(deal) = messages
            .iter()
            .filter(|message| !shown && shows(app, message, round))
            .min_by_key(|message| message.id)
        {
            shown = app.service.shown(place, round.number, Stamp::of(deal.id.into())).await?;
        }
        let mut answers: Vec<_> = messages.iter().filter(|_| shown).filter_map(typed::read_message).collect();
        answers.sort_by_key(|typed| typed.stamp);
        if !answers.is_empty() {
            for (answer, judged) in app.service.catch_up(place, &answers).await? {
                typed::mark(app, place, answer.stamp, &judged, game.abilities);
                typed::explain(app, game, answer, &judged);
            }
        }
        after = page.iter().filter_map(message_id).max().unwrap_or(after);
        let last_moment = if round.seen { round.deadline } else { round.closes_at + round.terms.timer };
        if page.len() < HISTORY_PAGE || Stamp::of(after.0).at > last_moment {
            break;
        }
    }
    Ok(())
}

fn shows(app: &App, message: &Message, round: &Round) -> bool {
    let own =
        message.author.id.get() == app.application.get() || message.application_id == Some(app.application);
    let wanted = Button::Answer(round.number).id();
    own && message.components.iter().flat_map(|row| &row.components).any(|component| {
        matches!(component, ActionRowComponent::Button(button)
            if matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if *custom_id == wanted))
    })
}
