//! `make24 worksheet`.

use std::{fs, io::Write, path::PathBuf};

use anyhow::Context;
use clap::Args;

use super::{Deck, Failure, Filter, language};
use crate::{game::WORKSHEET_HANDS, output_file, picture::Paper, text::say};

#[derive(Args)]
pub struct Options {
    /// The PDF to write
    file: PathBuf,
    /// How many hands
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u8).range(1..=i64::from(*WORKSHEET_HANDS.end())))]
    hands: u8,
    #[command(flatten)]
    deck: Deck,
    #[command(flatten)]
    filter: Filter,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: Paper,
}

pub fn run(
    Options { file, hands, deck, filter, paper }: &Options,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (selection, language, name) =
        (filter.select(deck, (*hands).into())?, language(), file.display().to_string());
    if output_file::is_of_another_kind(file, "%PDF")? {
        return Err(Failure::Usage(say!(language, "worksheet-in-the-way", file = name)));
    }
    let pdf = language.worksheet(selection, selection.pick(|_| false)?, *paper);
    fs::write(file, pdf).with_context(|| format!("cannot write {name}"))?;
    let seed = selection.seed.to_string();
    Ok(writeln!(
        out,
        "{}",
        say!(language, "worksheet-saved", file = name, hands = language.hands((*hands).into()), seed = seed)
    )?)
}
