//! Where the bot itself is. A server can also have its commands alone, and a private thread can be closed to it.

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
    /// Whether it is a member, where that is known.
    servers: Mutex<HashMap<ServerId, bool>>,
    own_id: OnceLock<PlayerId>,
}

impl Membership {
    /// Returns true if the bot was a member until now.
    pub fn set(&self, server: ServerId, is_member: bool) -> bool {
        lock(&self.servers).insert(server, is_member) == Some(true)
    }

    /// Takes a new session's word for which of its shard's servers the bot is in.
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

    /// Only in old applications does the bot's user have an id of its own.
    pub fn own_id(&self, app: &App) -> PlayerId {
        self.own_id.get().copied().unwrap_or(PlayerId(app.rest.application.into()))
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

    /// The permissions that the bot would need to post there.
    pub fn lacking(&self) -> Vec<Permission> {
        permissions::abilities(self.permissions, self.kind).err().unwrap_or_default()
    }

    /// None if the bot cannot post there.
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
    // Serenity works permissions out on a whole server, and reads only these parts of it.
    let mut guild = Guild::default();
    (guild.id, guild.roles) = (server.into(), roles.into_iter().map(|role| (role.id, role)).collect());
    let permissions = guild.user_permissions_in(&channel, &member);
    Ok(Granted { permissions, kind: channel.kind, roles: guild.roles.into_values().collect() })
}
