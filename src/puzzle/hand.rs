//! A hand of cards, and the puzzle that it makes with a target.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::digits;

pub(crate) const CARD_VALUES: RangeInclusive<u8> = 1..=100;
pub(crate) const HAND_SIZES: RangeInclusive<usize> = 2..=6;
pub(crate) const TARGETS: RangeInclusive<u16> = 1..=1000;

const FACES: [(char, u8); 4] = [('A', 1), ('J', 11), ('Q', 12), ('K', 13)];

/// Two to six cards from 1 to 100, kept in rising order.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>")]
pub struct Hand(Vec<u8>);

/// A hand and the number to make from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Puzzle {
    hand: Hand,
    target: u16,
}

/// Why some cards and a target are not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    #[error("{0:?} is not a card from 1 to 100")]
    NotACard(String),
    #[error("a hand has 2 to 6 cards, not {0}")]
    HandSize(usize),
    #[error("a target lies from 1 to 1000, not {0}")]
    Target(i64),
}

/// The value of `A`, `J`, `Q` or `K`, in either case.
pub(crate) fn face_value(letter: char) -> Option<u8> {
    let found = FACES.iter().find(|(face, _)| face.eq_ignore_ascii_case(&letter));
    found.map(|&(_, value)| value)
}

impl Hand {
    pub fn cards(&self) -> &[u8] {
        &self.0
    }
}

impl TryFrom<Vec<u8>> for Hand {
    type Error = PuzzleError;

    fn try_from(mut cards: Vec<u8>) -> Result<Self, PuzzleError> {
        if let Some(stray) = cards.iter().find(|card| !CARD_VALUES.contains(card)) {
            return Err(PuzzleError::NotACard(stray.to_string()));
        }
        if !HAND_SIZES.contains(&cards.len()) {
            return Err(PuzzleError::HandSize(cards.len()));
        }
        cards.sort_unstable();
        Ok(Self(cards))
    }
}

/// Reads `3 3 8 8`, `3,3,8,8`, `[3, 3, 8, 8]`, `3-3-8-8`, `3388`, `a 5 5 K` and their full-width forms.
impl FromStr for Hand {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let text: String = text.nfkc().map(digits::to_ascii).collect();
        let separates = |c: char| c.is_whitespace() || ",;、·[](){}\"'`“”‘’\u{200b}".contains(c);
        let words = text.split(separates).filter(|word| !word.is_empty()).collect_vec();
        if let [word] = words[..]
            && let Some(cards) = read_run(word).filter(|cards| cards.len() > 2)
        {
            return cards.try_into();
        }
        let mut cards = Vec::new();
        for word in words {
            let read: Option<Vec<u8>> = match word.chars().map(face_value).collect() {
                Some(faces) => Some(faces),
                None => word.split('-').map(read_card).collect(),
            };
            cards.extend(read.ok_or_else(|| PuzzleError::NotACard(word.to_owned()))?);
        }
        cards.try_into()
    }
}

/// Reads a hand written without spaces, such as `3388` or `a510k`. Each character is one card, except in `10`.
fn read_run(word: &str) -> Option<Vec<u8>> {
    let card = |c: char| match c {
        ' ' => Some(10),
        '1'..='9' => Some(c as u8 - b'0'),
        _ => face_value(c),
    };
    word.replace("10", " ").chars().map(card).collect()
}

fn read_card(word: &str) -> Option<u8> {
    word.parse().ok().or_else(|| face_value(word.parse().ok()?))
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.iter().format(" "))
    }
}

impl Puzzle {
    pub fn new(hand: Hand, target: i64) -> Result<Self, PuzzleError> {
        match u16::try_from(target) {
            Ok(target) if TARGETS.contains(&target) => Ok(Self { hand, target }),
            _ => Err(PuzzleError::Target(target)),
        }
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn target(&self) -> u16 {
        self.target
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, PuzzleError> {
        text.parse::<Hand>().map(|hand| hand.to_string())
    }

    #[test]
    fn cards_are_read_as_people_write_them() {
        for text in ["3 3 8 8", "8,3,8,3", " [3, 3, 8, 8] ", "３，３、８　８", "3-3-8-8", "\"3 3 8 8\""]
        {
            assert_eq!(read(text).unwrap(), "3 3 8 8", "{text}");
        }
        assert_eq!(read("a 5 5 K").unwrap(), "1 5 5 13");
        for (run, cards) in [("AJQK", "1 11 12 13"), ("3388", "3 3 8 8"), ("a510k", "1 5 10 13")] {
            assert_eq!(read(run).unwrap(), cards);
        }
    }

    #[test]
    fn what_is_no_hand_is_named() {
        for stray in ["0", "101", "3388", "-3", "2.5", "joker"] {
            assert_eq!(read(&format!("1 2 {stray}")), Err(PuzzleError::NotACard(stray.into())));
        }
        assert_eq!(read("7"), Err(PuzzleError::HandSize(1)));
        assert_eq!(read("1 2 3 4 5 6 7"), Err(PuzzleError::HandSize(7)));
    }
}
