//! A message as the bot sends it. All of them pass through here, so none can ping by mistake.

use serde_json::{Value, json};
use serenity::all::MessageFlags;

use crate::{
    discord::button::{Button, Drawn},
    game::{MessageId, PlayerId, RoleId},
    puzzle::Level,
    text::{Language, MESSAGE_LIMIT, say},
};

const PNG: &str = "image/png";
const BUTTONS_PER_ROW: usize = 5;

#[derive(Clone)]
pub(super) struct File {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    description: Option<String>,
}

#[derive(Clone, Default)]
pub struct Post {
    text: String,
    /// Of the embed that holds all but the first line.
    pub(super) colour: Option<u32>,
    rows: Vec<Vec<Drawn>>,
    pub(super) file: Option<File>,
    pub reply_to: Option<MessageId>,
    ping: Option<PlayerId>,
    role: Option<RoleId>,
    is_private: bool,
}

impl Post {
    pub fn new(mut text: String) -> Self {
        // Whatever can grow is worded to fit. Should that fail, most of a message is better than none.
        while text.len() > MESSAGE_LIMIT && text.encode_utf16().count() > MESSAGE_LIMIT {
            text.pop();
        }
        Self { text, ..Self::default() }
    }

    /// The bot's one look. The first line stays plain, for notifications and for those who hide embeds.
    pub fn card(text: String, level: Option<Level>, may_embed: bool) -> Self {
        let colour = match level {
            Some(Level::Easy) => 0x2e_a0_5a,
            Some(Level::Medium) => 0xe6_b4_22,
            Some(Level::Hard) => 0xe8_74_22,
            Some(Level::Expert) => 0xcc_1c_30,
            None => 0x58_65_f2,
        };
        Self { colour: may_embed.then_some(colour), ..Self::new(text) }
    }

    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    pub fn pinging(self, ping: Option<PlayerId>) -> Self {
        Self { ping, ..self }
    }

    /// Puts the role's mention before the text.
    pub fn calling(self, role: Option<RoleId>) -> Self {
        Self { text: role.map(|role| format!("<@&{role}> ")).unwrap_or_default() + &self.text, role, ..self }
    }

    /// Adds a row of drawn buttons, or as many even rows as they take.
    pub fn row(mut self, buttons: impl IntoIterator<Item = Drawn>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let rows = buttons.len().div_ceil(BUTTONS_PER_ROW).max(1);
        self.rows.extend(buttons.chunks(buttons.len().div_ceil(rows).max(1)).map(<[_]>::to_vec));
        self
    }

    pub fn buttons(self, language: Language, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.row(buttons.into_iter().map(|button| button.draw(language)))
    }

    pub fn pages(self, language: Language, previous: Option<Button>, next: Option<Button>) -> Self {
        let previous = previous.map(|button| button.labelled(say!(language, "button-previous"), false));
        self.row(previous.into_iter().chain(next.map(|button| button.draw(language))))
    }

    pub fn download(self, name: &str, media_type: &'static str, bytes: Vec<u8>) -> Self {
        Self { file: Some(File { name: name.into(), media_type, bytes, description: None }), ..self }
    }

    pub fn png(self, name: String, bytes: Vec<u8>, description: String) -> Self {
        Self { file: Some(File { name, media_type: PNG, bytes, description: Some(description) }), ..self }
    }

    pub(super) fn has_picture(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.media_type == PNG)
    }

    /// With no embed and no picture, which a channel may refuse.
    pub(super) fn plain(&self) -> Self {
        Self { colour: None, file: self.file.clone().filter(|_| !self.has_picture()), ..self.clone() }
    }

    /// Serenity's builders would send an empty list of files, which takes the picture off an edited message.
    pub fn to_json(&self) -> Value {
        let rows: Vec<_> = self.rows.iter().map(|row| json!({ "type": 1, "components": row })).collect();
        let (content, embeds) = match self.colour.zip(self.text.split_once('\n')) {
            Some((colour, (first, rest))) => {
                (first, json!([{ "description": rest.trim_start(), "color": colour }]))
            }
            None => (self.text.as_str(), json!([])),
        };
        let mut body = json!({ "content": content, "allowed_mentions": { "parse": [] } });
        (body["embeds"], body["components"]) = (embeds, rows.into());
        if self.is_private {
            body["flags"] = json!(MessageFlags::EPHEMERAL);
        }
        if let Some(player) = self.ping {
            body["allowed_mentions"]["users"] = json!([player.to_string()]);
        }
        if let Some(role) = self.role {
            body["allowed_mentions"]["roles"] = json!([role.to_string()]);
        }
        if let Some(message) = self.reply_to {
            body["message_reference"] =
                json!({ "message_id": message.to_string(), "fail_if_not_exists": false });
            body["allowed_mentions"]["replied_user"] = false.into();
        }
        if let Some(file) = &self.file {
            body["attachments"] =
                json!([{ "id": "0", "filename": file.name, "description": file.description }]);
        }
        body
    }
}
