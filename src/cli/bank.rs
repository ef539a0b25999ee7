//! `make24 bank`, which solves every hand in a range of cards.

use std::{
    collections::BTreeMap,
    io::{self, BufWriter, IsTerminal, Write},
};

use clap::Args;
use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::prelude::*;
use strum::VariantArray;

use super::{Deck, Failure, Filter, language, solve::Solved};
use crate::{
    game::{Rules, Selection},
    puzzle::{Difficulty, Expression, Hand, Level, Puzzle, bank},
    text::{Language, say, sheet},
};

const BATCH: usize = 512;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    deck: Deck,
    #[command(flatten)]
    filter: Filter,
    /// Take so many solvable hands at random
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    sample: Option<u16>,
    /// Print one `solve --json` object a line
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a sheet for a spreadsheet
    #[arg(long)]
    csv: bool,
}

struct Entry {
    puzzle: Puzzle,
    solutions: Vec<Expression>,
    difficulty: Option<Difficulty>,
}

/// The most hands that one run may solve, for hands of `cards` cards. Each limit takes a few minutes at most.
fn limit(cards: u8) -> u64 {
    match cards {
        ..=4 => 5_000_000,
        5 => 2_000_000,
        _ => 200_000,
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let selection = options.filter.select(&options.deck, options.sample.unwrap_or(0).into())?;
    let (rules, language) = (selection.rules, language());
    let (size, limit) = (bank::size(rules.min..=rules.max, rules.cards), limit(rules.cards));
    if size > limit && options.sample.is_none() {
        return Err(Failure::Usage(say!(
            language,
            "bank-too-large",
            hands = size,
            cards = rules.cards,
            limit = limit
        )));
    }
    // The progress bar draws only on a terminal, where it would garble a listing that is printed at the same time.
    let listing_to_terminal = (options.json || options.csv) && io::stdout().is_terminal();
    let is_quiet = listing_to_terminal || options.sample.is_some();
    let progress = if is_quiet { ProgressBar::hidden() } else { ProgressBar::new(size) };
    let hands: Box<dyn Iterator<Item = Hand>> = match options.sample {
        Some(_) => Box::new(selection.pick(|_| false)?.into_iter().map(|it| it.dealt.puzzle.hand().clone())),
        None => Box::new(bank::hands(rules.min..=rules.max, rules.cards)),
    };
    let mut entries = entries(progress.wrap_iter(hands), selection, options.filter.is_set());
    let mut out = BufWriter::new(out);
    if options.json {
        entries.try_for_each(|entry| {
            Solved::new(&entry.puzzle, &entry.solutions, entry.difficulty.as_ref()).write(&mut out)
        })?;
    } else if options.csv {
        write_sheet(entries, rules, &mut out)?;
    } else if options.sample.is_some() {
        entries.try_for_each(|Entry { puzzle, solutions, .. }| {
            writeln!(out, "{}: {}", puzzle.hand(), solutions[0])
        })?;
    } else {
        write_summary(entries, rules, language, &mut out)?;
    }
    progress.finish_and_clear();
    Ok(out.flush()?)
}

/// Solves the hands on all cores, one batch at a time, so that memory stays flat and the order is kept. If
/// `is_filtered` is true, hands that do not fit the selection are left out.
fn entries(
    hands: impl Iterator<Item = Hand>,
    Selection { rules, pattern, .. }: Selection,
    is_filtered: bool,
) -> impl Iterator<Item = Entry> {
    let solve = move |hand: Hand| {
        let fits = !is_filtered || rules.grade(hand.clone(), pattern).is_some();
        let puzzle = Puzzle::new(hand, rules.target.into()).ok().filter(|_| fits)?;
        let solutions = puzzle.solutions();
        Some(Entry { difficulty: Difficulty::of(&puzzle, &solutions), puzzle, solutions })
    };
    let batches =
        hands.batching(|hands| Some(hands.take(BATCH).collect_vec()).filter(|batch| !batch.is_empty()));
    batches.flat_map(move |batch| batch.into_par_iter().filter_map(solve).collect::<Vec<_>>())
}

fn shape_name(language: Language, pattern: &[usize]) -> String {
    say!(language, "bank-shape", shape = format!("p{}", pattern.iter().join("")))
}

fn write_summary(
    entries: impl Iterator<Item = Entry>,
    rules: Rules,
    language: Language,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut levels: BTreeMap<Level, u64> = Level::VARIANTS.iter().map(|&level| (level, 0)).collect();
    let mut patterns: BTreeMap<Vec<usize>, (u64, u64)> = BTreeMap::new();
    for entry in entries {
        let (hands, solvable) = patterns.entry(bank::shape(entry.puzzle.hand())).or_default();
        *hands += 1;
        if let Some(difficulty) = entry.difficulty {
            *solvable += 1;
            *levels.entry(difficulty.level).or_default() += 1;
        }
    }
    let (hands, solvable) =
        (patterns.values().map(|(hands, _)| hands).sum::<u64>(), levels.values().sum::<u64>());
    writeln!(
        out,
        "{}",
        say!(language, "bank-total", hands = hands, solvable = solvable, target = rules.target)
    )?;
    writeln!(out, "\n{}", say!(language, "bank-difficulty"))?;
    for (level, count) in levels {
        writeln!(out, "{count:>9}  {}", language.name(level))?;
    }
    writeln!(out, "\n{}", say!(language, "bank-pattern"))?;
    for (pattern, (hands, solvable)) in patterns.iter().rev() {
        writeln!(out, "{hands:>9} {solvable:>9}  {}", shape_name(language, pattern))?;
    }
    Ok(())
}

/// Writes the hands as CSV. Each card has its own column, because a spreadsheet can read `1 2 3` as a date. Solutions
/// end in `= 24` (or the target), so that no spreadsheet reads them as dates or formulas.
fn write_sheet(entries: impl Iterator<Item = Entry>, rules: Rules, out: &mut impl Write) -> io::Result<()> {
    let mut sheet = sheet::writer(out)?;
    let mut write = |cells: Vec<String>| {
        // Converting the error with `?` would lose its kind, and `main` could then not recognize a closed pipe.
        sheet.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    };
    let columns =
        ["target", "pattern", "solutions", "difficulty", "seconds", "simplest solution", "other solutions"];
    write((1..=rules.cards).map(|card| format!("card {card}")).chain(columns.map(String::from)).collect())?;
    for Entry { puzzle, solutions, difficulty } in entries {
        let mut equations = solutions.iter().map(|solution| format!("{solution:#} = {}", rules.target));
        let cells = [
            rules.target.to_string(),
            shape_name(Language::of(None), &bank::shape(puzzle.hand())),
            solutions.len().to_string(),
            difficulty.as_ref().map(|difficulty| difficulty.level.to_string()).unwrap_or_default(),
            difficulty.as_ref().map(|difficulty| format!("{:.0}", difficulty.seconds)).unwrap_or_default(),
            equations.next().unwrap_or_default(),
            // The list is cut short because a spreadsheet's cell holds at most 32,767 characters.
            equations.take(500).join(" | "),
        ];
        write(puzzle.hand().cards().iter().map(u8::to_string).chain(cells).collect())?;
    }
    sheet.flush()
}
