//! The keypad as a message. Each key's id holds the keypad that the player saw, so a tap needs nothing else.

use itertools::Itertools;

use super::Post;
use crate::{
    discord::{
        button::{Action, Button},
        pad::Pad,
    },
    game::{HandId, SECOND},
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
        let mut post = Self::new(language.keypad(keypad, pad.status(language, keypad), note));
        post.keypad_of_round = pad.hand().round();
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
        let give_up = match pad.hand() {
            HandId::Sprint(..) => Some(Button::Play(pad.hand(), Action::GiveUp).draw(language)),
            // This is a key, so that the steps are still there if the player decides to go on.
            HandId::Practice(_) => Some(key(Key::GiveUp, say!(language, "button-give-up"))),
            HandId::Round(_) | HandId::Daily(_) => None,
        };
        // In sprints and practice the keypad is the only message, so it has the hand's other buttons too.
        let others =
            give_up.map(|give_up| [Button::Play(pad.hand(), Action::Answer).draw(language), give_up]);
        post.row(signs).row(corrections.into_iter().chain(hint)).row(others.into_iter().flatten())
    }
}

impl Pad {
    fn has_hints(self) -> bool {
        !matches!(self, Self::Round(..) | Self::DailyWithoutHints(_) | Self::Sprint(..))
    }

    fn status(self, language: Language, keypad: &Keypad) -> Option<String> {
        match self {
            Self::Round(_, deadline) => deadline.map(|deadline| language.countdown(deadline)),
            Self::RoundWithHints(_, deadline) => Some(language.countdown(deadline)),
            Self::Sprint(_, _, score, ends) => Some(language.sprint_status(score, ends * SECOND)),
            // Straight after a hint, the next one is a step, and the hint's own text says what that costs.
            Self::Unaided(_) => (!keypad.has_just_asked).then(|| language.cost_of_a_check()),
            Self::Daily(_) | Self::DailyWithoutHints(_) | Self::Practice(_) => None,
        }
    }
}
