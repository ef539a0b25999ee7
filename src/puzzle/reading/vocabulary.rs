//! The English and Chinese words that mean something in a sum.

use super::{
    term::Flaw,
    token::Kind::{self, Bang, Close, Equals, Foreign, Function, Number, Open, Over, Pause, Raised, Sign},
};
use crate::puzzle::expression::Operator::{Add, Divide, Multiply, Power, Subtract};

const UNITS: [&str; 20] = [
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
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// What a phrase means; `None` for one that adds nothing. Longer phrases come before their starts.
type Phrases = &'static [(&'static str, Option<Kind>)];

const CHINESE: Phrases = &[
    ("加上", Some(Sign(Add))),
    ("加", Some(Sign(Add))),
    ("减去", Some(Sign(Subtract))),
    ("减掉", Some(Sign(Subtract))),
    ("減去", Some(Sign(Subtract))),
    ("减", Some(Sign(Subtract))),
    ("減", Some(Sign(Subtract))),
    ("负", Some(Sign(Subtract))),
    ("負", Some(Sign(Subtract))),
    ("乘以", Some(Sign(Multiply))),
    ("乘上", Some(Sign(Multiply))),
    ("乘于", Some(Sign(Multiply))),
    ("乘", Some(Sign(Multiply))),
    ("除以", Some(Sign(Divide))),
    ("除于", Some(Sign(Divide))),
    ("除去", Some(Sign(Divide))),
    ("除", Some(Sign(Divide))),
    ("等于", Some(Equals)),
    ("等於", Some(Equals)),
    ("左括号", Some(Open)),
    ("左括號", Some(Open)),
    ("右括号", Some(Close)),
    ("右括號", Some(Close)),
    ("的阶乘", Some(Bang)),
    ("的階乘", Some(Bang)),
    ("阶乘", Some(Bang)),
    ("的平方", Some(Raised(2))),
    ("平方", Some(Raised(2))),
    ("的立方", Some(Raised(3))),
    ("根号", Some(Function)),
    ("根號", Some(Function)),
    ("整除", Some(Foreign(Flaw::FloorDivision))),
    ("再", Some(Pause)),
    ("然后", Some(Pause)),
    ("然後", Some(Pause)),
];

/// The meaning of the English word that starts `text`, and the bytes that it takes.
pub(super) fn english(word: &str, text: &str) -> (Option<Kind>, usize) {
    let phrases: Phrases = match word {
        "plus" | "add" => &[("", Some(Sign(Add)))],
        "minus" | "subtract" | "negative" => &[("", Some(Sign(Subtract)))],
        "take" => &[(" away", Some(Sign(Subtract)))],
        "times" | "cdot" => &[(" by", Some(Sign(Multiply))), ("", Some(Sign(Multiply)))],
        "multiplied" | "multiply" => {
            &[(" by", Some(Sign(Multiply))), (" with", Some(Sign(Multiply))), ("", Some(Sign(Multiply)))]
        }
        "divided" | "divide" | "div" | "over" => &[(" by", Some(Sign(Divide))), ("", Some(Sign(Divide)))],
        "to" => &[(" the power of", Some(Sign(Power))), (" the power", Some(Sign(Power)))],
        "equals" | "equal" => &[(" to", Some(Equals)), ("", Some(Equals))],
        "open" | "left" => &[
            (" bracket", Some(Open)),
            (" parenthesis", Some(Open)),
            (" parentheses", Some(Open)),
            (" paren", Some(Open)),
            ("(", Some(Open)),
        ],
        "close" | "closed" | "right" => &[
            (" bracket", Some(Close)),
            (" parenthesis", Some(Close)),
            (" parentheses", Some(Close)),
            (" paren", Some(Close)),
            (")", Some(Close)),
        ],
        "squared" => &[("", Some(Raised(2)))],
        "cubed" => &[("", Some(Raised(3)))],
        "factorial" => &[("", Some(Bang))],
        "frac" | "dfrac" => &[("", Some(Over))],
        "mod" | "modulo" | "xor" | "choose" => &[("", Some(Foreign(Flaw::UnknownOperation)))],
        "sqrt" | "cbrt" | "root" | "abs" | "floor" | "ceil" => {
            &[(" of", Some(Function)), ("", Some(Function))]
        }
        "round" | "int" | "log" | "ln" | "exp" | "sin" | "cos" | "tan" | "max" | "min" | "pow" => {
            return (
                Some(if text[word.len()..].starts_with('(') { Function } else { Kind::Word }),
                word.len(),
            );
        }
        "then" | "all" => &[("", Some(Pause))],
        "ace" => &[("", Some(Number(1)))],
        "jack" => &[("", Some(Number(11)))],
        "queen" => &[("", Some(Number(12)))],
        "king" => &[("", Some(Number(13)))],
        "hundred" => &[("", Some(Number(100)))],
        _ => return english_number(word, text).map_or((Some(Kind::Word), word.len()), as_number),
    };
    let (kind, length) = look_up(phrases, &text[word.len()..]).unwrap_or((Some(Kind::Word), 0));
    (kind, word.len() + length)
}

/// The meaning of the Chinese word that starts `text`, and the bytes that it takes.
pub(super) fn chinese(text: &str) -> Option<(Option<Kind>, usize)> {
    chinese_number(text).map(as_number).or_else(|| look_up(CHINESE, text))
}

/// Whether a number followed by this is a measure, like `5 seconds` or `24点`, and no card.
pub(super) fn is_unit(word: &str) -> bool {
    matches!(
        word,
        "s" | "sec" | "secs" | "seconds" | "ms" | "mins" | "minutes" | "hours" | "days" | "am" | "pm"
    ) || matches!(word, "st" | "nd" | "rd" | "th")
        || word.starts_with('秒')
}

fn look_up(phrases: Phrases, text: &str) -> Option<(Option<Kind>, usize)> {
    let found = phrases.iter().find(|(phrase, _)| text.starts_with(phrase));
    found.map(|&(phrase, kind)| (kind, phrase.len()))
}

fn as_number((number, length): (u32, usize)) -> (Option<Kind>, usize) {
    (Some(Number(number)), length)
}

fn english_number(word: &str, text: &str) -> Option<(u32, usize)> {
    let place = |names: &[&str], word| (0..).zip(names).find(|(_, name)| **name == word).map(|(at, _)| at);
    if let Some(number) = place(&UNITS, word) {
        let hundred = number == 1 && text.starts_with("one hundred");
        return Some(if hundred { (100, "one hundred".len()) } else { (number, word.len()) });
    }
    let tens = 20 + 10 * place(&TENS, word)?;
    let after = text[word.len()..].strip_prefix([' ', '-']).unwrap_or_default();
    let unit = after.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    Some(match place(&UNITS[1..10], unit) {
        Some(at) => (tens + at + 1, word.len() + 1 + unit.len()),
        None => (tens, word.len()),
    })
}

fn chinese_number(text: &str) -> Option<(u32, usize)> {
    let (mut total, mut digit, mut scale, mut length) = (0, None, 1000, 0);
    for character in text.chars() {
        let value = match character {
            '零' => 0,
            '一' => 1,
            '二' | '两' | '兩' => 2,
            '三' => 3,
            '四' => 4,
            '五' => 5,
            '六' => 6,
            '七' => 7,
            '八' => 8,
            '九' => 9,
            '十' => 10,
            '百' => 100,
            _ => break,
        };
        if value < 10 && digit.is_none_or(|last| last == 0) {
            digit = Some(value);
        } else if (10..scale).contains(&value) {
            total += digit.take().unwrap_or(1) * value;
            scale = value;
        } else {
            break;
        }
        length += character.len_utf8();
    }
    (length > 0).then_some((total + digit.unwrap_or(0), length))
}
