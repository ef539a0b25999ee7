//! The first thing that the bot says: on joining a server, to a mention, or in a direct message.

use itertools::Itertools;
use jiff::Timestamp;
use serenity::all::ChannelType;

use crate::{
    discord::{
        App,
        outbound::{Post, verdict},
        permissions, wire,
    },
    game::{ChannelId, HOUR, Place, ServerId},
    service::{Typed, background::persist},
    text::Language,
};

/// The bot may have been invited while it was not running.
pub fn is_recent(app: &App, joined_at: Option<String>) -> bool {
    let joined_at = joined_at.and_then(|at| at.parse::<Timestamp>().ok());
    joined_at.is_some_and(|at| at.as_millisecond() > app.service.now() - HOUR)
}

/// Speaks in the server's system channel, or else in the first that the bot can post in.
pub async fn greet_server(app: &App, server: wire::JoinedServer, is_new: bool) {
    let (id, own_id) = (ServerId(server.id.0), app.membership.own_id(app));
    let own = server
        .members
        .iter()
        .flatten()
        .find(|member| member.user.as_ref().is_some_and(|user| user.id.0 == own_id.0));
    let can_post = |channel: &&wire::Channel| {
        // If the event leaves the bot's roles out, posting will show whether it may.
        own.zip(server.roles.as_deref()).is_none_or(|(own, roles)| {
            permissions::abilities(
                permissions::in_channel(id, own_id, own, roles, channel),
                ChannelType::Text,
            )
            .is_ok()
        })
    };
    let channels = (server.channels.iter().flatten())
        .filter(|channel| channel.kind == Some(ChannelType::Text.into()))
        .filter(can_post)
        .sorted_by_key(|channel| {
            (Some(channel.id) != server.system_channel_id, channel.position, channel.id.0)
        })
        .map(|channel| ChannelId(channel.id.0))
        .collect_vec();
    persist(app, |_| app.service.welcome(id, &channels, server.preferred_locale.as_deref(), is_new)).await;
}

/// Whether a message that holds no answer speaks to the bot. A reply that only pings it does not.
pub fn is_greeting(app: &App, place: Place, text: &str) -> bool {
    if !place.is_in_server() && !app.service.watch.has_round(place) {
        return true;
    }
    let own_id = text.contains("<@").then(|| app.membership.own_id(app));
    own_id.is_some_and(|id| text.contains(&format!("<@{id}>")) || text.contains(&format!("<@!{id}>")))
}

pub async fn greet(app: &App, place: Place, Typed { player, stamp, text, .. }: &Typed) {
    let Some(_pass) = app.service.traffic.admit(place.server(), player.id) else { return };
    let chosen = app.service.server(place.server()).await.ok().and_then(|server| server.settings.language);
    // A message does not say which language its author has set.
    let written = text.contains(|c| ('一'..='鿿').contains(&c)).then_some("zh");
    let post = Post::welcome(Language::of(chosen.as_deref().or(written)));
    verdict::reply(app, place.channel(), *stamp, &post).await;
}
