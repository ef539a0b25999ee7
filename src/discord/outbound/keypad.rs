//! The keypad as a message. Each key's id holds the keypad that the player saw, so a tap needs nothing else.

use itertools::Itertools;

use super::Post;
use crate::{
    discord::button::{Action, Button, Pad},
    game::SECOND,
    puzzle::{Key, Keypad, SIGNS},
    text::{Language, number, say},
};

/// A hand with more cards than this takes two rows of keys. A card stays in its row when other cards are used up.
const MOST_IN_A_ROW: usize = 4;

impl Post {
    /// Builds the keypad's message. `note` is shown between the steps and the keys.
    pub fn keypad(language: Language, pad: Pad, keypad: &Keypad, note: Option<String>) -> Self {
        let code = keypad.code();
        let key = |key: Key, label: String| {
            Button::Key(pad, format!("{code}{key}")).labelled(label, keypad.is_lit(key))
        };
        let cards = keypad.puzzle.hand().cards().len();
        let per_row = if cards > MOST_IN_A_ROW { cards.div_ceil(2) } else { cards };
        let mut post = Self::new(language.keypad(keypad, pad.status(language), note));
        for (_, row) in &keypad.numbers().into_iter().chunk_by(|(slot, _)| slot / per_row) {
            post = post.row(row.map(|(slot, value)| key(Key::Number(slot), number(value))));
        }
        let signs = SIGNS.map(|sign| key(Key::Sign(sign), format!("{sign:#}").trim().to_owned()));
        post.row(signs)
            .row([
                key(Key::Undo, say!(language, "button-undo")),
                key(Key::StartOver, say!(language, "button-start-over")),
            ])
            .buttons(language, pad.own_buttons())
    }
}

impl Pad {
    fn status(self, language: Language) -> Option<String> {
        match self {
            Self::Round(_, deadline) => deadline.map(|deadline| language.countdown(deadline)),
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
            Self::Round(..) | Self::Daily(_) => Vec::new(),
        }
    }
}
