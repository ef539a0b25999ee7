//! Removes the prose from a message, so that an answer can be stored or compared without the player's other
//! words.

use itertools::Itertools;
use unicode_normalization::char::is_combining_mark as is_mark;

use super::{
    MAX_CHARACTERS, markup, signs,
    splitter::{self, Dots},
    token::Kind,
};

/// Returns the arithmetic as it was typed. Words for numbers and operators are kept. Other words are dropped at
/// either end, and become an ellipsis in the middle: `maybe 6+6 is 12` gives `6+6 … 12`.
pub(crate) fn without_words(text: &str) -> String {
    let characters = text.chars().take(MAX_CHARACTERS).collect_vec();
    let is_figure = |c: &char| c.is_numeric() || "()[]（）".contains(*c);
    let pieces =
        characters.chunk_by(|a, b| is_figure(a) == is_figure(b)).map(|piece| match is_one_sign(piece) {
            true => String::from_iter(piece).replace(char::is_control, " "),
            false => without_prose(piece),
        });
    let kept =
        pieces.collect::<String>().split('…').map(str::trim).filter(|part| !part.is_empty()).join(" … ");
    let sum = kept.trim_start_matches(|c: char| !c.is_alphanumeric() && !"([（-−√".contains(c));
    sum.trim_end_matches(|c: char| !c.is_alphanumeric() && !")]）!".contains(c)).to_owned()
}

/// Returns true if the characters are one word or phrase for an operation, such as " geteilt durch ".
fn is_one_sign(characters: &[char]) -> bool {
    let plain = markup::plain(&String::from_iter(characters));
    signs::OTHERS.leading(plain.trim()).is_some_and(|(_, length)| length == plain.trim().len())
}

/// Replaces each word that has no meaning in arithmetic with an ellipsis.
fn without_prose(characters: &[char]) -> String {
    let words = characters.chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_alphabetic() || is_mark(*b));
    let kept = words.map(String::from_iter).map(|word| {
        if !word.starts_with(char::is_alphabetic) {
            return word.replace(char::is_control, " ");
        }
        match splitter::split(&markup::plain(&word), 1, Dots::AreDecimalPoints)
            .first()
            .map(|token| token.kind)
        {
            None | Some(Kind::Word | Kind::Pause | Kind::Equals) => "…".into(),
            Some(_) => word,
        }
    });
    kept.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_arithmetic_is_left() {
        for (typed, kept) in [
            ("我觉得是6+6+6-6吧", "6+6+6-6"),
            ("maybe 6+6 is 12, Miss Lee said 12 times 3?? 🙂", "6+6 … 12, … 12 times 3"),
            ("(K-J) x q x a\nlol", "(K-J) x q x a"),
            ("（一加五）乘四", "（一加五）乘四"),
            ("6+6等于12", "6+6 … 12"),
            ("-1+4!", "-1+4!"),
            ("vielleicht (7 minus 4) geteilt durch 6 oder so", "(7 minus 4) geteilt durch 6"),
            ("น่าจะ (7 ลบ 4) คูณ 6 นะ", "(7 ลบ 4) คูณ 6"),
            ("no idea", ""),
        ] {
            assert_eq!(without_words(typed), kept);
        }
    }
}
