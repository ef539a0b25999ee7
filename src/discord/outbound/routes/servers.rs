//! Requests for a server's members, roles and channels.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use serenity::{
    all::{GuildChannel, Member, Permissions, Role, UserId},
    http::{LightMethod, Route},
};

use super::{Call, Response, Rest, Result};
use crate::{
    discord::{
        lenient,
        outbound::{
            buckets::{Key, Kind},
            limiter::Pace,
        },
    },
    game::{ChannelId, PlayerId, RoleId, ServerId},
};

/// How long a look-up may wait for the rate limits. The time is short because a player is waiting for the result.
const LOOK_UP_PATIENCE: Duration = Duration::from_secs(1);

impl Rest {
    async fn look_up(&self, route: Route<'_>, key: Key) -> Result<Response> {
        self.send(Call::new(LightMethod::Get, route, Pace::Optional(key, LOOK_UP_PATIENCE))).await
    }

    pub async fn member(&self, server: ServerId, user: PlayerId) -> Result<Member> {
        let route = Route::GuildMember { guild_id: server.into(), user_id: user.into() };
        self.look_up(route, (Kind::Member, server.0)).await?.decode_leniently(&lenient::MEMBER)
    }

    pub async fn roles(&self, server: ServerId) -> Result<Vec<Role>> {
        let route = Route::GuildRoles { guild_id: server.into() };
        decode_roles(&self.look_up(route, (Kind::Roles, server.0)).await?)
    }

    /// Fetches the roles like `roles`, but waits for as long as the rate limits require. It is for work that can wait.
    pub async fn roles_in_turn(&self, server: ServerId) -> Result<Vec<Role>> {
        let (route, pace) =
            (Route::GuildRoles { guild_id: server.into() }, Pace::Needed((Kind::Roles, server.0)));
        decode_roles(&self.send(Call::new(LightMethod::Get, route, pace)).await?)
    }

    pub async fn set_role(
        &self,
        server: ServerId,
        user: PlayerId,
        role: RoleId,
        is_given: bool,
        reason: &str,
    ) -> Result<()> {
        let (method, kind) =
            if is_given { (LightMethod::Put, Kind::GiveRole) } else { (LightMethod::Delete, Kind::TakeRole) };
        let route =
            Route::GuildMemberRole { guild_id: server.into(), user_id: user.into(), role_id: role.into() };
        self.send(Call::new(method, route, Pace::Needed((kind, server.0))).with_reason(reason))
            .await
            .map(drop)
    }

    pub async fn owner(&self, server: ServerId) -> Result<PlayerId> {
        #[derive(Deserialize)]
        struct Owned {
            owner_id: UserId,
        }
        let response =
            self.look_up(Route::Guild { guild_id: server.into() }, (Kind::Server, server.0)).await?;
        Ok(response.decode::<Owned>()?.owner_id.into())
    }

    pub async fn channel(&self, channel: ChannelId) -> Result<GuildChannel> {
        let route = Route::Channel { channel_id: channel.into() };
        self.look_up(route, (Kind::Channel, channel.0)).await?.decode_leniently(&lenient::CHANNEL)
    }

    pub async fn join_thread(&self, thread: ChannelId) -> Result<()> {
        let route = Route::ChannelThreadMemberMe { channel_id: thread.into() };
        let pace = Pace::Optional((Kind::Join, thread.0), LOOK_UP_PATIENCE);
        self.send(Call::new(LightMethod::Put, route, pace)).await.map(drop)
    }
}

/// Decodes a list of roles. Serenity drops the permissions that it has no name for, so they are read again.
fn decode_roles(response: &Response) -> Result<Vec<Role>> {
    let mut roles: Vec<Role> = response.decode_leniently(&lenient::ROLE)?;
    for raw in response.decode::<Vec<Value>>()? {
        let role = roles.iter_mut().find(|role| raw["id"] == role.id.to_string());
        if let Some((role, bits)) = role.zip(raw["permissions"].as_str().and_then(|bits| bits.parse().ok())) {
            role.permissions = Permissions::from_bits_retain(bits);
        }
    }
    Ok(roles)
}
