//! From a typed message to the answer in it.
//!
//! `markup` and `latex` make the text plain, `splitter` cuts it into tokens with the help of
//! `vocabulary` and `fraction_words`, and `numbering` removes the numbers of steps. `statement` cuts the
//! arithmetic out of the prose, and `parser` makes a `Term` of it. Where the text is ambiguous these two
//! ask `Doubts`, so one message has several readings. For each, `working` evaluates the calculations,
//! `search` looks for a solution among them, and `attempt` explains a failure.

pub(super) mod attempt;
mod doubts;
mod fraction_words;
mod latex;
mod markup;
mod numbering;
mod parser;
pub(super) mod search;
mod splitter;
mod statement;
mod term;
mod token;
mod vocabulary;
mod wide;
pub(super) mod wordless;
pub(super) mod working;

use doubts::Doubts;
use itertools::Itertools;
use statement::Statement;
use token::{Kind, Token};

use super::{expression::Operator, hand::Puzzle};

/// Discord's own limit.
const MAX_CHARACTERS: usize = 4000;
/// Numbers and signs; a stretch of prose counts as one.
const MAX_TOKENS_WITH_PROSE: usize = 2000;
/// The same, once the passages with no arithmetic are left out.
const MAX_TOKENS: usize = 200;
const MAX_READINGS: usize = 32;
const MAX_EXPLAINED: usize = 4;
/// Long messages get fewer readings, so that all of them together stay within this many tokens.
const TOKEN_BUDGET: usize = 1000;

pub(super) struct Message {
    tokens: Vec<Token>,
    cut_short: bool,
}

/// Whether the text might be an answer to some puzzle. If not, every puzzle judges it to be chat.
pub(crate) fn could_be_answer(text: &str) -> bool {
    Message::read(text).is_some()
}

impl Message {
    /// `None` for a text with no arithmetic in it.
    pub fn read(text: &str) -> Option<Self> {
        let end = text.char_indices().nth(MAX_CHARACTERS).map_or(text.len(), |(at, _)| at);
        let plain = numbering::without_glued_labels(markup::plain(&text[..end]));
        let mut tokens = splitter::split(&plain, MAX_TOKENS_WITH_PROSE);
        let is_whole = end == text.len() && tokens.len() <= MAX_TOKENS_WITH_PROSE;
        numbering::remove_labels(&mut tokens);
        if tokens.len() > MAX_TOKENS {
            let passages = tokens.split_inclusive(|token| token.kind == Kind::Word);
            tokens = passages.filter(|passage| has_arithmetic(passage)).flatten().copied().collect();
        }
        let cut_short = !is_whole || tokens.len() > MAX_TOKENS;
        has_arithmetic(&tokens).then_some(Self { tokens, cut_short })
    }

    /// Whether it passes a limit on length, so that its readings cover only the start.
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

    /// Whether every card is among its numbers, and the last of them is the target.
    pub fn leads_from_hand_to_target(&self, puzzle: &Puzzle) -> bool {
        let mut cards = puzzle.hand().cards().iter().dedup_with_count();
        self.numbers().last() == Some(puzzle.target().into())
            && cards.all(|(dealt, &card)| self.numbers().filter(|&n| n == u32::from(card)).count() >= dealt)
    }

    /// Whether it is just the cards, and perhaps the target, with signs that no list or score has.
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
            // Not the half-time score of `2-1 (1-0)`.
            [Open, Number(_), Sign(_), Number(_), Close, ..] => at == 0 || !self.tokens[at].spaced,
            _ => false,
        };
        !self.has_words()
            && numbers.into_iter().sorted().eq(cards.iter().map(|&card| u32::from(card)))
            && (0..kinds.len()).any(is_sum)
    }

    /// How many of the readings to compare for the one that explains a mistake best, which is slow.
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

/// Whether there are two numbers, and something that could join them.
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
