//! What one player sends in a round, and what is kept of it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    game::{Millis, Refusal, SECOND, Timestamp},
    puzzle::{Cause, Expression, Mistake, without_words},
};

/// A player's wrong answers beyond these are not marked or kept. A right one always counts.
const MARKED_MISTAKES: usize = 10;
const LONGEST_MISS: usize = 100;
/// The same last tap within this time is a slip of the thumb.
const DOUBLED_TAP: Millis = 2 * SECOND;

#[derive(Clone, Copy, Debug)]
pub enum Answer<'a> {
    /// A message in the channel, which may be chat.
    Typed(&'a str),
    /// Sent in private, and so meant as an answer.
    Sent(&'a str),
    Tapped(&'a Expression),
    /// That the hand has no solution.
    Claim,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judged {
    Right,
    /// `nth` counts the player's mistakes from 1. It is None for a repeated event, and past the limit.
    Wrong {
        mistake: Mistake,
        nth: Option<usize>,
    },
    WrongClaim,
    /// A right answer that does not count, and is to be taken out of the channel before others copy it.
    Spoiler,
    Tip(Tip),
    Chat,
}

/// What a player who goes about it the wrong way is told, once in a game.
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
    /// The earliest right answer. A right claim has no expression.
    pub right: Option<(Timestamp, Option<String>)>,
    pub wrong_claim: Option<Timestamp>,
    pub hints: u8,
    pub gives_up: bool,
    /// The fingerprint of that answer, if it was written and so could have been pasted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<i64>,
    /// The earliest right answer that they typed for all to see, with its fingerprint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown: Option<(Timestamp, i64)>,
    /// The latest wrong answer without the words around it, if it was tapped or is wanted for a report.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missed: Option<String>,
    /// A message that held only a first step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lone_step: Option<Timestamp>,
    /// A right answer of theirs that did not count, and stayed in the channel.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spoiled: Option<Timestamp>,
}

/// Tells whether two answers are the same character for character, without keeping either.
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
    /// For a message that asks in words for what a button does.
    pub fn asked_for(text: &str) -> Option<Self> {
        let text = text.trim_matches(|c: char| !c.is_alphanumeric());
        let is_one_of = |words: &[&str]| words.iter().any(|word| text.eq_ignore_ascii_case(word));
        if is_one_of(&["hint", "hints", "hint please", "hint pls", "clue", "提示"]) {
            Some(Self::HintButton)
        } else {
            is_one_of(&["skip", "pass", "give up", "i give up", "跳过", "放弃"]).then_some(Self::GiveUpButton)
        }
    }
}

impl Attempt {
    /// Whether they did more than look.
    pub fn takes_part(&self) -> bool {
        self.has_tried() || self.hints > 0 || self.gives_up
    }

    pub fn has_tried(&self) -> bool {
        self.right.is_some() || self.wrong_claim.is_some() || !self.wrong.is_empty()
    }

    pub fn solved_at(&self) -> Option<Timestamp> {
        self.right.as_ref().map(|&(timestamp, _)| timestamp)
    }

    /// What it adds to its round's solvers and quitters.
    pub fn counts(&self) -> (u32, u32) {
        (self.right.is_some().into(), (self.gives_up && self.right.is_none()).into())
    }

    pub(super) fn unsolved_at(&self, timestamp: Timestamp) -> Result<(), Refusal> {
        if self.solved_at().is_some_and(|solved| solved < timestamp) {
            Err(Refusal::AlreadySolved)
        } else {
            Ok(())
        }
    }

    /// Gives the count of their mistakes, if this is a new one that is to be marked.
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
        Some(self.wrong.len())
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
