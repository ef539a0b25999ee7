//! Checks whether a role may be given to a season's champion.

use std::cmp::Reverse;

use serenity::all::{self as discord, Permissions, Role};

use super::{App, outbound::Failure, request::Request};
use crate::game::{RoleId, RoleObjection, ServerId};

// Serenity has no names for these two yet.
const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);
const BYPASS_SLOWMODE: Permissions = Permissions::from_bits_retain(1 << 52);

/// The permissions that nobody should gain by winning a game.
const MODERATORS_RIGHTS: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::VIEW_AUDIT_LOG)
    .union(Permissions::MENTION_EVERYONE)
    .union(PIN_MESSAGES)
    .union(BYPASS_SLOWMODE);

struct Roles {
    server: ServerId,
    all: Vec<Role>,
}

/// Returns a key that orders roles as Discord ranks them. Of two roles at the same position, the older ranks higher.
fn height(role: &Role) -> (u16, Reverse<discord::RoleId>) {
    (role.position, Reverse(role.id))
}

impl Roles {
    async fn of(app: &App, server: ServerId) -> Result<Self, Failure> {
        Ok(Self { server, all: app.rest.roles(server).await? })
    }

    /// Returns the roles of a member whose role ids are `own`. That includes @everyone, whose id is the server's id.
    fn held<'a>(&'a self, own: &'a [discord::RoleId]) -> impl Iterator<Item = &'a Role> {
        self.all.iter().filter(|role| i64::from(role.id) == self.server.0 || own.contains(&role.id))
    }

    fn may_manage(&self, own: &[discord::RoleId]) -> bool {
        self.held(own)
            .any(|role| role.permissions.intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR))
    }

    fn is_below(&self, role: &Role, own: &[discord::RoleId]) -> bool {
        self.held(own).any(|held| height(held) > height(role))
    }

    /// Returns the role if it is safe to give out. Fails if the role is gone, is @everyone, is managed by an
    /// integration, or adds a moderator's permission.
    fn harmless(&self, id: RoleId) -> Result<&Role, RoleObjection> {
        let role = self.all.iter().find(|role| id == role.id.into()).ok_or(RoleObjection::Gone)?;
        let everyones: Permissions = self.held(&[]).map(|role| role.permissions).collect();
        if role.managed || id.0 == self.server.0 {
            Err(RoleObjection::Managed)
        } else if (role.permissions - everyones).intersects(MODERATORS_RIGHTS) {
            Err(RoleObjection::Powerful)
        } else {
            Ok(role)
        }
    }
}

/// Checks that a role can be the champion's role. Both the bot and the admin who chooses it must be able to give it.
pub async fn check(app: &App, request: &Request, role: RoleId) -> Result<(), RoleObjection> {
    let server = request.caller.place.server();
    let found = tokio::try_join!(Roles::of(app, server), app.rest.member(server, app.membership.own_id(app)));
    let (roles, own) = found.or(Err(RoleObjection::Unknown))?;
    let (role, own) = (roles.harmless(role)?, own.roles);
    if !roles.may_manage(&own) {
        return Err(RoleObjection::BotLacksPermission);
    } else if !roles.is_below(role, &own) {
        return Err(RoleObjection::AboveBot);
    } else if roles.may_manage(&request.roles) && roles.is_below(role, &request.roles) {
        return Ok(());
    }
    let owner = app.rest.owner(server).await.or(Err(RoleObjection::Unknown))?;
    if owner == request.caller.player.id { Ok(()) } else { Err(RoleObjection::AboveAdmin) }
}

/// Checks a role again just before it is given, because it may have gained permissions since it was chosen.
pub async fn objection_now(
    app: &App,
    server: ServerId,
    role: RoleId,
) -> Result<Option<RoleObjection>, Failure> {
    Ok(Roles { server, all: app.rest.roles_in_turn(server).await? }.harmless(role).err())
}
