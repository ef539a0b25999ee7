//! One expression for each value that a hand can reach, for the questions that have no exact goal to
//! search back from: the nearest miss, and a solution with powers and factorials.

use std::collections::{HashMap, hash_map::Entry};

use num_rational::Ratio;

use super::value::Value;
use crate::puzzle::{
    expression::{Expression, Node, Operator},
    hand::Puzzle,
};

/// With powers, no numerator or denominator on the way is larger.
const LARGEST_NUMBER: i64 = 1_000_000;
const LARGEST_FACTORIAL: i64 = 9;
/// How many values each set of cards keeps with powers, by the size of the hand.
const VALUES_KEPT: [usize; 7] = [0, 0, 5000, 5000, 5000, 1500, 150];

#[derive(Clone, Copy, PartialEq)]
enum Rules {
    Classic,
    Powers,
}

/// A value of some cards, and how it is made.
#[derive(Clone, Copy)]
struct Made {
    value: Value,
    recipe: Recipe,
    factorials: u8,
    /// Lower reads more simply.
    cost: u8,
}

#[derive(Clone, Copy)]
enum Recipe {
    Card(u8),
    Binary(Operator, Place, Place),
}

/// A set of cards, one bit each, and a place among its values.
type Place = (u8, u32);

struct Reachable {
    rules: Rules,
    /// The values of every set of cards but the whole hand.
    sets: Vec<Vec<Made>>,
}

impl Puzzle {
    /// An expression whose value is nearest the target.
    pub(crate) fn nearest(&self) -> Expression {
        let target = Value::whole(self.target().into());
        let reachable = Reachable::new(self.hand().cards(), Rules::Classic);
        let mut best: Option<(Value, Made)> = None;
        reachable.combine(reachable.sets.len(), |made| {
            let miss = made.value.distance(target);
            let is_better = best.is_none_or(|(least, best)| {
                // Both sides use every card, so the products need the wider type.
                let cross = |a: Value, b: Value| i128::from(a.numerator) * i128::from(b.denominator);
                (cross(miss, least), made.cost) < (cross(least, miss), best.cost)
            });
            if is_better {
                best = Some((miss, made));
            }
        });
        let (_, nearest) = best.expect("any two values have a sum");
        Expression(reachable.node(nearest))
    }

    /// A solution that may use powers and factorials. `None` only means that the bounded search found none.
    pub(crate) fn solution_with_powers(&self) -> Option<Expression> {
        if self.is_solvable() {
            return self.solutions().into_iter().next();
        }
        let target = Value::whole(self.target().into());
        let reachable = Reachable::new(self.hand().cards(), Rules::Powers);
        let mut best: Option<Made> = None;
        reachable.combine(reachable.sets.len(), |made| {
            if made.value == target && best.is_none_or(|best| made.cost < best.cost) {
                best = Some(made);
            }
        });
        best.map(|made| Expression(reachable.node(made)))
    }
}

impl Reachable {
    fn new(cards: &[u8], rules: Rules) -> Self {
        let mut reachable = Self { rules, sets: vec![Vec::new()] };
        for set in 1..(1_usize << cards.len()) - 1 {
            let mut values: Vec<Made> = Vec::new();
            let mut places = HashMap::new();
            let mut keep = |made: Made| {
                let (numerator, denominator) =
                    Ratio::new(made.value.numerator, made.value.denominator).into();
                let made = Made { value: Value { numerator, denominator }, ..made };
                match places.entry((numerator, denominator)) {
                    Entry::Vacant(place) => {
                        place.insert(values.len());
                        values.push(made);
                    }
                    Entry::Occupied(place) if made.cost < values[*place.get()].cost => {
                        values[*place.get()] = made
                    }
                    Entry::Occupied(_) => {}
                }
            };
            if set.is_power_of_two() {
                let card = cards[set.trailing_zeros() as usize];
                let made = Made {
                    value: Value::whole(card.into()),
                    recipe: Recipe::Card(card),
                    factorials: 0,
                    cost: 0,
                };
                reachable.offer(made, &mut keep);
            }
            reachable.combine(set, keep);
            if rules == Rules::Powers {
                // Whole numbers before fractions, and small before large.
                values.sort_by_key(|made| (made.value.numerator + 1) * made.value.denominator.pow(2));
                values.truncate(VALUES_KEPT[cards.len()]);
            }
            reachable.sets.push(values);
        }
        reachable
    }

    /// Shows every last step that uses all of `set`. Negative values mirror positive ones, and are left out.
    fn combine(&self, set: usize, mut show: impl FnMut(Made)) {
        for left_set in (1..set).filter(|&left| left & !set == 0 && left > set ^ left) {
            let placed =
                |set: usize| self.sets[set].iter().zip(0..).map(move |(made, at)| (made, (set as u8, at)));
            for one in placed(left_set) {
                for other in placed(set ^ left_set) {
                    let (large, small) =
                        if other.0.value.exceeds(one.0.value) { (other, one) } else { (one, other) };
                    let mut step =
                        |operator, (left, left_at): (&Made, Place), (right, right_at): (&Made, Place)| {
                            if let Some((value, cost)) = self.apply(operator, left.value, right.value) {
                                let recipe = Recipe::Binary(operator, left_at, right_at);
                                let cost = left.cost + right.cost + cost;
                                self.offer(Made { value, recipe, factorials: 0, cost }, &mut show);
                            }
                        };
                    for operator in [Operator::Add, Operator::Subtract, Operator::Multiply] {
                        step(operator, large, small);
                    }
                    for operator in [Operator::Divide, Operator::Power] {
                        step(operator, large, small);
                        step(operator, small, large);
                    }
                }
            }
        }
    }

    /// The value of a step and its cost, if the rules and the bounds allow it.
    #[inline(always)]
    fn apply(&self, operator: Operator, left: Value, right: Value) -> Option<(Value, u8)> {
        match operator {
            Operator::Add => Some((left + right, 0)),
            Operator::Subtract => Some((left.distance(right), 0)),
            Operator::Multiply => Some((left * right, 1)),
            Operator::Divide => (!right.is_zero()).then(|| (left / right, 2)),
            Operator::Power if self.rules == Rules::Classic || right.denominator != 1 || left.is_zero() => {
                None
            }
            Operator::Power => {
                let exponent = u32::try_from(right.numerator).ok().filter(|&exponent| exponent <= 100)?;
                let (numerator, denominator) =
                    (left.numerator.checked_pow(exponent)?, left.denominator.checked_pow(exponent)?);
                Some((Value { numerator, denominator }, 4))
            }
        }
    }

    /// Shows a value that is within bounds, and then its factorials.
    #[inline(always)]
    fn offer(&self, mut made: Made, show: &mut impl FnMut(Made)) {
        if self.rules == Rules::Classic {
            return show(made);
        }
        while made.value.numerator.max(made.value.denominator) <= LARGEST_NUMBER {
            show(made);
            if made.value.exceeds(Value::whole(LARGEST_FACTORIAL)) || !made.value.is_whole() {
                return;
            }
            let number = made.value.numerator / made.value.denominator;
            if matches!(number, 1 | 2) {
                return;
            }
            let value = Value::whole((1..=number).product());
            made = Made { value, factorials: made.factorials + 1, cost: made.cost + 5, ..made };
        }
    }

    fn node(&self, made: Made) -> Node {
        let at = |(set, place): Place| self.node(self.sets[usize::from(set)][place as usize]);
        let node = match made.recipe {
            Recipe::Card(card) => Node::Number(card.into()),
            Recipe::Binary(operator, left, right) => regrouped(operator, at(left), at(right)),
        };
        (0..made.factorials).fold(node, |node, _| Node::Factorial(Box::new(node)))
    }
}

/// Joins two nodes without needless brackets: `a-(b-c)` becomes `a+c-b`.
fn regrouped(operator: Operator, left: Node, right: Node) -> Node {
    let (direct, inverse) = match operator {
        Operator::Add | Operator::Subtract => (Operator::Add, Operator::Subtract),
        Operator::Multiply | Operator::Divide => (Operator::Multiply, Operator::Divide),
        Operator::Power => return Node::binary(operator, left, right),
    };
    match right {
        Node::Binary(inner, first, second) if inner == direct => {
            regrouped(operator, regrouped(operator, left, *first), *second)
        }
        Node::Binary(inner, first, second) if inner == inverse => {
            let (joined, removed) = if operator == direct { (first, second) } else { (second, first) };
            regrouped(inverse, regrouped(direct, left, *joined), *removed)
        }
        _ => Node::binary(operator, left, right),
    }
}
