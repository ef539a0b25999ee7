//! The hands that a player has open, and which of them an answer is meant for.

use crate::{
    game::{Answer, HandId, Millis, Place, ServerId},
    puzzle::{Cause, Mistake, Operations, Puzzle, Verdict},
};

#[derive(Clone, Debug)]
pub struct OpenHand {
    pub id: HandId,
    pub puzzle: Puzzle,
    pub operations: Operations,
    pub opened_at: Millis,
    /// None for practice, which belongs to no server.
    pub server: Option<ServerId>,
    /// Where a round is played. None for a solo hand.
    pub place: Option<Place>,
    /// The language that the player opened a sprint or a practice hand in.
    pub language: Option<String>,
}

/// How well an answer fits a hand, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Chat,
    OtherCards,
    SomeOfItsCards,
    ItsCards,
    Solves,
}

impl OpenHand {
    pub fn fit(&self, answer: Answer) -> Fit {
        match answer.verdict(&self.puzzle, self.operations) {
            Some(Verdict::Right(_)) => Fit::Solves,
            Some(Verdict::Wrong(Mistake(cause))) => match cause {
                Cause::NotDealt(_) | Cause::CardOverused { .. } | Cause::ResultReused(_) => Fit::OtherCards,
                Cause::CardsLeftOut(_) => Fit::SomeOfItsCards,
                _ => Fit::ItsCards,
            },
            Some(Verdict::Chat) | None => Fit::Chat,
        }
    }

    /// The hand that an answer solves, or else the one whose cards it uses, or else the one that was opened last.
    ///
    /// An answer that solves several hands goes to the round, as others may be racing for that.
    pub fn meant_by<'a>(hands: &'a [Self], answer: Answer) -> Option<(&'a Self, Fit)> {
        hands.iter().map(|hand| (hand, hand.fit(answer))).max_by_key(|&(hand, fit)| {
            (fit.max(Fit::OtherCards), fit == Fit::Solves && hand.id.round().is_some(), hand.opened_at)
        })
    }
}
