//! Posts a channel's waiting notices, in order and once each.

use std::sync::Arc;

use tracing::warn;

use super::{App, button::Button, jobs::Setback, post::Post, timekeeper};
use crate::{
    game::{DAY, Deal, Game, MINUTE, Notice, Place, Round, Stamp},
    store::outbox::Mail,
    text::Language,
};

pub async fn deliver(app: &Arc<App>, place: Place, tries: u32) -> Result<(), Setback> {
    for mail in app.service.mail(place).await? {
        let is_edit = matches!(mail.notice, Notice::Retire(..) | Notice::Lapsed(..));
        match send(app, place, &mail, tries).await {
            Err(Setback::Discord(failure)) if failure.shuts_channel() && !is_edit => {
                warn!("ending the game in channel {}: {failure}", place.channel);
                return Ok(app.service.channel_lost(place).await?);
            }
            // One notice that can never be posted must not hold up the rest.
            Err(Setback::Discord(failure))
                if !failure.may_pass() || app.service.now() > mail.created_at + DAY =>
            {
                warn!("dropping a message for channel {}: {failure}", place.channel);
                if let Notice::Deal(deal) = &mail.notice {
                    app.service.unshown(place, deal.number, false).await?;
                }
            }
            sent => sent?,
        }
        app.service.delivered(mail.nonce).await?;
    }
    Ok(())
}

async fn send(app: &Arc<App>, place: Place, mail: &Mail, tries: u32) -> Result<(), Setback> {
    let language = Language::of(mail.language.as_deref());
    let post = async |post: Post| app.rest.post(place.channel, &post, mail.nonce, None).await;
    let edit = async |message, post: Post| app.rest.edit(place.channel, message, &post).await;
    match &mail.notice {
        Notice::Deal(deal) => {
            // It may have been posted so long ago that Discord has forgotten the nonce.
            if app.service.now() > mail.created_at + MINUTE
                && let Some(game) = unshown(app, place, deal).await?
                && let Some(round) = game.round()
            {
                timekeeper::catch_up(app, &game, round, tries).await?;
            }
            if unshown(app, place, deal).await?.is_some() {
                let message = post(Post::deal(app, place, language, deal).await).await?;
                app.service.deal_shown(place, deal, mail.language.clone(), Stamp::of(message.0)).await?;
            }
        }
        Notice::Report(report) => _ = post(Post::report(language, report)).await?,
        Notice::Daily { day, yesterday } => {
            post(Post::new(language.daily_announcement(*day, yesterday)).buttons(language, [Button::Daily]))
                .await?;
        }
        Notice::Retire(message, deal) => edit(*message, Post::new(language.deal(deal, None, true))).await?,
        Notice::Lapsed(message, players) => {
            edit(*message, Post::closed_challenge(language, "duel-lapsed", players)).await?
        }
    }
    Ok(())
}

/// The deal's game, while its round still waits for the cards.
async fn unshown(app: &App, place: Place, deal: &Deal) -> Result<Option<Game>, Setback> {
    let waits = |round: &Round| round.number == deal.number && round.message.is_none();
    Ok(app.service.look(place).await?.filter(|game| game.round().is_some_and(waits)))
}
