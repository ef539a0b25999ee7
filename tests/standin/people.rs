//! What people do in Discord: type, edit, run commands, press buttons and fill in forms.

use std::time::Instant;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{BOT, World, id_of, limits};

#[derive(Clone, Copy, Debug)]
pub struct Person {
    pub id: u64,
    pub name: &'static str,
    pub bot: bool,
    pub permissions: u64,
    pub locale: &'static str,
    /// The server that the person is in, or `None` in a direct message.
    pub server: Option<u64>,
    pub channel: u64,
    /// The parent channel, if the person's channel is a thread.
    pub parent: Option<u64>,
    /// True if the bot is not in this chat, and its commands work only because a user has installed them.
    pub is_away: bool,
}

pub struct Interaction {
    pub by: Person,
    pub began: Instant,
    pub from_form: bool,
    pub wants_suggestions: bool,
    /// The message that the pressed button is on.
    pub source: Option<Value>,
    pub original: Option<Value>,
    pub answered: bool,
    pub follow_ups: Vec<Value>,
}

impl Person {
    pub const fn new(id: u64, name: &'static str, server: u64, channel: u64) -> Self {
        Self {
            id,
            name,
            bot: false,
            permissions: 0,
            locale: "en-US",
            server: Some(server),
            channel,
            parent: None,
            is_away: false,
        }
    }

    /// Returns the same person in their direct chat with the bot.
    pub const fn in_private(self) -> Self {
        Self { server: None, channel: 5000 + self.id, ..self }
    }

    fn user(self) -> Value {
        json!({ "id": self.id.to_string(), "username": format!("user{}", self.id), "global_name": self.name, "bot": self.bot })
    }
}

impl World {
    pub(super) fn new_message(&mut self, channel: u64, author: &Value, content: &Value) -> Value {
        json!({
            "id": self.next_id().to_string(), "channel_id": channel.to_string(), "author": author, "content": content,
            "timestamp": self.timestamp(), "type": 0, "tts": false, "pinned": false, "mention_everyone": false,
            "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
        })
    }

    /// Puts a message in its channel, and returns the message's event without sending it.
    pub fn write(&mut self, by: Person, text: &str) -> Value {
        let mut message = self.new_message(by.channel, &by.user(), &text.into());
        // A long run keeps only messages that could be answers, so that reading them back still costs the bot real
        // work.
        if !self.forgetful || text.contains(['+', '-', '*', '/']) {
            self.messages.entry(by.channel).or_default().insert(id_of(&message["id"]), message.clone());
        }
        message["guild_id"] = by.server.map(|server| server.to_string()).into();
        message["member"] = json!({ "nick": self.nicknames.get(&by.id), "roles": [] });
        message
    }

    pub fn say(&mut self, by: Person, text: &str) -> u64 {
        let message = self.write(by, text);
        self.dispatch("MESSAGE_CREATE", &message);
        id_of(&message["id"])
    }

    /// Forwards a message. A forward has no text of its own, and carries a copy of the original.
    pub fn forward(&mut self, by: Person, text: &str) -> Value {
        let mut message = self.write(by, "");
        let copy = self.new_message(by.channel, &Value::Null, &text.into());
        let kept = self.messages.get_mut(&by.channel).unwrap().get_mut(&id_of(&message["id"])).unwrap();
        for message in [&mut message, kept] {
            message["message_reference"] = json!({ "type": 1, "channel_id": "1", "message_id": copy["id"] });
            message["message_snapshots"] = json!([{ "message": copy }]);
        }
        message
    }

    pub fn edit(&mut self, by: Person, id: u64, text: &str) {
        let now = self.timestamp();
        let message = self.messages.get_mut(&by.channel).unwrap().get_mut(&id).unwrap();
        (message["content"], message["edited_timestamp"]) = (text.into(), now.into());
        let mut event = message.clone();
        event["guild_id"] = by.server.map(|server| server.to_string()).into();
        self.dispatch("MESSAGE_UPDATE", &event);
    }

    pub fn delete(&mut self, by: Person, id: u64) {
        self.messages.get_mut(&by.channel).unwrap().remove(&id);
        let server = by.server.map(|server| server.to_string());
        self.dispatch(
            "MESSAGE_DELETE",
            &json!({ "id": id.to_string(), "channel_id": by.channel.to_string(), "guild_id": server }),
        );
    }

    /// Builds the event for a line such as `/config range min:1 max:9`. The options get their types from the registered
    /// definitions.
    pub fn command(&mut self, by: Person, line: &str, others: &[Person]) -> Value {
        let named = |among: &[Value], name: &str| {
            among
                .iter()
                .find(|known| known["name"] == name)
                .cloned()
                .unwrap_or_else(|| panic!("no {name} in {line}"))
        };
        let options_of = |definition: &Value| definition["options"].as_array().cloned().unwrap_or_default();
        let mut words = line.trim_start_matches('/').split(' ');
        let command = named(&self.commands, words.next().unwrap());
        let is_offered =
            command["integration_types"].as_array().is_some_and(|kinds| kinds.contains(&1.into()));
        assert!(!by.is_away || is_offered, "{line} is not offered to a user's install");
        let subcommand =
            (command["options"][0]["type"] == 1).then(|| named(&options_of(&command), words.next().unwrap()));
        let defined = options_of(subcommand.as_ref().unwrap_or(&command));

        let mut given: Vec<(Value, String)> = Vec::new();
        for word in words {
            match word.split_once(':').filter(|(name, _)| name.starts_with(|c: char| c.is_ascii_lowercase()))
            {
                Some((name, value)) => given.push((named(&defined, name), value.to_owned())),
                None => given.last_mut().unwrap().1 += &format!(" {word}"),
            }
        }
        let mut users = json!({});
        let mut option = |(definition, text): (Value, String)| {
            let value = match definition["type"].as_u64() {
                Some(4 | 5) => serde_json::from_str(&text).unwrap(),
                Some(6) => {
                    let person = others.iter().find(|person| person.name == text).unwrap();
                    users[person.id.to_string()] = person.user();
                    person.id.to_string().into()
                }
                Some(7) => {
                    let kind = self.channel_types.get(&text.parse().unwrap()).copied().unwrap_or(0);
                    let offered = definition["channel_types"].as_array().unwrap();
                    assert!(offered.contains(&kind.into()), "Discord does not offer that channel for {line}");
                    Value::from(text)
                }
                _ => Value::from(text),
            };
            let choices = definition["choices"].as_array().filter(|choices| !choices.is_empty());
            assert!(
                choices.is_none_or(|choices| choices.iter().any(|choice| choice["value"] == value)),
                "no such choice in {line}"
            );
            json!({ "name": definition["name"], "type": definition["type"], "value": value })
        };
        let mut options: Vec<_> = given.into_iter().map(&mut option).collect();
        if let Some(subcommand) = subcommand {
            options = vec![json!({ "name": subcommand["name"], "type": 1, "options": options })];
        }
        let data = json!({ "id": "1", "name": command["name"], "type": 1, "options": options, "resolved": { "users": users } });
        self.interaction(by, 2, &data, None)
    }

    /// The event for a command whose last option is still being typed.
    pub fn typing(&mut self, by: Person, line: &str) -> Value {
        let mut event = self.command(by, line, &[]);
        event["type"] = 4.into();
        event["data"]["options"][0]["options"][0]["focused"] = true.into();
        self.interactions.get_mut(&id_of(&event["id"])).unwrap().wants_suggestions = true;
        event
    }

    /// Builds the event for a press. If several buttons have the label, the last one that is not highlighted is
    /// pressed.
    pub fn press(&mut self, by: Person, message: &Value, label: &str) -> Value {
        let buttons = limits::components(message).filter(|button| button["label"] == label);
        let button = buttons.max_by_key(|button| button["style"] != 1);
        let button = button.unwrap_or_else(|| panic!("no button {label:?} on {}", message["content"]));
        assert_ne!(button["disabled"], true, "{label:?} is disabled");
        self.interaction(
            by,
            3,
            &json!({ "custom_id": button["custom_id"], "component_type": 2 }),
            Some(message),
        )
    }

    /// Builds the event for choosing the option with this label from one of a message's menus.
    pub fn choose(&mut self, by: Person, message: &Value, label: &str) -> Value {
        let mut options =
            limits::components(message).flat_map(|menu| limits::options(menu).map(move |it| (menu, it)));
        let (menu, option) =
            options.find(|(_, it)| it["label"] == label).unwrap_or_else(|| panic!("no option {label:?}"));
        let data =
            json!({ "custom_id": menu["custom_id"], "component_type": 3, "values": [option["value"]] });
        self.interaction(by, 3, &data, Some(message))
    }

    /// Builds the event for picking channels, roles or users from the menu whose placeholder starts with `name`.
    pub fn pick(&mut self, by: Person, message: &Value, name: &str, ids: &[u64]) -> Value {
        let is_named =
            |menu: &&Value| menu["placeholder"].as_str().is_some_and(|text| text.starts_with(name));
        let menu = limits::components(message).find(is_named).unwrap_or_else(|| panic!("no menu {name:?}"));
        let [least, most] = ["min_values", "max_values"].map(|limit| menu[limit].as_u64().unwrap_or(1));
        assert!(
            menu["type"] != 3 && (least..=most).contains(&(ids.len() as u64)),
            "{name} does not allow that"
        );
        let values: Vec<_> = ids.iter().map(u64::to_string).collect();
        let data =
            json!({ "custom_id": menu["custom_id"], "component_type": menu["type"], "values": values });
        self.interaction(by, 3, &data, Some(message))
    }

    /// Builds the event that submits `form`, which a button on `message` opened, with `text` in its only field.
    pub fn submit(&mut self, by: Person, message: &Value, form: &Value, text: &str) -> Value {
        self.submit_fields(by, message, form, &[text])
    }

    /// Works like `submit`, with a text for each field.
    pub fn submit_fields(&mut self, by: Person, message: &Value, form: &Value, texts: &[&str]) -> Value {
        let row = |(field, text): (&Value, &&str)| json!({ "type": 1, "components": [{ "type": 4, "custom_id": field["custom_id"], "value": text }] });
        let rows: Vec<_> = limits::components(form).zip_eq(texts).map(row).collect();
        let data = json!({ "custom_id": form["custom_id"], "components": rows });
        self.interaction(by, 5, &data, Some(message))
    }

    fn interaction(&mut self, by: Person, kind: u8, data: &Value, source: Option<&Value>) -> Value {
        let id = self.next_id();
        let pending = Interaction {
            by,
            began: Instant::now(),
            from_form: kind == 5,
            wants_suggestions: false,
            source: source.cloned(),
            original: None,
            answered: false,
            follow_ups: Vec::new(),
        };
        self.interactions.insert(id, pending);
        let usual_type = if by.parent.is_some() { 11 } else { u8::from(by.server.is_none()) };
        let channel_type = self.channel_types.get(&by.channel).copied().unwrap_or(usual_type);
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data, "token": format!("secret-{id}"),
            "version": 1, "channel_id": by.channel.to_string(), "locale": by.locale, "entitlements": [],
            "channel": { "id": by.channel.to_string(), "type": channel_type, "parent_id": by.parent.map(|id| id.to_string()) },
            "app_permissions": self.permissions_in(by.channel).to_string(), "attachment_size_limit": limits::FILE_BYTES,
        });
        event["context"] = if by.server.is_some() {
            0
        } else if by.channel == by.in_private().channel {
            1
        } else {
            2
        }
        .into();
        let mut owners = json!({});
        if !by.is_away {
            owners["0"] = by.server.unwrap_or(0).to_string().into();
        }
        if by.is_away || self.installed_by.contains(&by.id) {
            owners["1"] = by.id.to_string().into();
        }
        event["authorizing_integration_owners"] = owners;
        if by.is_away {
            self.unreachable.insert(by.channel);
        }
        match by.server {
            Some(server) => {
                let roles =
                    self.held_roles.iter().filter(|held| held.0 == by.id).map(|held| held.1.to_string());
                let roles: Value = roles.collect();
                event["guild_id"] = server.to_string().into();
                event["member"] = json!({ "user": by.user(), "nick": self.nicknames.get(&by.id), "permissions": by.permissions.to_string(), "roles": roles, "deaf": false, "mute": false, "flags": 0 });
            }
            None => event["user"] = by.user(),
        }
        if let Some(source) = source {
            event["message"] = source.clone();
        }
        event
    }

    /// Sends an interaction's event, and returns the interaction's id.
    pub fn interact(&mut self, event: &Value) -> u64 {
        self.dispatch("INTERACTION_CREATE", event);
        id_of(&event["id"])
    }
}
