//! The rules of play: what hands are dealt, and how they may be answered. Each rule is declared once, here.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Parameter, Parts, Refusal, RuleValue, Scope, Setting, Values},
    puzzle::{CARD_VALUES, Level, Operations, TARGETS},
};

pub const CARD_COUNTS: RangeInclusive<u8> = 3..=6;
const TIMER_SECONDS: RangeInclusive<u16> = 5..=3600;

/// Declares the rules. Each has a variant of `Rule`, a name, and one or more fields of `Rules`. A field has a type, a
/// default, and the parameter that sets it. The names of variants and fields are stored, so they may never change.
macro_rules! rules {
    ($(
        $(#[$doc:meta])*
        $variant:ident $name:literal, has_subcommand: $has_subcommand:literal {
            $($field:ident: $type:ty = $default:expr, $parameter:expr;)+
        }
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Rules {
            $($(pub $field: $type,)+)*
        }

        /// One part of [`Rules`], as an admin sets it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Rule {
            $($(#[$doc])* $variant($($type),+),)*
        }

        pub static RULES: &[Setting] = &[$(Setting {
            name: $name,
            has_subcommand: $has_subcommand,
            parameters: || vec![$($parameter.required()),+],
            scope: Scope::Channel {
                read: |input| Some(Rule::$variant($(RuleValue::read(input, $parameter.name)?),+)),
            },
        },)*];

        impl Default for Rules {
            fn default() -> Self {
                Self { $($($field: $default,)+)* }
            }
        }

        impl Rules {
            pub fn with(self, rule: Rule) -> Self {
                match rule {
                    $(Rule::$variant($($field),+) => Self { $($field,)+ ..self },)*
                }
            }

            pub fn parts(self) -> Vec<Rule> {
                vec![$(Rule::$variant($(self.$field),+),)*]
            }
        }

        impl Rule {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant(..) => $name,)*
                }
            }

            /// The rule's values, under the names of its parameters.
            pub fn values(self) -> Parts {
                match self {
                    $(Self::$variant($($field),+) => vec![$(($parameter.name, $field.value())),+],)*
                }
            }
        }
    };
}

rules! {
    Range "range", has_subcommand: true {
        min: u8 = 1, Parameter::new("min", "option-min", Values::within(CARD_VALUES));
        max: u8 = 13, Parameter::new("max", "option-max", Values::within(CARD_VALUES));
    }
    Cards "cards", has_subcommand: true {
        cards: u8 = 4, Parameter::new("count", "option-count", Values::within(CARD_COUNTS));
    }
    Target "target", has_subcommand: true {
        target: u16 = 24, Parameter::new("number", "option-target", Values::within(TARGETS));
    }
    Timer "timer", has_subcommand: true {
        timer: u16 = 90, Parameter::new("seconds", "option-seconds", Values::within(TIMER_SECONDS));
    }
    Level "difficulty", has_subcommand: true {
        level: Option<Level> = None, Parameter::new("level", "option-difficulty", Values::of_or::<Level>(&["any"]));
    }
    /// Whether hands that cannot be solved without fractions are dealt.
    Fractions "fractions", has_subcommand: true {
        fractions: bool = true, switch();
    }
    Operations "powers", has_subcommand: true {
        operations: Operations = Operations::Classic, switch();
    }
    /// Whether hands that have no solution are mixed in.
    Impossible "impossible", has_subcommand: true {
        impossible: bool = false, switch();
    }
    /// Whether 1, 11, 12 and 13 are drawn as A, J, Q and K.
    Faces "faces", has_subcommand: true {
        faces: bool = true, switch();
    }
    /// Whether players may ask for hints, in the modes that have them.
    Hints "hints", has_subcommand: false {
        hints: bool = true, switch();
    }
    /// Whether a faster answer gets more points in a quiz.
    SpeedBonus "speed-bonus", has_subcommand: true {
        speed_bonus: bool = true, switch();
    }
    /// Only moderators start matches and duels, and players cannot vote to end a hand.
    Moderated "moderated", has_subcommand: true {
        moderated: bool = false, switch();
    }
    /// A quiz waits after each hand until its host or a moderator goes on.
    TeacherPaced "teacher-paced", has_subcommand: false {
        teacher_paced: bool = false, switch();
    }
    /// Players see no record but their own.
    PrivateRecords "private-records", has_subcommand: true {
        private_records: bool = false, switch();
    }
}

fn switch() -> Parameter {
    Parameter::new("enabled", "option-enabled", Values::Flag)
}

impl Rules {
    /// Replaces those ends of the range of cards that are given.
    pub fn with_ends(self, given_min: Option<u8>, given_max: Option<u8>) -> Result<Self, Refusal> {
        let (min, max) = (given_min.unwrap_or(self.min), given_max.unwrap_or(self.max));
        match (given_min, given_max) {
            _ if min <= max => Ok(Self { min, max, ..self }),
            (Some(_), None) => Err(Refusal::MinAboveUsualMax { min, max }),
            (None, Some(_)) => Err(Refusal::MaxBelowUsualMin { min, max }),
            _ => Err(Refusal::RangeSwapped { min, max }),
        }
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
            Err(Refusal::ImpossibleHandsAndPowers)
        } else if !self.have_a_hand() {
            Err(Refusal::NoHand(self))
        } else {
            Ok(())
        }
    }
}

impl Rule {
    /// Returns true if both rules set the same part of `Rules`, whatever their values.
    pub fn same_part(self, other: Self) -> bool {
        self.name() == other.name()
    }
}
