//! The ways to play. A mode is a value, and the engine asks only about its parts.

use std::ops::RangeInclusive;

use super::{Millis, SECOND, Scoring};

pub const MATCH_ROUNDS: RangeInclusive<u8> = 1..=30;
pub const DUEL_WINS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mode {
    pub name: ModeName,
    pub entry: Entry,
    pub answers: Answers,
    pub closes: Closes,
    pub scoring: Scoring,
    pub ends: Ends,
    pub hints: bool,
    /// Right answers just after the winner's score too.
    pub close_behind: bool,
    /// Two sides of one stake their ratings. So leaving forfeits, and nobody can end a hand alone.
    pub rated: bool,
    /// The time between a result and the next hand.
    pub pause: Millis,
}

/// Picks a mode's words. No rule reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeName {
    Single,
    Race,
    Quiz,
    Duel,
}

/// Who may answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Each plays for a side of their own.
    Anyone,
    /// The game waits until so many sides of this size are full, and only they play.
    Lobby { sides: u8, size: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    /// Typed for all to see, or sent in private.
    Public,
    Private,
}

/// When a hand closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closes {
    OnFirstRight,
    AtDeadline,
}

/// When the game ends, and so what its sides are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// The most points lead.
    AfterHands(u8),
    /// The most wins lead. The limit ends a game in which all try and nobody solves.
    FirstTo { wins: u8, most_hands: u8 },
}

impl Mode {
    pub const SINGLE: Self = Self {
        name: ModeName::Single,
        entry: Entry::Anyone,
        answers: Answers::Public,
        closes: Closes::OnFirstRight,
        scoring: Scoring::Winner,
        ends: Ends::AfterHands(1),
        hints: true,
        close_behind: true,
        rated: false,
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
        ..Self::SINGLE
    };

    pub const fn race(hands: u8) -> Self {
        Self { name: ModeName::Race, ends: Ends::AfterHands(hands), ..Self::SINGLE }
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
}

impl Ends {
    pub fn most_hands(self) -> u8 {
        let (Self::AfterHands(hands) | Self::FirstTo { most_hands: hands, .. }) = self;
        hands
    }

    pub(super) fn is_reached(self, hands: u8, most_wins: i64) -> bool {
        hands >= self.most_hands() || matches!(self, Self::FirstTo { wins, .. } if most_wins >= wins.into())
    }
}
