//! `make24 play`: the bot's round, for one player and with no deadline.

use std::{
    io::{BufRead, Write},
    time::Instant,
};

use clap::Args;
use rand::{SeedableRng, rngs::StdRng};

use super::{Deck, Failure, language, operations};
use crate::{
    game::{DAY, Entry, Judged, Millis, Player, PlayerId, RECENT_HANDS, Round, Rules, Stamp, Terms},
    puzzle::Level,
    text::say,
};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    deck: Deck,
    /// easy, medium, hard or expert
    #[arg(long, value_parser = level)]
    difficulty: Option<Level>,
    /// Allow powers and factorials
    #[arg(long)]
    powers: bool,
    /// Deal the same hands again
    #[arg(long)]
    seed: Option<u64>,
}

fn level(typed: &str) -> Result<Level, &'static str> {
    typed.to_lowercase().parse().or(Err("use easy, medium, hard or expert"))
}

pub fn run(options: &Options, input: impl BufRead, out: &mut impl Write) -> Result<(), Failure> {
    let rules =
        Rules { level: options.difficulty, operations: operations(options.powers), ..options.deck.rules()? };
    let terms = Terms {
        timer: 365 * DAY,
        operations: rules.operations,
        race: true,
        ranked: true,
        hints: true,
        claims: false,
    };
    let mut rng = options.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    let (language, began) = (language(), Instant::now());
    let mut lines = input.split(b'\n');
    let (mut recent, mut hands, mut solved, mut points) = (Vec::new(), 0, 0, 0);
    loop {
        let dealt = rules.draw(&recent, &mut rng)?;
        recent.insert(0, dealt.puzzle.hand().clone());
        recent.truncate(RECENT_HANDS as usize);
        if hands == 0 {
            writeln!(out, "{}", say!(language, "play-intro"))?;
        }
        let level = dealt.level.map(|level| language.name(level)).unwrap_or_default();
        writeln!(out, "\n{} ({level})", language.task(&dealt.puzzle))?;
        let mut round = Round::new(hands, dealt, terms, began.elapsed().as_millis() as Millis);
        if !take_answers(&mut round, &mut lines, began, out)? {
            let total = say!(
                language,
                "play-total",
                solved = solved,
                hands = hands,
                points = language.points(points)
            );
            return Ok(writeln!(out, "\n{total}")?);
        }
        let outcome = round.outcome();
        if let Some(mark) = outcome.winner() {
            let time = language.time(mark.took.unwrap_or_default());
            writeln!(out, "{}", say!(language, "play-right", time = time, gain = language.gain(mark)))?;
            (solved, points) = (solved + 1, points + mark.points);
        }
        language.unused_solution(&outcome).iter().try_for_each(|unused| writeln!(out, "{unused}"))?;
        hands += 1;
    }
}

/// Reads lines until the hand is solved or skipped, and says whether the player plays on.
fn take_answers(
    round: &mut Round,
    lines: impl Iterator<Item = std::io::Result<Vec<u8>>>,
    began: Instant,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    let (language, player) = (language(), Player { id: PlayerId(0), name: String::new() });
    prompt(out)?;
    for (line, id) in lines.zip(0..) {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let stamp = Stamp { at: began.elapsed().as_millis() as Millis, id };
        match line.trim().trim_start_matches('/').to_lowercase().as_str() {
            "" => {}
            "help" | "?" => writeln!(out, "{}", say!(language, "play-intro"))?,
            "quit" | "exit" | "q" => break,
            "skip" | "give up" | "next" => return Ok(true),
            "hint" => writeln!(out, "{}", language.hint(&round.hint(&player, stamp)?, round.stakes().level))?,
            _ => match round.answer(&player, stamp, Entry::Text(&line), stamp.at)? {
                Judged::Right => return Ok(true),
                judged => writeln!(out, "{}", language.verdict(&judged, round.stakes()))?,
            },
        }
        prompt(out)?;
    }
    Ok(false)
}

fn prompt(out: &mut impl Write) -> std::io::Result<()> {
    write!(out, "> ")?;
    out.flush()
}
