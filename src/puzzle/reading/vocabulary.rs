//! The English and Chinese words that have a meaning in arithmetic.

use itertools::Itertools;

use super::{
    fraction_words::{self, HALF},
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

/// The endings that may follow a word, each with the meaning of the whole phrase. The first match wins, so
/// longer endings come first.
type Phrases = &'static [(&'static str, Kind)];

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
        "lots" | "groups" => &[(" of", Sign(Multiply))],
        "the" => &[(" quantity of", Open), (" quantity", Open)],
        "plus" | "add" => &[(" them", Combine(Add)), ("", Sign(Add))],
        "minus" | "subtract" | "negative" => &[("", Sign(Subtract))],
        "take" => &[(" away", Sign(Subtract))],
        "times" | "into" | "cdot" | "multiplied" | "multiply" => &[
            (" them", Combine(Multiply)),
            (" those", Combine(Multiply)),
            (" together", Combine(Multiply)),
            (" by", Sign(Multiply)),
            (" with", Sign(Multiply)),
            (" it by", Sign(Multiply)),
            (" that by", Sign(Multiply)),
            ("", Sign(Multiply)),
        ],
        "divided" | "divide" | "div" | "over" => {
            &[(" by", Sign(Divide)), (" it by", Sign(Divide)), (" that by", Sign(Divide)), ("", Sign(Divide))]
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
        _ => return english_number(word, text).map_or((Word, word.len()), as_number),
    };
    look_up(phrases, text, word.len())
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

/// The meaning of the Chinese word that starts `text`, and its length in bytes.
pub(super) fn chinese(first: char, text: &str, follows_operand: bool) -> (Kind, usize) {
    let after = &text[first.len_utf8()..];
    let is_between = || follows_operand && after.starts_with(|c: char| c.is_ascii_digit() || c == '(');
    let phrases: Phrases = match first {
        '加' => &[("起来", Combine(Add)), ("上", Sign(Add)), ("", Sign(Add))],
        '减' | '減' => &[("去", Sign(Subtract)), ("掉", Sign(Subtract)), ("", Sign(Subtract))],
        '负' | '負' => &[("", Sign(Subtract))],
        '乘' => &[
            ("起来", Combine(Multiply)),
            ("以", Sign(Multiply)),
            ("上", Sign(Multiply)),
            ("于", Sign(Multiply)),
            ("", Sign(Multiply)),
        ],
        '除' => &[("以", Sign(Divide)), ("于", Sign(Divide)), ("去", Sign(Divide)), ("", Sign(Divide))],
        // Handwriting keyboards offer these numerals for + and −.
        '十' if is_between() => &[("", Sign(Add))],
        '一' if after.starts_with('半') => &[("半", HALF)],
        '一' if is_between() => &[("", Sign(Subtract))],
        '相' => &[
            ("加", Combine(Add)),
            ("减", Combine(Subtract)),
            ("乘", Combine(Multiply)),
            ("除", Combine(Divide)),
        ],
        '的' if follows_operand && after.chars().take(4).any(|c| c == '次') => &[("", Sign(Power))],
        '的' if follows_operand && after.starts_with("一半") => &[("", Of)],
        '的' => &[
            ("和", Group(Add)),
            ("差", Group(Subtract)),
            ("积", Group(Multiply)),
            ("積", Group(Multiply)),
            ("商", Group(Divide)),
            ("阶乘", Bang),
            ("階乘", Bang),
            ("平方", Raised(2)),
            ("立方", Raised(3)),
        ],
        '次' => &[("方", Filler), ("幂", Filler)],
        '阶' | '階' => &[("乘", Bang)],
        '平' => &[("方", Raised(2))],
        '根' => &[("号", Function), ("號", Function)],
        '整' => &[("除", Foreign(Flaw::FloorDivision))],
        '等' => &[("于", Equals), ("於", Equals)],
        '左' => &[("括号", Open), ("括號", Open)],
        '右' => &[("括号", Close), ("括號", Close)],
        '括' => &[("号", Bracket), ("號", Bracket), ("弧", Bracket)],
        '尖' => &[("", Number(1))],
        '勾' | '钩' | '鉤' => &[("", Number(11))],
        '圈' => &[("", Number(12))],
        '再' => &[("", Pause)],
        '然' => &[("后", Pause), ("後", Pause)],
        _ => return chinese_number(text).map_or((Word, first.len_utf8()), as_number),
    };
    look_up(phrases, text, first.len_utf8())
}

/// Reads a leading line of the Chinese times table, such as 三八二十四 ("three eight twenty-four"). Returns the two
/// factors and the product, and the length in bytes.
pub(super) fn times_table(text: &str) -> Option<([u32; 3], usize)> {
    // Each factor is one character. Otherwise 二七十四 (2 × 7 = 14) would be read as 2 and 74.
    let digit = |at| Some(chinese_number(text.get(at..at + '一'.len_utf8())?)?.0).filter(|&digit| digit < 10);
    let (left, right) = (digit(0)?, digit('一'.len_utf8())?);
    let rest = &text["一一".len()..];
    let rest = rest.strip_prefix(['得', '=']).unwrap_or(rest);
    let (product, length) = figure(rest)?;
    (left * right == product).then_some(([left, right, product], text.len() - rest.len() + length))
}

/// Reads the end of a Chinese fraction, such as the 分之八 of 三分之八 (8/3). Returns the numerator, and the length in
/// bytes including 分之.
pub(super) fn numerator(text: &str) -> Option<(u32, usize)> {
    figure(text.strip_prefix("分之")?).map(|(top, length)| (top, "分之".len() + length))
}

/// Whether the text starts with a fraction in figures: `4/5` or 五分之四.
pub(super) fn starts_with_fraction(text: &str) -> bool {
    figure(text).is_some_and(|(_, length)| ["/", "分之"].iter().any(|bar| text[length..].starts_with(bar)))
}

/// Whether the text ends in a word such as "step", so that a number after it is a step's label.
pub(super) fn ends_with_step(text: &str) -> bool {
    let text = text.strip_suffix(' ').unwrap_or(text);
    ["step", "步骤", "步驟", "第"].iter().any(|name| text.ends_with(name))
}

/// Whether the word is a unit of time or an ordinal ending. The number before it, as in `5 seconds`, `5秒` or
/// `4th`, is not a card.
pub(super) fn is_unit(word: &str) -> bool {
    matches!(word, "s" | "sec" | "secs" | "seconds" | "ms" | "mins" | "minutes" | "hours" | "am" | "pm")
        || matches!(word, "st" | "nd" | "rd" | "th" | "秒")
}

/// Finds the first of `phrases` that follows the word in `text[..start]`. Returns its meaning and the length of
/// the whole phrase, or a plain `Word` if none follows.
fn look_up(phrases: Phrases, text: &str, start: usize) -> (Kind, usize) {
    let found = phrases.iter().find(|(ending, _)| text[start..].starts_with(ending));
    found.map_or((Word, start), |&(ending, kind)| (kind, start + ending.len()))
}

fn as_number((number, length): (u32, usize)) -> (Kind, usize) {
    (Number(number), length)
}

/// A leading whole number in digits or in Chinese numerals, and its length in bytes.
pub(super) fn figure(text: &str) -> Option<(u32, usize)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let digits = text[..length].parse::<u16>().ok().map(|number| (number.into(), length));
    digits.or_else(|| chinese_number(text))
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

/// Returns the value of the Chinese number at the start of `text`, and its length in bytes.
pub fn chinese_number(text: &str) -> Option<(u32, usize)> {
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
