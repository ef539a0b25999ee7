//! Finds the answer in a typed message.
//!
//! `markup` and `latex` turn the message into plain text. `splitter` cuts that into tokens, with the help of
//! `signs`, `english`, `chinese`, `foreign_words` and `fraction_words`, and `numbering` removes step labels such as
//! `(1)`. `statement` separates the arithmetic from the prose, and `parser` turns it into a `Term`.
//!
//! Where the text is ambiguous, `statement` and `parser` ask `Doubts` which way to read it, so one message can
//! have several *readings*. For each reading, `working` evaluates the calculations, `search` looks for a
//! solution among them, and `attempt` explains what is wrong if there is none.

pub(super) mod attempt;
pub(super) mod chinese;
mod doubts;
mod english;
mod foreign_words;
mod fraction_words;
mod latex;
mod markup;
mod numbering;
mod parser;
pub(super) mod search;
mod signs;
mod splitter;
mod statement;
mod term;
mod token;
mod wide;
pub(super) mod wordless;
pub(super) mod working;

use doubts::Doubts;
use itertools::Itertools;
use splitter::Dots;
use statement::Statement;
use token::{Kind, Token};

use super::{expression::Operator, hand::Puzzle};

/// Discord's limit on the length of a message.
const MAX_CHARACTERS: usize = 4000;
/// The most tokens in a whole message. Each number and sign is a token, and a stretch of prose counts as one.
const MAX_TOKENS_WITH_PROSE: usize = 2000;
/// The most tokens that may remain after the passages with no arithmetic are dropped.
const MAX_TOKENS: usize = 200;
const MAX_READINGS: usize = 32;
/// The most readings that are compared to explain a mistake.
const MAX_EXPLAINED: usize = 4;
/// Long messages get fewer readings, so that all of them together stay within this many tokens.
const TOKEN_BUDGET: usize = 1000;

/// A message that contains arithmetic, as tokens.
pub(super) struct Message {
    plain: String,
    tokens: Vec<Token>,
    cut_short: bool,
}

/// Whether the text might be an answer to some puzzle. If not, every puzzle judges it to be chat.
pub(crate) fn could_be_answer(text: &str) -> bool {
    Message::read(text).is_some()
}

impl Message {
    /// Splits the text into tokens. Returns `None` if it has no arithmetic.
    pub fn read(text: &str) -> Option<Self> {
        let end = text.char_indices().nth(MAX_CHARACTERS).map_or(text.len(), |(at, _)| at);
        let plain = numbering::without_glued_labels(markup::plain(&text[..end]));
        let message = Self::split(plain, Dots::AreDecimalPoints)?;
        Some(Self { cut_short: message.cut_short || end < text.len(), ..message })
    }

    /// Reads the text again with its dots as signs for times, as in `5.5-5:5`. Returns `None` if it has no dot that
    /// could be one, or if it is prose with no other sign, as in "version 1.2.3.4".
    pub fn with_dots_for_times(&self) -> Option<Self> {
        let has_dot = self.tokens.iter().any(|token| matches!(token.kind, Kind::Decimal { .. }));
        let is_sign = |token: &Token| {
            matches!(token.kind, Kind::Sign(_) | Kind::Star | Kind::Colon | Kind::Equals | Kind::Open)
        };
        let is_prose = self.has_words() && !self.tokens.iter().any(is_sign);
        (has_dot && !is_prose)
            .then(|| Self::split(self.plain.clone(), Dots::Multiply))?
            .filter(|message| !message.cut_short)
    }

    fn split(plain: String, dots: Dots) -> Option<Self> {
        let mut tokens = splitter::split(&plain, MAX_TOKENS_WITH_PROSE, dots);
        let is_whole = tokens.len() <= MAX_TOKENS_WITH_PROSE;
        numbering::remove_labels(&mut tokens);
        if tokens.len() > MAX_TOKENS {
            let passages = tokens.split_inclusive(|token| token.kind == Kind::Word);
            tokens = passages.filter(|passage| has_arithmetic(passage)).flatten().copied().collect();
        }
        let cut_short = !is_whole || tokens.len() > MAX_TOKENS;
        has_arithmetic(&tokens).then_some(Self { plain, tokens, cut_short })
    }

    /// Whether the message exceeds a limit on length. Its readings would then cover only its start.
    pub fn is_too_long(&self) -> bool {
        self.cut_short
    }

    pub fn has_words(&self) -> bool {
        self.tokens.iter().any(|token| token.kind == Kind::Word)
    }

    /// Every number, in the order typed.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        let numbers = self.tokens.iter().flat_map(|token| match token.kind {
            Kind::Number(number) => [Some(number), None],
            Kind::Fraction { top, bottom } => [Some(top), Some(bottom)],
            _ => [None; 2],
        });
        numbers.flatten()
    }

    /// Whether the message mentions every card, and its last number is the target.
    pub fn leads_from_hand_to_target(&self, puzzle: &Puzzle) -> bool {
        let mut cards = puzzle.hand().cards().iter().dedup_with_count();
        self.numbers().last() == Some(puzzle.target().into())
            && cards.all(|(dealt, &card)| self.numbers().filter(|&n| n == u32::from(card)).count() >= dealt)
    }

    /// Whether the message looks like a calculation on exactly this hand. It must have no words, no numbers but
    /// the cards and perhaps a final target, and a `+`, a `*` or a bracketed step, which a list or a score
    /// would not have.
    pub fn is_sum_of_hand(&self, puzzle: &Puzzle) -> bool {
        use Kind::*;
        let mut numbers = self.numbers().collect_vec();
        let cards = puzzle.hand().cards();
        if numbers.len() > cards.len() {
            numbers.pop_if(|last| i64::from(*last) == i64::from(puzzle.target()));
        }
        let kinds = self.tokens.iter().map(|token| token.kind).collect_vec();
        let is_sum = |at: usize| match kinds[at..] {
            [before, Sign(Operator::Add | Operator::Multiply) | Star, after, ..] => {
                before.ends_operand() && after.starts_operand()
            }
            // A bracket after a space does not count: it may be a half-time score, as in `2-1 (1-0)`.
            [Open, Number(_), Sign(_), Number(_), Close, ..] => at == 0 || !self.tokens[at].spaced,
            _ => false,
        };
        !self.has_words()
            && numbers.into_iter().sorted().eq(cards.iter().map(|&card| u32::from(card)))
            && (0..kinds.len()).any(is_sum)
    }

    /// How many readings to compare when looking for the best explanation of a mistake. The comparison is slow,
    /// so a long message gets fewer.
    pub fn readings_to_explain(&self) -> usize {
        (MAX_TOKENS / self.tokens.len()).min(MAX_EXPLAINED)
    }

    /// The ways to read the message, the likeliest first.
    pub fn readings(&self) -> impl Iterator<Item = Vec<Statement>> {
        let tokens = &self.tokens[..self.tokens.len().min(MAX_TOKENS)];
        Doubts::explore(|doubts| statement::find(tokens, doubts))
            .take(MAX_READINGS.min(TOKEN_BUDGET / tokens.len()))
    }
}

/// Whether the tokens hold a fraction, or at least two numbers and something that could be an operator.
fn has_arithmetic(tokens: &[Token]) -> bool {
    use Kind::*;
    let joins = |pair: &[Token]| match (pair[0].kind, pair[1].kind) {
        (_, Raised(_) | Combine(_)) | (Over | Function | Bracket | Of, _) => true,
        (Sign(_) | Star | Stars | Foreign(_), after) => after != Word,
        (Close | Bang | Colon | Dot, after) => after.starts_operand(),
        (before, after) => {
            before.ends_operand() && after.starts_operand() && (after == Open || !pair[1].spaced)
        }
    };
    tokens.iter().any(|token| matches!(token.kind, Fraction { .. }))
        || tokens.iter().filter(|token| token.kind.is_number()).nth(1).is_some()
            && tokens.windows(2).any(joins)
}
