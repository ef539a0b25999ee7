//! Discord's JSON, with only the fields that the bot uses, so that no other can make an event unreadable.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;
use serenity::all::Permissions;

use crate::game::{ChannelId, Place, Player, PlayerId, ServerId};

/// Discord writes its ids as strings of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub i64);

#[derive(Deserialize)]
pub struct Identified {
    pub id: Id,
}

#[derive(Deserialize)]
pub struct User {
    pub id: Id,
    username: Option<String>,
    global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Default, Deserialize)]
pub struct Member {
    pub user: Option<User>,
    nick: Option<String>,
    pub roles: Option<Vec<Id>>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: Id,
    pub permissions: Permissions,
    pub mentionable: Option<bool>,
    pub managed: Option<bool>,
    pub position: Option<i64>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: Id,
    #[serde(rename = "type")]
    pub kind: Option<u8>,
    pub guild_id: Option<Id>,
    pub parent_id: Option<Id>,
    pub position: Option<i64>,
    pub permission_overwrites: Option<Vec<Overwrite>>,
}

#[derive(Deserialize)]
pub struct Overwrite {
    pub id: Id,
    pub allow: Permissions,
    pub deny: Permissions,
}

/// A new message, an edit, or one that is read back.
#[derive(Deserialize)]
pub struct Message {
    pub id: Id,
    pub channel_id: Id,
    pub guild_id: Option<Id>,
    #[serde(rename = "type")]
    pub kind: Option<u8>,
    pub author: Option<User>,
    pub member: Option<Member>,
    pub content: Option<String>,
    pub edited_timestamp: Option<String>,
    pub webhook_id: Option<Id>,
}

/// One message, or many at once.
#[derive(Deserialize)]
pub struct Deletion {
    pub id: Option<Id>,
    pub ids: Option<Vec<Id>>,
    pub channel_id: Id,
    pub guild_id: Option<Id>,
}

#[derive(Deserialize)]
pub struct Server {
    pub id: Id,
    pub unavailable: Option<bool>,
    pub joined_at: Option<String>,
}

/// The rest of a server, which is read only when the bot joins it.
#[derive(Deserialize)]
pub struct JoinedServer {
    pub id: Id,
    pub system_channel_id: Option<Id>,
    pub preferred_locale: Option<String>,
    pub channels: Option<Vec<Channel>>,
    pub roles: Option<Vec<Role>>,
    pub members: Option<Vec<Member>>,
}

#[derive(Deserialize)]
pub struct Ready {
    pub user: Option<Identified>,
    pub guilds: Vec<Identified>,
    pub session_id: String,
    pub resume_gateway_url: Option<String>,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: Id,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: u8,
    pub data: Data,
    pub guild_id: Option<Id>,
    pub channel_id: Option<Id>,
    pub channel: Option<Channel>,
    pub member: Option<Member>,
    pub user: Option<User>,
    pub locale: Option<String>,
    pub app_permissions: Option<Permissions>,
    pub attachment_size_limit: Option<usize>,
    pub message: Option<Flagged>,
    pub context: Option<u8>,
    /// By the kind of install: "0" for a server's, and "1" for a user's.
    pub authorizing_integration_owners: Option<HashMap<String, Value>>,
}

#[derive(Deserialize)]
pub struct Flagged {
    pub flags: Option<u64>,
}

/// What was asked: a command or one of its options, a button, or a form or one of its fields.
#[derive(Default, Deserialize)]
pub struct Data {
    pub name: Option<String>,
    pub custom_id: Option<String>,
    pub value: Option<Value>,
    pub focused: Option<bool>,
    pub options: Option<Vec<Data>>,
    pub components: Option<Vec<Data>>,
    pub resolved: Option<Resolved>,
}

#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<Id, User>>,
    pub members: Option<HashMap<Id, Member>>,
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = Value::deserialize(deserializer)?;
        let id = digits.as_str().and_then(|digits| digits.parse().ok()).or(digits.as_i64());
        id.map(Self).ok_or_else(|| D::Error::custom("an id is no number"))
    }
}

impl User {
    pub fn player(&self, member: Option<&Member>) -> Player {
        let own = || self.global_name.as_deref().or(self.username.as_deref()).map(storable);
        let name = member.and_then(Member::nickname).or_else(own).unwrap_or_else(|| self.id.0.to_string());
        Player { id: PlayerId(self.id.0), name }
    }
}

impl Member {
    pub fn nickname(&self) -> Option<String> {
        self.nick.as_deref().map(storable)
    }
}

/// Postgres cannot store a NUL, and no name needs a control character.
fn storable(name: &str) -> String {
    name.replace(char::is_control, " ")
}

impl Data {
    /// The first of its options or fields, at any depth, for which `wanted` holds.
    pub fn find(&self, wanted: fn(&Self) -> bool) -> Option<&Self> {
        let mut parts = self.options.iter().chain(&self.components).flatten();
        parts.find_map(|part| if wanted(part) { Some(part) } else { part.find(wanted) })
    }

    pub fn text(&self) -> Option<&str> {
        self.value.as_ref()?.as_str()
    }
}

pub fn place(server: Option<Id>, Id(channel): Id) -> Place {
    server.map_or(Place::Direct(ChannelId(channel)), |Id(server)| {
        Place::Channel(ServerId(server), ChannelId(channel))
    })
}
