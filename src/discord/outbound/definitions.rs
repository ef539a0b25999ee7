//! The slash commands as Discord lists them, described in every language.

use std::ops::RangeInclusive;

use serenity::all::{
    ChannelType, CommandOptionType as Type, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use strum::VariantArray;

use crate::{
    discord::{
        inbound::{
            command::{ANYWHERE, works_in_private},
            settings::{DAILY_CAPS, HOURS},
        },
        permissions::MEDIA_CHANNEL,
    },
    game::{
        Board, CARD_COUNTS, MATCH_ROUNDS, MatchKind, Period, Preset, SeasonLength, TEAMS, TIMER_SECONDS,
        WORKSHEET_HANDS, Weekday,
    },
    picture::Paper,
    puzzle::{CARD_VALUES, Level, Pattern, TARGETS},
    text::{Language, say},
};

/// Discord refuses commands for users' accounts unless the application allows such installs.
pub fn definitions(user_installs: bool) -> Vec<CreateCommand> {
    let command = |name, key, options: Vec<_>| command(name, key, options, user_installs);
    let range =
        || [number("min", "option-solo-min", &CARD_VALUES), number("max", "option-solo-max", &CARD_VALUES)];
    let player = || option(Type::User, "player", "option-player");
    let for_admins = |command: CreateCommand| command.default_member_permissions(Permissions::MANAGE_GUILD);
    vec![
        command("deal", "command-deal", vec![difficulty(), option(Type::String, "hand", "option-hand")]),
        command(
            "answer",
            "command-answer",
            vec![option(Type::String, "expression", "option-expression").required(true)],
        ),
        command(
            "match",
            "command-match",
            format().into_iter().chain([option(Type::Boolean, "lobby", "option-lobby")]).collect(),
        ),
        command("duel", "command-duel", vec![option(Type::User, "opponent", "option-opponent")]),
        command("sprint", "command-sprint", range().into()),
        command(
            "practice",
            "command-practice",
            [choice("pattern", "option-pattern", all::<Pattern>())].into_iter().chain(range()).collect(),
        ),
        command("daily", "command-daily", vec![]),
        command("stop", "command-stop", vec![]),
        command(
            "solve",
            "command-solve",
            vec![
                option(Type::String, "cards", "option-cards").required(true),
                number("target", "option-target", &TARGETS),
                option(Type::Boolean, "share", "option-share"),
            ],
        ),
        command(
            "leaderboard",
            "command-leaderboard",
            vec![
                choice("period", "option-period", all::<Period>()),
                choice("by", "option-by", all::<Board>()),
                option(Type::Integer, "season", "option-season").min_int_value(1),
                option(Type::Boolean, "private", "option-private"),
            ],
        ),
        command("stats", "command-stats", vec![player()]),
        command(
            "worksheet",
            "command-worksheet",
            vec![
                number("hands", "option-hands", &WORKSHEET_HANDS),
                number("min", "option-min", &CARD_VALUES),
                number("max", "option-max", &CARD_VALUES),
                difficulty(),
                option(Type::Boolean, "fractions", "option-fractions"),
                choice("pattern", "option-pattern", all::<Pattern>()),
                choice("paper", "option-paper", all::<Paper>()),
                option(Type::Integer, "seed", "option-seed").min_int_value(0),
            ],
        ),
        command("help", "command-help", vec![]),
        command("privacy", "command-privacy", vec![]),
        for_admins(command(
            "config",
            "command-config",
            settings(choice("level", "option-difficulty", all::<Level>().chain(["any"]))),
        )),
        for_admins(command(
            "admin",
            "command-admin",
            vec![
                subcommand("season", "command-admin-season", []),
                subcommand(
                    "void",
                    "command-admin-void",
                    [option(Type::Integer, "round", "option-round").required(true)],
                ),
                subcommand("void-daily", "command-admin-void-daily", [player().required(true)]),
                subcommand("void-sprint", "command-admin-void-sprint", [player().required(true)]),
                subcommand(
                    "hide",
                    "command-admin-hide",
                    [player().required(true), option(Type::Boolean, "hidden", "option-hidden")],
                ),
                subcommand("clear", "command-admin-clear", [player().required(true)]),
                subcommand("export", "command-admin-export", []),
            ],
        )),
    ]
}

fn difficulty() -> CreateCommandOption {
    choice("difficulty", "option-difficulty", all::<Level>())
}

/// The options that choose a match.
fn format() -> [CreateCommandOption; 4] {
    [
        number("rounds", "option-rounds", &MATCH_ROUNDS),
        difficulty(),
        choice("mode", "option-mode", all::<MatchKind>()),
        number("teams", "option-teams", &TEAMS),
    ]
}

fn settings(level: CreateCommandOption) -> Vec<CreateCommandOption> {
    let channel =
        |key, kinds: &[ChannelType]| option(Type::Channel, "channel", key).channel_types(kinds.to_vec());
    let with_games = [
        ChannelType::Text,
        ChannelType::News,
        ChannelType::Voice,
        ChannelType::Stage,
        ChannelType::Forum,
        MEDIA_CHANNEL,
    ];
    let scope = || channel("option-scope", &with_games);
    let rule = |name, key, value: CreateCommandOption| subcommand(name, key, [value.required(true), scope()]);
    let posted_in = || channel("option-announce", &[ChannelType::Text, ChannelType::News]);
    let role = || option(Type::Role, "role", "option-role");
    let enabled = || option(Type::Boolean, "enabled", "option-enabled");
    let card = |name, key| number(name, key, &CARD_VALUES).required(true);
    let language = Language::all()
        .fold(option(Type::String, "language", "option-language"), |option, language| {
            option.add_string_choice(say!(language, "language-name"), language.code())
        });
    vec![
        subcommand("show", "command-config-show", []),
        rule("preset", "command-config-preset", choice("name", "option-preset", all::<Preset>())),
        subcommand(
            "range",
            "command-config-range",
            [card("min", "option-min"), card("max", "option-max"), scope()],
        ),
        rule("cards", "command-config-cards", number("count", "option-count", &CARD_COUNTS)),
        rule("target", "command-config-target", number("number", "option-target", &TARGETS)),
        rule("timer", "command-config-timer", number("seconds", "option-seconds", &TIMER_SECONDS)),
        rule("difficulty", "command-config-difficulty", level),
        rule("fractions", "command-config-fractions", enabled()),
        rule("powers", "command-config-powers", enabled()),
        rule("impossible", "command-config-impossible", enabled()),
        rule("faces", "command-config-faces", enabled()),
        rule("speed-bonus", "command-config-speed-bonus", enabled()),
        rule("moderated", "command-config-moderated", enabled()),
        rule("private-records", "command-config-private-records", enabled()),
        subcommand(
            "channels",
            "command-config-channels",
            [channel("option-listed", &with_games), option(Type::Boolean, "allowed", "option-allowed")],
        ),
        subcommand("language", "command-config-language", [language.required(true)]),
        subcommand(
            "timezone",
            "command-config-timezone",
            [option(Type::String, "zone", "option-zone").required(true).set_autocomplete(true)],
        ),
        subcommand(
            "daily",
            "command-config-daily",
            [posted_in(), number("hour", "option-hour", &HOURS), role()],
        ),
        subcommand("cap", "command-config-cap", [number("points", "option-cap", &DAILY_CAPS).required(true)]),
        subcommand(
            "solo",
            "command-config-solo",
            [number("points", "option-cap", &DAILY_CAPS).required(true)],
        ),
        subcommand(
            "schedule",
            "command-config-schedule",
            [
                choice("day", "option-day", all::<Weekday>()),
                option(Type::String, "time", "option-time"),
                posted_in(),
                role(),
            ]
            .into_iter()
            .chain(format()),
        ),
        subcommand(
            "seasons",
            "command-config-seasons",
            [
                choice("turn", "option-turn", all::<SeasonLength>().chain(["manual"])).required(true),
                posted_in(),
            ],
        ),
        subcommand("champion", "command-config-champion", [option(Type::Role, "role", "option-champion")]),
        subcommand("reset", "command-config-reset", [scope()]),
    ]
}

fn command(name: &str, key: &str, options: Vec<CreateCommandOption>, user_installs: bool) -> CreateCommand {
    let goes_anywhere = user_installs && ANYWHERE.contains(&name);
    let contexts = [
        Some(InteractionContext::Guild),
        works_in_private(name).then_some(InteractionContext::BotDm),
        goes_anywhere.then_some(InteractionContext::PrivateChannel),
    ];
    let installs = [Some(InstallationContext::Guild), goes_anywhere.then_some(InstallationContext::User)];
    let command = CreateCommand::new(name)
        .description(say!(Language::of(None), key))
        .set_options(options)
        .integration_types(installs.into_iter().flatten().collect())
        .contexts(contexts.into_iter().flatten().collect());
    Language::all().fold(command, |command, language| {
        command.description_localized(language.code(), say!(language, key))
    })
}

fn option(kind: Type, name: &str, key: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, say!(Language::of(None), key));
    Language::all()
        .fold(option, |option, language| option.description_localized(language.code(), say!(language, key)))
}

fn subcommand(
    name: &str,
    key: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    option(Type::SubCommand, name, key).set_sub_options(options)
}

fn number<T: Copy + Into<u64>>(name: &str, key: &str, range: &RangeInclusive<T>) -> CreateCommandOption {
    option(Type::Integer, name, key)
        .min_int_value((*range.start()).into())
        .max_int_value((*range.end()).into())
}

fn all<T: VariantArray + Copy + Into<&'static str>>() -> impl Iterator<Item = &'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into())
}

fn choice(name: &str, key: &str, values: impl IntoIterator<Item = &'static str>) -> CreateCommandOption {
    values.into_iter().fold(option(Type::String, name, key), |option, value| {
        let names = Language::all().map(|language| (language.code(), language.name(value)));
        option.add_string_choice_localized(Language::of(None).name(value), value, names)
    })
}
