//! The ways to play. A mode is a value, and the engine asks only about its parts.

use serde::{Deserialize, Serialize};

use crate::game::{LOBBY_SIZE, Millis, SECOND, Scoring, Side};

pub const DUEL_WINS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mode {
    pub name: ModeName,
    pub entry: Entry,
    /// Counts only with a lobby.
    #[serde(default)]
    pub starts: Starts,
    pub answers: Answers,
    pub closes: Closes,
    pub scoring: Scoring,
    pub ends: Ends,
    pub hints: bool,
    /// Right answers just after the winner's score too.
    #[serde(default)]
    pub close_behind: bool,
    /// Two sides of one stake their ratings. So leaving forfeits, and nobody can end a hand alone.
    pub rated: bool,
    /// Its host can pause it, and gets a report.
    #[serde(default)]
    pub hosted: bool,
    /// Nobody can end a hand early, as they could dodge a hard one or put the others out.
    #[serde(default)]
    pub plays_out: bool,
    /// Anybody may start it wherever the commands are, even where only moderators start matches. In return it gives
    /// way to a moderator's match.
    #[serde(default)]
    pub is_casual: bool,
    /// Its hands get harder.
    #[serde(default)]
    pub climbs: bool,
    /// The time between a result and the next hand.
    pub pause: Millis,
}

/// Picks a mode's words. No rule reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ModeName {
    Single,
    Race,
    Quiz,
    Duel,
    Knockout,
}

/// Who may answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    /// Each plays for a side of their own.
    Anyone,
    /// Only those who joined one of so many sides of up to this size.
    Lobby { sides: u8, size: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
pub enum Starts {
    #[default]
    WhenFull,
    ByHost,
    /// When the lobby's time is up, if its host has not started it sooner.
    ByItself,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answers {
    /// Typed for all to see, or sent in private.
    Public,
    Private,
}

/// When a hand closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Closes {
    OnFirstRight,
    /// Or sooner, if all who joined have solved it.
    AtDeadline,
}

/// When the game ends, and so what its sides are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ends {
    /// The most points lead.
    AfterHands(u8),
    /// The most wins lead. The limit ends a game in which all try and nobody solves.
    FirstTo { wins: u8, most_hands: u8 },
    /// Whoever misses a hand that another solves is out. After so many hands, the points decide among those left.
    LastStanding(u8),
}

impl Entry {
    /// A lobby in which each plays for themselves.
    pub const CROWD: Self = Self::Lobby { sides: LOBBY_SIZE, size: 1 };
}

impl Mode {
    pub const SINGLE: Self = Self {
        name: ModeName::Single,
        entry: Entry::Anyone,
        starts: Starts::WhenFull,
        answers: Answers::Public,
        closes: Closes::OnFirstRight,
        scoring: Scoring::Winner,
        ends: Ends::AfterHands(1),
        hints: true,
        close_behind: true,
        rated: false,
        hosted: false,
        plays_out: false,
        is_casual: true,
        climbs: false,
        pause: 5 * SECOND,
    };

    pub const UNRANKED: Self = Self { scoring: Scoring::Nothing, ..Self::SINGLE };

    /// Nobody else can answer, so the result waits for nobody.
    pub const ALONE: Self = Self { close_behind: false, ..Self::UNRANKED };

    pub const DUEL: Self = Self {
        name: ModeName::Duel,
        entry: Entry::Lobby { sides: 2, size: 1 },
        ends: Ends::FirstTo { wins: DUEL_WINS, most_hands: 15 },
        hints: false,
        close_behind: false,
        rated: true,
        is_casual: false,
        ..Self::SINGLE
    };

    pub const fn race(hands: u8) -> Self {
        Self {
            name: ModeName::Race,
            ends: Ends::AfterHands(hands),
            hosted: true,
            is_casual: false,
            ..Self::SINGLE
        }
    }

    pub const fn quiz(hands: u8) -> Self {
        Self {
            name: ModeName::Quiz,
            answers: Answers::Private,
            closes: Closes::AtDeadline,
            scoring: Scoring::Everyone,
            close_behind: false,
            // Its result is longer to read.
            pause: 10 * SECOND,
            ..Self::race(hands)
        }
    }

    pub const fn knockout(hands: u8) -> Self {
        Self {
            name: ModeName::Knockout,
            entry: Entry::CROWD,
            starts: Starts::ByHost,
            ends: Ends::LastStanding(hands),
            hints: false,
            plays_out: true,
            climbs: true,
            ..Self::quiz(hands)
        }
    }

    /// Whether one can still join after the start, which must cost nobody else anything.
    pub fn admits_late(self) -> bool {
        self.entry == Entry::CROWD && !self.ends.knocks_out()
    }

    /// How many there are, if sides are teams.
    pub fn teams(self) -> Option<u8> {
        if let Entry::Lobby { sides, size: 2.. } = self.entry { Some(sides) } else { None }
    }
}

impl Ends {
    pub fn most_hands(self) -> u8 {
        let (Self::AfterHands(hands) | Self::LastStanding(hands) | Self::FirstTo { most_hands: hands, .. }) =
            self;
        hands
    }

    pub fn knocks_out(self) -> bool {
        matches!(self, Self::LastStanding(_))
    }

    pub(super) fn is_reached(self, hands: u8, standings: &[Side]) -> bool {
        hands >= self.most_hands()
            || match self {
                Self::AfterHands(_) => false,
                Self::FirstTo { wins, .. } => standings.iter().any(|side| side.score.wins >= wins.into()),
                Self::LastStanding(_) => standings.iter().filter(|side| side.out_on.is_none()).count() < 2,
            }
    }
}
