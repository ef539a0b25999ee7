//! A player's answers in a round, and the record that is kept of them.

use std::{collections::HashMap, sync::LazyLock};

use num_traits::Zero;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    game::{Millis, Refusal, SECOND, Timestamp},
    puzzle::{Cause, Expression, Mistake, without_words, words},
};

/// Only this many of a player's wrong answers in a round are marked and kept. A right answer always counts.
const MARKED_MISTAKES: usize = 10;
/// The most characters of a written wrong answer that are kept.
const LONGEST_MISS: usize = 100;
/// If the keypad sends the same wrong answer twice within this time, it is taken for a double tap and counts once.
const DOUBLED_TAP: Millis = 2 * SECOND;
/// A message with more characters than this does not ask for a hint or to give up.
const LONGEST_WISH: usize = 20;

#[derive(Clone, Copy, Debug)]
pub enum Answer<'a> {
    /// A message in the channel, which may be chat.
    Typed(&'a str),
    /// Text that was sent in private. It is always treated as an answer, never as chat.
    Sent(&'a str),
    /// An expression that was built on the keypad.
    Tapped(&'a Expression),
    /// A claim that the hand has no solution.
    Claim,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judged {
    Right,
    /// `nth` counts the player's mistakes from 1, typed ones apart from private ones. It is None if the mistake was not
    /// recorded, for example because it arrived twice or the player is past `MARKED_MISTAKES`.
    Wrong {
        mistake: Mistake,
        nth: Option<usize>,
    },
    WrongClaim,
    /// A right answer that does not count. The bot should delete the message before others copy it.
    Spoiler,
    Tip(Tip),
    Chat,
}

/// Advice for a player who tries to answer, get a hint or give up in the wrong way. A player gets each tip only once in
/// a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tip {
    AnswerInPrivate,
    StepsInOneMessage,
    HintButton,
    NoHints,
    GiveUpButton,
}

/// What one player has done in a round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub wrong: Vec<Timestamp>,
    /// How many of the answers in `wrong` came by keypad or by form.
    #[serde(default, skip_serializing_if = "Zero::is_zero")]
    pub wrong_in_private: usize,
    /// The timestamp and the expression of the player's earliest right answer. A right claim has no expression.
    pub right: Option<(Timestamp, Option<String>)>,
    pub wrong_claim: Option<Timestamp>,
    pub hints: u8,
    pub gives_up: bool,
    /// The fingerprint of the answer in `right`. It is set only if the answer was written, and so could have been
    /// pasted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<i64>,
    /// The timestamp and the fingerprint of the earliest right answer that the player typed in the channel.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown: Option<(Timestamp, i64)>,
    /// The player's latest wrong answer, without the words around it. It is kept only if it came from the keypad or is
    /// needed for a report.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missed: Option<String>,
    /// The timestamp of the player's first message that held just one step of a solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lone_step: Option<Timestamp>,
    /// When the player gave the solution away, with a right answer that did not count but could be read in the channel.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spoiled: Option<Timestamp>,
}

/// Returns a hash of an answer's arithmetic. Comparing hashes shows whether two answers are the same character for
/// character, without storing either.
pub fn fingerprint(text: &str) -> i64 {
    let digest = Sha256::digest(without_words(text));
    digest[..6].iter().fold(0, |number, &byte| number << 8 | i64::from(byte))
}

impl Judged {
    pub fn may_be_for_another_hand(&self) -> bool {
        match self {
            Self::Wrong { mistake: Mistake(cause), .. } => !matches!(cause, Cause::WrongValue { .. }),
            other => *other == Self::Chat,
        }
    }
}

impl Tip {
    /// Returns the tip for a message that asks for a hint or to give up in words, instead of with the button.
    pub fn asked_for(text: &str) -> Option<Self> {
        static WISHES: LazyLock<HashMap<String, Tip>> = LazyLock::new(|| {
            let wishes =
                |key, tip| words::under(key).map(move |word| (as_wish(word.text).to_lowercase(), tip));
            wishes("hint", Tip::HintButton).chain(wishes("skip", Tip::GiveUpButton)).collect()
        });
        fn as_wish(text: &str) -> &str {
            text.trim_matches(|c: char| !c.is_alphanumeric())
        }
        // Most chat is too long to be a wish, and is spared the look-up.
        let wish = Some(as_wish(text)).filter(|wish| wish.chars().nth(LONGEST_WISH).is_none())?;
        WISHES.get(&wish.to_lowercase()).copied()
    }
}

impl Attempt {
    /// Returns true if the player answered, took a hint or voted to give up.
    pub fn takes_part(&self) -> bool {
        self.has_tried() || self.hints > 0 || self.gives_up
    }

    pub fn has_tried(&self) -> bool {
        self.right.is_some() || self.wrong_claim.is_some() || !self.wrong.is_empty()
    }

    pub fn solved_at(&self) -> Option<Timestamp> {
        self.right.as_ref().map(|&(timestamp, _)| timestamp)
    }

    /// Returns what this attempt adds to its round's `solvers` and `quitters`, in that order. Each is 0 or 1.
    pub fn counts(&self) -> (u32, u32) {
        (self.right.is_some().into(), (self.gives_up && self.right.is_none()).into())
    }

    /// Fails if the player had already solved the hand before `timestamp`.
    pub(super) fn unsolved_at(&self, timestamp: Timestamp) -> Result<(), Refusal> {
        if self.solved_at().is_some_and(|solved| solved < timestamp) {
            Err(Refusal::AlreadySolved)
        } else {
            Ok(())
        }
    }

    /// Records a wrong answer, and returns how many the player has now given in the same way: typed, or in private.
    /// Returns None, and records nothing, for a duplicate or once the limit is reached. A written answer's text is stored
    /// only if `keeps_text` is true.
    pub(super) fn note_mistake(
        &mut self,
        timestamp: Timestamp,
        answer: Answer,
        keeps_text: bool,
    ) -> Option<usize> {
        if self.wrong.contains(&timestamp) || self.wrong.len() >= MARKED_MISTAKES {
            return None;
        }
        let missed = match answer {
            Answer::Tapped(expression) => Some(format!("{expression:#}")),
            Answer::Typed(text) | Answer::Sent(text) if keeps_text => {
                Some(without_words(text).chars().take(LONGEST_MISS).collect())
            }
            _ => None,
        };
        let is_doubled = matches!(answer, Answer::Tapped(_))
            && missed == self.missed
            && self.wrong.last().is_some_and(|last| timestamp.at - last.at < DOUBLED_TAP);
        if is_doubled {
            return None;
        }
        self.missed = missed;
        self.wrong.push(timestamp);
        if matches!(answer, Answer::Typed(_)) {
            return Some(self.wrong.len().saturating_sub(self.wrong_in_private));
        }
        self.wrong_in_private += 1;
        Some(self.wrong_in_private)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fingerprint_covers_every_character_of_the_arithmetic_and_no_word_around_it() {
        for wordy in [" got it! 8/(3-8/3) lol", "答案是8/(3-8/3)吧"] {
            assert_eq!(fingerprint(wordy), fingerprint("8/(3-8/3)"));
        }
        assert_ne!(fingerprint("(k-j) x q x a"), fingerprint("(k-j) x a x q"));
        for other in ["8 / (3-8/3)", "8/(3-8/3)=24", "8÷(3-8÷3)"] {
            assert_ne!(fingerprint(other), fingerprint("8/(3-8/3)"));
        }
    }
}
