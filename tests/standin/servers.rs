//! The application, and the servers, roles, channels and threads that the bot can or cannot see.

use serde_json::{Value, json};

use super::{BOT, World, id_of, limits, rest::Answer};

const VIEW: u64 = 1 << 10;
const ENTRY_POINT: u8 = 4;
const EVERYTHING: u64 = (1 << 40) - 1 - (1 << 3);
/// The role that Discord makes for a bot.
const OWN_ROLE: &str = "901";
const OWN_POSITION: i64 = 10;
const MANAGE_ROLES: u64 = 1 << 28;

impl World {
    pub(super) fn permissions_in(&self, channel: u64) -> u64 {
        self.permissions.get(&channel).copied().unwrap_or(EVERYTHING)
    }

    pub(super) fn application(&self) -> Value {
        let flags = if self.lacks_message_content { 0 } else { 1 << 19 };
        let mut application = json!({ "id": BOT.to_string(), "approximate_guild_count": self.servers.len(), "flags": flags, "integration_types_config": { "0": {}, "1": {} }, "privacy_policy_url": "https://example.invalid/privacy" });
        application.as_object_mut().unwrap().extend(self.portal.clone());
        application
    }

    pub(super) fn register(&mut self, commands: &Value) -> Answer {
        let has_entry_point =
            |commands: &[Value]| commands.iter().any(|command| command["type"] == ENTRY_POINT);
        self.check(limits::commands(commands))?;
        let commands = commands.as_array().unwrap();
        let mut installs =
            commands.iter().filter_map(|command| command["integration_types"].as_array()).flatten();
        let is_allowed =
            |kind: &Value| self.application()["integration_types_config"].get(kind.to_string()).is_some();
        let allowed =
            if installs.all(is_allowed) { Ok(()) } else { Err("that install is switched off".into()) };
        self.check(allowed)?;
        if has_entry_point(&self.commands) && !has_entry_point(commands) {
            return Err((400, 50240));
        }
        self.commands.clone_from(commands);
        Ok(json!([]))
    }

    pub(super) fn own_servers(&self, query: &str) -> Value {
        let after = query.split('&').find_map(|pair| pair.strip_prefix("after=")?.parse().ok()).unwrap_or(0);
        let listed = |id: &u64| json!({ "id": id.to_string(), "name": format!("Server {}", id >> 22), "permissions": self.permissions_in(*id).to_string() });
        self.servers.range(after + 1..).take(200).map(listed).collect()
    }

    pub(super) fn member(&self, server: u64, user: u64) -> Answer {
        let member = json!({ "user": { "id": user.to_string(), "username": format!("user{user}") }, "nick": self.nicknames.get(&user), "roles": [OWN_ROLE], "deaf": false, "mute": false, "flags": 0 });
        if self.servers.contains(&server) { Ok(member) } else { Err((404, 10004)) }
    }

    pub(super) fn all_roles(&self, server: u64) -> Value {
        let everyone = json!({ "id": server.to_string(), "permissions": "0", "position": 0 });
        let own = json!({ "id": OWN_ROLE, "permissions": self.permissions_in(server).to_string(), "position": OWN_POSITION, "managed": true });
        [everyone, own].into_iter().chain(self.roles.clone()).collect()
    }

    pub fn add_role(&mut self, id: u64, position: i64, permissions: u64) {
        self.roles.push(json!({ "id": id.to_string(), "permissions": permissions.to_string(), "position": position, "managed": false }));
    }

    pub fn holders_of(&self, role: u64) -> Vec<u64> {
        self.held_roles.iter().filter(|held| held.1 == role).map(|held| held.0).collect()
    }

    pub(super) fn set_role(
        &mut self,
        server: u64,
        held @ (user, role): (u64, u64),
        is_given: bool,
    ) -> Answer {
        let role = self.roles.iter().find(|known| id_of(&known["id"]) == role).ok_or((404, 10011))?;
        if self.departed.contains(&user) {
            return Err((404, 10007));
        } else if self.permissions_in(server) & MANAGE_ROLES == 0
            || role["position"].as_i64() >= Some(OWN_POSITION)
        {
            return Err((403, 50013));
        }
        _ = if is_given { self.held_roles.insert(held) } else { self.held_roles.remove(&held) };
        Ok(Value::Null)
    }

    /// Describes a channel. The permissions that the bot lacks there appear as an overwrite that denies them to its
    /// role.
    pub(super) fn channel(&self, id: u64) -> Answer {
        let (granted, kind) = (self.permissions_in(id), self.channel_types.get(&id).unwrap_or(&0));
        let overwrite =
            json!({ "id": OWN_ROLE, "type": 0, "allow": "0", "deny": (EVERYTHING & !granted).to_string() });
        let channel = json!({ "id": id.to_string(), "type": kind, "name": "games", "permission_overwrites": [overwrite] });
        if granted & VIEW == 0 { Err((403, 50001)) } else { Ok(channel) }
    }

    pub(super) fn enter(&self, channel: u64) -> Answer {
        if self.closed_threads.contains(&channel) { Err((403, 50001)) } else { Ok(Value::Null) }
    }
}
