//! Finds the nearest miss. There is no exact goal to work backwards from, so every value of the hand is tried.

use super::{
    cards::{Subsets, size},
    reachable::{Made, Reachable},
    value::Value,
};
use crate::puzzle::{expression::Expression, hand::Puzzle, judge::Operations};

impl Puzzle {
    /// An expression whose value is nearest the target. Six cards take at most 1.1 million steps.
    pub(crate) fn nearest(&self) -> Expression {
        let target = Value::whole(self.target().into());
        let hand = Subsets::new(self.hand().cards()).hand;
        let reachable = Reachable::new(self.hand().cards(), Operations::Classic, size(hand) - 1);
        let mut best: Option<(Value, Made)> = None;
        reachable.combine(hand, |made| {
            let miss = made.value.distance(target);
            let is_better = best.is_none_or(|(least, best)| {
                // Both distances depend on every card, so the bound in `Value` does not hold. Multiply in
                // `i128`.
                let cross = |a: Value, b: Value| i128::from(a.numerator) * i128::from(b.denominator);
                (cross(miss, least), made.clutter) < (cross(least, miss), best.clutter)
            });
            if is_better {
                best = Some((miss, made));
            }
        });
        let (_, nearest) = best.expect("any two values have a sum");
        Expression(reachable.node(nearest))
    }
}
