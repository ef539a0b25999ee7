//! Sends the announcements that wait in one of the outbox's queues, in order and once each.

use std::sync::Arc;

use tracing::warn;

use super::{
    deadlines,
    front_end::{FaultKind, FrontEnd, JobError},
};
use crate::{
    audience::{Announcement, Destination, LiveGame, Mailbox, Outgoing},
    game::{DAY, MINUTE, Place, Scene},
    service::{Error, Opening, Service, Shown},
    store::runtime::outbox,
};

pub async fn deliver(front_end: &Arc<impl FrontEnd>, mailbox: Mailbox, tries: u32) -> Result<(), JobError> {
    let service = front_end.service();
    let waiting =
        service.traffic.paced(outbox::waiting(&service.store, mailbox)).await.map_err(Error::from)?;
    for (position, outgoing) in waiting.iter().enumerate() {
        let Some(outgoing) = outgoing else {
            // The announcement was damaged. It may have held a round's cards, so post those again if needed.
            if let Mailbox::Place(place) = mailbox {
                service.show_again(place).await?;
            }
            continue;
        };
        let sent = match (mailbox, opening(outgoing)) {
            _ if is_repeated(&outgoing.announcement, &waiting[position + 1..]) => Ok(()),
            (Mailbox::Place(place), Some(opening)) => {
                send_opening(front_end, place, outgoing, opening, tries).await
            }
            _ => front_end.send(mailbox, outgoing).await.map(drop),
        };
        match (sent, mailbox) {
            (Err(JobError::FrontEnd(fault)), Mailbox::Place(place))
                if fault.kind == FaultKind::PlaceLost && outgoing.announcement.is_new_message() =>
            {
                warn!("ending the game in {mailbox}: {fault}");
                return Ok(service.place_lost(place).await?);
            }
            // Drop an announcement that can never be sent or is over a day old, so that it does not block the rest.
            (Err(JobError::FrontEnd(fault)), _)
                if !fault.is_temporary() || service.now() > outgoing.created_at + DAY =>
            {
                warn!("dropping a message for {mailbox}: {fault}");
                if let (Mailbox::Place(place), Some(opening)) = (mailbox, opening(outgoing)) {
                    service.not_shown(place, opening.scene(), false).await?;
                }
            }
            (sent, _) => sent?,
        }
        outbox::remove(&service.store, outgoing.nonce).await.map_err(Error::from)?;
    }
    Ok(())
}

/// Returns true for an update of standings that a later one in the queue makes needless.
fn is_repeated(announcement: &Announcement, later: &[Option<Outgoing>]) -> bool {
    matches!(announcement, Announcement::Standings(..))
        && later.iter().flatten().any(|later| later.announcement == *announcement)
}

fn opening(outgoing: &Outgoing) -> Option<Opening> {
    match &outgoing.announcement {
        Announcement::Deal(deal, _) => Some(Opening::Deal(deal.clone())),
        Announcement::Lobby(lobby, _) => Some(Opening::Lobby(lobby.clone())),
        _ => None,
    }
}

/// Posts a hand or a lobby, unless its game has moved on or already shows it, and stores the new message's id.
async fn send_opening(
    front_end: &Arc<impl FrontEnd>,
    place: Place,
    outgoing: &Outgoing,
    opening: Opening,
    tries: u32,
) -> Result<(), JobError> {
    let service = front_end.service();
    // An earlier attempt may have posted the hand so long ago that Discord has forgotten its nonce. Look for that
    // message in the channel first, so that the hand is not posted twice.
    if service.now() > outgoing.created_at + MINUTE
        && let Some(live) = awaiting(service, place, opening.scene()).await?
        && let Some(round) = live.game.round()
    {
        deadlines::read_back_or_give_up(front_end, &live, round, tries).await?;
    }
    if let Some(live) = awaiting(service, place, opening.scene()).await?
        && let Some(message) = front_end.send(Mailbox::Place(place), outgoing).await?
    {
        // Later edits go through the channel, because a token edits only the message that answered its interaction.
        let via = Destination::Channel(place.channel());
        service.shown(&live.audience, &opening, &Shown { message, via, only_to: None }).await?;
    }
    Ok(())
}

/// Returns the place's game, if `scene` is its current scene and no message shows that scene yet.
async fn awaiting(service: &Service, place: Place, scene: Scene) -> Result<Option<LiveGame>, Error> {
    let waits = |live: &LiveGame| live.game.scene() == Some(scene) && live.audience.message.is_none();
    Ok(service.load_game(place).await?.filter(waits))
}
