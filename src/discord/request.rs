//! An interaction of any kind, in the game's terms.

use std::{ops::RangeInclusive, str::FromStr};

use serenity::all::{
    ActionRowComponent, ChannelId as DiscordChannelId, CommandData, CommandDataOption,
    CommandDataOptionValue, GuildId, Interaction, Message, MessageFlags, Permissions, User,
};

use super::{button::Button, permissions};
use crate::{
    game::{Abilities, ChannelId, Place, Player, PlayerId, Refusal, ServerId, Stamp},
    service::Visit,
    text::Language,
};

pub struct Request {
    pub visit: Visit,
    pub token: String,
    /// The player's own, for private replies.
    pub language: Language,
    pub admin: bool,
    pub abilities: Result<Abilities, Refusal>,
    pub upload_limit: usize,
    /// Whether the button sits on a message that the whole channel sees.
    pub on_public_message: bool,
    pub asked: Asked,
}

pub enum Asked {
    Command(Command),
    /// What has been typed so far into an option that offers suggestions.
    Suggestions(String),
    Press(Button),
    Form(Button, String),
    Unknown,
}

pub struct Command(Box<CommandData>);

pub fn place(server: Option<GuildId>, channel: DiscordChannelId) -> Place {
    Place::new(server.map(|server| ServerId(server.into())), ChannelId(channel.into()))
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
        let own = $interaction.app_permissions.filter(|_| !place.direct).unwrap_or(Permissions::all());
        let message: Option<&Message> = $message;
        Request {
            visit: Visit {
                place,
                nesting: parent.into_iter().chain([place.channel]).collect(),
                player: player(&$interaction.user, member.and_then(|member| member.nick.as_deref())),
                stamp: Stamp::of($interaction.id.into()),
                moderator: permissions::is_moderator(granted),
            },
            language: Language::of(Some(&$interaction.locale)),
            admin: permissions::is_admin(granted),
            abilities: permissions::abilities(own, thread.is_some()),
            upload_limit: $interaction.attachment_size_limit as usize,
            on_public_message: message
                .is_some_and(|message| !message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL)),
            token: $interaction.token,
            asked: $asked,
        }
    }};
}

impl Request {
    pub fn read(interaction: Interaction) -> Option<Self> {
        Some(match interaction {
            Interaction::Command(command) => {
                request!(command, None, Asked::Command(Command(Box::new(command.data))))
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

/// Discord checks options against the definitions, but a stale client may not have.
impl Command {
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn subcommand(&self) -> &str {
        self.0.options.first().map_or("", |option| &option.name)
    }

    fn value(&self, name: &str) -> Option<&CommandDataOptionValue> {
        let options: &[CommandDataOption] = match self.0.options.first().map(|option| &option.value) {
            Some(CommandDataOptionValue::SubCommand(options)) => options,
            _ => &self.0.options,
        };
        options.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.value(name)?.as_str()
    }

    pub fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.value(name)?.as_i64()
    }

    pub fn within<T>(&self, name: &'static str, range: &RangeInclusive<T>) -> Result<T, Refusal>
    where
        T: TryFrom<i64> + Into<i64> + PartialOrd + Copy,
    {
        Refusal::unless_within(name, required(self.integer(name))?, range)
    }

    pub fn channel(&self) -> Option<ChannelId> {
        self.value("channel")?.as_channel_id().map(|channel| ChannelId(channel.into()))
    }

    /// The chosen player, and whether they are a bot.
    pub fn player(&self, name: &str) -> Option<(Player, bool)> {
        let (id, resolved) = (self.value(name)?.as_user_id()?, &self.0.resolved);
        let user = resolved.users.get(&id)?;
        Some((player(user, resolved.members.get(&id).and_then(|member| member.nick.as_deref())), user.bot))
    }
}

pub fn required<T>(option: Option<T>) -> Result<T, Refusal> {
    option.ok_or(Refusal::UnknownRequest)
}
