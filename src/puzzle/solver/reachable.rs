//! One expression for each value that some cards can reach, by the classic rules or with powers.

use std::collections::{HashMap, hash_map::Entry};

use super::{
    cards::{Cards, size},
    value::Value,
};
use crate::puzzle::{
    expression::{Node, Operator},
    judge::Operations,
};

/// In a search with powers, the largest numerator or denominator that an intermediate value may have.
pub(super) const LARGEST_NUMBER: i64 = 1_000_000;
/// Each number whose factorial is another number within bounds, and that factorial.
pub(super) const FACTORIALS: [(i64, i64); 8] =
    [(0, 1), (3, 6), (4, 24), (5, 120), (6, 720), (7, 5040), (8, 40_320), (9, 362_880)];
pub(super) const FACTORIAL_CLUTTER: u8 = 5;

/// A value of some cards, and how it is made.
#[derive(Clone, Copy)]
pub(super) struct Made {
    pub value: Value,
    /// A score for how complicated the expression looks: the total of `clutter` for its operators and
    /// `FACTORIAL_CLUTTER` for each factorial. Lower is simpler.
    pub clutter: u8,
    recipe: Recipe,
    /// How many factorials are applied to the result of `recipe`.
    factorials: u8,
}

#[derive(Clone, Copy)]
enum Recipe {
    Card(u8),
    Binary(Operator, Place, Place),
}

/// A set of cards, and an index into that set's values.
type Place = (Cards, u16);

/// The values of one set of cards, in lowest terms.
#[derive(Default)]
struct Table {
    values: Vec<Made>,
    places: HashMap<(i64, i64), u16>,
}

pub(super) struct Reachable {
    operations: Operations,
    /// One table for each set of cards, indexed by its bit mask.
    tables: Vec<Table>,
}

impl Table {
    /// Adds the value. If the table already has it, the expression with less clutter is kept.
    fn keep(&mut self, made: Made) {
        let value = made.value.reduced();
        let made = Made { value, ..made };
        match self.places.entry((value.numerator, value.denominator)) {
            Entry::Vacant(place) => {
                place.insert(self.values.len() as u16);
                self.values.push(made);
            }
            Entry::Occupied(place) => {
                let kept = &mut self.values[usize::from(*place.get())];
                if made.clutter < kept.clutter {
                    *kept = made;
                }
            }
        }
    }
}

impl Reachable {
    /// Lists the values of each set of up to `largest_set` cards.
    ///
    /// `largest_set` must be at most five, or three with powers, so that a `u16` can index a set's values.
    pub fn new(cards: &[u8], operations: Operations, largest_set: u8) -> Self {
        let mut reachable = Self { operations, tables: Vec::new() };
        for set in 0..1 << cards.len() {
            let mut table = Table::default();
            if size(set) == 1 {
                let card = cards[set.trailing_zeros() as usize];
                let (value, recipe) = (Value::whole(card.into()), Recipe::Card(card));
                reachable.offer(value, 0, recipe, &mut |made| table.keep(made));
            } else if size(set) <= largest_set {
                reachable.combine(set, |made| table.keep(made));
            }
            reachable.tables.push(table);
        }
        reachable
    }

    pub fn values(&self, set: Cards) -> &[Made] {
        &self.tables[usize::from(set)].values
    }

    /// How `set` makes `value`, if it can. `value` must be in lowest terms.
    pub fn look_up(&self, set: Cards, value: Value) -> Option<Made> {
        let table = &self.tables[usize::from(set)];
        table.places.get(&(value.numerator, value.denominator)).map(|&at| table.values[usize::from(at)])
    }

    /// Calls `show` with each value made by joining two subsets that together are `set`. Negative values are
    /// skipped, because each is only the negation of a positive one.
    pub fn combine(&self, set: Cards, mut show: impl FnMut(Made)) {
        let placed = |set| self.values(set).iter().zip(0..).map(move |(made, at)| (made, (set, at)));
        let mut step = |operator, (left, left_at): (&Made, Place), (right, right_at): (&Made, Place)| {
            if let Some(value) = apply(operator, left.value, right.value) {
                let clutter = left.clutter + right.clutter + clutter(operator);
                self.offer(value, clutter, Recipe::Binary(operator, left_at, right_at), &mut show);
            }
        };
        for left_set in (1..set).filter(|&left| left & !set == 0 && left > set ^ left) {
            for one in placed(left_set) {
                for other in placed(set ^ left_set) {
                    let (large, small) =
                        if other.0.value.exceeds(one.0.value) { (other, one) } else { (one, other) };
                    for operator in [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide]
                    {
                        step(operator, large, small);
                    }
                    step(Operator::Divide, small, large);
                    if self.operations == Operations::Powers {
                        step(Operator::Power, large, small);
                        step(Operator::Power, small, large);
                    }
                }
            }
        }
    }

    /// Passes a value to `show`. With powers, a value that is out of bounds is skipped, and the value's
    /// factorials are passed as well.
    fn offer(&self, value: Value, clutter: u8, recipe: Recipe, show: &mut impl FnMut(Made)) {
        let mut made = Made { value, clutter, recipe, factorials: 0 };
        if self.operations == Operations::Classic {
            return show(made);
        }
        if within_bounds(value).is_none() {
            return;
        }
        show(made);
        while let Some(&(_, factorial)) = FACTORIALS.iter().find(|&&(of, _)| made.value == Value::whole(of)) {
            made.value = Value::whole(factorial);
            made.clutter += FACTORIAL_CLUTTER;
            made.factorials += 1;
            show(made);
        }
    }

    pub fn node(&self, made: Made) -> Node {
        let at = |(set, place): Place| self.node(self.values(set)[usize::from(place)]);
        let node = match made.recipe {
            Recipe::Card(card) => Node::Number(card.into()),
            Recipe::Binary(operator, left, right) => regrouped(operator, at(left), at(right)),
        };
        (0..made.factorials).fold(node, |node, _| Node::Factorial(Box::new(node)))
    }
}

/// The value in lowest terms, if a search with powers may pass through it.
pub(super) fn within_bounds(value: Value) -> Option<Value> {
    Some(value.reduced()).filter(|value| value.numerator.max(value.denominator) <= LARGEST_NUMBER)
}

/// How much an operator adds to an expression's clutter.
pub(super) fn clutter(operator: Operator) -> u8 {
    match operator {
        Operator::Add | Operator::Subtract => 0,
        Operator::Multiply => 1,
        Operator::Divide => 2,
        Operator::Power => 4,
    }
}

/// The value of a step, unless it is negative, undefined, or a power that is out of bounds.
#[inline(always)]
pub(super) fn apply(operator: Operator, left: Value, right: Value) -> Option<Value> {
    match operator {
        Operator::Add => Some(left + right),
        Operator::Subtract => (!right.exceeds(left)).then(|| left + -right),
        Operator::Multiply => Some(left * right),
        Operator::Divide => (!right.is_zero()).then(|| left / right),
        Operator::Power if right.denominator != 1 || left.is_zero() => None,
        Operator::Power => {
            let exponent = u32::try_from(right.numerator).ok()?;
            let raise = |part: i64| part.checked_pow(exponent).filter(|&raised| raised <= LARGEST_NUMBER);
            Some(Value { numerator: raise(left.numerator)?, denominator: raise(left.denominator)? })
        }
    }
}

/// Joins two nodes without needless brackets: `a-(b-c)` becomes `a+c-b`.
pub(super) fn regrouped(operator: Operator, left: Node, right: Node) -> Node {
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
