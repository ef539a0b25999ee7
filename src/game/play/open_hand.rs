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
    /// The server that the hand belongs to. It is None for a practice hand.
    pub server: Option<ServerId>,
    /// Where a round is played. None for a solo hand.
    pub place: Option<Place>,
    /// The language that the player opened a solo hand in.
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
                Cause::NotDealt(_) | Cause::ResultReused(_) => Fit::OtherCards,
                Cause::CardsLeftOut(_) | Cause::CardOverused { .. } => Fit::SomeOfItsCards,
                _ => Fit::ItsCards,
            },
            Some(Verdict::Chat) | None => Fit::Chat,
        }
    }

    /// Returns the hand that an answer is meant for, and how well the answer fits it. A hand that the answer solves
    /// comes first, then one whose cards it uses, and then the one that was opened last.
    ///
    /// If an answer solves several hands, it goes to the round, because other players may be racing to solve that one.
    pub fn meant_by<'a>(hands: &'a [Self], answer: Answer, place: Place) -> Option<(&'a Self, Fit)> {
        // Mistakes on a daily show when it is shared, so from outside its server it takes only answers with its own cards.
        let is_in_reach = |&(hand, fit): &(&Self, Fit)| {
            !matches!(hand.id, HandId::Daily(_))
                || hand.server == Some(place.home_of_daily())
                || fit >= Fit::ItsCards
        };
        hands.iter().map(|hand| (hand, hand.fit(answer))).filter(is_in_reach).max_by_key(|&(hand, fit)| {
            (fit.max(Fit::OtherCards), fit == Fit::Solves && hand.id.round().is_some(), hand.opened_at)
        })
    }
}
