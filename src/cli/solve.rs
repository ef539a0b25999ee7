//! `make24 solve`.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::{Failure, Question, language, operations};
use crate::puzzle::{Analysis, Difficulty, Expression, Level, Puzzle};

#[derive(Args)]
pub struct Options {
    /// Two to six cards, such as 3 3 8 8 or A 5 5 K
    #[arg(required = true, allow_negative_numbers = true)]
    cards: Vec<String>,
    #[command(flatten)]
    question: Question,
}

/// The JSON object that `solve` and `bank` print for one hand.
#[derive(Serialize)]
pub struct Solved {
    pub cards: Vec<u8>,
    pub target: u16,
    pub solutions: Vec<String>,
    pub difficulty: Option<Level>,
    pub seconds: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub out_of_budget: bool,
}

impl Solved {
    pub fn new<'a>(
        puzzle: &Puzzle,
        solutions: impl IntoIterator<Item = &'a Expression>,
        difficulty: Option<&Difficulty>,
    ) -> Self {
        Self {
            cards: puzzle.hand().cards().to_vec(),
            target: puzzle.target(),
            solutions: solutions.into_iter().map(Expression::to_string).collect(),
            difficulty: difficulty.map(|difficulty| difficulty.level),
            seconds: difficulty.map(|difficulty| (difficulty.seconds * 100.0).round() / 100.0),
            out_of_budget: false,
        }
    }

    pub fn write(&self, out: &mut impl Write) -> std::io::Result<()> {
        writeln!(out, "{}", serde_json::to_string(self)?)
    }
}

/// Prints the hand's solutions. Returns false if the hand has none.
pub fn run(Options { cards, question }: &Options, out: &mut impl Write) -> Result<bool, Failure> {
    let analysis = Analysis::of(question.puzzle(&cards.join(" "))?, operations(question.powers));
    if question.json {
        let found = analysis.solutions.iter().chain(&analysis.with_powers);
        let solved = Solved::new(&analysis.puzzle, found, analysis.difficulty.as_ref());
        Solved { out_of_budget: analysis.out_of_budget, ..solved }.write(out)?;
    } else {
        writeln!(out, "{}", language().findings(&analysis))?;
        analysis.solutions.iter().try_for_each(|solution| writeln!(out, "{solution}"))?;
    }
    Ok(analysis.nearest.is_none())
}
