//! The ways to play. A mode is a set of options. The rules read those options, and never check which mode it is.

use serde::{Deserialize, Serialize};

use crate::game::{LOBBY_SIZE, Millis, Rules, SECOND, Scoring, Side};

pub const DUEL_WINS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mode {
    pub name: ModeName,
    pub entry: Entry,
    /// How the lobby starts the game. It is ignored if the game has no lobby.
    #[serde(default)]
    pub starts: Starts,
    pub answers: Answers,
    pub closes: Closes,
    pub scoring: Scoring,
    pub ends: Ends,
    pub hints: bool,
    /// Whether right answers that come just after the winner's also score.
    #[serde(default)]
    pub close_behind: bool,
    /// Whether two players play for their ratings. If so, a player who leaves forfeits, and nobody can end a hand
    /// alone.
    pub rated: bool,
    /// Whether the game's host can pause it and gets a report on it.
    #[serde(default)]
    pub hosted: bool,
    /// Whether nobody may end a hand early. A player could otherwise avoid a hard hand, or knock the others out.
    #[serde(default)]
    pub plays_out: bool,
    /// Whether anybody may start the game, even where only moderators may start matches. In such a channel, a
    /// moderator's match stops a casual game and takes its place.
    #[serde(default)]
    pub is_casual: bool,
    /// Whether the hands get harder as the game goes on.
    #[serde(default)]
    pub climbs: bool,
    /// Whether the points count only in the game and its reports. That is so where its hands can be known beforehand.
    #[serde(default)]
    pub is_off_the_boards: bool,
    /// The time between a result and the next hand.
    #[serde(rename = "pause")]
    pub between_hands: Millis,
}

/// Chooses the texts that are shown for a mode. No rule depends on it.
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
    /// Anyone may answer, and each player is a side of their own.
    Anyone,
    /// Only players who joined in the lobby may answer. There are `sides` sides, each of up to `size` players.
    Lobby { sides: u8, size: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
pub enum Starts {
    #[default]
    WhenFull,
    ByHost,
    /// The game starts when the lobby's time is up, unless its host starts it sooner.
    ByItself,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answers {
    /// Answers may be typed in the channel or sent in private.
    Public,
    Private,
}

/// When a hand closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Closes {
    OnFirstRight,
    /// The hand closes at its deadline, or as soon as everyone who joined in the lobby has solved it.
    AtDeadline,
}

/// When a game ends. This also decides how its sides are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ends {
    /// The game ends after this many hands. Sides are ranked by points.
    AfterHands(u8),
    /// The game ends when a side has won `wins` hands, and sides are ranked by wins. `most_hands` ends a game in which
    /// the players keep trying but nobody solves.
    FirstTo { wins: u8, most_hands: u8 },
    /// A player who misses a hand that another player solves is knocked out. After this many hands, points decide among
    /// the players who are left.
    LastStanding(u8),
}

impl Entry {
    /// A lobby without teams, in which each player is a side of their own.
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
        is_off_the_boards: false,
        between_hands: 5 * SECOND,
    };

    pub const UNRANKED: Self = Self { scoring: Scoring::Nothing, ..Self::SINGLE };

    /// A single hand for one player. Nobody else can answer, so the result does not wait for answers that are close
    /// behind.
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
            // A quiz's result takes longer to read than a race's.
            between_hands: 10 * SECOND,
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

    /// Returns the mode for a match of this many hands that its host has chosen.
    pub fn with_chosen_hands(self, hands: u8) -> Self {
        let ends = if self.ends.knocks_out() { Ends::LastStanding(hands) } else { Ends::AfterHands(hands) };
        Self { ends, is_off_the_boards: true, ..self }
    }

    /// Returns true if players may join after the start. That is allowed only where it puts no other player at a
    /// disadvantage.
    pub fn admits_late(self) -> bool {
        self.entry == Entry::CROWD && !self.ends.knocks_out()
    }

    /// Returns true if the game waits for its host after each hand. A knockout never does, as nobody teaches in one.
    pub fn is_paced_under(self, rules: Rules) -> bool {
        rules.teacher_paced && self.closes == Closes::AtDeadline && !self.plays_out
    }

    /// Returns the number of teams, or None if the game is not played in teams.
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
