//! Splits plain text into numbers, signs and prose.

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{Alphabetic, GeneralCategory, GeneralCategoryGroup},
};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::{
    chinese, english, foreign_words,
    fraction_words::{self, HALF},
    markup::{FRACTION_MARKS, RING},
    term::Flaw,
    token::{Kind, Mark, Token},
};
use crate::puzzle::{expression::Operator, hand::face_value};

/// A number with more digits cannot be a card and is unlikely to be a result. It becomes `Kind::Oversized`.
const MAX_DIGITS: usize = 9;

struct Splitter<'a> {
    plain: &'a str,
    rest: &'a str,
    tokens: Vec<Token>,
    /// Whether the next token will be marked as `spaced`.
    spaced: bool,
    /// What the next "by", "and" or "from" stands for, after a verb such as "multiply".
    link: Option<Operator>,
    /// How many `<` have been read as opening brackets and are not yet closed.
    open_angles: usize,
    limit: usize,
    dots: Dots,
}

/// What a dot between two digits means.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::puzzle) enum Dots {
    AreDecimalPoints,
    /// It is a sign for times, unless the number starts with `0.` or ends with `.0`.
    Multiply,
}

/// Splits the output of `markup::plain` into tokens. Stops early once it has more than `limit` of them.
pub(super) fn split(plain: &str, limit: usize, dots: Dots) -> Vec<Token> {
    let mut splitter = Splitter {
        plain,
        rest: plain,
        tokens: Vec::new(),
        spaced: true,
        link: None,
        open_angles: 0,
        limit,
        dots,
    };
    while let Some(next) = splitter.rest.chars().next()
        && splitter.tokens.len() <= limit
    {
        let (before, count) = (&plain[..plain.len() - splitter.rest.len()], splitter.tokens.len());
        match next {
            // Spaces are so common that they skip the lookups below.
            ' ' => splitter.sign(next),
            '0'..='9' | 'a'..='z' if splitter.take_worded_fraction(before) => {}
            '0'..='9' => splitter.number(),
            '.' if splitter.is_at_decimal_point() => splitter.number(),
            '\'' if splitter.take_number_ending() => {}
            _ if splitter.take_foreign_word() => {}
            'a'..='z' => splitter.word(),
            _ if is_superscript(next) => splitter.exponent(),
            _ if chinese::CHARACTERS.contains(&next) => splitter.chinese(next),
            _ if is_other_letter(next) => {
                splitter.take_while(is_other_letter);
                splitter.push(Kind::Word);
            }
            _ if splitter.take_marked_fraction().is_some() => {}
            _ => splitter.sign(next),
        }
        if splitter.tokens.len() == count + 1 && splitter.last_number().is_some() && ends_with_step(before) {
            splitter.mark(Mark::Step);
        }
    }
    foreign_words::revise_signs(&mut splitter.tokens);
    splitter.tokens
}

/// Whether the text ends in a word such as "step", so that a number after it is a step's label.
fn ends_with_step(text: &str) -> bool {
    let text = text.strip_suffix(' ').unwrap_or(text);
    ["step"].iter().chain(&chinese::STEP).any(|name| text.ends_with(name))
}

/// Whether the character is a letter that can only be prose, unless it starts a word for an operation.
fn is_other_letter(character: char) -> bool {
    let has_meaning =
        character.is_ascii() || is_superscript(character) || chinese::CHARACTERS.contains(&character);
    // This is `char::is_alphabetic`, but several times as fast. The second lookup is the slower one, and adds the
    // vowel signs of scripts such as Thai.
    !has_meaning
        && (GeneralCategoryGroup::Letter.contains(CodePointMapData::<GeneralCategory>::new().get(character))
            || CodePointSetData::new::<Alphabetic>().contains(character))
}

fn is_superscript(character: char) -> bool {
    matches!(character, '⁰' | '¹' | '²' | '³' | '⁴'..='⁾')
}

impl<'a> Splitter<'a> {
    fn last(&self) -> Option<Kind> {
        self.tokens.last().map(|token| token.kind)
    }

    fn last_number(&self) -> Option<u32> {
        if let Some(Kind::Number(number)) = self.last() { Some(number) } else { None }
    }

    fn mark(&mut self, mark: Mark) {
        if let Some(token @ Token { kind: Kind::Number(_), .. }) = self.tokens.last_mut() {
            token.mark.get_or_insert(mark);
        }
    }

    fn push(&mut self, kind: Kind) {
        use Kind::{Filler, Newline, Pause, Word};
        match (self.tokens.last_mut(), kind) {
            (_, Filler) => {}
            // A stretch of prose is one token, however long.
            (Some(Token { kind: last @ (Word | Pause), .. }), Word) => *last = Word,
            (Some(Token { kind: Word | Pause, .. }), Pause)
            | (Some(Token { kind: Newline, .. }), Newline) => {}
            _ => self.tokens.push(Token::new(kind, self.spaced)),
        }
        self.spaced = false;
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn has_digit_after_point(&self) -> bool {
        self.rest.strip_prefix('.').is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// Whether the next `.` starts a decimal, as in `/.5`, rather than ending a sentence, as in `ok.5*5`.
    fn is_at_decimal_point(&self) -> bool {
        let ends_sentence = matches!(self.last(), Some(Kind::Word | Kind::Pause | Kind::Close));
        self.has_digit_after_point() && (self.spaced || !ends_sentence)
    }

    /// Reads a fraction in words, such as "three quarters". Returns false if none starts here, or if it is only
    /// prose.
    fn take_worded_fraction(&mut self, before: &str) -> bool {
        use Kind::*;
        let follows_sign = self.link.is_some()
            || matches!(self.last(), Some(Sign(_) | Star | Open | Bracket | Equals | And | Of));
        let Some((fraction, rest)) = fraction_words::in_sum(self.rest, before, follows_sign) else {
            return false;
        };
        self.spelt(fraction, self.rest.len() - rest.len());
        if let Some(operand) = fraction_words::after_of(rest) {
            self.spelt(Of, rest.len() - operand.len());
        }
        true
    }

    /// Reads a word for an operation, in a language other than English and Chinese. Returns false if there is none here.
    fn take_foreign_word(&mut self) -> bool {
        let Some((token, length)) = foreign_words::leading(self.rest, &self.tokens) else { return false };
        self.take(length);
        self.tokens.push(token);
        self.spaced = true;
        true
    }

    /// Reads an ending that an apostrophe joins to a number, so that the Turkish `4'ten` holds no English ten. A word for an
    /// operation may follow it. Returns false if there is no such ending here.
    fn take_number_ending(&mut self) -> bool {
        let ending = english::leading_word(&self.rest[1..]);
        if self.spaced || self.last_number().is_none() || ending.is_empty() {
            return false;
        }
        self.take(1 + ending.len());
        self.take_while(|c| c == ' ');
        if !self.take_foreign_word() {
            self.push(Kind::Word);
            self.spaced = true;
        }
        true
    }

    /// Reads a fraction between `FRACTION_MARKS`. Returns `None` if none starts here.
    fn take_marked_fraction(&mut self) -> Option<()> {
        let inside = self.rest.strip_prefix(FRACTION_MARKS[0])?;
        let (parts, rest) = inside.split_at(inside.find(|c: char| !c.is_ascii_digit() && c != '/')?);
        let (top, bottom) = parts.split_once('/')?;
        let fraction = Kind::Fraction { top: top.parse().ok()?, bottom: bottom.parse().ok()? };
        self.rest = rest.strip_prefix(FRACTION_MARKS[1])?;
        self.push(fraction);
        Some(())
    }

    fn number(&mut self) {
        let whole = self.take_while(|c| c.is_ascii_digit());
        let mut fraction = "";
        // In "step 1.5+7" the point ends the label.
        let ends_label = || ends_with_step(&self.plain[..self.plain.len() - self.rest.len() - whole.len()]);
        if self.has_digit_after_point() && !ends_label() {
            self.take(1);
            let is_zero =
                |digits: &str| digits.bytes().take_while(u8::is_ascii_digit).all(|digit| digit == b'0');
            if self.dots == Dots::Multiply && !is_zero(whole) && !is_zero(self.rest) {
                self.push(whole.parse().map_or(Kind::Oversized, Kind::Number));
                return self.push(Kind::Sign(Operator::Multiply));
            }
            // A program prints the card 7 as `7.0`.
            fraction = Some(self.take_while(|c| c.is_ascii_digit()))
                .filter(|digits| !is_zero(digits))
                .unwrap_or_default();
        }
        // A number before a unit, as in "… - 5 seconds", is prose. Straight after an operator it is an operand,
        // so "… *4 am I right?" keeps its 4. A minus followed by a space may be only a dash.
        let may_measure = match self.last() {
            Some(Kind::Sign(Operator::Subtract)) => self.spaced,
            last => !matches!(last, Some(Kind::Sign(_) | Kind::Star)),
        };
        let ending = english::leading_word(self.rest);
        if self.last() == Some(Kind::Sign(Operator::Divide)) && matches!(ending, "th" | "ths" | "rd" | "rds")
        {
            self.take(ending.len());
        }
        let after = self.rest.strip_prefix(' ').unwrap_or(self.rest);
        let unit =
            after.find(|c: char| !c.is_ascii_alphabetic() && c != chinese::SECONDS).unwrap_or(after.len());
        let is_measure = || english::is_unit(&after[..unit]) || after[..unit].chars().eq([chinese::SECONDS]);
        let digits = || whole.bytes().chain(fraction.bytes()).fold(0, |n, d| n * 10 + u32::from(d - b'0'));
        self.push(match fraction.len() {
            _ if may_measure && is_measure() => Kind::Word,
            // Two digits that start with 0 after a colon are the minutes of a time, as in 8:05.
            0 if whole.len() == 2 && whole.starts_with('0') && self.last() == Some(Kind::Colon) => Kind::Word,
            places if whole.len() + places > MAX_DIGITS => Kind::Oversized,
            0 => Kind::Number(digits()),
            places => Kind::Decimal { digits: digits(), places: places as u32 },
        });
    }

    fn word(&mut self) {
        let length = english::leading_word(self.rest).len();
        let (word, after) = self.rest.split_at(length);
        let is_cards = word.chars().all(|c| c == 'x' || face_value(c).is_some())
            && word.chars().tuple_windows().all(|(a, b)| (a == 'x') != (b == 'x'));
        let is_operand =
            matches!(self.last(), Some(Kind::Sign(_) | Kind::Star | Kind::Close | Kind::Number(_)));
        if length == 1 && !is_operand && after.trim_start_matches(' ').starts_with('=') {
            // A single letter before `=` is the name of a variable, as in `a = …`.
            self.spelt(Kind::Word, length);
        } else if word == "a" && self.spaced && after.starts_with(' ') {
            self.take(1);
            self.push(Kind::Article);
        } else if is_cards {
            for letter in self.take(length).chars() {
                self.push(
                    face_value(letter).map_or(Kind::Sign(Operator::Multiply), |n| Kind::Number(n.into())),
                );
            }
        } else if matches!(word, "t" | "l") && self.is_beside_sign(after) {
            self.spelt(Kind::Number(if word == "t" { 10 } else { 1 }), length);
        } else if let Some(link) = self.link.take_if(|_| english::LINKS.contains(&word)) {
            self.spelt(Kind::Sign(link), length);
        } else if word == "and" && self.last_number().is_some_and(|left| english::and_adds(left, self.rest)) {
            self.spelt(Kind::Sign(Operator::Add), length);
        } else if word == "and" && self.is_before_fraction(after) {
            self.spelt(Kind::And, length);
        } else if let Some((link, length)) = english::order(word, self.rest) {
            self.spelt(Kind::Word, length);
            self.link = Some(link);
            if link == Operator::Subtract {
                // To subtract a from b is -a + b.
                self.spaced = true;
                self.push(Kind::Sign(link));
                self.take_while(|c| c == ' ');
                self.link = Some(Operator::Add);
            }
        } else {
            let (kind, length) = english::english(word, self.rest, self.last() == Some(Kind::Word));
            self.spelt(kind, length);
        }
    }

    /// Whether the last token is a number and `after` starts with a fraction. An "and" or 又 between the two
    /// could then make a mixed number.
    fn is_before_fraction(&self, after: &str) -> bool {
        let after = after.trim_start_matches(' ');
        self.last_number().is_some()
            && (after.starts_with(FRACTION_MARKS[0])
                || chinese::starts_with_fraction(after)
                || fraction_words::leading(after).is_some_and(|(fraction, _)| fraction != HALF))
    }

    /// Whether the current letter is next to an operator. This tells `T` for 10 and `l` for 1 from a letter in
    /// prose, such as the end of "isn't".
    fn is_beside_sign(&self, after: &str) -> bool {
        let after = if self.spaced { after.trim_start_matches(' ') } else { after };
        matches!(self.last(), Some(Kind::Sign(_) | Kind::Star | Kind::Open))
            || after.starts_with(['+', '-', '*', '/', '×', '÷'])
    }

    fn chinese(&mut self, next: char) {
        if self.rest.strip_prefix(chinese::AND).is_some_and(|after| self.is_before_fraction(after)) {
            return self.spelt(Kind::And, next.len_utf8());
        }
        if let Some(bottom) = self.last_number()
            && let Some((top, length)) = chinese::numerator(self.rest)
        {
            // 三分之八 names the denominator first.
            self.take(length);
            self.spaced = self.tokens.pop().is_some_and(|token| token.spaced);
            self.push(Kind::Fraction { top, bottom });
            return self.spaced = true;
        }
        if let Some(([left, right, product], length)) = chinese::times_table(self.rest) {
            self.spelt(Kind::Number(left), length);
            let rest =
                [Kind::Sign(Operator::Multiply), Kind::Number(right), Kind::Equals, Kind::Number(product)];
            return rest.into_iter().for_each(|kind| self.spelt(kind, 0));
        }
        let (kind, length) = chinese::chinese(next, self.rest, self.last().is_some_and(Kind::ends_operand));
        let follows_sign = matches!(self.last(), Some(Kind::Sign(_) | Kind::Star | Kind::Equals | Kind::Of));
        self.spelt(if kind == HALF && !follows_sign { Kind::Word } else { kind }, length);
    }

    /// Consumes a word or phrase of `length` bytes, and adds the token that it stands for.
    fn spelt(&mut self, kind: Kind, length: usize) {
        self.take(length);
        // A number in words counts as spaced on both sides, so that a bracket next to it does not have to
        // multiply it. For example, 一 ("one") also starts many ordinary words.
        self.spaced |= kind.is_number();
        self.push(kind);
        self.spaced = kind.is_number();
    }

    fn exponent(&mut self) {
        let raised: String = self.take_while(is_superscript).nfkc().collect();
        self.push(Kind::Sign(Operator::Power));
        self.push(Kind::Open);
        self.tokens.extend(split(&raised.replace('−', "-"), self.limit, self.dots));
        self.push(Kind::Close);
    }

    fn sign(&mut self, next: char) {
        let unknown = Kind::Foreign(Flaw::UnknownOperation);
        let length = match next {
            '*' | '/' | '=' | '.' | '<' | '>' => self.rest.bytes().take_while(|&b| b == next as u8).count(),
            _ => next.len_utf8(),
        };
        self.take(length);
        let kind = match next {
            '-' | '=' if self.rest.starts_with('>') => {
                self.take_while(|c| c == '>');
                Kind::Pause
            }
            '\n' => Kind::Newline,
            RING => {
                self.spaced = true;
                return self.mark(Mark::Ring);
            }
            '、' => {
                self.mark(Mark::ListComma);
                Kind::Pause
            }
            _ if next.is_whitespace() => return self.spaced = true,
            '+' => Kind::Sign(Operator::Add),
            '-' => Kind::Sign(Operator::Subtract),
            '×' => Kind::Sign(Operator::Multiply),
            '*' if length % 2 == 1 => Kind::Star,
            '*' => Kind::Stars,
            '/' if length > 1 => Kind::Foreign(Flaw::FloorDivision),
            '/' => Kind::Sign(Operator::Divide),
            '÷' => {
                // Treat `÷` as if a space followed it, so that `8÷1/3` can be read as 8 divided by a third.
                self.push(Kind::Sign(Operator::Divide));
                return self.spaced = true;
            }
            ',' if !self.spaced && matches!(self.last(), Some(Kind::Number(_))) => {
                match self.rest.bytes().take(4).take_while(u8::is_ascii_digit).count() {
                    places @ 1..=3 => Kind::Comma { places: places as u32 },
                    _ => Kind::Pause,
                }
            }
            '^' => Kind::Sign(Operator::Power),
            // Shorten a run of `!` to three. More would not change the meaning.
            '!' if self.rest.starts_with("!!!") => return,
            '!' => Kind::Bang,
            '(' | '[' | '{' => Kind::Open,
            ')' | ']' | '}' => Kind::Close,
            '=' => Kind::Equals,
            ':' => Kind::Colon,
            '.' if length == 1 => Kind::Dot,
            '%' | '₀'..='₉' => unknown,
            '<' | '>' if length == 2 && !self.spaced && self.open_angles == 0 => unknown,
            '<' if length == 1 && !matches!(self.last(), Some(Kind::Number(_))) => {
                self.open_angles += 1;
                Kind::Open
            }
            '>' if length == 1 && self.open_angles > 0 => {
                self.open_angles -= 1;
                Kind::Close
            }
            '√' | '∛' | '⌊' | '⌈' => Kind::Function,
            _ => Kind::Pause,
        };
        self.push(kind);
    }
}
