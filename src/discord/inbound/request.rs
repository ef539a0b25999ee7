//! An interaction of any kind, in the game's terms.

use serenity::all::{
    ActionRowComponent, ChannelId as DiscordChannelId, GuildId, Interaction, Message, MessageFlags,
    Permissions, User,
};

use super::command::Command;
use crate::{
    audience::{Abilities, Permission, Token},
    discord::{button::Button, permissions, snowflake},
    game::{ChannelId, MINUTE, Millis, Place, Player, PlayerId, Refusal, ServerId},
    service::Visit,
    text::Language,
};

/// Discord's 15 minutes, less the time that a request may take.
const TOKEN_LIFE: Millis = 14 * MINUTE;

pub struct Request {
    pub visit: Visit,
    pub token: Token,
    /// The player's own, for private replies.
    pub language: Language,
    pub admin: bool,
    pub abilities: Result<Abilities, Vec<Permission>>,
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
    Form(Button, String),
    Unknown,
}

pub fn place(server: Option<GuildId>, channel: DiscordChannelId) -> Place {
    let channel = ChannelId(channel.into());
    server.map_or(Place::Direct(channel), |server| Place::Channel(ServerId(server.into()), channel))
}

pub fn player(user: &User, nickname: Option<&str>) -> Player {
    // Postgres cannot store a NUL, and no name needs a control character.
    let name = nickname.unwrap_or(user.display_name()).replace(char::is_control, " ");
    Player { id: PlayerId(user.id.into()), name }
}

/// Serenity's three kinds of interaction have the same fields, but no common type.
macro_rules! request {
    ($interaction:ident, $message:expr, $asked:expr) => {{
        let place = place($interaction.guild_id, $interaction.channel_id);
        let member = $interaction.member.as_ref();
        let granted = member.and_then(|member| member.permissions).unwrap_or_default();
        let thread =
            $interaction.channel.as_ref().filter(|channel| matches!(u8::from(channel.kind), 10..=12));
        let parent = thread.and_then(|thread| thread.parent_id).map(|parent| ChannelId(parent.into()));
        let own = $interaction.app_permissions.filter(|_| place.is_in_server()).unwrap_or(Permissions::all());
        let message: Option<&Message> = $message;
        let stamp = snowflake::stamp($interaction.id.into());
        Request {
            visit: Visit {
                place,
                nesting: parent.into_iter().chain([place.channel()]).collect(),
                player: player(&$interaction.user, member.and_then(|member| member.nick.as_deref())),
                stamp,
                moderator: permissions::is_moderator(granted),
            },
            language: Language::of(Some(&$interaction.locale)),
            admin: permissions::is_admin(granted),
            abilities: permissions::abilities(own, thread.is_some()),
            upload_limit: $interaction.attachment_size_limit as usize,
            on_public_message: message
                .is_some_and(|message| !message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL)),
            token: Token { secret: $interaction.token, expires_at: stamp.at + TOKEN_LIFE },
            asked: $asked,
        }
    }};
}

impl Request {
    pub fn read(interaction: Interaction) -> Option<Self> {
        Some(match interaction {
            Interaction::Command(command) => {
                request!(
                    command,
                    None,
                    Asked::Command(Command::parse(&command.data, command.guild_id.is_some()))
                )
            }
            Interaction::Autocomplete(typing) => {
                let typed = typing.data.autocomplete()?.value.to_owned();
                request!(typing, None, Asked::Suggestions(typed))
            }
            Interaction::Component(press) => {
                request!(
                    press,
                    Some(&press.message),
                    Button::from_id(&press.data.custom_id).map_or(Asked::Unknown, Asked::Press)
                )
            }
            Interaction::Modal(form) => {
                let text =
                    form.data.components.iter().flat_map(|row| &row.components).find_map(
                        |field| match field {
                            ActionRowComponent::InputText(input) => input.value.clone(),
                            _ => None,
                        },
                    );
                let button = Button::from_id(&form.data.custom_id);
                request!(
                    form,
                    form.message.as_deref(),
                    button.map_or(Asked::Unknown, |button| Asked::Form(button, text.unwrap_or_default()))
                )
            }
            _ => return None,
        })
    }
}

impl Asked {
    /// Whether its reply is a form or suggestions, which cannot follow a deferral.
    pub fn needs_first_response(&self) -> bool {
        matches!(self, Self::Press(Button::Answer(_) | Button::DailyAnswer(_)) | Self::Suggestions(_))
    }
}
