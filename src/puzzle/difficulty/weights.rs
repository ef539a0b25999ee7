//! Written by `examples/fit_difficulty.rs`, from solving times that 4nums.com measured.

use super::feature::Feature;

/// One unit of a feature makes a solution take `exp(weight)` times as long to notice.
#[allow(clippy::approx_constant, reason = "any likeness to a constant is chance")]
pub(super) const WEIGHTS: &[(Feature, f64)] = &[
    (Feature::Base, -0.280),
    (Feature::Steps, 0.520),
    (Feature::UnlikeSpareCards, 0.723),
    (Feature::Divisions, 0.486),
    (Feature::SelfDivisions, -0.524),
    (Feature::Fractions, 0.850),
    (Feature::AwkwardProducts, 0.325),
    (Feature::StrayValues, 0.389),
    (Feature::ValueSizes, 0.149),
    (Feature::PlainProduct, -0.408),
    (Feature::SeveralBrackets, 0.322),
    (Feature::MixedSum, -0.881),
    (Feature::Gap, 0.371),
    (Feature::Ones, -0.632),
    (Feature::DifferentCards, 0.269),
    (Feature::CardSizes, -0.099),
    (Feature::Lures, 0.088),
    (Feature::Rivals, 0.374),
];
