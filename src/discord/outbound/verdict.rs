//! The mark on a typed answer, and the reason for a mistake. Neither holds anything up.

use std::{sync::Arc, time::Duration};

use reqwest::Method;
use tracing::debug;

use super::Post;
use crate::{
    discord::{App, snowflake},
    game::{ChannelId, Judged, MessageId, Stamp},
    service::{Heard, Typed},
    text::{Language, say},
};

const TICK: &str = "%E2%9C%85";
const CROSS: &str = "%E2%9D%8C";
/// How long each may wait for the rate limits before it is stale.
const TICK_PATIENCE: Duration = Duration::from_secs(5);
const CROSS_PATIENCE: Duration = Duration::from_secs(2);
const REPLY_PATIENCE: Duration = Duration::from_secs(3);

/// Puts ✅ or ❌ on a message.
pub fn mark(app: &Arc<App>, stamp: Stamp, Heard { judged, audience, .. }: &Heard) {
    let (verdict, emoji, patience) = match judged {
        Judged::Right => ("right", TICK, TICK_PATIENCE),
        Judged::Wrong { nth: Some(_), .. } => ("wrong", CROSS, CROSS_PATIENCE),
        _ => return,
    };
    app.metrics.verdict(verdict);
    if !audience.abilities.marks() {
        return;
    }
    let (channel, message) = (audience.place.channel(), MessageId(stamp.id));
    app.spawn(|app| async move {
        let react = |method, emoji| app.rest.react(method, channel, message, emoji, patience);
        let mut marked = react(Method::PUT, emoji).await;
        // The message was edited, so it may have been wrong before.
        if emoji == TICK && stamp != snowflake::stamp(stamp.id) {
            marked = react(Method::DELETE, CROSS).await;
        }
        if let Err(failure) = marked {
            debug!("no reaction in channel {channel}: {failure}");
        }
    });
}

/// Gives the reason for a player's first mistake, or the reminder to answer in private.
pub fn explain(app: &Arc<App>, typed: &Typed, Heard { judged, target, audience, .. }: &Heard) {
    let language = Language::of(audience.language.as_deref());
    let text = match judged {
        Judged::Wrong { mistake, nth: Some(1) } => language.mistake(mistake, *target),
        Judged::Aloud { remind: true } => say!(language, "verdict-aloud"),
        _ => return,
    };
    // Without the history a reply is refused, so the name has to say whom it is for.
    let can_reply = audience.abilities.history;
    let mut post =
        Post::new(if can_reply { text } else { format!("**{}**: {text}", language.player(&typed.player)) });
    post.reply_to = can_reply.then_some(MessageId(typed.stamp.id));
    reply(app, audience.place.channel(), typed.stamp, post);
}

pub fn reply(app: &Arc<App>, channel: ChannelId, to: Stamp, post: Post) {
    app.spawn(|app| async move {
        if let Err(failure) = app.rest.post(channel, &post, to.id, Some(REPLY_PATIENCE)).await {
            debug!("no reply in channel {channel}: {failure}");
        }
    });
}
