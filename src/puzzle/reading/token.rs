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
    /// A mixed number such as `4 4/5`, or a bare "half", as an improper fraction. It uses no cards.
    Mixed {
        top: u32,
        bottom: u32,
    },
    /// A number with too many digits.
    Oversized,
    /// "And" or 又 between a number and a fraction.
    And,
    /// The "of" in "a third of 9", which multiplies.
    Of,
    Sign(Operator),
    /// An operator that the game does not have.
    Foreign(Flaw),
    /// A function such as `sqrt`, which the game does not have.
    Function,
    /// LaTeX's `\frac`.
    Over,
    /// A whole exponent, as in "squared".
    Raised(u32),
    /// A phrase such as 的和 ("the sum of"), which puts brackets around the last use of the operator.
    Group(Operator),
    /// A phrase such as "multiply them", which applies the operator to the two previous results.
    Combine(Operator),
    /// `!`, which is a factorial or an exclamation mark.
    Bang,
    Open,
    Close,
    /// A dictated "bracket", which may open or close.
    Bracket,
    Equals,
    /// A lone `a`: an ace or an article.
    Article,
    /// `:`, which is division or punctuation.
    Colon,
    /// `.`, which is multiplication or a full stop.
    Dot,
    /// A comma between digits, followed by `places` digits. It may separate the items of a list, be a decimal
    /// point or group thousands.
    Comma {
        places: u32,
    },
    /// `*`, which is multiplication, italics or a bullet.
    Star,
    /// `**`, which is a power or bold type.
    Stars,
    Newline,
    /// Punctuation, an arrow or an emoji.
    Pause,
    Word,
    /// A word that adds nothing to the arithmetic, and is dropped.
    Filler,
}

/// A hint that a number may be the label of a step rather than a card.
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
    /// Whether a space, or something that acts as one, separates this token from the one before it.
    pub spaced: bool,
    pub mark: Option<Mark>,
    /// For a sign that was written as a word, such as "por", what that word is if no operand follows it.
    pub without_operand: Option<Kind>,
}

impl Token {
    pub fn new(kind: Kind, spaced: bool) -> Self {
        Self { kind, spaced, mark: None, without_operand: None }
    }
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
