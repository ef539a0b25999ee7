//! What the bot needs in a channel, and what it can still do with less.

use serenity::all::{ApplicationId, Permissions};
use strum::VariantArray;

use crate::audience::{Abilities, Permission};

fn bit(permission: Permission) -> Permissions {
    match permission {
        Permission::View => Permissions::VIEW_CHANNEL,
        Permission::Send => Permissions::SEND_MESSAGES,
        Permission::Threads => Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::Attach => Permissions::ATTACH_FILES,
        Permission::React => Permissions::ADD_REACTIONS,
        Permission::History => Permissions::READ_MESSAGE_HISTORY,
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    let needed: Permissions = Permission::VARIANTS.iter().copied().map(bit).collect();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        needed.bits()
    )
}

/// Where the bot could not post a result, gives what it lacks for that.
pub fn abilities(granted: Permissions, in_thread: bool) -> Result<Abilities, Vec<Permission>> {
    let has = |permission| granted.administrator() || granted.contains(bit(permission));
    let needed = [Permission::View, if in_thread { Permission::Threads } else { Permission::Send }];
    let lacking: Vec<_> = needed.into_iter().filter(|&permission| !has(permission)).collect();
    if !lacking.is_empty() {
        return Err(lacking);
    }
    Ok(Abilities {
        post: true,
        attach: has(Permission::Attach),
        react: has(Permission::React),
        history: has(Permission::History),
    })
}

pub fn is_admin(granted: Permissions) -> bool {
    granted.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD)
}

pub fn is_moderator(granted: Permissions) -> bool {
    is_admin(granted) || granted.manage_messages()
}
