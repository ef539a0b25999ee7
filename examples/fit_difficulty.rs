//! Fits the difficulty model to `human-times.csv`, reports its accuracy and rewrites its weights.
//!
//! ```sh
//! MAKE24_REFERENCE_DATA=folder cargo run --release --example fit_difficulty
//! ```

use std::{env, error::Error, fs, path::Path};

use itertools::Itertools;
use make24::puzzle::{Difficulty, Puzzle};

const FOLDS: usize = 10;
const ITERATIONS: usize = 30;
/// The strength of the ridge penalty, which keeps a weight near zero unless the data supports it.
const RIDGE: f64 = 1e-4;
/// The share of each Gauss-Newton step that is taken. Full steps overshoot in the first iterations.
const STEP: f64 = 0.6;

type Model = Box<dyn Fn(&[f64]) -> f64>;

pub struct Sample {
    pub puzzle: Puzzle,
    pub median_seconds: f64,
    pub estimate: Model,
}

pub fn read_samples() -> Result<Vec<Sample>, Box<dyn Error>> {
    let folder =
        env::var("MAKE24_REFERENCE_DATA").or(Err("set MAKE24_REFERENCE_DATA to the data's folder"))?;
    let mut samples = Vec::new();
    for row in csv::Reader::from_path(Path::new(&folder).join("human-times.csv"))?.deserialize() {
        let (hand, median_seconds, _solved_percent): (String, f64, f64) = row?;
        let puzzle = Puzzle::new(hand.parse()?, 24)?;
        let model = Difficulty::seconds_by_weights(&puzzle, &puzzle.solutions());
        let estimate = Box::new(model.ok_or(format!("{hand} has no solution"))?);
        samples.push(Sample { puzzle, median_seconds, estimate });
    }
    Ok(samples)
}

/// Fits the weights by least squares on speed (1/seconds), so that a few very slow hands do not outweigh the
/// rest.
pub fn fit(samples: &[&Sample]) -> Vec<f64> {
    let count = Difficulty::feature_names().len();
    let mut weights = vec![0.0; count];
    for _ in 0..ITERATIONS {
        // The normal equations, each row ending with its right-hand side.
        let mut equations = vec![vec![0.0; count + 1]; count];
        for (at, row) in equations.iter_mut().enumerate() {
            (row[at], row[count]) = (RIDGE, -RIDGE * weights[at]);
        }
        for sample in samples {
            let speed = (sample.estimate)(&weights).recip();
            let mut slopes = (0..count).map(|at| slope(sample, &weights, at, speed)).collect_vec();
            slopes.push(sample.median_seconds.recip() - speed);
            for (row, slope) in equations.iter_mut().zip(&slopes) {
                add_multiple(row, *slope, &slopes);
            }
        }
        add_multiple(&mut weights, STEP, &solve(equations));
    }
    weights
}

/// The numerical derivative of a sample's estimated speed with respect to the weight at index `at`.
fn slope(sample: &Sample, weights: &[f64], at: usize, speed: f64) -> f64 {
    const NUDGE: f64 = 1e-6;
    let mut nudged = weights.to_vec();
    nudged[at] += NUDGE;
    ((sample.estimate)(&nudged).recip() - speed) / NUDGE
}

fn add_multiple(sums: &mut [f64], factor: f64, values: &[f64]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut equations: Vec<Vec<f64>>) -> Vec<f64> {
    for at in 0..equations.len() {
        let pivot = equations[at].iter().map(|value| value / equations[at][at]).collect_vec();
        for row in &mut equations {
            let factor = -row[at];
            add_multiple(row, factor, &pivot);
        }
        equations[at] = pivot;
    }
    equations.iter().map(|row| row[equations.len()]).collect()
}

/// Spearman's rho, with tied values sharing their mean rank.
pub fn rank_correlation(pairs: &[(f64, f64)]) -> f64 {
    let centred_ranks = |values: Vec<f64>| {
        let rank =
            |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum::<f64>();
        values.iter().map(rank).collect_vec()
    };
    let (left, right) = pairs.iter().copied().unzip();
    let (left, right) = (centred_ranks(left), centred_ranks(right));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&left, &right) / (dot(&left, &left) * dot(&right, &right)).sqrt()
}

/// Holds out one hand in every `folds`, starting at index `fold`, and fits the model on the others. Returns the
/// estimated and the measured seconds of each held-out hand.
fn hold_out(samples: &[Sample], fold: usize, folds: usize) -> Vec<(f64, f64)> {
    let training = samples.iter().enumerate().filter(|(at, _)| at % folds != fold);
    let weights = fit(&training.map(|(_, sample)| sample).collect_vec());
    let held_out = samples.iter().skip(fold).step_by(folds);
    held_out.map(|sample| ((sample.estimate)(&weights), sample.median_seconds)).collect()
}

fn report(title: &str, pairs: &[(f64, f64)]) {
    let errors = pairs.iter().map(|(estimate, measured)| (estimate / measured - 1.0).abs());
    let median_error = 100.0 * errors.sorted_by(f64::total_cmp).collect_vec()[pairs.len() / 2];
    let rho = rank_correlation(pairs);
    println!("{title}: {} hands, Spearman's rho {rho:.3}, median error {median_error:.0}%", pairs.len());
}

fn main() -> Result<(), Box<dyn Error>> {
    let samples = read_samples()?;
    report("Cross-validated", &(0..FOLDS).flat_map(|fold| hold_out(&samples, fold, FOLDS)).collect_vec());
    // These hands were not used to choose the features. Do not use them for that, or this figure will be as
    // optimistic as the cross-validated one.
    report("Held out from the choice of features", &hold_out(&samples, 0, 4));

    let weights = Difficulty::feature_names().into_iter().zip(fit(&samples.iter().collect_vec()));
    let lines = weights.map(|(name, weight)| format!("    (Feature::{name}, {weight:.3}),\n")).join("");
    print!("{lines}");
    let source = format!(
        "//! Written by `examples/fit_difficulty.rs`, from solving times that 4nums.com measured.\n\n\
         use super::feature::Feature;\n\n\
         /// One unit of a feature makes a solution take `exp(weight)` times as long to notice.\n\
         #[allow(clippy::approx_constant, reason = \"any likeness to a constant is chance\")]\n\
         pub(super) const WEIGHTS: &[(Feature, f64)] = &[\n{lines}];\n"
    );
    Ok(fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/puzzle/difficulty/weights.rs"), source)?)
}
