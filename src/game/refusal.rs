//! Every reason for which the bot refuses a request.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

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
    /// Only the lowest card was given, and it is above the highest that applies.
    MinAboveUsualMax {
        min: u8,
        max: u8,
    },
    MaxBelowUsualMin {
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
    /// A match in this place counts down to its first hand, which comes at this time.
    Starting(Millis),
    /// A match in this place waits for its host to go on.
    Paused,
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
    NobodyToRemove,
    Removed,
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
    /// A part of a list is not a hand with this many cards.
    ListedHandSize(String, u8),
    ListTooLong {
        count: usize,
        most: u8,
    },
    /// This option was given together with a list of hands.
    NotWithList(&'static str),
    FractionsWantedAndBarred,
    TitleTooLong(usize),
    NoHardHand,
    NoLessons,
    UnknownTime(String),
    NoDayOrTime,
    Role(RoleObjection),
    NoCrownToPass,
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoleObjection {
    Gone,
    Managed,
    Powerful,
    BotLacksPermission,
    AboveBot,
    AboveAdmin,
    /// Discord refused to give it for a lack of permission, and does not say which.
    Refused,
    /// The server asks two-factor authentication of its moderators, and the bot's owner has none.
    TwoFactor,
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
