//! `make24 worksheet`.

use std::{
    fs,
    io::Write,
    path::{PathBuf, absolute},
};

use anyhow::Context;
use clap::Args;
use itertools::Itertools;

use super::{Deck, Failure, Filter, language};
use crate::{
    game::{SheetHands, WORKSHEET_HANDS, Worksheet, read_list},
    output_file,
    picture::{Paper, Part},
    text::{Printed, say},
};

#[derive(Args)]
pub struct Options {
    /// The PDF to write
    file: PathBuf,
    /// How many hands
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u8).range(1..=i64::from(*WORKSHEET_HANDS.end())))]
    hands: u8,
    /// Your own hands, such as "3 3 8 8, 1 5 5 5"
    #[arg(long, conflicts_with_all = ["hands", "min", "max", "difficulty", "no_fractions", "pattern", "seed"])]
    list: Option<String>,
    /// A heading for the sheet
    #[arg(long)]
    title: Option<String>,
    /// Write the answer key to this PDF, instead of after the sheet's last page
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    #[command(flatten)]
    deck: Deck,
    #[command(flatten)]
    filter: Filter,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: Paper,
}

pub fn run(options @ Options { file, key, deck, .. }: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let (language, name) = (language(), |file: &PathBuf| file.display().to_string());
    let hands = match &options.list {
        Some(list) => SheetHands::Listed(deck.rules()?, read_list(list, deck.cards, *WORKSHEET_HANDS.end())?),
        None => SheetHands::Selected(options.filter.select(deck, options.hands.into())?),
    };
    let paths = [file].into_iter().chain(key).collect_vec();
    if !paths.iter().map(|path| absolute(path).ok()).all_unique() {
        return Err(Failure::Usage(say!(language, "worksheet-same-file", file = name(file))));
    }
    for path in &paths {
        if output_file::is_of_another_kind(path, "%PDF")? {
            return Err(Failure::Usage(say!(language, "worksheet-in-the-way", file = name(path))));
        }
    }
    let worksheet = Worksheet::new(hands, options.title.as_deref(), |_| false)?;
    let parts: &[&[Part]] =
        if key.is_some() { &[&[Part::Exercises], &[Part::Key]] } else { &[&[Part::Exercises, Part::Key]] };
    let Printed { files, notes } = language.print(&worksheet, parts, options.paper);
    // The key is written first, so that a failure never leaves a new sheet beside the key of an older one.
    for (path, pdf) in paths.into_iter().zip(files).rev() {
        fs::write(path, pdf).with_context(|| format!("cannot write {}", name(path)))?;
    }
    notes.iter().for_each(|note| eprintln!("make24: {note}"));
    let sentences = [
        Some(say!(
            language,
            "worksheet-saved",
            file = name(file),
            hands = language.hands(worksheet.exercises.len() as i64)
        )),
        key.as_ref().map(|key| say!(language, "worksheet-key-saved", file = name(key))),
        worksheet.seed.map(|seed| say!(language, "worksheet-seed", seed = seed.to_string())),
    ];
    Ok(writeln!(out, "{}", sentences.into_iter().flatten().join(" "))?)
}
