//! The command line.

mod bank;
mod check;
mod doctor;
mod first_run;
mod languages;
mod play;
mod serve;
mod solve;
mod worksheet;

use std::{
    io::{self, ErrorKind, Write},
    path::PathBuf,
    process::ExitCode,
    sync::OnceLock,
};

use clap::{Args, Parser, Subcommand};

use crate::{
    config::Variables,
    game::{Refusal, Rules, Selection},
    puzzle::{Level, Operations, Pattern, Puzzle},
    store::{Location, database::backup},
    text::Language,
};

const BAD_USAGE: u8 = 2;

static CHOSEN_LANGUAGE: OnceLock<Language> = OnceLock::new();

/// A Discord bot for the 24 game. With no command it runs the bot, set up by DISCORD_TOKEN or a .env file.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of games, verdicts and worksheets, such as de or zh-TW [default: from LANG]
    #[arg(long, global = true, value_name = "CODE", value_parser = languages::parse)]
    language: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in this terminal
    Play(play::Options),
    /// List a hand's distinct solutions; exits 1 if it has none
    Solve(solve::Options),
    /// Judge one answer as the bot would; exits 1 unless it is right
    Check(check::Options),
    /// Count or list every hand of a range
    Bank(bank::Options),
    /// Make a PDF of hands to print, with an answer key
    Worksheet(worksheet::Options),
    /// List the languages, and the messages that each one lacks
    Languages,
    /// Check the token, Discord and the database, and change nothing; exits 1 if the bot cannot run
    Doctor,
    /// Copy the database to a file, even while the bot runs
    Backup {
        /// The backup to write
        file: PathBuf,
    },
    /// Load a backup into an empty database of either kind
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
    },
}

/// The options that `solve` and `check` share.
#[derive(Args)]
struct Question {
    /// The number to make, from 1 to 1000
    #[arg(long, default_value_t = 24, allow_negative_numbers = true)]
    target: i64,
    /// Allow powers and factorials
    #[arg(long)]
    powers: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

/// The options that set the range of cards, the size of a hand and the target.
#[derive(Args)]
struct Deck {
    /// The lowest card [default: 1]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=100))]
    min: Option<u8>,
    /// The highest card [default: 13]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=100))]
    max: Option<u8>,
    /// Cards in a hand
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=6))]
    cards: u8,
    /// The number to make
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u16).range(1..=1000))]
    target: u16,
}

/// The options that choose among the hands of a deck.
#[derive(Args)]
struct Filter {
    /// easy, medium, hard or expert
    #[arg(long, visible_alias = "level", value_parser = level)]
    difficulty: Option<Level>,
    /// Leave out hands that need fractions
    #[arg(long)]
    no_fractions: bool,
    /// The way of solving: 3x8, 4x6, 2x12, product, sum, quotient or fractions
    #[arg(long, value_parser = pattern)]
    pattern: Option<Pattern>,
    /// Choose the same hands again
    #[arg(long)]
    seed: Option<u64>,
}

fn level(typed: &str) -> Result<Level, &'static str> {
    typed.to_lowercase().parse().or(Err("use easy, medium, hard or expert"))
}

fn pattern(typed: &str) -> Result<Pattern, &'static str> {
    let plain = typed.replace(['×', '*'], "x").replace(' ', "");
    plain.parse().or(Err("use 3x8, 4x6, 2x12, product, sum, quotient or fractions"))
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Output(#[from] io::Error),
    #[error("{0:#}")]
    Other(#[from] anyhow::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Usage(language().refusal_quoting(&refusal, |typed| typed.escape_debug().to_string()))
    }
}

impl Question {
    fn puzzle(&self, cards: &str) -> Result<Puzzle, Refusal> {
        Ok(Puzzle::new(cards.parse()?, self.target)?)
    }
}

impl Deck {
    fn rules(&self) -> Result<Rules, Refusal> {
        let &Self { min, max, cards, target } = self;
        Rules { cards, target, ..Rules::default() }.with_ends(min, max)
    }
}

impl Filter {
    fn select(&self, deck: &Deck, count: usize) -> Result<Selection, Refusal> {
        let rules = Rules { level: self.difficulty, fractions: !self.no_fractions, ..deck.rules()? };
        Ok(Selection::new(rules, self.pattern, count, self.seed))
    }

    fn is_set(&self) -> bool {
        self.difficulty.is_some() || self.no_fractions || self.pattern.is_some()
    }
}

fn operations(powers: bool) -> Operations {
    if powers { Operations::Powers } else { Operations::Classic }
}

/// Returns the language that `--language` names, or else the locale variables.
fn language() -> Language {
    let code = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|code| !code.is_empty()));
    CHOSEN_LANGUAGE.get().copied().unwrap_or_else(|| Language::of(code.as_deref()))
}

fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().enable_all().max_blocking_threads(32).build()?;
    let done = runtime.block_on(work);
    // Do not wait for a search that is still running, because nobody needs its result any more.
    runtime.shutdown_background();
    done
}

/// Returns the database for a backup or a restore. It warns of misspelt variables, because a misspelt `DATABASE_URL`
/// would otherwise silently select the default database.
fn database() -> anyhow::Result<Location> {
    let variables = Variables::load()?;
    variables.misspelt().iter().for_each(|warning| eprintln!("make24: {warning}"));
    Ok(variables.database()?)
}

/// Runs a command. Returns false if the hand has no solution (`solve`), the answer is not right (`check`) or the bot
/// cannot run (`doctor`).
fn dispatch(command: Option<Command>, out: &mut impl Write) -> Result<bool, Failure> {
    match command {
        Some(Command::Solve(options)) => return solve::run(&options, out),
        Some(Command::Check(options)) => return check::run(&options, out),
        Some(Command::Doctor) => return doctor::run(out),
        Some(Command::Play(options)) => play::run(&options, io::stdin().lock(), out)?,
        Some(Command::Languages) => languages::run(out)?,
        Some(Command::Bank(options)) => bank::run(&options, out)?,
        Some(Command::Worksheet(options)) => worksheet::run(&options, out)?,
        Some(Command::Backup { file }) => {
            let rows = block_on(backup::write(&database()?, &file))?;
            writeln!(out, "Saved {rows} rows to {}.", file.display())?;
        }
        Some(Command::Restore { file }) => {
            let database = database()?;
            writeln!(out, "Loaded {} rows into {database}.", block_on(backup::restore(&database, &file))?)?;
        }
        None => block_on(serve::run())?,
    }
    Ok(true)
}

/// Runs the `make24` command.
pub fn main() -> ExitCode {
    let Cli { command, language } = Cli::parse();
    language.inspect(|&language| _ = CHOSEN_LANGUAGE.set(language));
    match dispatch(command, &mut io::stdout()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The program that reads the output has closed the pipe, as `head` does. That is not a failure.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("make24: {failure}");
            if matches!(failure, Failure::Usage(_)) { BAD_USAGE.into() } else { ExitCode::FAILURE }
        }
    }
}
