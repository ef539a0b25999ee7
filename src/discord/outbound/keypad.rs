//! The keypad as a message. Each key's id holds the keypad that the player saw, so a tap needs nothing else.

use itertools::Itertools;

use super::Post;
use crate::{
    discord::button::{Action, Button, Pad},
    game::SECOND,
    puzzle::{Key, Keypad, SIGNS},
    text::{Language, number, say},
};

/// A hand with more cards than this takes two rows of keys.
const MOST_IN_A_ROW: usize = 4;
/// The label of a key whose number has been used. The key stays, so that no other moves under the player's thumb.
const USED_UP: &str = "·";

impl Post {
    /// Builds the keypad's message. `note` is shown between the steps and the keys.
    pub fn keypad(language: Language, pad: Pad, keypad: &Keypad, note: Option<String>) -> Self {
        let code = keypad.code();
        let key = |key: Key, label: String| {
            Button::Key(pad, format!("{code}{key}")).labelled(label, keypad.is_lit(key))
        };
        let (cards, numbers) = (keypad.puzzle.hand().cards().len(), keypad.numbers());
        // With one number left, there is nothing to calculate.
        let is_finished = numbers.len() == 1;
        let slot = |slot| match numbers.iter().find(|&&(holder, _)| holder == slot) {
            Some(&(_, value)) => key(Key::Number(slot), number(value)).disabled(is_finished),
            None => key(Key::Number(slot), USED_UP.to_owned()).disabled(true),
        };
        let per_row = if cards > MOST_IN_A_ROW { cards.div_ceil(2) } else { cards };
        let mut post = Self::new(language.keypad(keypad, pad.status(language), note));
        for row in &(0..cards).chunks(per_row) {
            post = post.row(row.map(slot));
        }
        let signs = SIGNS
            .map(|sign| key(Key::Sign(sign), format!("{sign:#}").trim().to_owned()).disabled(is_finished));
        let corrections = [
            key(Key::Undo, say!(language, "button-undo")),
            key(Key::StartOver, say!(language, "button-start-over")),
        ];
        let hint = pad.has_hints().then(|| key(Key::Hint, say!(language, "button-hint")));
        post.row(signs).row(corrections.into_iter().chain(hint)).buttons(language, pad.own_buttons())
    }
}

impl Pad {
    fn has_hints(self) -> bool {
        matches!(self, Self::RoundWithHints(..) | Self::Daily(_))
    }

    fn status(self, language: Language) -> Option<String> {
        match self {
            Self::Round(_, deadline) => deadline.map(|deadline| language.countdown(deadline)),
            Self::RoundWithHints(_, deadline) => Some(language.countdown(deadline)),
            Self::Sprint(_, _, score, ends) => Some(language.sprint_status(score, ends * SECOND)),
            Self::Daily(_) | Self::Practice(_) => None,
        }
    }

    /// Returns the buttons to show under the keys. Sprints and practice need them, as the keypad is their only message.
    fn own_buttons(self) -> Vec<Button> {
        match self {
            Self::Sprint(..) | Self::Practice(_) => {
                [Action::Answer, Action::GiveUp].map(|action| Button::Play(self.hand(), action)).into()
            }
            Self::Round(..) | Self::RoundWithHints(..) | Self::Daily(_) => Vec::new(),
        }
    }
}
