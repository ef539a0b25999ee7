//! Hints in practice. They start from the steps on the player's keypad, and what they cost is part of the rating.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Credit, Encounter, PracticeHand},
    puzzle::{Key, Keypad, Outlook, Step},
};

/// The most help that a player has had on a practice hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    #[default]
    None,
    /// They were told whether their steps could still lead to the target.
    Check,
    /// They were given a step.
    Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// The keypad has no steps to check. That tells the player nothing, so it is free.
    NothingToCheck,
    Check {
        to_undo: usize,
    },
    /// The steps that led nowhere have been undone, and `step` comes next.
    Step {
        undone: usize,
        step: Step,
    },
}

impl PracticeHand {
    /// Answers a press on Hint, and updates `keypad` to match. The first press checks the steps, and a second one
    /// straight after it gives a step. Returns None if the hand has no solution.
    pub fn advise(&mut self, keypad: &mut Keypad) -> Option<Advice> {
        let Outlook { to_undo, next_step } = keypad.outlook()?;
        let (advice, help) = match keypad.has_just_asked {
            true => (Advice::Step { undone: to_undo, step: next_step }, Help::Step),
            false if keypad.working().is_empty() => (Advice::NothingToCheck, Help::None),
            false => (Advice::Check { to_undo }, Help::Check),
        };
        let undone = if keypad.has_just_asked { to_undo } else { 0 };
        for key in std::iter::repeat_n(Key::Undo, undone).chain([Key::Hint]) {
            keypad.tap(key).ok()?;
        }
        self.help = self.help.max(help);
        Some(advice)
    }

    pub fn is_rated(&self) -> bool {
        self.encounter == Encounter::First
    }

    /// Returns true if a check of the steps would cost a part of this hand's worth.
    pub fn check_costs(&self) -> bool {
        self.is_rated() && self.help == Help::None
    }

    /// Returns how much solving this hand would count, after the help that the player has had.
    pub fn credit(&self) -> Credit {
        match self.help {
            Help::None => Credit::Full,
            Help::Check => Credit::Half,
            Help::Step => Credit::Nothing,
        }
    }
}
