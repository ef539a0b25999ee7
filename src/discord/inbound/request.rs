//! An interaction of any kind, in the game's terms.

use serenity::all::{ChannelType, InteractionType, MessageFlags, Permissions};

use super::command::Command;
use crate::{
    audience::{Abilities, Permission, Token},
    discord::{
        button::{Button, Pad},
        permissions, snowflake, wire,
    },
    game::{ChannelId, MINUTE, Millis, Place, Refusal},
    puzzle::Tap,
    service::Visit,
    text::Language,
};

/// Discord's 15 minutes, less the time that a request may take.
const TOKEN_LIFE: Millis = 14 * MINUTE;
/// The context of a user's chat with the bot.
const OWN_CHAT: u8 = 1;
const USUAL_UPLOAD_LIMIT: usize = 10 << 20;

pub struct Request {
    pub visit: Visit,
    pub token: Token,
    /// The player's own, for private replies.
    pub language: Language,
    pub admin: bool,
    pub roles: Vec<wire::Id>,
    /// Or else what the bot lacks for a game.
    pub abilities: Result<Abilities, Vec<Permission>>,
    /// What it can do without being there, if a user has installed it.
    pub as_visitor: Option<Abilities>,
    pub in_private_thread: bool,
    pub upload_limit: usize,
    /// Whether the button sits on a message that the whole channel sees.
    pub on_public_message: bool,
    pub asked: Asked,
}

pub enum Asked {
    Command(Result<Command, Refusal>),
    /// What has been typed so far into an option that offers suggestions.
    Suggestions(String),
    Press(Button),
    Tap(Pad, Tap),
    Form(Button, String),
    Unknown,
}

impl Request {
    /// None if it does not say who asked, or where.
    pub fn read(interaction: wire::Interaction) -> Option<Self> {
        let wire::Interaction { member, channel, data, .. } = &interaction;
        let chat =
            wire::place(interaction.guild_id, interaction.channel_id.or(channel.as_ref().map(|it| it.id))?);
        let is_installed =
            |by| interaction.authorizing_integration_owners.as_ref().is_some_and(|it| it.contains_key(by));
        let is_visiting = is_installed("1") && !is_installed("0");
        let place = if is_visiting && interaction.context != Some(OWN_CHAT) {
            Place::Away(chat.channel())
        } else {
            chat
        };
        let user = member.as_ref().and_then(|member| member.user.as_ref()).or(interaction.user.as_ref())?;
        let granted = member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        let own = interaction
            .app_permissions
            .filter(|_| !matches!(place, Place::Direct(_)))
            .unwrap_or(Permissions::all());
        let kind = ChannelType::from(channel.as_ref().and_then(|channel| channel.kind).unwrap_or_default());
        let parent =
            channel.as_ref().and_then(|channel| channel.parent_id).filter(|_| permissions::is_thread(kind));
        let stamp = snowflake::stamp(interaction.id.0);
        Some(Self {
            visit: Visit {
                place,
                nesting: parent
                    .map(|parent| ChannelId(parent.0))
                    .into_iter()
                    .chain([place.channel()])
                    .collect(),
                player: user.player(member.as_ref()),
                stamp,
                moderator: permissions::is_moderator(granted),
            },
            language: Language::of(interaction.locale.as_deref()),
            admin: permissions::is_admin(granted),
            abilities: if is_visiting {
                Ok(permissions::visiting(own))
            } else {
                permissions::abilities(own, kind)
            },
            roles: member.as_ref().and_then(|member| member.roles.clone()).unwrap_or_default(),
            as_visitor: is_installed("1").then(|| permissions::visiting(own)),
            in_private_thread: place.is_in_server() && kind == ChannelType::PrivateThread,
            upload_limit: interaction.attachment_size_limit.unwrap_or(USUAL_UPLOAD_LIMIT),
            on_public_message: (interaction.message.as_ref())
                .is_some_and(|message| message.flags.unwrap_or(0) & MessageFlags::EPHEMERAL.bits() == 0),
            asked: Asked::read(
                interaction.kind.into(),
                data,
                place,
                parent.map_or(place.channel(), |parent| ChannelId(parent.0)),
            ),
            token: Token { secret: interaction.token, expires_at: stamp.at + TOKEN_LIFE },
        })
    }

    pub fn may_embed(&self) -> bool {
        self.abilities.as_ref().is_ok_and(|can| can.embed)
    }

    /// A private reply can carry a picture where the bot cannot even post.
    pub fn may_attach(&self) -> bool {
        self.abilities.as_ref().ok().is_none_or(|can| can.attach)
    }
}

impl Asked {
    fn read(kind: InteractionType, data: &wire::Data, place: Place, here: ChannelId) -> Self {
        let text = |wanted| data.find(wanted).and_then(wire::Data::text).unwrap_or_default().to_owned();
        match (kind, data.custom_id.as_deref().and_then(Button::from_id)) {
            (InteractionType::Command, _) => Self::Command(Command::parse(data, place, here)),
            (InteractionType::Autocomplete, _) => {
                Self::Suggestions(text(|option| option.focused == Some(true)))
            }
            (InteractionType::Component, Some(Button::Key(pad, code))) => {
                code.parse().map_or(Self::Unknown, |tap| Self::Tap(pad, tap))
            }
            (InteractionType::Component, Some(button)) => Self::Press(button),
            (InteractionType::Modal, Some(button)) => Self::Form(button, text(|field| field.value.is_some())),
            _ => Self::Unknown,
        }
    }

    pub fn is_winning_tap(&self) -> bool {
        let Self::Tap(_, Tap(keypad, key)) = self else { return false };
        let mut keypad = keypad.clone();
        keypad.tap(*key).is_ok() && keypad.makes_target()
    }

    /// Whether its reply is a form or suggestions, which cannot follow a deferral.
    pub fn needs_first_response(&self) -> bool {
        use Button::*;
        matches!(
            self,
            Self::Press(Answer(_) | DailyAnswer(_) | SprintAnswer(..) | PracticeAnswer(_))
                | Self::Suggestions(_)
        )
    }
}
