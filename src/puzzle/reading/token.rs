//! The numbers, signs and prose that a message is made of.

use super::term::Flaw;
use crate::puzzle::expression::Operator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number(u32),
    /// `digits` ÷ 10 to the power of `places`.
    Decimal {
        digits: u32,
        places: u32,
    },
    /// `¾`, `\frac34` or "three quarters": one operand that uses two numbers.
    Fraction {
        top: u32,
        bottom: u32,
    },
    /// The value of `4 4/5` or "half", which uses none.
    Mixed {
        top: u32,
        bottom: u32,
    },
    Oversized,
    /// "And" or 又 between a number and a fraction.
    And,
    /// Multiplication by a fraction in words.
    Of,
    Sign(Operator),
    /// An operator that the game does not have.
    Foreign(Flaw),
    /// `sqrt` and the like, which the game does not have either.
    Function,
    /// LaTeX's `\frac`.
    Over,
    /// A whole exponent, as in "squared".
    Raised(u32),
    /// 的和, "the sum of that": brackets round the last use of an operator.
    Group(Operator),
    /// "Multiply them".
    Combine(Operator),
    Bang,
    Open,
    Close,
    /// A dictated "bracket", which may open or close.
    Bracket,
    Equals,
    /// A lone `a`: an ace or an article.
    Article,
    /// Division or punctuation.
    Colon,
    /// Multiplication or a full stop.
    Dot,
    /// Between digits, with `places` of them after it: a list, a decimal or thousands.
    Comma {
        places: u32,
    },
    /// Multiplication, italics or a bullet.
    Star,
    /// A power or bold type.
    Stars,
    Newline,
    /// Punctuation, an arrow or an emoji.
    Pause,
    Word,
    /// A word that adds nothing to the sum, and is dropped.
    Filler,
}

/// What shows that a number may be a step's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// "Step 1" or 第一步.
    Step,
    /// `①`
    Ring,
    /// `1、`
    ListComma,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// Whether it stands apart from the token before it.
    pub spaced: bool,
    pub mark: Option<Mark>,
}

impl Kind {
    pub fn is_number(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Number(_) | Decimal { .. } | Fraction { .. } | Mixed { .. } | Oversized | Article | Raised(_)
        )
    }

    pub fn starts_operand(self) -> bool {
        use Kind::*;
        self.is_number() && !matches!(self, Raised(_)) || matches!(self, Open | Function | Over)
    }

    pub fn ends_operand(self) -> bool {
        self.is_number() || matches!(self, Self::Close | Self::Bang)
    }
}
