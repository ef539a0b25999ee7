//! Sends a place's waiting mail, in order and once each.

use std::sync::Arc;

use tracing::warn;

use super::{
    deadlines,
    front_end::{FaultKind, FrontEnd, JobError},
};
use crate::{
    audience::{Announcement, Destination, LiveGame, Outgoing},
    game::{DAY, MINUTE, Place, Scene},
    service::{Error, Opening, Service, Shown},
    store::runtime::outbox,
};

pub async fn deliver(front_end: &Arc<impl FrontEnd>, place: Place, tries: u32) -> Result<(), JobError> {
    let service = front_end.service();
    for mail in service.traffic.paced(outbox::waiting(&service.store, place)).await.map_err(Error::from)? {
        // Mail that was damaged may have held the cards.
        let Some(mail) = mail else {
            service.show_again(place).await?;
            continue;
        };
        match send(front_end, place, &mail, tries).await {
            Err(JobError::FrontEnd(fault))
                if fault.kind == FaultKind::PlaceLost && mail.announcement.is_new_message() =>
            {
                warn!("ending the game in channel {}: {fault}", place.channel());
                return Ok(service.place_lost(place).await?);
            }
            // Mail that can never be sent must not hold up the rest.
            Err(JobError::FrontEnd(fault)) if !fault.may_pass() || service.now() > mail.created_at + DAY => {
                warn!("dropping a message for channel {}: {fault}", place.channel());
                if let Some(opening) = opening(&mail) {
                    service.not_shown(place, opening.scene(), false).await?;
                }
            }
            sent => sent?,
        }
        outbox::remove(&service.store, mail.nonce).await.map_err(Error::from)?;
    }
    Ok(())
}

fn opening(mail: &Outgoing) -> Option<Opening> {
    match &mail.announcement {
        Announcement::Deal(deal, _) => Some(Opening::Deal(deal.clone())),
        Announcement::Lobby(lobby, _) => Some(Opening::Lobby(lobby.clone())),
        _ => None,
    }
}

async fn send(
    front_end: &Arc<impl FrontEnd>,
    place: Place,
    mail: &Outgoing,
    tries: u32,
) -> Result<(), JobError> {
    let (service, Some(opening)) = (front_end.service(), opening(mail)) else {
        return Ok(front_end.send(place, mail).await.map(drop)?);
    };
    // It may have been posted so long ago that its nonce is forgotten.
    if service.now() > mail.created_at + MINUTE
        && let Some(live) = awaiting(service, place, opening.scene()).await?
        && let Some(round) = live.game.round()
    {
        deadlines::read_back_or_give_up(front_end, &live, round, tries).await?;
    }
    if let Some(live) = awaiting(service, place, opening.scene()).await?
        && let Some(message) = front_end.send(place, mail).await?
    {
        // A token edits only the message that answered its interaction.
        let via = Destination::Channel(place.channel());
        service.shown(&live.audience, &opening, &Shown { message, via, only_to: None }).await?;
    }
    Ok(())
}

/// The game, if it still waits for this scene to show.
async fn awaiting(service: &Service, place: Place, scene: Scene) -> Result<Option<LiveGame>, Error> {
    let waits = |live: &LiveGame| live.game.scene() == Some(scene) && live.audience.message.is_none();
    Ok(service.look(place).await?.filter(waits))
}
