//! What makes one solution easy or hard to spot. Features are measured on the solution's form, so the
//! way in which it is written does not matter.

use itertools::Itertools;
use num_traits::{One, Zero};

use crate::puzzle::{
    expression::Fraction,
    form::{Form, Kind},
    hand::Puzzle,
};

/// The largest card in the data that the model was fitted on. `CardSizes` counts any larger card as a king, so
/// that the model does not assume that ever larger cards are ever easier.
const KING: f64 = 13.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Feature {
    /// Always 1.
    Base,
    /// The number of steps, not counting those that only use up spare cards.
    Steps,
    /// The spare cards differ, so that they have to be worked into a 0 or a 1: `*(9-8)`.
    UnlikeSpareCards,
    /// Divisions, other than of a value by itself.
    Divisions,
    /// Ones made by dividing a value by itself: `7/7`.
    SelfDivisions,
    /// Some step gives a fraction.
    Fractions,
    /// Products with a factor above 10, other than 12.
    AwkwardProducts,
    /// Intermediate values that do not divide the target.
    StrayValues,
    /// The sum of the logarithms of the intermediate values.
    ValueSizes,
    /// The solution is one product of cards.
    PlainProduct,
    /// The solution is a product with more than one bracket.
    SeveralBrackets,
    /// The solution is a sum that holds a product.
    MixedSum,
    /// For a `MixedSum`, the logarithm of the distance from its largest added term to the target.
    Gap,
    /// How many of the working cards are 1.
    Ones,
    /// Different values among the working cards.
    DifferentCards,
    /// The sum of the logarithms of the working cards.
    CardSizes,
    /// Different cards above 2 that divide the target, and so invite a search for the other factor.
    Lures,
    /// The logarithm of the number of solutions. When there are many, each helps less than it would alone.
    Rivals,
}

/// One solution of a puzzle.
pub(super) struct Solution<'a> {
    puzzle: &'a Puzzle,
    solutions: usize,
    form: &'a Form,
    /// The cards that make the target, as opposed to the spare cards that are only used up.
    working_cards: Vec<&'a Form>,
    /// Every sum and product, the whole solution first.
    results: Vec<&'a Form>,
}

impl<'a> Solution<'a> {
    pub fn new(puzzle: &'a Puzzle, form: &'a Form, solutions: usize) -> Self {
        let mut solution = Self { puzzle, solutions, form, working_cards: Vec::new(), results: Vec::new() };
        solution.take_apart(form);
        solution
    }

    fn take_apart(&mut self, form: &'a Form) {
        if form.parts.is_empty() { &mut self.working_cards } else { &mut self.results }.push(form);
        form.parts.iter().for_each(|part| self.take_apart(&part.form));
    }

    pub fn measure(&self, feature: Feature) -> f64 {
        let (hand, target) = (self.puzzle.hand().cards(), self.puzzle.target());
        let cards = || self.working_cards.iter().map(|card| card.value);
        let intermediates = || self.results.iter().skip(1).map(|result| result.value);
        let products = || self.results.iter().filter(|result| result.kind == Kind::Product);
        let true_products = || products().filter(|product| !product.value.is_one());
        let divides_target = |value: &Fraction| {
            value.is_integer() && !value.is_zero() && i128::from(target) % value.numer() == 0
        };
        let is_product = self.form.kind == Kind::Product;
        let is_mixed_sum = self.form.kind == Kind::Sum && self.results.len() > 1;
        match feature {
            Feature::Base => 1.0,
            Feature::Steps => count(cards().skip(1)),
            Feature::UnlikeSpareCards => {
                let mut spare = hand.iter().map(|&card| whole(card)).collect_vec();
                for card in cards() {
                    if let Some(at) = spare.iter().position(|&spare| spare == card) {
                        spare.swap_remove(at);
                    }
                }
                f64::from(!spare.iter().all_equal())
            }
            Feature::Divisions => count(true_products().flat_map(|of| &of.parts).filter(|part| part.inverse)),
            Feature::SelfDivisions => count(products()) - count(true_products()),
            Feature::Fractions => intermediates().any(|value| !value.is_integer()).into(),
            Feature::AwkwardProducts => {
                let is_awkward = |factor: Fraction| factor > whole(10) && factor != whole(12);
                count(true_products().filter(|of| of.parts.iter().any(|part| is_awkward(part.form.value))))
            }
            Feature::StrayValues => count(intermediates().filter(|value| !divides_target(value))),
            Feature::ValueSizes => {
                intermediates().map(|value| (*value.numer().max(value.denom()) as f64).ln()).sum()
            }
            Feature::PlainProduct => (is_product && self.results.len() == 1).into(),
            Feature::SeveralBrackets => {
                let brackets = self.form.parts.iter().filter(|part| part.form.kind == Kind::Sum);
                (is_product && brackets.count() > 1).into()
            }
            Feature::MixedSum => is_mixed_sum.into(),
            Feature::Gap if is_mixed_sum => {
                let added = self.form.parts.iter().filter(|part| !part.inverse);
                let largest = added.map(|part| real(part.form.value)).fold(0.0, f64::max);
                (largest - f64::from(target)).abs().ln_1p()
            }
            Feature::Gap => 0.0,
            Feature::Ones => count(cards().filter(Fraction::is_one)),
            Feature::DifferentCards => count(cards().sorted().dedup()),
            Feature::CardSizes => cards().map(|card| real(card).clamp(1.0, KING).ln()).sum(),
            Feature::Lures => {
                count(hand.iter().dedup().filter(|&&card| card > 2 && divides_target(&whole(card))))
            }
            Feature::Rivals => (self.solutions as f64).ln(),
        }
    }
}

fn count(items: impl Iterator) -> f64 {
    items.count() as f64
}

fn whole(number: u8) -> Fraction {
    i128::from(number).into()
}

fn real(value: Fraction) -> f64 {
    *value.numer() as f64 / *value.denom() as f64
}
