//! Where the bot itself is. A server can also have its commands alone, and a private thread can be closed to it.

use std::{
    collections::{HashMap, HashSet},
    sync::{Mutex, OnceLock},
};

use serenity::all::{ChannelType, Permissions};

use super::{App, inbound::request::Request, outbound::Failure, permissions, wire};
use crate::{
    audience::Permission,
    game::{ChannelId, Place, PlayerId, RoleId, ServerId},
    service::lock,
};

#[derive(Default)]
pub struct Membership {
    /// Whether it is a member, where that is known.
    servers: Mutex<HashMap<ServerId, bool>>,
    own_id: OnceLock<PlayerId>,
}

impl Membership {
    /// Says whether it was a member before.
    pub fn set(&self, server: ServerId, is_member: bool) -> bool {
        lock(&self.servers).insert(server, is_member) == Some(true)
    }

    /// Takes a new session's word for which of its shard's servers the bot is in.
    pub fn reset(
        &self,
        own_id: Option<PlayerId>,
        on_shard: impl Fn(Place) -> bool,
        present: &HashSet<ServerId>,
    ) {
        own_id.map(|id| self.own_id.set(id));
        let mut servers = lock(&self.servers);
        servers.retain(|&server, _| !on_shard(Place::Channel(server, ChannelId(0))));
        servers.extend(present.iter().map(|&server| (server, true)));
    }

    /// Only in old applications does the bot's user have an id of its own.
    pub fn own_id(&self, app: &App) -> PlayerId {
        self.own_id.get().copied().unwrap_or(PlayerId(app.rest.application))
    }
}

/// Whether a server has only the commands. Discord is asked about one that the gateway has not named.
pub async fn is_absent(app: &App, place: Place) -> bool {
    let Place::Channel(server, _) = place else { return false };
    if let Some(is_member) = lock(&app.membership.servers).get(&server) {
        return !is_member;
    }
    let is_member = match app.rest.member(server, app.membership.own_id(app)).await {
        Err(failure) if !failure.shows_absence() => return false,
        own => own.is_ok(),
    };
    // An event that came meanwhile is newer.
    !*lock(&app.membership.servers).entry(server).or_insert(is_member)
}

/// Commands reach the bot from any private thread, but messages only from one that it is in.
pub async fn is_shut_out_of_thread(app: &App, request: &Request) -> bool {
    let join = || app.rest.join_thread(request.visit.place.channel());
    request.in_private_thread && join().await.is_err_and(|failure| failure.shuts_channel())
}

/// The bot's permissions in a channel, and the server's roles.
pub async fn granted_in(
    app: &App,
    server: ServerId,
    channel: ChannelId,
) -> Result<(Permissions, Vec<wire::Role>), Failure> {
    let own_id = app.membership.own_id(app);
    let (channel, roles, member) =
        tokio::try_join!(app.rest.channel(channel), app.rest.roles(server), app.rest.member(server, own_id))?;
    Ok((permissions::in_channel(server, own_id, &member, &roles, &channel), roles))
}

/// What the bot lacks to post in a channel, and whether it can ping `role` there. All is well if Discord cannot be asked.
pub async fn check_posting(
    app: &App,
    server: ServerId,
    channel: ChannelId,
    role: Option<RoleId>,
) -> (Vec<Permission>, bool) {
    let (granted, roles) = match granted_in(app, server, channel).await {
        Ok(found) => found,
        Err(failure) if failure.shuts_channel() => (Permissions::SEND_MESSAGES, Vec::new()),
        Err(_) => return (Vec::new(), true),
    };
    let is_closed = roles.iter().any(|it| Some(RoleId(it.id.0)) == role && it.mentionable == Some(false));
    let pings = !is_closed || granted.intersects(Permissions::MENTION_EVERYONE | Permissions::ADMINISTRATOR);
    (permissions::abilities(granted, ChannelType::Text).err().unwrap_or_default(), pings)
}
