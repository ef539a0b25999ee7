//! Advances a game when it is due. The channel's messages are read back first, in case the event for an answer was lost
//! or late.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;
use tracing::warn;

use super::front_end::{FaultKind, FrontEnd, JobError};
use crate::{
    audience::LiveGame,
    game::{Answers, MessageId, Place, Round, Scene},
    store::runtime::jobs::Job,
};

/// After this many failures to read the channel back, the round closes with the answers that are known. If the front
/// end gets no response at all, the round keeps waiting instead.
const TRIES: u32 = 12;
/// The time limit for reading back a decided round in which no answer is known to be missing. Such a read can only find
/// an answer whose event is late, which is not worth a long wait.
const PATIENCE_WHEN_DECIDED: Duration = Duration::from_secs(8);
const MOST_PAGES: usize = 200;

pub async fn advance_game(front_end: &Arc<impl FrontEnd>, place: Place, tries: u32) -> Result<(), JobError> {
    let service = front_end.service();
    let as_of = service.now();
    let Some(live) = service.follow(place).await? else { return Ok(()) };
    let (due, is_complete) = (live.game.due().unwrap_or_default(), service.cache.is_complete(place));
    // When answers are private, reading back can only find the cards' message and spoilers that the bot missed. The
    // read is skipped if neither can be missing.
    let is_known = |round: &&Round| round.seen && round.terms.answers == Answers::Private && is_complete;
    match live.game.round().filter(|round| !is_known(round)) {
        Some(round) if due <= as_of && is_complete && round.is_decided() => {
            let read = timeout(PATIENCE_WHEN_DECIDED, read_back(front_end, &live, round)).await;
            match read.unwrap_or(Ok(())) {
                Err(JobError::FrontEnd(fault)) => {
                    warn!("could not read back channel {}: {fault}", place.channel())
                }
                read => read?,
            }
        }
        Some(round) if due <= as_of || !is_complete => {
            // Mark the round complete before reading, so that an answer which is lost during the read clears the mark.
            service.cache.set_complete(place, true);
            read_back_or_give_up(front_end, &live, round, tries)
                .await
                .inspect_err(|_| service.cache.set_complete(place, false))?;
        }
        _ => {}
    }
    let is_called = live.game.next_job_at().is_some_and(|at| at <= as_of);
    let is_unseen_lobby = live.game.show_by.is_some() && matches!(live.game.scene(), Some(Scene::Lobby(_)));
    if due <= as_of {
        service.advance(&live, as_of).await?;
    } else if is_unseen_lobby && live.game.is_waiting(as_of) {
        // The reply that held the lobby was never sent. Post it now, or an invisible lobby would block the channel.
        service.show_again(place).await?;
    } else if is_unseen_lobby && is_called {
        service.not_shown(place, Scene::Lobby(live.game.id), false).await?;
    } else if is_called {
        service.recount(place).await?;
    } else {
        service.schedule(Job::AdvanceGame(place), live.game.next_job_at().unwrap_or(due));
    }
    Ok(())
}

/// Reads the channel back to find a round's cards and answers. `tries` is the number of failures so far. Gives up and
/// returns Ok if the failure is permanent, or after `TRIES` failures, unless the front end got no response at all.
pub async fn read_back_or_give_up(
    front_end: &Arc<impl FrontEnd>,
    live: &LiveGame,
    round: &Round,
    tries: u32,
) -> Result<(), JobError> {
    match read_back(front_end, live, round).await {
        Err(JobError::FrontEnd(fault))
            if fault.kind != FaultKind::NoAnswer && (!fault.is_temporary() || tries >= TRIES) =>
        {
            warn!("could not read back channel {}: {fault}", live.audience.place.channel());
            Ok(())
        }
        read => read,
    }
}

async fn read_back(
    front_end: &Arc<impl FrontEnd>,
    LiveGame { audience, .. }: &LiveGame,
    round: &Round,
) -> Result<(), JobError> {
    let place = audience.place;
    if !audience.abilities.history {
        return Ok(());
    }
    let last_moment = if round.seen { round.deadline } else { round.closes_at + round.terms.timer };
    let mut after = audience.message_id();
    for _ in 0..MOST_PAGES {
        let mut page = front_end.read_back(place, round, after).await?;
        page.typed.retain(|typed| !front_end.service().cache.is_handled(place, typed.timestamp));
        // The bot may have stopped after it posted the cards but before it stored their message's id.
        let cards = page.cards.filter(|_| !round.seen).map(|message| (Scene::Round(round.number), message));
        if cards.is_some() || !page.typed.is_empty() {
            let verdicts = front_end.service().catch_up(place, cards, &page.typed).await?;
            let news = page.typed.iter().zip(&verdicts).filter(|(_, heard)| heard.is_new);
            news.for_each(|(typed, heard)| front_end.respond(typed, heard));
        }
        match page.more_after {
            Some(last) if last.at <= last_moment => after = Some(MessageId(last.id)),
            _ => break,
        }
    }
    Ok(())
}
