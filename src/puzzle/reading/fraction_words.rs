//! Reads fractions in English words, and tells them from phrases such as "a third" and "half" in ordinary
//! prose.

use super::{
    chinese,
    english::{self, TENS, leading_word},
    token::Kind::{self, *},
};

/// A bare "half" does not name a 1 or a 2, so it is only a value and uses no cards.
pub(super) const HALF: Kind = Mixed { top: 1, bottom: 2 };

const ORDINALS: [&str; 19] = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
    "fourteenth",
    "fifteenth",
    "sixteenth",
    "seventeenth",
    "eighteenth",
    "nineteenth",
];

/// Like `leading`, but returns `None` unless the fraction is part of a calculation. `before` is the preceding
/// text, and `follows_sign` tells whether that ends in an operator, an opening bracket or an `=`.
pub(super) fn in_sum<'a>(text: &'a str, before: &str, follows_sign: bool) -> Option<(Kind, &'a str)> {
    let (kind, after) = leading(text)?;
    let next = after.trim_start_matches(' ');
    let word = leading_word(next);
    let precedes_sign = match word {
        "" => next.starts_with(['+', '-', '*', '/', '×', '÷', '=']),
        "is" => next.strip_prefix("is ").is_some_and(|value| chinese::figure(value).is_some()),
        _ => word == "x" || matches!(english::english(word, next, false).0, Sign(_) | Equals),
    };
    // The words may start a remark instead, as in "… - a third way", "(half asleep)" or "…*1 third time lucky".
    let may_start_remark = match leading_word(text) {
        "a" | "an" | "half" => before.ends_with("- ") || before.ends_with('('),
        _ => text.starts_with("1 "),
    };
    let is_remark = may_start_remark && !precedes_sign && !matches!(word, "" | "is" | "makes" | "gives");
    (follows_sign && !is_remark || precedes_sign && kind != HALF || after_of(after).is_some())
        .then_some((kind, after))
}

/// If `text` starts with " of " and an operand, returns the text from that operand on.
pub(super) fn after_of(text: &str) -> Option<&str> {
    let operand = text.strip_prefix(" of ")?;
    let starts_operand = operand.starts_with(|c: char| c.is_ascii_digit() || c == '(' || c == '[')
        || english::english_number(leading_word(operand), operand).is_some()
        || leading(operand).is_some();
    starts_operand.then_some(operand)
}

/// The fraction that starts `text`, and the text after it.
pub(super) fn leading(text: &str) -> Option<(Kind, &str)> {
    let word = leading_word(text);
    let (top, length) = match word {
        "half" => return Some((HALF, &text[word.len()..])),
        "a" | "an" => (1, word.len()),
        "" => chinese::figure(text)?,
        _ => english::english_number(word, text)?,
    };
    // After digits a hyphen is a minus.
    let name = text[length..].strip_prefix(|c| c == ' ' || c == '-' && !word.is_empty())?;
    let (bottom, after) = denominator(name)?;
    let is_plural = name[..name.len() - after.len()].ends_with('s');
    // A singular denominator needs the numerator 1, so that "2 first, 4 third" holds no fraction.
    (is_plural || top == 1).then_some((Fraction { top, bottom }, after))
}

fn denominator(text: &str) -> Option<(u32, &str)> {
    let ordinal = |word: &str| {
        (1..).zip(ORDINALS).find(|&(_, name)| name == word.trim_end_matches('s')).map(|(n, _)| n)
    };
    let tens = |stem: &str| (2..).zip(TENS).find(|(_, name)| name.strip_suffix('y') == Some(stem));
    let word = leading_word(text);
    let after = &text[word.len()..];
    if let Some((tens, _)) = word.strip_suffix('y').and_then(tens) {
        let after = after.strip_prefix([' ', '-'])?;
        let unit = leading_word(after);
        return Some((10 * tens + ordinal(unit).filter(|&unit| unit < 10)?, &after[unit.len()..]));
    }
    let bottom = match word.trim_end_matches('s') {
        "half" | "halve" => 2,
        "quarter" => 4,
        "hundredth" => 100,
        "first" | "second" => return None,
        name => ordinal(name).or_else(|| Some(10 * tens(name.strip_suffix("ieth")?)?.0))?,
    };
    Some((bottom, after))
}
