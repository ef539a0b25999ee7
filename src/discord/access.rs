//! How an interaction has reached the bot: through a server's install or a user's, and in what kind of chat.

use serenity::all::{AuthorizingIntegrationOwner as Owner, AuthorizingIntegrationOwners, InteractionContext};

use super::button::Button;

/// How an interaction reached the bot. The variant's name is put into a form's id, because Serenity's type for a
/// submitted form has neither the context nor the owners of the install.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Access {
    /// The server has the app, or the user writes to the bot and shares such a server with it.
    Server,
    /// The server has the app, and so has the user.
    Both,
    /// Only the user has the app, and this is their chat with the bot.
    Own,
    /// Only the user has the app, and the bot is not in this chat.
    Away,
}

impl Access {
    pub fn of(owners: &AuthorizingIntegrationOwners, context: Option<InteractionContext>) -> Self {
        let by_server = owners.0.iter().any(|owner| matches!(owner, Owner::GuildInstall(_)));
        let by_user = owners.0.iter().any(|owner| matches!(owner, Owner::UserInstall(_)));
        match (by_server, by_user) {
            (_, false) => Self::Server,
            (true, true) => Self::Both,
            (false, true) if context == Some(InteractionContext::BotDm) => Self::Own,
            (false, true) => Self::Away,
        }
    }

    /// Returns true if the bot can post only through the interaction's token.
    pub fn is_by_token_only(self) -> bool {
        matches!(self, Self::Own | Self::Away)
    }

    /// Returns the id for the form that `button` opens, which is the button's id, `@` and this access.
    pub fn form_id(self, button: &Button) -> String {
        format!("{}@{self}", button.id())
    }

    /// Splits a form's id into its button's id and its access. A form from version 0.3 or older names no access.
    pub fn split_form_id(id: &str) -> (&str, Option<Self>) {
        id.rsplit_once('@').map_or((id, None), |(button, access)| (button, access.parse().ok()))
    }
}
