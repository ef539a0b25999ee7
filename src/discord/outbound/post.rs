//! A message as the bot sends it. All of them pass through here, so none can ping by mistake.

use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage,
    EditInteractionResponse, EditMessage, MessageReference,
};

use crate::{
    discord::button::Button,
    game::{ChannelId, MessageId, PlayerId, RoleId},
    puzzle::Level,
    text::{Language, MESSAGE_LIMIT, say},
};

const BUTTONS_PER_ROW: usize = 5;

/// Fills one of Serenity's builders of messages, which have these methods in common but no trait for them.
macro_rules! filled {
    ($builder:ident, $post:ident) => {{
        let (content, embeds) = $post.content_and_embeds();
        $builder::new()
            .content(content)
            .embeds(embeds)
            .components($post.rows.clone())
            .allowed_mentions($post.mentions())
    }};
}

#[derive(Clone, Default)]
pub struct Post {
    text: String,
    /// Of the embed that holds all but the first line.
    colour: Option<u32>,
    rows: Vec<CreateActionRow>,
    file: Option<CreateAttachment>,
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
    pub fn embed(text: String, level: Option<Level>, may_embed: bool) -> Self {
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
    pub fn pinging_role(self, role: Option<RoleId>) -> Self {
        Self { text: role.map(|role| format!("<@&{role}> ")).unwrap_or_default() + &self.text, role, ..self }
    }

    /// Adds a row of drawn buttons, or as many even rows as they take.
    pub fn row(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let rows = buttons.len().div_ceil(BUTTONS_PER_ROW).max(1);
        let rows = buttons.chunks(buttons.len().div_ceil(rows).max(1));
        self.rows.extend(rows.map(|row| CreateActionRow::Buttons(row.to_vec())));
        self
    }

    pub fn buttons(self, language: Language, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.row(buttons.into_iter().map(|button| button.draw(language)))
    }

    pub fn pages(self, language: Language, previous: Option<Button>, next: Option<Button>) -> Self {
        let previous = previous.map(|button| button.labelled(say!(language, "button-previous"), false));
        self.row(previous.into_iter().chain(next.map(|button| button.draw(language))))
    }

    /// Serenity takes the file's media type from the ending of its `name`.
    pub fn download(self, name: &str, bytes: Vec<u8>) -> Self {
        Self { file: Some(CreateAttachment::bytes(bytes, name)), ..self }
    }

    pub fn png(self, name: String, bytes: Vec<u8>, description: String) -> Self {
        Self { file: Some(CreateAttachment::bytes(bytes, name).description(description)), ..self }
    }

    pub(super) fn file(&self) -> Option<&CreateAttachment> {
        self.file.as_ref()
    }

    fn has_picture(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.filename.ends_with(".png"))
    }

    pub(super) fn is_plain(&self) -> bool {
        !self.has_picture() && self.colour.is_none()
    }

    /// With no embed and no picture, which a channel may refuse.
    pub(super) fn plain(&self) -> Self {
        Self { colour: None, file: self.file.clone().filter(|_| !self.has_picture()), ..self.clone() }
    }

    pub(super) fn as_message(&self, channel: ChannelId) -> CreateMessage {
        let message = filled!(CreateMessage, self).add_files(self.listed_file());
        match self.reply_to {
            Some(replied_to) => message.reference_message(
                MessageReference::from((channel.into(), replied_to.into())).fail_if_not_exists(false),
            ),
            None => message,
        }
    }

    pub(super) fn as_edit(&self) -> EditMessage {
        filled!(EditMessage, self)
    }

    pub(super) fn as_response(&self) -> CreateInteractionResponseMessage {
        let response = filled!(CreateInteractionResponseMessage, self).add_files(self.listed_file());
        if self.is_private { response.ephemeral(true) } else { response }
    }

    pub(super) fn as_edited_reply(&self) -> EditInteractionResponse {
        self.listed_file()
            .into_iter()
            .fold(filled!(EditInteractionResponse, self), EditInteractionResponse::new_attachment)
    }

    pub(super) fn as_follow_up(&self) -> CreateInteractionResponseFollowup {
        filled!(CreateInteractionResponseFollowup, self)
            .add_files(self.listed_file())
            .ephemeral(self.is_private)
    }

    fn content_and_embeds(&self) -> (&str, Vec<CreateEmbed>) {
        match self.colour.zip(self.text.split_once('\n')) {
            Some((colour, (first, rest))) => {
                (first, vec![CreateEmbed::new().description(rest.trim_start()).colour(colour)])
            }
            None => (&self.text, Vec::new()),
        }
    }

    fn mentions(&self) -> CreateAllowedMentions {
        let mentions = CreateAllowedMentions::new().users(self.ping).roles(self.role);
        if self.reply_to.is_some() { mentions.replied_user(false) } else { mentions }
    }

    /// The file as the message's JSON lists it. Its bytes are sent beside that.
    fn listed_file(&self) -> Option<CreateAttachment> {
        let file = self.file.as_ref()?;
        let mut listed = CreateAttachment::bytes([], &file.filename);
        listed.description.clone_from(&file.description);
        Some(listed)
    }
}
