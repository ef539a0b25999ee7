//! The hints of practice, and what they or giving up would cost.

use crate::{
    game::{Advice, Help, Loss, PracticeHand},
    text::{
        HINT_MARK, Language,
        markup::{lines, small},
        play::verdict::working,
    },
};

impl Language {
    pub fn cost_of_a_check(self) -> String {
        small(&say!(self, "coach-check-cost"))
    }

    /// Puts a hint into words. `hand` is the practice hand as it is after the hint.
    pub fn advice(self, advice: Advice, hand: &PracticeHand) -> String {
        let (undone, hint) = match advice {
            Advice::NothingToCheck => (0, say!(self, "coach-nothing-to-check")),
            Advice::Check { to_undo: 0 } => (0, say!(self, "coach-on-track")),
            Advice::Check { to_undo } => {
                (0, format!("{HINT_MARK} {}", say!(self, "coach-undo", count = to_undo)))
            }
            Advice::Step { undone, step } => {
                (undone, format!("{HINT_MARK} {}", say!(self, "coach-step", step = working(&step))))
            }
        };
        let next = match (advice, hand.help) {
            (Advice::Step { .. }, _) => "coach-counts-as-missed",
            (_, Help::Step) => "coach-again",
            _ if hand.is_rated() => "coach-again-rated",
            _ => "coach-again-unrated",
        };
        lines([
            (undone > 0).then(|| say!(self, "coach-undone", count = undone)),
            Some(hint),
            Some(small(&say!(self, next))),
        ])
    }

    pub fn loss(self, loss: Loss) -> String {
        match loss {
            Loss::Daily { streak: 0 } => say!(self, "give-up-daily"),
            Loss::Daily { streak } => say!(self, "give-up-streak", days = self.days(streak)),
            Loss::RatingPoints(points) => say!(self, "give-up-rating", count = points),
        }
    }
}
