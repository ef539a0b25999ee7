//! Posts a channel's waiting notices, in order and once each.

use tracing::warn;

use super::{App, button::Button, jobs::Setback, post::Post};
use crate::{
    game::{DAY, Notice, Place},
    store::outbox::Mail,
    text::Language,
};

pub async fn deliver(app: &App, place: Place) -> Result<(), Setback> {
    for mail in app.jobs.paced(app.service.mail(place)).await? {
        let is_edit = matches!(mail.notice, Notice::Retire(..) | Notice::Lapsed(..));
        match send(app, place, &mail).await {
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
                    app.service.unshown(place, deal.number).await?;
                }
            }
            sent => sent?,
        }
        app.service.delivered(mail.nonce).await?;
    }
    Ok(())
}

async fn send(app: &App, place: Place, mail: &Mail) -> Result<(), Setback> {
    let language = Language::of(mail.language.as_deref());
    let post = async |post: Post| app.rest.post(place.channel, &post, mail.nonce, None).await;
    let edit = async |message, post: Post| app.rest.edit(place.channel, message, &post).await;
    match &mail.notice {
        Notice::Deal(deal) => {
            let game = app.service.look(place).await?;
            if game
                .as_ref()
                .and_then(|game| game.round())
                .is_some_and(|round| round.number == deal.number && round.message.is_none())
            {
                let message = post(Post::deal(app, place, language, deal).await).await?;
                app.service.deal_shown(place, deal, mail.language.clone(), message).await?;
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
