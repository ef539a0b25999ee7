//! Parses the events and responses that Serenity rejects only because of a field that the bot does not use.
//!
//! The fields that the bot does use are copied onto a blank value of Serenity's type, which Serenity then parses.
//! So handlers get the same types either way. A handler that starts to use another field must list it here.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json};
use serenity::all::{Event, Guild, GuildChannel, Member, Message, Role, UnknownEvent, User};

/// Why an object could not be parsed. The error never quotes a value, because that could be chat or a token.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("missing field `{0}`")]
    Missing(&'static str),
    #[error("a field has the wrong kind of value")]
    BadValue,
}

/// Lists the fields that the bot uses in one kind of Discord object.
pub struct Used {
    blank: fn() -> Value,
    /// The names of the fields that must be present, separated by spaces. `optional` lists those that may be absent.
    needed: &'static str,
    optional: &'static str,
    /// The fields that hold a nested object or a list of objects, each with the fields that the bot uses in those.
    parts: &'static [(&'static str, &'static Used)],
    /// True if the JSON value is a map from ids to objects of this kind, and not a single object.
    is_by_id: bool,
}

const fn used(blank: fn() -> Value, needed: &'static str, optional: &'static str) -> Used {
    Used { blank, needed, optional, parts: &[], is_by_id: false }
}

fn blank<T: Default + Serialize>() -> Value {
    json!(T::default())
}

fn empty() -> Value {
    json!({})
}

static USER: Used = used(blank::<User>, "id", "username global_name bot");
pub static MEMBER: Used =
    Used { parts: &[("user", &USER)], ..used(blank::<Member>, "", "user nick roles permissions") };
pub static ROLE: Used = used(blank::<Role>, "id permissions", "mentionable managed position");
pub static CHANNEL: Used =
    used(blank::<GuildChannel>, "id", "type guild_id parent_id position permission_overwrites");
static THREAD: Used = used(|| json!({ "parent_id": "1", "type": 11 }), "id guild_id", "");
static SERVER: Used = Used {
    parts: &[("channels", &CHANNEL), ("roles", &ROLE), ("members", &MEMBER)],
    ..used(blank::<Guild>, "id", "joined_at system_channel_id preferred_locale channels roles members")
};
pub static LISTED_SERVER: Used =
    used(|| json!({ "owner": false, "features": [] }), "id name permissions", "");

pub static MESSAGE: Used = Used {
    parts: &[("author", &USER), ("member", &MEMBER), ("message_snapshots", &FORWARD)],
    ..used(
        blank::<Message>,
        "id channel_id author content",
        "guild_id type member edited_timestamp webhook_id application_id components flags message_snapshots",
    )
};
static FORWARD: Used =
    Used { parts: &[("message", &used(blank::<Message>, "", "content"))], ..used(empty, "message", "") };

static INTERACTION: Used = Used {
    parts: &[
        ("data", &DATA),
        ("channel", &CHANNEL),
        ("member", &MEMBER),
        ("user", &USER),
        ("message", &PRESSED),
    ],
    ..used(
        || {
            json!({
                "application_id": "1", "version": 1, "locale": "", "entitlements": [],
                "attachment_size_limit": 10 << 20, "message": Message::default(),
            })
        },
        "id token type data channel_id",
        "guild_id channel member user locale app_permissions attachment_size_limit message context \
         authorizing_integration_owners",
    )
};
static DATA: Used = Used {
    parts: &[("options", &OPTION), ("resolved", &RESOLVED)],
    ..used(
        || json!({ "id": "1", "type": 1, "component_type": 2 }),
        "",
        "name options resolved custom_id component_type components values",
    )
};
static RESOLVED: Used = Used {
    parts: &[("users", &Used { is_by_id: true, ..USER }), ("members", &Used { is_by_id: true, ..MEMBER })],
    ..used(empty, "", "users members")
};
static OPTION: Used = Used {
    parts: &[("options", &OPTION)],
    ..used(|| json!({ "options": [] }), "name type", "value focused options")
};
/// The fields that the bot uses in the message whose button was pressed.
static PRESSED: Used =
    Used { parts: &[("attachments", &FILE)], ..used(blank::<Message>, "", "flags attachments content") };
static FILE: Used =
    used(|| json!({ "id": "1", "filename": "", "size": 0, "url": "", "proxy_url": "" }), "", "");

static READY: Used = Used {
    parts: &[("user", &USER)],
    ..used(
        || json!({ "v": 10, "session_id": "", "resume_gateway_url": "", "application": { "id": "1", "flags": 0 } }),
        "user guilds",
        "",
    )
};
pub static GATEWAY: Used = Used {
    parts: &[(
        "session_start_limit",
        &used(|| json!({ "total": 1000, "max_concurrency": 1 }), "remaining reset_after", "total"),
    )],
    ..used(empty, "url shards session_start_limit", "")
};

impl Used {
    /// Parses the body of a response. If Serenity rejects it, parses it again with only the fields that the bot uses.
    pub fn parse<T: DeserializeOwned>(&self, given: &Value) -> Result<T, Unreadable> {
        from_value(given.clone()).or_else(|_| from_value(self.complete(given)?).or(Err(Unreadable::BadValue)))
    }

    fn complete(&self, given: &Value) -> Result<Value, Unreadable> {
        if let Value::Array(items) = given {
            return items.iter().map(|item| self.complete(item)).collect();
        }
        if let Some(items) = given.as_object().filter(|_| self.is_by_id) {
            let each = Self { is_by_id: false, ..*self };
            return items.iter().map(|(id, item)| Ok((id.clone(), each.complete(item)?))).collect();
        }
        if let Some(name) = self.needed.split_whitespace().find(|&name| given[name].is_null()) {
            return Err(Unreadable::Missing(name));
        }
        let mut completed = (self.blank)();
        let names = self.needed.split_whitespace().chain(self.optional.split_whitespace());
        for name in names.filter(|&name| !given[name].is_null()) {
            completed[name] = match self.parts.iter().find(|&&(part, _)| part == name) {
                Some((_, used)) => used.complete(&given[name])?,
                None => given[name].clone(),
            };
        }
        Ok(completed)
    }
}

/// Parses an event that Serenity could not, from only the fields that the bot uses. Returns None if the bot does not
/// handle that kind of event.
pub fn event(UnknownEvent { kind, value, .. }: &UnknownEvent) -> Result<Option<Event>, Unreadable> {
    let mut given = value.clone();
    let used = match kind.as_str() {
        "READY" => &READY,
        "RESUMED" => &used(empty, "", ""),
        "MESSAGE_CREATE" | "MESSAGE_UPDATE" => &MESSAGE,
        "MESSAGE_DELETE" => &used(empty, "id channel_id", "guild_id"),
        "MESSAGE_DELETE_BULK" => &used(empty, "ids channel_id", "guild_id"),
        "CHANNEL_DELETE" => &CHANNEL,
        "THREAD_DELETE" => &THREAD,
        "GUILD_CREATE" => &SERVER,
        "GUILD_DELETE" => &used(empty, "id", "unavailable"),
        "INTERACTION_CREATE" => {
            // Discord gives the channel's id in both `channel.id` and `channel_id`, and the bot needs only one of them.
            if let Some(id) = value.pointer("/channel/id") {
                given["channel_id"] = id.clone();
            }
            &INTERACTION
        }
        _ => return Ok(None),
    };
    match from_value(json!({ "t": kind, "d": used.complete(&given)? })) {
        Ok(Event::Unknown(_)) | Err(_) => Err(Unreadable::BadValue),
        Ok(event) => Ok(Some(event)),
    }
}
