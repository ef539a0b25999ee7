//! Tells words for operations from prose by the numbers around them, in the languages that have no grammar in code.

use super::{
    signs,
    token::{Kind::*, Token},
};
use crate::puzzle::expression::Operator::Subtract;

/// Returns the token for a word for an operation at the start of `text`, and that word's length in bytes. `before` are
/// the message's tokens so far.
pub(super) fn leading(text: &str, before: &[Token]) -> Option<(Token, usize)> {
    let kind_back = |steps: usize| before.iter().nth_back(steps).map_or(Newline, |token| token.kind);
    let follows_operand = kind_back(0).ends_operand();
    let goes_on = match kind_back(0) {
        // A comma or a few words may lead to a calculation's next step, as in `7 mal 2 und dann durch 2`.
        Pause | Newline => kind_back(1).ends_operand(),
        Word => kind_back(1).ends_operand() && matches!(kind_back(2), Sign(_) | Star | Equals),
        _ => follows_operand,
    };
    // A word for minus may also stand where a negative number could start.
    if !goes_on && !matches!(kind_back(0), Newline | Open | Bracket | Sign(_) | Star | Equals) {
        return None;
    }
    let sign = signs::OTHERS.leading(text).filter(|&(kind, _)| goes_on || kind == Sign(Subtract));
    let verb = follows_operand.then(|| signs::VERBS.leading(text)).flatten();
    let (kind, length) = verb.into_iter().chain(sign).max_by_key(|&(_, length)| length)?;
    // Some languages share a word with English, whose grammar then decides.
    let is_longest = signs::ENGLISH.leading(text).is_none_or(|(_, english)| english < length);
    let otherwise = matches!(kind, Sign(_)).then(|| verb.map_or(Word, |(verb, _)| verb));
    is_longest.then_some((Token { otherwise, ..Token::new(kind, true) }, length))
}

/// Turns each word that was taken for a sign into prose or a verb, unless an operand follows it.
pub(super) fn settle(tokens: &mut Vec<Token>) {
    for at in 0..tokens.len() {
        let is_operand =
            |next: &Token| next.kind.starts_operand() || matches!(next.kind, Bracket | Sign(Subtract));
        if let Some(kind) = tokens[at].otherwise
            && !tokens.get(at + 1).is_some_and(is_operand)
        {
            tokens[at] = Token::new(kind, true);
        }
    }
    tokens.dedup_by(|next, first| first.kind == Word && matches!(next.kind, Word | Pause));
}
