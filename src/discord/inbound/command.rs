//! A slash command as a value. Discord checks options against the definitions, but a stale client may not have.

use serenity::all::CommandData;

use super::options::{Options, required};
use crate::{
    game::{Board, Change, ChannelId, Format, Period, Place, Player, Query, Refusal, WORKSHEET_HANDS},
    picture::Paper,
    puzzle::{Hand, Level, Pattern},
    service::RangeEnds,
};

const USUAL_WORKSHEET: u8 = 12;
/// The commands that a player who installs the app can take to any chat.
pub const ANYWHERE: [&str; 8] = ["deal", "answer", "solve", "sprint", "practice", "stats", "help", "privacy"];

pub fn works_in_private(command: &str) -> bool {
    ANYWHERE.contains(&command) || ["stop", "worksheet"].contains(&command)
}

#[derive(Clone)]
pub enum Command {
    Deal { level: Option<Level>, hand: Option<Hand> },
    Match(Format),
    Worksheet(WorksheetOptions),
    Duel { opponent: Option<Player> },
    Sprint(RangeEnds),
    Practice(Option<Pattern>, RangeEnds),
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

#[derive(Clone, Copy)]
pub struct WorksheetOptions {
    pub hands: u8,
    pub range: RangeEnds,
    pub level: Option<Level>,
    pub fractions: Option<bool>,
    pub pattern: Option<Pattern>,
    pub paper: Paper,
    pub seed: Option<u64>,
}

#[derive(Clone)]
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
    pub fn parse(data: &CommandData, place: Place, here: ChannelId) -> Result<Self, Refusal> {
        let options = Options::of(data);
        let level = options.choice("difficulty");
        let player = || required(options.player("player")).map(|(player, _)| player);
        Ok(match (data.name.as_str(), options.subcommand) {
            (name, _) if !place.is_in_server() && !works_in_private(name) => {
                return Err(Refusal::ServersOnly);
            }
            ("deal", _) => Self::Deal { level, hand: options.text("hand").map(str::parse).transpose()? },
            ("match", _) => Self::Match(options.format()?),
            ("worksheet", _) => Self::Worksheet(WorksheetOptions {
                hands: options.if_within("hands", &WORKSHEET_HANDS)?.unwrap_or(USUAL_WORKSHEET),
                range: options.ends()?,
                level,
                fractions: options.flag("fractions"),
                pattern: options.choice("pattern"),
                paper: options.choice("paper").unwrap_or_default(),
                seed: options.integer("seed").map(i64::unsigned_abs),
            }),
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
            ("config", _) => Self::Config(options.change(place, here)?),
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
            Self::Deal { .. } | Self::Match(_) | Self::Duel { .. } => true,
            Self::Leaderboard { private, .. } => !private,
            Self::Solve { share, .. } => *share,
            _ => false,
        }
    }
}
