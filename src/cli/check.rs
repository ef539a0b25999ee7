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
#[command(override_usage = "make24 check [OPTIONS] 3 3 8 8 \"8/(3-8/3)\"")]
pub struct Options {
    /// The cards: 3 3 8 8
    cards: String,
    /// The answer comes last, in quotes: "8/(3-8/3)"
    #[arg(allow_hyphen_values = true)]
    answer: String,
    #[command(flatten)]
    more: MoreWords,
    #[command(flatten)]
    question: Question,
}

/// The words after the first two. They are single arguments, because a list that accepts an answer with a leading
/// hyphen, such as `-1+5*5`, would also swallow the flags after it.
#[derive(Args)]
struct MoreWords {
    #[arg(hide = true, allow_hyphen_values = true)]
    third: Option<String>,
    #[arg(hide = true, allow_hyphen_values = true)]
    fourth: Option<String>,
    #[arg(hide = true, allow_hyphen_values = true)]
    fifth: Option<String>,
    #[arg(hide = true, allow_hyphen_values = true)]
    sixth: Option<String>,
    #[arg(hide = true, allow_hyphen_values = true)]
    seventh: Option<String>,
}

/// Judges the answer and prints the verdict. Returns true if the answer is right.
pub fn run(
    Options { cards, answer, more, question }: &Options,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    let more = [&more.third, &more.fourth, &more.fifth, &more.sixth, &more.seventh].into_iter().flatten();
    let mut words: Vec<&str> = [cards, answer].into_iter().chain(more).map(String::as_str).collect();
    let answer = words.pop().unwrap_or_default();
    let puzzle = question.puzzle(&words.join(" "))?;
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
