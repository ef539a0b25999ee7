//! Tells words for operations from prose by the numbers around them, in the languages that have no grammar in code.

use super::{
    signs,
    token::{Kind::*, Token},
};
use crate::puzzle::expression::Operator::Subtract;

/// After prose, a calculation goes on only if one of this many last tokens is a sign. `7 mal 2 ist 14 und dann` needs five.
const SIGN_WITHIN: usize = 5;

/// Returns the token for a word for an operation at the start of `text`, and that word's length in bytes. `before` are
/// the message's tokens so far.
pub(super) fn leading(text: &str, before: &[Token]) -> Option<(Token, usize)> {
    let (sign, verb) = if may_continue_calculation(before) {
        (signs::OTHERS.leading(text), signs::VERBS.leading(text))
    } else if may_start_negative_number(before) {
        (signs::OTHERS.leading(text).filter(|&(kind, _)| kind == Sign(Subtract)), None)
    } else {
        return None;
    };
    // The longer word wins. Of two that are as long, the sign does, as it comes last here.
    let (kind, length) = verb.into_iter().chain(sign).max_by_key(|&(_, length)| length)?;
    // Some languages share a word with English, whose grammar then decides.
    let is_english = signs::ENGLISH.leading(text).is_some_and(|(_, english)| english >= length);
    let without_operand = matches!(kind, Sign(_)).then(|| verb.map_or(Word, |(verb, _)| verb));
    (!is_english).then_some((Token { without_operand, ..Token::new(kind, true) }, length))
}

/// Whether the tokens end with an operand or a verb. A comma may follow it, and so may words such as "and then".
fn may_continue_calculation(tokens: &[Token]) -> bool {
    let is_sign = |token: &Token| matches!(token.kind, Sign(_) | Star | Equals | Combine(_));
    let ends_value = |token: &Token| token.kind.ends_operand() || matches!(token.kind, Combine(_));
    match tokens {
        [.., last, Token { kind: Word, .. }] => {
            ends_value(last) && tokens.iter().rev().take(SIGN_WITHIN).any(is_sign)
        }
        [.., last, Token { kind: Pause | Newline, .. }] | [.., last] => ends_value(last),
        [] => false,
    }
}

fn may_start_negative_number(tokens: &[Token]) -> bool {
    tokens.last().is_none_or(|last| matches!(last.kind, Newline | Open | Bracket | Sign(_) | Star | Equals))
}

/// Turns each word that was taken for a sign into prose or a verb, unless an operand follows it. Prose that then stands
/// together becomes one token again.
pub(super) fn revise_signs(tokens: &mut Vec<Token>) {
    let is_operand =
        |next: &Token| next.kind.starts_operand() || matches!(next.kind, Bracket | Sign(Subtract));
    for at in 0..tokens.len() {
        if let Some(kind) = tokens[at].without_operand
            && !tokens.get(at + 1).is_some_and(is_operand)
        {
            tokens[at] = Token::new(kind, true);
        }
    }
    tokens.dedup_by(|next, first| first.kind == Word && matches!(next.kind, Word | Pause));
}
