//! Answers typed in a channel.

use std::{sync::Arc, time::Duration};

use serenity::{
    all::{Message, MessageUpdateEvent, Timestamp, User},
    http::LightMethod,
};
use tracing::debug;

use super::{App, post::Post, request};
use crate::{
    game::{Abilities, Game, Judged, MessageId, Place, SECOND, Stamp},
    puzzle::{Verdict, could_be_answer},
    service::{Error, Typed},
    text::{Language, say},
};

const TICK: &str = "%E2%9C%85";
const CROSS: &str = "%E2%9D%8C";
/// How long each may wait for the rate limits before it is stale.
const TICK_PATIENCE: Duration = Duration::from_secs(5);
const CROSS_PATIENCE: Duration = Duration::from_secs(2);
const REPLY_PATIENCE: Duration = Duration::from_secs(3);

/// Chat stops here, before any query.
fn read(
    id: i64,
    author: &User,
    nickname: Option<&str>,
    text: &str,
    edited: Option<Timestamp>,
) -> Option<Typed> {
    if author.bot || !could_be_answer(text) {
        return None;
    }
    let at = edited.map_or(Stamp::of(id).at, |edited| {
        edited.unix_timestamp() * SECOND + i64::from(edited.millisecond())
    });
    Some(Typed { player: request::player(author, nickname), stamp: Stamp { at, id }, text: text.to_owned() })
}

pub fn read_message(message: &Message) -> Option<Typed> {
    let nickname = message.member.as_ref().and_then(|member| member.nick.as_deref());
    read(message.id.into(), &message.author, nickname, &message.content, message.edited_timestamp)
        .filter(|_| message.webhook_id.is_none())
}

/// An update without a time of editing is only a pin or a link's preview.
pub fn read_edit(edit: &MessageUpdateEvent) -> Option<Typed> {
    let nickname = edit.member.as_ref().and_then(|member| member.as_ref()?.nick.as_deref());
    read(
        edit.id.into(),
        edit.author.as_ref()?,
        nickname,
        edit.content.as_ref()?,
        Some(edit.edited_timestamp?),
    )
}

pub async fn handle(app: &Arc<App>, place: Place, typed: Typed) {
    let watch = &app.service.watch;
    let pass = app.service.traffic.admit(place.server, typed.player.id);
    // A flood loses its wrong answers, never a right one.
    if pass.is_none() && !matches!(watch.judge(place, &typed.text), Verdict::Right(_)) {
        return app.metrics.verdict("dropped");
    }
    let heard =
        app.service.hear(place, &typed, |judged, can| mark(app, place, typed.stamp, judged, can)).await;
    drop(pass);
    match heard {
        Ok(Some((judged, game))) => explain(app, &game, &typed, &judged),
        Err(error @ Error::Database(_)) => {
            app.metrics.database_failed(&error);
            if watch.judge(place, &typed.text) != Verdict::Chat
                && let Some((language, reads_back)) = watch.tell_of_outage(place)
            {
                let key = if reads_back { "trouble-typed" } else { "trouble-database" };
                reply(app, place, typed.stamp, Post::new(say!(Language::of(language.as_deref()), key)));
            }
        }
        _ => {}
    }
}

/// Gives the reason for a player's first mistake, or a quiz's reminder. It falls to whoever saved the verdict.
pub fn explain(app: &Arc<App>, game: &Game, typed: &Typed, judged: &Judged) {
    let language = Language::of(game.language.as_deref());
    let text = match judged {
        Judged::Wrong { mistake, nth: Some(1) } => language.mistake(mistake, game.rules.target),
        Judged::Aloud { remind: true } => say!(language, "verdict-aloud"),
        _ => return,
    };
    // Without the history a reply is refused, so the name has to say whom it is for.
    let can_reply = game.abilities.history;
    let mut post =
        Post::new(if can_reply { text } else { format!("**{}**: {text}", language.player(&typed.player)) });
    post.reply_to = can_reply.then_some(MessageId(typed.stamp.id));
    reply(app, game.place, typed.stamp, post);
}

fn reply(app: &Arc<App>, place: Place, stamp: Stamp, post: Post) {
    let shared = Arc::clone(app);
    app.tasks.spawn(async move {
        if let Err(failure) = shared.rest.post(place.channel, &post, stamp.id, Some(REPLY_PATIENCE)).await {
            debug!("no reply in channel {}: {failure}", place.channel);
        }
    });
}

/// Puts ✅ or ❌ on a message, without holding anything up.
pub fn mark(app: &Arc<App>, place: Place, stamp: Stamp, judged: &Judged, can: Abilities) {
    let (verdict, emoji, patience) = match judged {
        Judged::Right => ("right", TICK, TICK_PATIENCE),
        Judged::Wrong { nth: Some(_), .. } => ("wrong", CROSS, CROSS_PATIENCE),
        _ => return,
    };
    app.metrics.verdict(verdict);
    if !can.marks() {
        return;
    }
    let (shared, message) = (Arc::clone(app), MessageId(stamp.id));
    app.tasks.spawn(async move {
        let react = |method, emoji| shared.rest.react(method, place.channel, message, emoji, patience);
        let mut marked = react(LightMethod::Put, emoji).await;
        if emoji == TICK && stamp != Stamp::of(stamp.id) {
            marked = react(LightMethod::Delete, CROSS).await;
        }
        if let Err(failure) = marked {
            debug!("no reaction in channel {}: {failure}", place.channel);
        }
    });
}
