//! Converts Serenity's ids and users to the game's, and the game's ids back.

use std::num::NonZeroU64;

use serenity::all as discord;

use crate::game::{ChannelId, MessageId, Place, Player, PlayerId, RoleId, ServerId};

macro_rules! convertible {
    ($($ours:ident = $theirs:ident),*) => {$(
        impl From<discord::$theirs> for $ours {
            fn from(id: discord::$theirs) -> Self {
                Self(id.get().cast_signed())
            }
        }

        /// Serenity would panic on an id of zero, so zero becomes Serenity's default id. That id names nothing, and
        /// Discord just refuses the request.
        impl From<$ours> for discord::$theirs {
            fn from(id: $ours) -> Self {
                NonZeroU64::new(id.0.cast_unsigned()).map(Self::from).unwrap_or_default()
            }
        }
    )*};
}

convertible!(
    ServerId = GuildId,
    ChannelId = ChannelId,
    PlayerId = UserId,
    MessageId = MessageId,
    RoleId = RoleId
);

/// Returns the place for a channel. A channel that belongs to no server is a direct message.
pub fn place(server: Option<discord::GuildId>, channel: discord::ChannelId) -> Place {
    server.map_or(Place::Direct(channel.into()), |server| Place::Channel(server.into(), channel.into()))
}

/// Converts a user to a player, with the name that others see: the nickname, or else the display name, or else the user
/// name.
pub fn player(user: &discord::User, nickname: Option<&str>) -> Player {
    let name = match nickname.unwrap_or(user.display_name()) {
        "" => user.id.to_string(),
        name => storable(name),
    };
    Player { id: user.id.into(), name }
}

/// Replaces the control characters in a name with spaces. Postgres cannot store a NUL, and no name needs the others.
pub fn storable(name: &str) -> String {
    name.replace(char::is_control, " ")
}
