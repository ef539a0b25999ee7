//! A slash command as a value. Discord checks options against the definitions, but a stale client may not have.

use std::{ops::RangeInclusive, str::FromStr};

use serde_json::Value;

use crate::{
    discord::wire::{Data, Id},
    game::{
        Board, CARD_COUNTS, Change, ChannelId, MATCH_ROUNDS, Mode, Period, Place, Player, Query, Refusal,
        RoleId, Rule, TIMER_SECONDS,
    },
    puzzle::{CARD_VALUES, Hand, Level, Operations, Pattern, TARGETS},
    service::Ends,
    text::Language,
};

pub const DAILY_CAPS: RangeInclusive<u32> = 0..=1_000_000;
pub const HOURS: RangeInclusive<u8> = 0..=23;
/// The commands that a player who installs the app can take to any chat.
pub const ANYWHERE: [&str; 8] = ["deal", "answer", "solve", "sprint", "practice", "stats", "help", "privacy"];

pub fn works_in_private(command: &str) -> bool {
    ANYWHERE.contains(&command) || command == "stop"
}

pub enum Command {
    Deal { level: Option<Level>, hand: Option<Hand> },
    Match { mode: Mode, level: Option<Level> },
    Duel { opponent: Option<Player> },
    Sprint(Ends),
    Practice(Option<Pattern>, Ends),
    Answer(String),
    Stop,
    Daily,
    Solve { hand: Hand, target: Option<i64>, share: bool },
    Leaderboard { query: Query, private: bool, ignores_period: bool },
    Stats(Option<Player>),
    Help,
    Privacy,
    ShowConfig,
    Config(Change),
    Admin(AdminCommand),
}

pub enum AdminCommand {
    Season,
    Void { round: i64 },
    VoidDaily(Player),
    VoidSprint(Player),
    Hide(Player, bool),
    Clear(Player),
    Export,
}

impl Command {
    pub fn parse(data: &Data, place: Place) -> Result<Self, Refusal> {
        let options = Options::of(data);
        let level = options.choice("difficulty");
        let player = || required(options.player("player")).map(|(player, _)| player);
        Ok(match (data.name.as_deref().unwrap_or_default(), options.subcommand) {
            (name, _) if !place.is_in_server() && !works_in_private(name) => {
                return Err(Refusal::ServersOnly);
            }
            ("deal", _) => Self::Deal { level, hand: options.text("hand").map(str::parse).transpose()? },
            ("match", _) => {
                let mode = if options.text("mode") == Some("quiz") { Mode::quiz } else { Mode::race };
                Self::Match { mode: mode(options.within("rounds", &MATCH_ROUNDS)?), level }
            }
            ("duel", _) => match options.player("opponent") {
                Some((_, true)) => return Err(Refusal::DuelBot),
                opponent => Self::Duel { opponent: opponent.map(|(opponent, _)| opponent) },
            },
            ("sprint", _) => Self::Sprint(options.ends()?),
            ("practice", _) => Self::Practice(options.choice("pattern"), options.ends()?),
            ("answer", _) => Self::Answer(required(options.text("expression"))?.to_owned()),
            ("stop", _) => Self::Stop,
            ("daily", _) => Self::Daily,
            ("solve", _) => Self::Solve {
                hand: required(options.text("cards"))?.parse()?,
                target: options.integer("target"),
                share: options.flag("share") == Some(true),
            },
            ("leaderboard", _) => {
                let (board, season) =
                    (options.choice("by").unwrap_or(Board::Points), options.integer("season"));
                let asked = season.map(|_| Period::Season).or(options.choice("period"));
                Self::Leaderboard {
                    query: Query { board, period: asked.unwrap_or(Period::Season), season, page: 0 },
                    private: options.flag("private") == Some(true),
                    ignores_period: asked
                        .zip(board.fixed_period())
                        .is_some_and(|(asked, fixed)| asked != fixed),
                }
            }
            ("stats", _) => Self::Stats(options.player("player").map(|(player, _)| player)),
            ("help", _) => Self::Help,
            ("privacy", _) => Self::Privacy,
            ("config", "show") => Self::ShowConfig,
            ("config", _) => Self::Config(options.change(place)?),
            ("admin", "season") => Self::Admin(AdminCommand::Season),
            ("admin", "void") => {
                Self::Admin(AdminCommand::Void { round: required(options.integer("round"))? })
            }
            ("admin", "void-daily") => Self::Admin(AdminCommand::VoidDaily(player()?)),
            ("admin", "void-sprint") => Self::Admin(AdminCommand::VoidSprint(player()?)),
            ("admin", "hide") => {
                Self::Admin(AdminCommand::Hide(player()?, options.flag("hidden") != Some(false)))
            }
            ("admin", "clear") => Self::Admin(AdminCommand::Clear(player()?)),
            ("admin", "export") => Self::Admin(AdminCommand::Export),
            _ => return Err(Refusal::UnknownRequest),
        })
    }

    /// Whether the whole channel sees its reply.
    pub fn is_public(&self) -> bool {
        match self {
            Self::Deal { .. } | Self::Match { .. } | Self::Duel { .. } => true,
            Self::Leaderboard { private, .. } => !private,
            Self::Solve { share, .. } => *share,
            _ => false,
        }
    }
}

struct Options<'a> {
    data: &'a Data,
    subcommand: &'a str,
    given: &'a [Data],
}

impl<'a> Options<'a> {
    fn of(data: &'a Data) -> Self {
        let options = |data: &'a Data| data.options.as_deref().unwrap_or_default();
        match options(data) {
            // Only a subcommand has no value.
            [inner @ Data { name: Some(name), value: None, .. }] => {
                Self { data, subcommand: name, given: options(inner) }
            }
            given => Self { data, subcommand: "", given },
        }
    }

    fn change(&self, place: Place) -> Result<Change, Refusal> {
        let channel = self.channel();
        let rule = |rule| Change::Rule(rule, channel);
        let enabled = || required(self.flag("enabled"));
        Ok(match self.subcommand {
            "range" => {
                rule(Rule::Range(self.within("min", &CARD_VALUES)?, self.within("max", &CARD_VALUES)?))
            }
            "cards" => rule(Rule::Cards(self.within("count", &CARD_COUNTS)?)),
            "target" => rule(Rule::Target(self.within("number", &TARGETS)?)),
            "timer" => rule(Rule::Timer(self.within("seconds", &TIMER_SECONDS)?)),
            "difficulty" => rule(Rule::Level(self.choice("level"))),
            "fractions" => rule(Rule::Fractions(enabled()?)),
            "powers" => {
                rule(Rule::Operations(if enabled()? { Operations::Powers } else { Operations::Classic }))
            }
            "impossible" => rule(Rule::Impossible(enabled()?)),
            "faces" => rule(Rule::Faces(enabled()?)),
            "channels" => channel.map_or(Change::AllowAll, |channel| {
                Change::Allow(channel, self.flag("allowed").unwrap_or(true))
            }),
            "language" => Change::Language(Language::of(self.text("language")).code().to_owned()),
            "timezone" => Change::Timezone(required(self.text("zone"))?.to_owned()),
            "daily" if self.given.is_empty() => Change::NoDaily,
            "daily" => Change::Daily {
                channel,
                here: place.channel(),
                hour: self.if_within("hour", &HOURS)?,
                role: self.role(place)?,
            },
            "solo" => Change::SoloCap(self.within("points", &DAILY_CAPS)?.into()),
            "cap" => {
                Change::DailyCap(Some(self.within("points", &DAILY_CAPS)?.into()).filter(|&cap| cap > 0))
            }
            "reset" => Change::Reset(channel),
            _ => return Err(Refusal::UnknownRequest),
        })
    }

    fn value(&self, name: &str) -> Option<&'a Value> {
        self.given.iter().find(|option| option.name.as_deref() == Some(name))?.value.as_ref()
    }

    fn text(&self, name: &str) -> Option<&'a str> {
        self.value(name)?.as_str()
    }

    fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    fn integer(&self, name: &str) -> Option<i64> {
        self.value(name)?.as_i64()
    }

    fn within<T>(&self, name: &'static str, range: &RangeInclusive<T>) -> Result<T, Refusal>
    where
        T: TryFrom<i64> + Into<i64> + PartialOrd + Copy,
    {
        required(self.if_within(name, range)?)
    }

    fn if_within<T>(&self, name: &'static str, range: &RangeInclusive<T>) -> Result<Option<T>, Refusal>
    where
        T: TryFrom<i64> + Into<i64> + PartialOrd + Copy,
    {
        self.integer(name).map(|value| Refusal::unless_within(name, value, range)).transpose()
    }

    fn ends(&self) -> Result<Ends, Refusal> {
        Ok((self.if_within("min", &CARD_VALUES)?, self.if_within("max", &CARD_VALUES)?))
    }

    /// The role @everyone has its server's id.
    fn role(&self, place: Place) -> Result<Option<RoleId>, Refusal> {
        match self.choice("role") {
            Some(id) if id == place.server().0 => Err(Refusal::PingsEveryone),
            id => Ok(id.map(RoleId)),
        }
    }

    fn channel(&self) -> Option<ChannelId> {
        self.choice("channel").map(ChannelId)
    }

    /// The chosen player, and whether they are a bot.
    fn player(&self, name: &str) -> Option<(Player, bool)> {
        let (id, resolved) = (Id(self.choice(name)?), self.data.resolved.as_ref()?);
        let user = resolved.users.as_ref()?.get(&id)?;
        Some((
            user.player(resolved.members.as_ref().and_then(|members| members.get(&id))),
            user.bot == Some(true),
        ))
    }
}

fn required<T>(option: Option<T>) -> Result<T, Refusal> {
    option.ok_or(Refusal::UnknownRequest)
}
