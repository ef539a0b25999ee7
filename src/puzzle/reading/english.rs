//! The grammar of arithmetic in English. Its plain words for the four operations are in `locales/words/`.

use itertools::Itertools;

use super::{
    chinese::figure,
    fraction_words,
    signs::{self, Phrases, as_number, look_up},
    term::Flaw,
    token::Kind::{self, *},
};
use crate::puzzle::expression::Operator::{self, Add, Divide, Multiply, Power, Subtract};

const BELOW_TWENTY: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
pub(super) const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// The words that may link the two numbers of an instruction such as "multiply 6 by 4".
pub(super) const LINKS: [&str; 5] = ["by", "and", "to", "with", "from"];

pub(super) fn leading_word(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_lowercase).count()]
}

/// The meaning of the English word or phrase that starts `text`, and its length in bytes. `word` is the first
/// word of `text`.
pub(super) fn english(word: &str, text: &str, follows_word: bool) -> (Kind, usize) {
    let ends_clause = || {
        let after = text[word.len()..].trim_start_matches(' ');
        after.is_empty()
            || [",", ".", "!", "?", "=", "to get", "for "].iter().any(|end| after.starts_with(end))
    };
    let phrases: Phrases = match word {
        // A final "add" combines the previous results, but not in prose such as "nothing to add".
        "add" if !follows_word && ends_clause() => &[("", Combine(Add))],
        "multiply" if ends_clause() => &[("", Combine(Multiply))],
        "the" => &[(" quantity of", Open), (" quantity", Open)],
        "plus" | "add" => &[(" them", Combine(Add))],
        "times" | "into" | "cdot" | "multiplied" | "multiply" => {
            &[(" them", Combine(Multiply)), (" those", Combine(Multiply)), (" together", Combine(Multiply))]
        }
        "to" => &[(" the power of", Sign(Power)), (" the power", Sign(Power))],
        "equals" | "equal" => &[(" to", Equals), ("", Equals)],
        "open" | "left" => &[
            (" bracket", Open),
            (" parenthesis", Open),
            (" parentheses", Open),
            (" paren", Open),
            ("(", Open),
        ],
        "close" | "closed" | "right" => &[
            (" bracket", Close),
            (" parenthesis", Close),
            (" parentheses", Close),
            (" paren", Close),
            (")", Close),
        ],
        "bracket" | "brackets" | "paren" | "parenthesis" => &[("", Bracket)],
        "squared" => &[("", Raised(2))],
        "cubed" => &[("", Raised(3))],
        "factorial" => &[("", Bang)],
        "frac" | "dfrac" => &[("", Over)],
        "mod" | "modulo" | "xor" | "choose" => &[("", Foreign(Flaw::UnknownOperation))],
        "sqrt" | "cbrt" | "root" | "abs" | "floor" | "ceil" => &[(" of", Function), ("", Function)],
        "round" | "int" | "log" | "ln" | "exp" | "sin" | "cos" | "tan" | "max" | "min" | "pow" => {
            &[("(", Function)]
        }
        "then" | "all" => &[("", Pause)],
        "pi" => &[("", Decimal { digits: 314, places: 2 })],
        "ace" => &[("", Number(1))],
        "jack" => &[("", Number(11))],
        "queen" => &[("", Number(12))],
        "king" => &[("", Number(13))],
        "hundred" => &[("", Number(100))],
        _ => &[],
    };
    look_up(phrases, text, word.len())
        .or_else(|| signs::ENGLISH.leading(text))
        .or_else(|| english_number(word, text).map(as_number))
        .unwrap_or((Word, word.len()))
}

/// Recognises a leading instruction such as "multiply 6 by 4" or "sum of 1 and 5". Returns its operator, and
/// the length in bytes of the words before the first number.
pub(super) fn order(word: &str, text: &str) -> Option<(Operator, usize)> {
    let operator = match word {
        "add" | "sum" => Add,
        "subtract" => Subtract,
        "multiply" | "product" => Multiply,
        "divide" => Divide,
        _ => return None,
    };
    let after = &text[word.len()..];
    let after = after.strip_prefix(" of").unwrap_or(after);
    let (link, second) = after_number(after.strip_prefix(' ')?)?.strip_prefix(' ')?.split_once(' ')?;
    (LINKS.contains(&link) && after_number(second).is_some()).then_some((operator, text.len() - after.len()))
}

/// The text after a leading fraction in words, or after a first word that is a number.
fn after_number(text: &str) -> Option<&str> {
    let (word, after) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let is_number = word.starts_with(|c: char| c.is_ascii_digit()) || BELOW_TWENTY.contains(&word);
    fraction_words::leading(text).map(|(_, after)| after).or(is_number.then_some(after))
}

/// Whether `text`, which follows the number `left`, completes a correct addition such as "11 and 4 is 15".
/// "And" is read as plus only then.
pub(super) fn and_adds(left: u32, text: &str) -> bool {
    let number = |word: &str| Some(figure(word).or_else(|| english_number(word, word))?.0);
    matches!(text.split(' ').next_tuple(), Some(("and", right, "is" | "are" | "make" | "makes", sum))
        if number(right).is_some_and(|right| number(sum) == Some(left + right)))
}

/// Whether the word is a unit of time or an ordinal ending. The number before it, as in `5 seconds` or `4th`, is not
/// a card.
pub(super) fn is_unit(word: &str) -> bool {
    matches!(word, "s" | "sec" | "secs" | "seconds" | "ms" | "mins" | "minutes" | "hours" | "am" | "pm")
        || matches!(word, "st" | "nd" | "rd" | "th")
}

pub(super) fn english_number(word: &str, text: &str) -> Option<(u32, usize)> {
    let place = |names: &[&str], word| (0..).zip(names).find(|(_, name)| **name == word).map(|(at, _)| at);
    if let Some(number) = place(&BELOW_TWENTY, word) {
        let hundred = number == 1 && text.starts_with("one hundred") && !text.starts_with("one hundredth");
        return Some(if hundred { (100, "one hundred".len()) } else { (number, word.len()) });
    }
    let tens = 20 + 10 * place(&TENS, word)?;
    let after = text[word.len()..].strip_prefix([' ', '-']).unwrap_or_default();
    let unit = after.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    Some(match place(&BELOW_TWENTY[1..10], unit) {
        Some(at) => (tens + at + 1, word.len() + 1 + unit.len()),
        None => (tens, word.len()),
    })
}
