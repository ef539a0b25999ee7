//! A message for the bot to send. Every message is built here, so that none can ping anyone by mistake.

use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EditInteractionResponse, EditMessage, MessageReference,
};

use crate::{
    discord::button::Button,
    game::{ChannelId, MessageId, PlayerId, RoleId},
    puzzle::Level,
    text::{Language, MESSAGE_LIMIT, say},
};

const BUTTONS_PER_ROW: usize = 5;

/// Fills one of Serenity's message builders from a `Post`. This is a macro because the builders have these methods in
/// common, but share no trait.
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
    /// The colour of the embed, which holds all of the text but its first line. None means that there is no embed.
    colour: Option<u32>,
    rows: Vec<CreateActionRow>,
    file: Option<CreateAttachment>,
    pub reply_to: Option<MessageId>,
    ping: Option<PlayerId>,
    role: Option<RoleId>,
    pub(super) is_private: bool,
    /// If the message is the keypad of a round, that round's number.
    pub keypad_of_round: Option<i64>,
}

impl Post {
    pub fn new(mut text: String) -> Self {
        // Texts that can grow long are already written to fit Discord's limit. If one is still too long, its end is cut
        // off, because Discord would otherwise refuse the whole message.
        debug_assert!(text.encode_utf16().count() <= MESSAGE_LIMIT, "this would be cut off: {text}");
        while text.len() > MESSAGE_LIMIT && text.encode_utf16().count() > MESSAGE_LIMIT {
            text.pop();
        }
        Self { text, ..Self::default() }
    }

    /// Makes a message in the bot's standard style, with an embed in the colour of the hand's level. The first line
    /// stays outside the embed, so that it shows in notifications and to people who hide embeds.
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

    /// Puts a mention of the role before the text, and lets the message ping that role.
    pub fn pinging_role(self, role: Option<RoleId>) -> Self {
        Self { text: role.map(|role| format!("<@&{role}> ")).unwrap_or_default() + &self.text, role, ..self }
    }

    /// Adds a row of buttons. If they do not fit in one row, they are spread evenly over several.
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

    /// Adds a menu. Choosing one of its `choices` acts like a press on that button. The flag marks the current choice.
    pub fn menu(
        self,
        placeholder: String,
        choices: impl IntoIterator<Item = (Button, String, bool)>,
    ) -> Self {
        let option = |(button, label, is_current): (Button, _, _)| {
            CreateSelectMenuOption::new(label, button.id()).default_selection(is_current)
        };
        let options = choices.into_iter().map(option).collect();
        let menu = CreateSelectMenu::new(
            format!("menu-{}", self.rows.len()),
            CreateSelectMenuKind::String { options },
        );
        self.picker(menu.placeholder(placeholder))
    }

    /// Adds a menu of any kind, such as one that Discord fills with a server's channels.
    pub fn picker(mut self, menu: CreateSelectMenu) -> Self {
        self.rows.push(CreateActionRow::SelectMenu(menu));
        self
    }

    pub fn pages(self, language: Language, previous: Option<Button>, next: Option<Button>) -> Self {
        let previous = previous.map(|button| button.labelled(say!(language, "button-previous"), false));
        self.row(previous.into_iter().chain(next.map(|button| button.draw(language))))
    }

    /// Attaches a file for people to download. Serenity takes the file's media type from the extension in `name`.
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

    /// Returns a copy of the message without its embed and its picture, for a channel that refuses them.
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

    /// Returns the attachment without its bytes, for the list of files in the message's JSON. The bytes are sent in a
    /// separate part of the request.
    fn listed_file(&self) -> Option<CreateAttachment> {
        let file = self.file.as_ref()?;
        let mut listed = CreateAttachment::bytes([], &file.filename);
        listed.description.clone_from(&file.description);
        Some(listed)
    }
}
