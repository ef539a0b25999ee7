//! What the bot needs in a channel, and what it can still do with less.

use serenity::all::{ApplicationId, ChannelType, Permissions};

use crate::{
    audience::{Abilities, Permission},
    game::Values,
};

/// The type of a media channel, which is a forum for pictures. Serenity has no name for it.
pub const MEDIA_CHANNEL: ChannelType = ChannelType::Unknown(16);

/// The permissions that the invite link asks for. Connect is left out, because everyone has it unless an admin takes it
/// away, and asking for it would look like wanting to listen in. Manage Messages is left out because it is a
/// moderator's power, which admins can grant if they wish.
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

pub fn invite_link(application: ApplicationId) -> String {
    let needed: Permissions = ASKED_FOR.into_iter().map(bit).collect();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        needed.bits()
    )
}

/// Returns the link with which a player adds the commands to their own account.
pub fn install_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&integration_type=1&scope=applications.commands"
    )
}

/// Returns what the bot can do in a chat that it is not in, where it posts only through an interaction's token.
pub fn abilities_away(granted: Permissions) -> Abilities {
    Abilities {
        post: true,
        is_away: true,
        embed: has(granted, Permission::Embed),
        attach: has(granted, Permission::Attach),
        react: false,
        history: false,
        remove: false,
    }
}

/// Returns the kinds of channel that Discord should offer for a parameter with these values.
pub fn channel_types(values: &Values) -> Vec<ChannelType> {
    let mut kinds = vec![ChannelType::Text, ChannelType::News];
    if !matches!(values, Values::ChannelForPosts) {
        kinds.extend([ChannelType::Voice, ChannelType::Stage, ChannelType::Forum, MEDIA_CHANNEL]);
    }
    kinds
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::NewsThread | ChannelType::PublicThread | ChannelType::PrivateThread)
}

/// Returns true for a forum or a media channel. Such a channel holds only threads, and has no messages of its own.
pub fn is_forum(kind: ChannelType) -> bool {
    [ChannelType::Forum, MEDIA_CHANNEL].contains(&kind)
}

/// Returns what the bot can do in a channel. If it could not post a result there, the error lists the missing
/// permissions.
pub fn abilities(granted: Permissions, kind: ChannelType) -> Result<Abilities, Vec<Permission>> {
    let needed: &[_] = match kind {
        // In the chat of a voice or stage channel, Discord takes other permissions away from a member who lacks
        // Connect, and does not say which.
        ChannelType::Voice | ChannelType::Stage => &[Permission::View, Permission::Send, Permission::Connect],
        _ if is_thread(kind) => &[Permission::View, Permission::Threads],
        _ => &[Permission::View, Permission::Send],
    };
    let lacking: Vec<_> = needed.iter().copied().filter(|&permission| !has(granted, permission)).collect();
    if !lacking.is_empty() {
        return Err(lacking);
    }
    Ok(Abilities {
        post: true,
        is_away: false,
        embed: has(granted, Permission::Embed),
        remove: has(granted, Permission::Manage),
        attach: has(granted, Permission::Attach),
        react: has(granted, Permission::React),
        history: has(granted, Permission::History),
    })
}

pub fn is_admin(granted: Permissions) -> bool {
    granted.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD)
}

pub fn is_moderator(granted: Permissions) -> bool {
    is_admin(granted) || granted.contains(Permissions::MANAGE_MESSAGES)
}
