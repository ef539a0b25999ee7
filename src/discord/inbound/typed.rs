//! Answers typed in a channel.

use std::sync::Arc;

use serenity::all::{Message, MessageUpdateEvent, Timestamp, User};

use super::request;
use crate::{
    discord::{
        App,
        outbound::{Post, verdict},
        snowflake,
    },
    game::{Place, SECOND, Stamp},
    puzzle::{Verdict, could_be_answer},
    service::{Error, Typed},
    text::{Language, say},
};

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
    let at = edited.map_or(snowflake::stamp(id).at, |edited| {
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
    let pass = app.service.traffic.admit(place.server(), typed.player.id);
    // A flood loses its wrong answers, never a right one.
    if pass.is_none() && !matches!(watch.judge(place, &typed.text), Verdict::Right(_)) {
        return app.metrics.verdict("dropped");
    }
    let heard = app.service.hear(place, &typed, |heard| verdict::mark(app, typed.stamp, heard)).await;
    drop(pass);
    match heard {
        Ok(Some(heard)) if heard.is_news => verdict::explain(app, &typed, &heard),
        Err(error @ Error::Database(_)) => {
            app.metrics.database_failed(&error);
            if watch.judge(place, &typed.text) != Verdict::Chat
                && let Some((language, reads_back)) = watch.tell_of_outage(place)
            {
                let key = if reads_back { "trouble-typed" } else { "trouble-database" };
                verdict::reply(
                    app,
                    place.channel(),
                    typed.stamp,
                    Post::new(say!(Language::of(language.as_deref()), key)),
                );
            }
        }
        _ => {}
    }
}
