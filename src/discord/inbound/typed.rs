//! Answers typed in a channel.

use std::{pin::pin, sync::Arc};

use serenity::all::{Message, MessageType};
use tokio::time::sleep;

use super::typed_alone;
use crate::{
    discord::{
        App,
        button::Button,
        ids, names,
        outbound::{Post, verdict},
        snowflake,
    },
    game::{Place, Timestamp, Tip},
    puzzle::{Verdict, could_be_answer},
    service::{Error, Result, Typed, TypedVerdict},
    store,
    text::{Language, say},
};

/// Converts a message for the game. Returns `None` if no person typed it, as with a bot's message or the notice of a
/// new thread.
pub fn read(message: &Message) -> Option<Typed> {
    let is_typed = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
    if !is_typed || message.author.bot || message.webhook_id.is_some() {
        return None;
    }
    // A forwarded message has no text of its own, so the text of the original is used.
    let forwarded = message.message_snapshots.first().filter(|_| message.content.is_empty());
    let sent = snowflake::timestamp(message.id.into());
    Some(Typed {
        player: ids::player(
            &message.author,
            message.member.as_ref().and_then(|member| member.nick.as_deref()),
        ),
        sent_at: sent.at,
        timestamp: Timestamp { at: message.edited_timestamp.map_or(sent.at, snowflake::millis), ..sent },
        text: forwarded.map_or(&message.content, |forwarded| &forwarded.content).clone(),
        is_forward: forwarded.is_some(),
    })
}

/// Returns true if the message could be an answer or asks for a tip. This filters out chat before any query is made.
pub fn concerns_a_game(text: &str) -> bool {
    could_be_answer(text) || Tip::asked_for(text).is_some()
}

pub async fn handle(app: &Arc<App>, place: Place, typed: Typed) {
    if matches!(place, Place::Direct(_)) && !typed.is_forward && typed_alone::answer(app, place, &typed).await
    {
        return;
    }
    let cache = &app.service.cache;
    let pass = app.service.traffic.admit(place, typed.player.id);
    // Messages are dropped while too many are waiting, but a right answer is always let through.
    if pass.is_none() && !matches!(cache.judge(place, &typed.text), Verdict::Right(_)) {
        return app.metrics.verdict("dropped");
    }
    if !typed.is_forward
        && let Some(language) = cache.solves_previous_round(place, &typed.text, typed.timestamp.at)
    {
        // The hand in play must not count this as a mistake when the channel is read back.
        cache.mark_handled(place, typed.timestamp);
        let language = Language::of(language.as_deref());
        let post = Post::new(say!(language, "verdict-late-typed", name = language.player(&typed.player)));
        verdict::reply(app, place.channel(), typed.timestamp, &post).await;
        return;
    }
    let heard = hear(app, place, &typed).await;
    drop(pass);
    match heard {
        Ok(heard) => {
            if heard.as_ref().is_some_and(|heard| heard.is_new) {
                names::refresh(app, place, &typed.player).await;
            }
            if place.is_in_server() && heard.is_none_or(|heard| heard.judged.may_be_for_another_hand()) {
                point_to_daily(app, place, &typed).await;
            }
        }
        Err(error @ Error::Database(_)) => {
            app.metrics.database_failed(&error);
            tell_of_outage(app, place, &typed);
        }
        Err(_) => {}
    }
}

/// Judges a message and responds to it. If the database stalls meanwhile, the channel is told so at once.
async fn hear(app: &Arc<App>, place: Place, typed: &Typed) -> Result<Option<TypedVerdict>> {
    let mut heard = pin!(app.service.hear(place, typed, |heard| verdict::respond(app, typed, heard)));
    let stalled = async {
        sleep(store::STALL).await;
        app.service.store.stalled().await
    };
    tokio::select! {
        biased;
        heard = &mut heard => return heard,
        () = stalled => tell_of_outage(app, place, typed),
    }
    heard.await
}

/// Tells a round's players that the database is down, once in each round.
fn tell_of_outage(app: &Arc<App>, place: Place, &Typed { ref text, timestamp, .. }: &Typed) {
    if app.service.cache.judge(place, text) != Verdict::Chat
        && let Some((language, reads_back)) = app.service.cache.tell_of_outage(place)
    {
        let key = if reads_back { "trouble-typed" } else { "trouble-database" };
        let post = Post::new(say!(Language::of(language.as_deref()), key));
        // The message's own id may still become the nonce of a reply that explains a mistake.
        let once = Timestamp { id: timestamp.id + 2, ..timestamp };
        app.spawn(|app| async move { _ = verdict::reply(&app, place.channel(), once, &post).await });
    }
}

async fn point_to_daily(app: &App, place: Place, typed: &Typed) {
    let Some(_pass) = app.service.traffic.admit(place, typed.player.id) else { return };
    if let Ok(Some(language)) = app.service.solves_daily(place.server(), &typed.text).await {
        let language = Language::of(language.as_deref());
        let post = Post::new(say!(language, "daily-aloud", name = language.player(&typed.player)));
        // The message's own id may already be the nonce of a reply that explains a mistake, so this reply uses the next
        // id.
        let once = Timestamp { id: typed.timestamp.id + 1, ..typed.timestamp };
        verdict::reply(app, place.channel(), once, &post.buttons(language, [Button::Daily])).await;
    }
}
