//! The grammar of arithmetic in Chinese. Its plain words for the four operations are in `locales/words/`.

use std::ops::RangeInclusive;

use super::{
    fraction_words::HALF,
    signs::{self, Phrases, as_number, look_up},
    term::Flaw,
    token::Kind::{self, *},
};
use crate::puzzle::expression::Operator::{Add, Divide, Multiply, Power, Subtract};

pub(super) const CHARACTERS: RangeInclusive<char> = '\u{4e00}'..='\u{9fff}';
/// The "and" of a mixed number, as in 四又五分之四.
pub(super) const AND: char = '又';
pub(super) const SECONDS: char = '秒';
/// The words before the number of a step.
pub(super) const STEP: [&str; 3] = ["步骤", "步驟", "第"];

/// The meaning of the Chinese word that starts `text`, and its length in bytes.
pub(super) fn chinese(first: char, text: &str, follows_operand: bool) -> (Kind, usize) {
    let after = &text[first.len_utf8()..];
    let is_between = || follows_operand && after.starts_with(|c: char| c.is_ascii_digit() || c == '(');
    let phrases: Phrases = match first {
        '加' => &[("起来", Combine(Add)), ("起來", Combine(Add))],
        '乘' => &[("起来", Combine(Multiply)), ("起來", Combine(Multiply))],
        // Handwriting keyboards offer these numerals for + and −.
        '十' if is_between() => &[("", Sign(Add))],
        '一' if after.starts_with('半') => &[("半", HALF)],
        '一' if is_between() => &[("", Sign(Subtract))],
        '相' => &[
            ("加", Combine(Add)),
            ("减", Combine(Subtract)),
            ("減", Combine(Subtract)),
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
        _ => &[],
    };
    look_up(phrases, text, first.len_utf8())
        .or_else(|| signs::CHINESE.leading(text))
        .or_else(|| chinese_number(text).map(as_number))
        .unwrap_or((Word, first.len_utf8()))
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

/// A leading whole number in digits or in Chinese numerals, and its length in bytes.
pub(super) fn figure(text: &str) -> Option<(u32, usize)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let digits = text[..length].parse::<u16>().ok().map(|number| (number.into(), length));
    digits.or_else(|| chinese_number(text))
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
            '廿' | '卅' if digit.is_none() && scale > 10 => {
                digit = Some(if character == '廿' { 2 } else { 3 });
                10
            }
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
