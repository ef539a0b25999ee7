//! `make24 check`.

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::{Failure, Question, language, operations};
use crate::{
    puzzle::Verdict,
    text::{Language, say},
};

#[derive(Args)]
#[command(override_usage = "make24 check [OPTIONS] \"3 3 8 8\" \"8/(3-8/3)\"")]
pub struct Options {
    /// The cards, in quotes: "3 3 8 8"
    cards: String,
    /// The answer, in quotes: "8/(3-8/3)"
    #[arg(allow_hyphen_values = true)]
    answer: String,
    #[command(flatten)]
    question: Question,
}

pub fn run(Options { cards, answer, question }: &Options, out: &mut impl Write) -> Result<bool, Failure> {
    let puzzle = question.puzzle(cards)?;
    // Programs read the JSON, so it does not follow the terminal's language.
    let language = if question.json { Language::of(None) } else { language() };
    let (verdict, reason) = match puzzle.judge(answer, operations(question.powers)) {
        Verdict::Right(expression) => {
            ("right", say!(language, "check-right", answer = format!("{expression} = {}", puzzle.target())))
        }
        Verdict::Wrong(mistake) => ("wrong", language.mistake(&mistake, puzzle.target())),
        Verdict::Chat => ("chat", say!(language, "verdict-chat")),
    };
    if question.json {
        writeln!(out, "{}", json!({ "verdict": verdict, "reason": reason }))?;
    } else {
        writeln!(out, "{reason}")?;
    }
    Ok(verdict == "right")
}
