//! Tracks which servers the bot is a member of, and what it may do in their channels. A server can have the bot's
//! commands without the bot, and a private thread can be closed to the bot.

use std::{
    collections::{HashMap, HashSet},
    sync::{Mutex, OnceLock},
};

use serenity::all::{ChannelType, Guild, Permissions, Role};

use super::{App, outbound::Failure, permissions, request::Request};
use crate::{
    audience::{Abilities, Permission},
    game::{ChannelId, Place, PlayerId, RoleId, ServerId},
    service::lock,
};

#[derive(Default)]
pub struct Membership {
    /// For each server where the answer is known, whether the bot is a member.
    servers: Mutex<HashMap<ServerId, bool>>,
    own_id: OnceLock<PlayerId>,
}

impl Membership {
    /// Records whether the bot is a member of the server. Returns true if it was known to be a member before.
    pub fn set(&self, server: ServerId, is_member: bool) -> bool {
        lock(&self.servers).insert(server, is_member) == Some(true)
    }

    /// Replaces what is known about a shard's servers with `present`, the list that its new session began with.
    pub fn reset(
        &self,
        own_id: PlayerId,
        on_shard: impl Fn(Option<ServerId>) -> bool,
        present: &HashSet<ServerId>,
    ) {
        let _ = self.own_id.set(own_id);
        let mut servers = lock(&self.servers);
        servers.retain(|&server, _| !on_shard(Some(server)));
        servers.extend(present.iter().map(|&server| (server, true)));
    }

    /// Returns the id of the bot's user. Until the gateway has named it, the application's id is used, which differs
    /// only in old applications.
    pub fn own_id(&self, app: &App) -> PlayerId {
        self.own_id.get().copied().unwrap_or(PlayerId(app.rest.application.into()))
    }
}

/// Returns true if the server has the bot's commands but not the bot. If the gateway has not named the server, this
/// asks Discord.
pub async fn is_absent(app: &App, place: Place) -> bool {
    let Place::Channel(server, _) = place else { return false };
    if let Some(is_member) = lock(&app.membership.servers).get(&server) {
        return !is_member;
    }
    let is_member = match app.rest.member(server, app.membership.own_id(app)).await {
        Err(failure) if !failure.shows_absence() => return false,
        own => own.is_ok(),
    };
    // If an event has set the membership during the request, the event is newer and wins.
    !*lock(&app.membership.servers).entry(server).or_insert(is_member)
}

/// Returns true if the request comes from a private thread that the bot cannot join. Commands reach the bot from any
/// private thread, but messages reach it only from a thread that it is in.
pub async fn is_shut_out_of_thread(app: &App, request: &Request) -> bool {
    let join = || app.rest.join_thread(request.caller.place.channel());
    request.in_private_thread && join().await.is_err_and(|failure| failure.shuts_channel())
}

/// What the bot may do in one channel.
pub struct Granted {
    permissions: Permissions,
    kind: ChannelType,
    roles: Vec<Role>,
}

impl Granted {
    pub fn is_forum(&self) -> bool {
        permissions::is_forum(self.kind)
    }

    /// Returns the permissions that the bot lacks for posting in the channel.
    pub fn lacking(&self) -> Vec<Permission> {
        permissions::abilities(self.permissions, self.kind).err().unwrap_or_default()
    }

    /// Returns what the bot can do in the channel, or `None` if it cannot post there.
    pub fn abilities(&self) -> Option<Abilities> {
        permissions::abilities(self.permissions, self.kind).ok().filter(|_| !self.is_forum())
    }

    pub fn may_ping(&self, role: RoleId) -> bool {
        let is_closed = self.roles.iter().any(|known| role == known.id.into() && !known.mentionable);
        !is_closed || self.permissions.mention_everyone()
    }
}

pub async fn granted_in(app: &App, server: ServerId, channel: ChannelId) -> Result<Granted, Failure> {
    let own_id = app.membership.own_id(app);
    let (channel, roles, member) =
        tokio::try_join!(app.rest.channel(channel), app.rest.roles(server), app.rest.member(server, own_id))?;
    // Serenity computes permissions from a whole `Guild`, but needs only its id and its roles here.
    let mut guild = Guild::default();
    (guild.id, guild.roles) = (server.into(), roles.into_iter().map(|role| (role.id, role)).collect());
    let permissions = guild.user_permissions_in(&channel, &member);
    Ok(Granted { permissions, kind: channel.kind, roles: guild.roles.into_values().collect() })
}
