//! Looks up the words for the four operations, in every language.

use std::{cmp::Reverse, sync::LazyLock};

use itertools::Itertools;

use super::{
    markup,
    token::Kind::{self, Combine, Number, Sign},
};
use crate::puzzle::{
    expression::Operator,
    words::{self, Word},
};

pub(super) static ENGLISH: LazyLock<Signs> =
    LazyLock::new(|| Signs::of(|word| sign(word).filter(|_| word.language == words::ENGLISH)));
pub(super) static CHINESE: LazyLock<Signs> =
    LazyLock::new(|| Signs::of(|word| sign(word).filter(|_| is_chinese(word))));
/// The languages that have no grammar in code. `foreign_words` tells their words from prose by the numbers around them.
pub(super) static OTHERS: LazyLock<Signs> = LazyLock::new(|| {
    Signs::of(|word| sign(word).filter(|_| word.language != words::ENGLISH && !is_chinese(word)))
});
/// The verbs that come after both of their numbers, as in `7から4を引く`.
pub(super) static VERBS: LazyLock<Signs> = LazyLock::new(|| Signs::of(verb));

/// Words as `markup::plain` writes them, listed by their first byte and with the longest first.
pub(super) struct Signs(Vec<Vec<(String, Kind)>>);

/// The endings that may follow a word, each with the meaning of the whole phrase. The first match wins, so
/// longer endings come first.
pub(super) type Phrases = &'static [(&'static str, Kind)];

fn is_chinese(word: Word) -> bool {
    word.language.starts_with("zh")
}

fn sign(word: Word) -> Option<Kind> {
    operator(word.key).map(Sign)
}

fn verb(word: Word) -> Option<Kind> {
    operator(word.key.strip_suffix(" after")?).map(Combine)
}

fn operator(key: &str) -> Option<Operator> {
    Some(match key {
        "add" => Operator::Add,
        "subtract" => Operator::Subtract,
        "multiply" => Operator::Multiply,
        "divide" => Operator::Divide,
        _ => return None,
    })
}

impl Signs {
    fn of(meaning: fn(Word) -> Option<Kind>) -> Self {
        let signs =
            words::all().filter_map(|word| meaning(word).map(|kind| (markup::plain(word.text), kind)));
        let mut by_first_byte = vec![Vec::new(); 256];
        for sign in signs.sorted_by_key(|(text, _)| Reverse(text.len())) {
            by_first_byte[usize::from(sign.0.as_bytes()[0])].push(sign);
        }
        Self(by_first_byte)
    }

    /// Returns the meaning of the word that starts `text`, and that word's length in bytes.
    pub fn leading(&self, text: &str) -> Option<(Kind, usize)> {
        let is_cut_off = |word: &str, rest: &str| {
            word.ends_with(|c: char| c.is_ascii_alphabetic())
                && rest.starts_with(|c: char| c.is_ascii_alphabetic())
        };
        let bytes = text.as_bytes();
        // Comparing the last byte first rules out nearly every word at little cost.
        let mut signs = self.0[usize::from(*bytes.first()?)]
            .iter()
            .filter(|(word, _)| word.as_bytes().last() == bytes.get(word.len() - 1));
        let found =
            signs.find(|(word, _)| text.strip_prefix(word).is_some_and(|rest| !is_cut_off(word, rest)));
        found.map(|(word, kind)| (*kind, word.len()))
    }
}

/// Finds the first of `phrases` that follows the word in `text[..start]`. Returns its meaning and the length of the
/// whole phrase.
pub(super) fn look_up(phrases: Phrases, text: &str, start: usize) -> Option<(Kind, usize)> {
    let found = phrases.iter().find(|(ending, _)| text[start..].starts_with(ending));
    found.map(|&(ending, kind)| (kind, start + ending.len()))
}

pub(super) fn as_number((number, length): (u32, usize)) -> (Kind, usize) {
    (Number(number), length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Operations, Puzzle, Verdict};

    /// This also shows that no word means one operation in one language and another in the next.
    #[test]
    fn every_word_of_every_language_is_its_operation_and_no_other() {
        for word in words::all() {
            let (operator, answer): (_, fn(&str) -> String) = match sign(word).or(verb(word)) {
                Some(Sign(operator)) => (operator, |text| format!("(12 {text} 4) * 1")),
                Some(Combine(operator)) => (operator, |text| format!("12, 4 {text}, * 1")),
                _ => continue,
            };
            let value = operator.apply(12.into(), 4.into()).unwrap().to_integer();
            for (target, text) in
                [16, 8, 48, 3].into_iter().cartesian_product([word.text, &word.text.to_uppercase()])
            {
                let puzzle = Puzzle::new("1 4 12".parse().unwrap(), target).unwrap();
                let verdict = puzzle.judge(&answer(text), Operations::Classic);
                assert_eq!(
                    matches!(verdict, Verdict::Right(_)),
                    i128::from(target) == value,
                    "{word:?} as {text}"
                );
                assert_ne!(verdict, Verdict::Chat, "{word:?}");
            }
        }
    }
}
