//! What the bot needs in a channel, and what it can still do with less.

use serenity::all::{ChannelType, Permissions};

use super::wire;
use crate::{
    audience::{Abilities, Permission},
    game::{PlayerId, ServerId},
};

/// Connect is left out. Everyone has it unless an admin takes it away, and asking for it would look like wanting to listen.
/// So is Manage Messages, which is a moderator's power and for admins to grant if they wish.
pub const ASKED_FOR: [Permission; 7] = {
    use Permission::*;
    [View, Send, Threads, Embed, Attach, React, History]
};

fn bit(permission: Permission) -> Permissions {
    match permission {
        Permission::View => Permissions::VIEW_CHANNEL,
        Permission::Send => Permissions::SEND_MESSAGES,
        Permission::Threads => Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::Embed => Permissions::EMBED_LINKS,
        Permission::Manage => Permissions::MANAGE_MESSAGES,
        Permission::Attach => Permissions::ATTACH_FILES,
        Permission::React => Permissions::ADD_REACTIONS,
        Permission::History => Permissions::READ_MESSAGE_HISTORY,
        Permission::Connect => Permissions::CONNECT,
    }
}

pub fn has(granted: Permissions, permission: Permission) -> bool {
    granted.contains(Permissions::ADMINISTRATOR) || granted.contains(bit(permission))
}

pub fn invite_link(application: i64) -> String {
    let needed: Permissions = ASKED_FOR.into_iter().map(bit).collect();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        needed.bits()
    )
}

/// For a player to add the commands to their own account.
pub fn install_link(application: i64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&integration_type=1&scope=applications.commands"
    )
}

/// What the bot can do through a token alone.
pub fn visiting(granted: Permissions) -> Abilities {
    Abilities {
        post: true,
        is_visiting: true,
        embed: has(granted, Permission::Embed),
        attach: has(granted, Permission::Attach),
        react: false,
        history: false,
        remove: false,
        lacks_connect: false,
    }
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::NewsThread | ChannelType::PublicThread | ChannelType::PrivateThread)
}

/// Where the bot could not post a result, gives what it lacks for that.
pub fn abilities(granted: Permissions, kind: ChannelType) -> Result<Abilities, Vec<Permission>> {
    let needed = [Permission::View, if is_thread(kind) { Permission::Threads } else { Permission::Send }];
    let lacking: Vec<_> = needed.into_iter().filter(|&permission| !has(granted, permission)).collect();
    if !lacking.is_empty() {
        return Err(lacking);
    }
    Ok(Abilities {
        post: true,
        is_visiting: false,
        embed: has(granted, Permission::Embed),
        remove: has(granted, Permission::Manage),
        attach: has(granted, Permission::Attach),
        react: has(granted, Permission::React),
        history: has(granted, Permission::History),
        lacks_connect: matches!(kind, ChannelType::Voice | ChannelType::Stage)
            && !has(granted, Permission::Connect),
    })
}

/// A member's permissions from their roles, and then the channel's overwrites for everyone, for those roles and for them.
pub fn in_channel(
    server: ServerId,
    user: PlayerId,
    member: &wire::Member,
    roles: &[wire::Role],
    channel: &wire::Channel,
) -> Permissions {
    // The role @everyone has its server's id.
    let (everyone, own) = ([wire::Id(server.0)], member.roles.as_deref().unwrap_or_default());
    let held = roles.iter().filter(|role| everyone.contains(&role.id) || own.contains(&role.id));
    let apply = |granted: Permissions, ids: &[wire::Id]| {
        let overwrites = || channel.permission_overwrites.iter().flatten().filter(|it| ids.contains(&it.id));
        (granted - overwrites().map(|it| it.deny).collect()) | overwrites().map(|it| it.allow).collect()
    };
    [&everyone, own, &[wire::Id(user.0)]].into_iter().fold(held.map(|role| role.permissions).collect(), apply)
}

pub fn is_admin(granted: Permissions) -> bool {
    granted.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD)
}

pub fn is_moderator(granted: Permissions) -> bool {
    is_admin(granted) || granted.contains(Permissions::MANAGE_MESSAGES)
}
