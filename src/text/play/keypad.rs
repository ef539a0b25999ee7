//! The text above a keypad's keys.

use super::verdict::working;
use crate::{
    game::Player,
    puzzle::{Keypad, Slip},
    text::{
        Language,
        markup::{lines, small},
    },
};

impl Language {
    pub fn keypad(self, keypad: &Keypad, status: Option<String>, note: Option<String>) -> String {
        let steps = match keypad.working().as_slice() {
            [] => small(&say!(self, "keypad-how")),
            steps => lines(steps.iter().map(working).map(Some)),
        };
        lines([Some(self.heading(&keypad.puzzle)), status, Some(steps), note])
    }

    pub fn slip(self, slip: Slip) -> String {
        match slip {
            Slip::DivisionByZero => say!(self, "keypad-zero"),
            Slip::NothingSelected => say!(self, "keypad-card-first"),
        }
    }

    pub fn ended(self, winner: Option<&Player>) -> String {
        match winner {
            Some(winner) => say!(self, "keypad-won", name = self.player(winner)),
            None => say!(self, "keypad-over"),
        }
    }

    pub fn ended_meanwhile(self, winner: Option<&Player>) -> String {
        lines([Some(self.ended(winner)), Some(small(&say!(self, "keypad-finish")))])
    }
}
