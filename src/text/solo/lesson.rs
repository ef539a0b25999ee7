//! Explains how a solution works.

use itertools::Itertools;
use num_traits::Zero;

use crate::{
    puzzle::{Idea, Lesson, Operator},
    text::{
        Language,
        markup::lines,
        play::verdict::{number, operation, working},
    },
};

impl Language {
    /// Returns the idea of a solution, and how it uses up any spare cards.
    pub fn lesson(self, lesson: &Lesson) -> String {
        let idea = lesson.idea().map(|idea| match idea {
            Idea::Fraction(step) => say!(self, "way-fraction", step = operation(&step)),
            Idea::Factors(step) if lesson.main_steps.len() == 1 => {
                say!(self, "way-factors-dealt", step = working(&step))
            }
            Idea::Factors(step) => say!(self, "way-factors", step = operation(&step)),
            Idea::Quotient(step) => {
                say!(self, "way-quotient", multiple = number(step.left), divisor = number(step.right))
            }
            Idea::TwoProducts(first, second) => {
                say!(self, "way-two-products", first = working(&first), second = working(&second))
            }
            Idea::Product(step) => say!(self, "way-product", step = working(&step)),
            Idea::Sum { divides: true } => say!(self, "way-sum-of-quotients"),
            Idea::Sum { divides: false } => say!(self, "way-sum"),
        });
        let mut spares = lesson.spare_steps.iter().map(|step| {
            say!(
                self,
                if step.value.is_zero() { "way-spare-zero" } else { "way-spare-one" },
                step = operation(step)
            )
        });
        let pair = lesson
            .main_steps
            .iter()
            .find(|step| step.operator == Operator::Divide && step.left == step.right);
        let pair = pair.map(|step| say!(self, "way-pair", step = operation(step)));
        lines([
            idea,
            pair,
            Some(spares.join("\n")),
            lesson.has_spare_one.then(|| say!(self, "way-spare-card")),
        ])
    }
}
