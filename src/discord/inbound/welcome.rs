//! The first thing that the bot says: on joining a server, to a mention, or in a direct message.

use std::sync::Arc;

use itertools::Itertools;
use serenity::all::{ChannelType, Guild, GuildChannel};

use crate::{
    discord::{
        App,
        outbound::{Post, verdict},
        permissions, snowflake,
    },
    game::{ChannelId, HOUR, Place},
    service::{Typed, runtime::jobs::persist},
    text::Language,
};

/// Speaks in the server's system channel, or else in the first that the bot can post in.
pub fn greet_server(app: &Arc<App>, server: &Guild, is_new: bool) {
    // The bot may have been invited while it was not running.
    if !is_new && snowflake::millis(server.joined_at) <= app.service.now() - HOUR {
        return;
    }
    let own = server.members.get(&app.membership.own_id(app).into()).filter(|_| !server.roles.is_empty());
    // If the event leaves the bot's roles out, posting will show whether it may.
    let can_post = |channel: &GuildChannel| {
        own.is_none_or(|own| {
            permissions::abilities(server.user_permissions_in(channel, own), channel.kind).is_ok()
        })
    };
    let channels: Vec<ChannelId> = (server.channels.values())
        .filter(|channel| channel.kind == ChannelType::Text && can_post(channel))
        .sorted_by_key(|channel| (Some(channel.id) != server.system_channel_id, channel.position, channel.id))
        .map(|channel| channel.id.into())
        .collect();
    let (id, language) = (server.id.into(), server.preferred_locale.clone());
    app.spawn(|app| async move {
        persist(&*app, |_| app.service.welcome(id, &channels, Some(&language), is_new)).await
    });
}

/// Whether a message that holds no answer speaks to the bot. A reply that only pings it does not.
pub fn is_greeting(app: &App, place: Place, Typed { text, is_forward, .. }: &Typed) -> bool {
    if !place.is_in_server() && !app.service.cache.has_round(place) {
        return true;
    }
    let own_id = (text.contains("<@") && !is_forward).then(|| app.membership.own_id(app));
    own_id.is_some_and(|id| text.contains(&format!("<@{id}>")) || text.contains(&format!("<@!{id}>")))
}

pub async fn greet(app: &App, place: Place, Typed { player, timestamp, text, .. }: &Typed) {
    let Some(_pass) = app.service.traffic.admit(place.server(), player.id) else { return };
    let chosen = app.service.server(place.server()).await.ok().and_then(|server| server.settings.language);
    // A message does not say which language its author has set.
    let written = text.contains(|c| ('一'..='鿿').contains(&c)).then_some("zh");
    let post = Post::welcome(Language::of(chosen.as_deref().or(written)));
    verdict::reply(app, place.channel(), *timestamp, &post).await;
}
