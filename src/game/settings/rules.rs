//! What hands are dealt, and how they may be answered.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    game::Refusal,
    puzzle::{CARD_VALUES, Level, Operations, TARGETS},
};

pub const CARD_COUNTS: RangeInclusive<u8> = 3..=6;
pub const TIMER_SECONDS: RangeInclusive<u16> = 5..=3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub min: u8,
    pub max: u8,
    pub cards: u8,
    pub target: u16,
    pub timer: u16,
    pub level: Option<Level>,
    /// Whether hands that cannot be solved without fractions are dealt.
    pub fractions: bool,
    pub operations: Operations,
    pub impossible: bool,
    /// Whether 1, 11, 12 and 13 are drawn as A, J, Q and K.
    pub faces: bool,
    pub speed_bonus: bool,
    /// Only moderators start matches and duels, and no vote ends a hand.
    pub moderated: bool,
    /// Players see no record but their own.
    pub private_records: bool,
}

/// One part of [`Rules`], as an admin sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    Range(u8, u8),
    Cards(u8),
    Target(u16),
    Timer(u16),
    Level(Option<Level>),
    Fractions(bool),
    Operations(Operations),
    Impossible(bool),
    Faces(bool),
    SpeedBonus(bool),
    Moderated(bool),
    PrivateRecords(bool),
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            min: 1,
            max: 13,
            cards: 4,
            target: 24,
            timer: 90,
            level: None,
            fractions: true,
            operations: Operations::Classic,
            impossible: false,
            faces: true,
            speed_bonus: true,
            moderated: false,
            private_records: false,
        }
    }
}

impl Rules {
    pub fn with(mut self, rule: Rule) -> Self {
        match rule {
            Rule::Range(min, max) => (self.min, self.max) = (min, max),
            Rule::Cards(cards) => self.cards = cards,
            Rule::Target(target) => self.target = target,
            Rule::Timer(seconds) => self.timer = seconds,
            Rule::Level(level) => self.level = level,
            Rule::Fractions(dealt) => self.fractions = dealt,
            Rule::Operations(operations) => self.operations = operations,
            Rule::Impossible(dealt) => self.impossible = dealt,
            Rule::Faces(drawn) => self.faces = drawn,
            Rule::SpeedBonus(on) => self.speed_bonus = on,
            Rule::Moderated(on) => self.moderated = on,
            Rule::PrivateRecords(on) => self.private_records = on,
        }
        self
    }

    pub fn parts(self) -> Vec<Rule> {
        vec![
            Rule::Range(self.min, self.max),
            Rule::Cards(self.cards),
            Rule::Target(self.target),
            Rule::Timer(self.timer),
            Rule::Level(self.level),
            Rule::Fractions(self.fractions),
            Rule::Operations(self.operations),
            Rule::Impossible(self.impossible),
            Rule::Faces(self.faces),
            Rule::SpeedBonus(self.speed_bonus),
            Rule::Moderated(self.moderated),
            Rule::PrivateRecords(self.private_records),
        ]
    }

    /// Refuses rules that cannot be played. It may search for a hand, so it can take a moment.
    pub fn check(self) -> Result<(), Refusal> {
        Refusal::unless_within("min", self.min.into(), &CARD_VALUES)?;
        Refusal::unless_within("max", self.max.into(), &CARD_VALUES)?;
        Refusal::unless_within("cards", self.cards.into(), &CARD_COUNTS)?;
        Refusal::unless_within("target", self.target.into(), &TARGETS)?;
        if self.min > self.max {
            Err(Refusal::RangeSwapped { min: self.min, max: self.max })
        } else if self.impossible && self.operations == Operations::Powers {
            Err(Refusal::ImpossibleWithPowers)
        } else if !self.have_a_hand() {
            Err(Refusal::NoHand(self))
        } else {
            Ok(())
        }
    }
}

impl Rule {
    pub fn same_part(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}
