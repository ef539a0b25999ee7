//! The welcome message, which the bot posts when it joins a server, is mentioned, or gets a direct message.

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

/// Posts the welcome in the server's system channel, or else in the first channel that the bot can post in. `is_new` is
/// true if the bot has joined during this session.
pub fn greet_server(app: &Arc<App>, server: &Guild, is_new: bool) {
    // A server that the bot joined within the last hour is greeted too, because the bot may not have been running then.
    if !is_new && snowflake::millis(server.joined_at) <= app.service.now() - HOUR {
        return;
    }
    let own = server.members.get(&app.membership.own_id(app).into()).filter(|_| !server.roles.is_empty());
    // If the event leaves out the bot's roles, every channel is assumed to allow posting until a post fails.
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
    let (id, language) = (server.id.into(), Language::of(Some(&server.preferred_locale)));
    let language = Some(language.code()).filter(|&code| code != Language::of(None).code());
    app.spawn(
        |app| async move { persist(&*app, |_| app.service.welcome(id, &channels, language, is_new)).await },
    );
}

/// Returns true if a message that is not an answer is addressed to the bot: it mentions the bot in its text, or is a
/// direct message while no round is in play. A reply that merely pings the bot does not count.
pub fn is_greeting(app: &App, place: Place, Typed { text, is_forward, .. }: &Typed) -> bool {
    if !place.is_in_server() && !app.service.cache.has_round(place) {
        return true;
    }
    let own_id = (text.contains("<@") && !is_forward).then(|| app.membership.own_id(app));
    own_id.is_some_and(|id| text.contains(&format!("<@{id}>")) || text.contains(&format!("<@!{id}>")))
}

pub async fn greet(app: &App, place: Place, Typed { player, timestamp, text, .. }: &Typed) {
    let Some(_pass) = app.service.traffic.admit(place, player.id) else { return };
    if !place.is_in_server() && app.service.is_playing_alone(player.id).await.unwrap_or(false) {
        return;
    }
    let chosen = app.service.server(place.server()).await.ok().and_then(|server| server.settings.language);
    // A message does not carry its author's language setting, so the language is guessed from its text.
    let language = chosen.and_then(|code| Language::find(&code)).or_else(|| Language::of_text(text));
    let post = Post::welcome(language.unwrap_or(Language::of(None)), place);
    verdict::reply(app, place.channel(), *timestamp, &post).await;
}
