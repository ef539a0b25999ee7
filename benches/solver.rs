//! Races the solver against `inrust`: `cargo bench --features peers --bench solver`.
//!
//! Both run on one thread, list every solution as a string, and keep nothing between hands.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use inrust::calc24::{Calc24Algo, Rational, calc24_coll};
use itertools::Itertools;
use make24::puzzle::{Hand, Puzzle};

const ALGORITHMS: [Calc24Algo; 4] =
    [Calc24Algo::DynProg, Calc24Algo::SplitSet, Calc24Algo::Inplace, Calc24Algo::Construct];
const ROUNDS: usize = 15;
/// How long each solver repeats a case in each round.
const TURN: Duration = Duration::from_millis(20);
/// How many hands are timed together. A long measurement is more likely to be interrupted, which would be
/// unfair to the slower solver.
const BATCH: usize = 52;

/// A solver's times on each batch of a case, and how many solutions it listed in all.
#[derive(Clone, Default)]
struct Score {
    times: Vec<Vec<Duration>>,
    solutions: usize,
}

impl Score {
    fn take_turn(&mut self, hands: &[Vec<u8>], solve: impl Fn(&[u8]) -> Vec<String>) {
        self.times.resize(hands.len().div_ceil(BATCH), Vec::new());
        let turn = Instant::now();
        while turn.elapsed() < TURN {
            self.solutions = 0;
            for (batch, times) in hands.chunks(BATCH).zip(&mut self.times) {
                let start = Instant::now();
                for cards in batch {
                    self.solutions += black_box(solve(black_box(cards))).len();
                }
                times.push(start.elapsed());
            }
        }
    }

    /// Adds up the median time of each batch.
    fn time(&self) -> Duration {
        self.times.iter().filter_map(|times| times.iter().sorted().nth(times.len() / 2)).sum()
    }

    fn milliseconds(&self) -> f64 {
        self.time().as_secs_f64() * 1e3
    }
}

fn ours(cards: &[u8], target: u16) -> Vec<String> {
    let hand = Hand::try_from(cards.to_vec()).expect("a valid hand");
    Puzzle::new(hand, target.into()).expect("a valid target").solution_texts()
}

fn peer(cards: &[u8], target: u16, algorithm: Calc24Algo) -> Vec<String> {
    let cards = cards.iter().map(|&card| Rational::from(i32::from(card))).collect_vec();
    calc24_coll(&i32::from(target).into(), &cards, algorithm)
}

/// Times both solvers on one case, and returns how many times faster ours is. They take turns, so that a busy
/// machine favours neither.
fn race(name: &str, hands: &[Vec<u8>], target: u16) -> f64 {
    let (mut our_score, mut peer_scores) = (Score::default(), ALGORITHMS.map(|_| Score::default()));
    for _ in 0..ROUNDS {
        our_score.take_turn(hands, |cards| ours(cards, target));
        for (score, algorithm) in peer_scores.iter_mut().zip(ALGORITHMS) {
            score.take_turn(hands, |cards| peer(cards, target, algorithm));
        }
    }
    let scores = peer_scores.into_iter().zip(ALGORITHMS);
    let (peer_score, algorithm) = scores.min_by_key(|(score, _)| score.time()).expect("four algorithms");
    let ratio = peer_score.milliseconds() / our_score.milliseconds();
    println!(
        "{name:>16} -> {target:<3}  make24 {:7.4} ms, {:4} listed  inrust {:7.4} ms, {:4} listed  {ratio:5.1}x  ({algorithm:?})",
        our_score.milliseconds(),
        our_score.solutions,
        peer_score.milliseconds(),
        peer_score.solutions,
    );
    ratio
}

fn main() {
    let ratios = [
        race("all 1,820 hands", &(1..=13).combinations_with_replacement(4).collect_vec(), 24),
        race("2 3 5 7 11", &[vec![2, 3, 5, 7, 11]], 24),
        race("1 2 3 4 5 6", &[vec![1, 2, 3, 4, 5, 6]], 24),
        race("25 50 75 100 3 6", &[vec![25, 50, 75, 100, 3, 6]], 952),
    ];
    println!("lowest ratio: {:.1}", ratios.into_iter().fold(f64::INFINITY, f64::min));
}
