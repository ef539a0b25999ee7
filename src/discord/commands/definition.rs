//! Turns a command into the definition that Discord lists, described in every language.

use serenity::all::{
    CommandOptionType as Type, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use super::command::{Body, Command, Reach};
use crate::{
    discord::permissions::channel_types,
    game::{Parameter, Values},
    text::{Language, say},
};

impl Command {
    /// Builds the definition to register with Discord. `user_installs` is true if the application allows User Install.
    /// Without that, Discord refuses a command that is offered to users' accounts.
    pub fn definition(&self, user_installs: bool) -> CreateCommand {
        let goes_anywhere = user_installs && self.reach == Reach::Anywhere;
        let contexts = [
            Some(InteractionContext::Guild),
            (self.reach >= Reach::DirectMessages).then_some(InteractionContext::BotDm),
            goes_anywhere.then_some(InteractionContext::PrivateChannel),
        ];
        let installs = [Some(InstallationContext::Guild), goes_anywhere.then_some(InstallationContext::User)];
        let mut command = CreateCommand::new(self.name)
            .description(say!(Language::of(None), &self.description))
            .set_options(self.options())
            .integration_types(installs.into_iter().flatten().collect())
            .contexts(contexts.into_iter().flatten().collect());
        if self.reach == Reach::Admins {
            command = command.default_member_permissions(Permissions::MANAGE_GUILD);
        }
        locales().fold(command, |command, (code, language)| {
            command.description_localized(code, say!(language, &self.description))
        })
    }

    fn options(&self) -> Vec<CreateCommandOption> {
        let subcommand =
            |it: &Self| described(Type::SubCommand, it.name, &it.description).set_sub_options(it.options());
        match &self.body {
            Body::Handler(_) => self.parameters.iter().map(option).collect(),
            Body::Subcommands(subcommands) => subcommands.iter().map(subcommand).collect(),
        }
    }
}

fn option(Parameter { name, description, values, is_required, .. }: &Parameter) -> CreateCommandOption {
    let of = |kind| described(kind, name, description).required(*is_required);
    match values {
        Values::Flag => of(Type::Boolean),
        Values::Number(range) => of(Type::Integer)
            .min_int_value(range.start().cast_unsigned())
            .max_int_value(range.end().cast_unsigned()),
        Values::NumberFrom(least) => of(Type::Integer).min_int_value(least.cast_unsigned()),
        Values::Choice(choices) => choices.iter().fold(of(Type::String), |option, &choice| {
            let names = locales().map(|(code, language)| (code, language.name(choice)));
            option.add_string_choice_localized(Language::of(None).name(choice), choice, names)
        }),
        Values::Text => of(Type::String),
        Values::Language => Language::all().fold(of(Type::String), |option, language| {
            option.add_string_choice(say!(language, "language-name"), language.code())
        }),
        Values::TimeZone => of(Type::String).set_autocomplete(true),
        Values::ChannelWithGames | Values::ChannelForPosts | Values::Channels => {
            of(Type::Channel).channel_types(channel_types(values))
        }
        Values::Role => of(Type::Role),
        Values::Player => of(Type::User),
    }
}

fn described(kind: Type, name: &str, key: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, say!(Language::of(None), key));
    locales().fold(option, |option, (code, language)| option.description_localized(code, say!(language, key)))
}

/// Returns each of Discord's locales that has a translation, with its language.
fn locales() -> impl Iterator<Item = (&'static str, Language)> {
    Language::all().flat_map(|language| language.discord_codes().map(move |code| (code, language)))
}
