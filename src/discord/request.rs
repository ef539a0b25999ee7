//! An interaction of any kind, in the game's terms.

use std::borrow::Borrow;

use serenity::all::{
    self as discord, ActionRowComponent, ChannelType, ComponentInteractionData,
    ComponentInteractionDataKind as Kind, Interaction, InteractionId, Member, Message, MessageFlags,
    ModalInteraction, PartialChannel, Permissions, User, UserId,
};

use super::{
    App,
    access::Access,
    button::{Action, Button},
    ids, input,
    pad::Pad,
    panel_step::PanelStep,
    permissions, snowflake,
};
use crate::{
    audience::{Abilities, Permission, Token},
    game::{ChannelId, HandId, Input, MINUTE, Millis, Place, SECOND},
    puzzle::Tap,
    service::Caller,
    text::{HINT_MARK, Language},
};

/// How long the bot uses an interaction's token: Discord's 15 minutes, less the time that a request may take.
const TOKEN_LIFE: Millis = 15 * MINUTE - 15 * SECOND;

#[derive(Clone)]
pub struct Request {
    pub id: InteractionId,
    pub caller: Caller,
    pub token: Token,
    pub access: Access,
    /// The player's own language, which private replies use.
    pub language: Language,
    pub admin: bool,
    pub roles: Vec<discord::RoleId>,
    /// What the bot can do in this channel, or the permissions that it lacks for running a game there.
    pub abilities: Result<Abilities, Vec<Permission>>,
    /// What the bot can do through the token alone, without being in the chat. It is `None` unless the user has
    /// installed the app.
    pub abilities_away: Option<Abilities>,
    pub in_private_thread: bool,
    pub upload_limit: usize,
    pub pressed: Pressed,
    pub asked: Asked,
}

/// Describes the message that the pressed button is on. For a command, it is the default.
#[derive(Clone, Default)]
pub struct Pressed {
    pub is_public: bool,
    pub has_files: bool,
    /// The lines of the message that give a hint.
    pub hints: Vec<String>,
}

#[derive(Clone)]
pub enum Asked {
    /// A command's name, and the options that were given to the command or to its subcommand.
    Command(String, Input),
    /// What has been typed so far into an option that offers suggestions.
    Suggestions(String),
    Press(Button),
    Tap(Pad, Tap),
    /// An answer that was sent through the form of a hand.
    Form(HandId, String),
    /// The ids of the channels, roles or users that were picked from the menu with this button's id.
    Pick(Button, Vec<i64>),
    /// The names and texts of the fields of any other form, and the button that opened it.
    Fields(Button, Vec<(String, String)>),
    Unknown,
}

/// The fields that each of Serenity's kinds of interaction has.
struct Common<'a> {
    id: InteractionId,
    token: &'a str,
    guild_id: Option<discord::GuildId>,
    channel_id: discord::ChannelId,
    channel: Option<&'a PartialChannel>,
    member: Option<&'a Member>,
    user: &'a User,
    locale: &'a str,
    app_permissions: Option<Permissions>,
    attachment_size_limit: u32,
}

macro_rules! common {
    ($interaction:ident) => {
        Common {
            id: $interaction.id,
            token: &$interaction.token,
            guild_id: $interaction.guild_id,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            member: $interaction.member.as_ref().map(Borrow::borrow),
            user: &$interaction.user,
            locale: &$interaction.locale,
            app_permissions: $interaction.app_permissions,
            attachment_size_limit: $interaction.attachment_size_limit,
        }
    };
}

impl Request {
    /// Converts an interaction. Returns `None` if it names no user, or is of a kind that the bot does not handle.
    pub fn read(app: &App, interaction: &Interaction) -> Option<Self> {
        match interaction {
            Interaction::Command(command) | Interaction::Autocomplete(command) => {
                let access = Access::of(&command.authorizing_integration_owners, command.context);
                Self::new(common!(command), access, None, |caller| match command.data.autocomplete() {
                    Some(option) => Asked::Suggestions(option.value.to_owned()),
                    None => Asked::Command(command.data.name.clone(), input::read(&command.data, caller)),
                })
            }
            Interaction::Component(press) => {
                let access = Access::of(&press.authorizing_integration_owners, press.context);
                Self::new(common!(press), access, Some(&press.message), |_| Asked::component(&press.data))
            }
            Interaction::Modal(form) => {
                let (button, access) = Access::split_form_id(&form.data.custom_id);
                let is_away = || app.service.cache.has_round(Place::Away(form.channel_id.into()));
                let access = access.unwrap_or_else(|| if is_away() { Access::Away } else { Access::Server });
                Self::new(common!(form), access, form.message.as_deref(), |_| Asked::form(button, form))
            }
            _ => None,
        }
    }

    fn new(
        common @ Common { member, channel, user, .. }: Common,
        access: Access,
        pressed: Option<&Message>,
        asked: impl FnOnce(&Caller) -> Asked,
    ) -> Option<Self> {
        // If the event has no user, Serenity fills in a default one.
        if user.id == UserId::default() {
            return None;
        }
        let place = match access {
            Access::Away => Place::Away(common.channel_id.into()),
            _ => ids::place(common.guild_id, common.channel_id),
        };
        let granted = member.and_then(|member| member.permissions).unwrap_or_default();
        let own = common
            .app_permissions
            .filter(|_| !matches!(place, Place::Direct(_)))
            .unwrap_or(Permissions::all());
        let kind = channel.map_or(ChannelType::Text, |channel| channel.kind);
        let parent = channel.and_then(|channel| channel.parent_id).filter(|_| permissions::is_thread(kind));
        let caller = Caller {
            place,
            channel_path: parent.map(ChannelId::from).into_iter().chain([place.channel()]).collect(),
            player: ids::player(user, member.and_then(|member| member.nick.as_deref())),
            timestamp: snowflake::timestamp_of(common.id.into()),
            moderator: permissions::is_moderator(granted),
        };
        Some(Self {
            id: common.id,
            token: Token { secret: common.token.to_owned(), expires_at: caller.timestamp.at + TOKEN_LIFE },
            access,
            language: Language::of(Some(common.locale)),
            admin: permissions::is_admin(granted),
            roles: member.map(|member| member.roles.clone()).unwrap_or_default(),
            abilities: match access.is_by_token_only() {
                true => Ok(permissions::abilities_away(own)),
                false => permissions::abilities(own, kind),
            },
            abilities_away: (access != Access::Server).then(|| permissions::abilities_away(own)),
            in_private_thread: place.is_in_server() && kind == ChannelType::PrivateThread,
            upload_limit: common.attachment_size_limit as usize,
            pressed: pressed.map(Pressed::of).unwrap_or_default(),
            asked: asked(&caller),
            caller,
        })
    }

    pub fn may_embed(&self) -> bool {
        self.abilities.as_ref().is_ok_and(|can| can.embed)
    }

    /// Returns true if a reply may carry a picture. That is also so where the bot cannot post at all, because a private
    /// reply can still have one.
    pub fn may_attach(&self) -> bool {
        self.abilities.as_ref().ok().is_none_or(|can| can.attach)
    }
}

impl Pressed {
    fn of(message: &Message) -> Self {
        Self {
            is_public: !message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL),
            has_files: !message.attachments.is_empty(),
            hints: message
                .content
                .lines()
                .filter(|line| line.starts_with(HINT_MARK))
                .map(str::to_owned)
                .collect(),
        }
    }
}

impl Asked {
    fn component(ComponentInteractionData { custom_id, kind, .. }: &ComponentInteractionData) -> Self {
        fn pick(menu: &str, ids: &[impl Copy + Into<i64>]) -> Asked {
            let ids = ids.iter().map(|&id| id.into()).collect();
            Button::from_id(menu).map_or(Asked::Unknown, |menu| Asked::Pick(menu, ids))
        }
        match kind {
            Kind::StringSelect { values } => {
                values.first().map_or(Self::Unknown, |chosen| Self::press(chosen))
            }
            Kind::ChannelSelect { values } => pick(custom_id, values),
            Kind::RoleSelect { values } => pick(custom_id, values),
            Kind::UserSelect { values } => pick(custom_id, values),
            _ => Self::press(custom_id),
        }
    }

    fn press(id: &str) -> Self {
        match Button::from_id(id) {
            Some(Button::Key(pad, code)) => code.parse().map_or(Self::Unknown, |tap| Self::Tap(pad, tap)),
            Some(button) => Self::Press(button),
            None => Self::Unknown,
        }
    }

    fn form(button: &str, form: &ModalInteraction) -> Self {
        let mut fields =
            form.data.components.iter().flat_map(|row| &row.components).filter_map(|field| match field {
                ActionRowComponent::InputText(field) => {
                    Some((field.custom_id.clone(), field.value.clone().unwrap_or_default()))
                }
                _ => None,
            });
        match Button::from_id(button) {
            Some(Button::Play(hand, Action::Answer)) => Self::Form(hand, fields.next().unwrap_or_default().1),
            Some(button) => Self::Fields(button, fields.collect()),
            None => Self::Unknown,
        }
    }

    /// The hand that a button, a key or a form belongs to.
    pub fn hand(&self) -> Option<HandId> {
        match *self {
            Self::Press(Button::Play(hand, _)) | Self::Form(hand, _) => Some(hand),
            Self::Tap(pad, _) => Some(pad.hand()),
            _ => None,
        }
    }

    pub fn is_winning_tap(&self) -> bool {
        let Self::Tap(_, Tap(keypad, key)) = self else { return false };
        let mut keypad = keypad.clone();
        keypad.tap(*key).is_ok() && keypad.makes_target()
    }

    /// Returns true if the reply will be a form or suggestions, which cannot follow a deferral.
    pub fn needs_first_response(&self) -> bool {
        matches!(
            self,
            Self::Press(Button::Play(_, Action::Answer) | Button::Panel(_, PanelStep::Type(_)))
                | Self::Suggestions(_)
        )
    }
}
