//! Every reason for which the bot refuses a request.

use std::ops::RangeInclusive;

use super::{ChannelId, MessageId, Millis, Place, Rules, Zone};
use crate::puzzle::{Puzzle, PuzzleError};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Puzzle(PuzzleError),
    OutOfRange {
        name: &'static str,
        min: i64,
        max: i64,
    },
    RangeSwapped {
        min: u8,
        max: u8,
    },
    NoHand(Rules),
    Unsolvable(Puzzle),
    ImpossibleHandsAndPowers,
    InChannel(ChannelId, Box<Refusal>),
    TooManyChannels(usize),
    NoOtherChannel,
    NoChannelToClose,
    NotANumber(String),
    NoValue,
    UnknownZone(String),
    AmbiguousZone(String, Vec<Zone>),
    NotHere(Vec<ChannelId>),
    ClosedHere(ChannelId),
    ServersOnly,
    NotAdmin,
    /// A newer version of the bot has stored settings that this one would lose.
    NewerSettings,
    Running(Place, Option<MessageId>),
    NoGame,
    BetweenHands,
    RoundOver,
    /// The reply would give away a hand that is in play.
    Guarded,
    NotPlaying,
    OutOfRound,
    AlreadySolved,
    /// The player has solved the hand, and so may not end it for the others.
    SolverCannotEndHand,
    NoHints,
    NotTheHost,
    ModeratorsOnly,
    KnockedOut,
    KnockoutInTeams,
    MatchOver,
    /// The game is already paused if `is_paused` is true, and already running if it is false.
    PauseUnchanged {
        is_paused: bool,
    },
    NoReport,
    /// The player has already joined. The value is their team's number, if the game has teams.
    AlreadyIn(Option<u8>),
    NotIn,
    LobbyFull,
    TooFewToStart {
        least: usize,
        teams: bool,
    },
    TooFewHands {
        wanted: usize,
        found: usize,
        is_exhaustive: bool,
    },
    UnknownTime(String),
    NoDayOrTime,
    Role(RoleObjection),
    SprintRunning,
    NotYourDuel,
    LobbyOver,
    DuelSelf,
    DuelBot,
    Cooldown {
        until: Millis,
    },
    DailyOver,
    DailyAlreadySeen,
    AlreadyShared,
    NoPatternHand {
        min: u8,
        max: u8,
    },
    PracticeOver,
    SprintGone,
    OwnRecordOnly,
    PingsEveryone,
    NothingToVoid,
    NoSuchRound(i64),
    NoSuchSeason {
        latest: i64,
    },
    ExportTooLarge,
    UnknownRequest,
    TooFast,
    SearchBusy,
}

/// The reason why a role cannot be given to a season's champion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoleObjection {
    Gone,
    Managed,
    Powerful,
    BotLacksPermission,
    AboveBot,
    AboveAdmin,
    /// The bot could not get the role's details from Discord.
    Unknown,
}

impl Refusal {
    /// Converts `value` to the type of `range`, or refuses it if it is out of range.
    pub fn unless_within<T>(name: &'static str, value: i64, range: &RangeInclusive<T>) -> Result<T, Self>
    where
        T: TryFrom<i64> + Into<i64> + PartialOrd + Copy,
    {
        let (min, max) = ((*range.start()).into(), (*range.end()).into());
        T::try_from(value).ok().filter(|value| range.contains(value)).ok_or(Self::OutOfRange {
            name,
            min,
            max,
        })
    }
}

impl From<PuzzleError> for Refusal {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(error)
    }
}
