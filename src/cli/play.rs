//! `make24 play`, which plays the bot's rounds in a terminal, for one player and with no deadline.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    time::Instant,
};

use clap::Args;
use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use rand::{SeedableRng, rngs::StdRng};

use super::{Deck, Failure, language, level, operations};
use crate::{
    game::{Answer, Attempt, DAY, Judged, Millis, Player, PlayerId, RECENT_HANDS, Round, Rules, Timestamp},
    puzzle::{
        Level,
        words::{self, Word},
    },
    text::say,
};

/// The longest line of input, in bytes. The longest message that Discord accepts fits, in any writing system.
const LINE_LIMIT: u64 = 16_384;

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

pub fn run(options: &Options, input: impl Read, out: &mut impl Write) -> Result<(), Failure> {
    let rules =
        Rules { level: options.difficulty, operations: operations(options.powers), ..options.deck.rules()? };
    let mut rng = options.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    let (language, began) = (language(), Instant::now());
    let mut input =
        BufReader::new(DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(input));
    let player = Player { id: PlayerId(0), name: String::new() };
    let (mut recent, mut hands, mut solved, mut points) = (Vec::new(), 0, 0, 0);
    loop {
        let dealt = rules.draw(&recent, &mut rng)?;
        recent.insert(0, dealt.puzzle.hand().clone());
        recent.truncate(RECENT_HANDS as usize);
        if hands == 0 {
            writeln!(out, "{}", language.play_intro())?;
        }
        let level = dealt.level.map(|level| language.name(level)).unwrap_or_default();
        writeln!(out, "\n{} ({level})", language.task(&dealt.puzzle))?;
        let now = began.elapsed().as_millis() as Millis;
        let mut round = Round::alone(hands, dealt, rules.operations, now..=now + 365 * DAY);
        let Some(attempt) = take_answers(&mut round, &mut input, began, out)? else {
            let total = say!(
                language,
                "play-total",
                solved = solved,
                hands = hands,
                points = language.points(points)
            );
            return Ok(writeln!(out, "\n{total}")?);
        };
        let outcome = round.outcome([(&player, &attempt)]);
        if let Some(result) = outcome.winner() {
            let time = language.time(result.took.unwrap_or_default());
            writeln!(out, "{}", say!(language, "play-right", time = time, gain = language.gain(result)))?;
            (solved, points) = (solved + 1, points + result.points);
        }
        language.unused_solution(&outcome).iter().try_for_each(|unused| writeln!(out, "{unused}"))?;
        hands += 1;
    }
}

/// Reads lines until the hand is solved or skipped. Returns `None` if the player quits or the input ends.
fn take_answers(
    round: &mut Round,
    input: &mut impl BufRead,
    began: Instant,
    out: &mut impl Write,
) -> Result<Option<Attempt>, Failure> {
    let (language, mut attempt) = (language(), Attempt::default());
    for id in 0.. {
        prompt(out)?;
        let mut line = String::new();
        let read = input.take(LINE_LIMIT).read_line(&mut line);
        let timestamp = Timestamp { at: began.elapsed().as_millis() as Millis, id };
        match read {
            Ok(0) => break,
            Ok(length) if (length as u64) < LINE_LIMIT => {}
            // The input is already valid UTF-8, so `InvalidData` can only mean that `LINE_LIMIT` cut a character in
            // two. The next arm treats that as a line that is too long.
            Err(error) if error.kind() != io::ErrorKind::InvalidData => return Err(error.into()),
            _ => {
                writeln!(out, "{}", say!(language, "mistake-too-long"))?;
                if !line.ends_with('\n') {
                    input.skip_until(b'\n')?;
                }
                continue;
            }
        }
        let typed =
            line.trim().trim_start_matches(['/', '¡', '¿']).trim_end_matches(['!', '！']).to_lowercase();
        let is_understood = |word: &Word| [language.code(), words::ENGLISH].contains(&word.language);
        match words::all()
            .filter(is_understood)
            .find(|word| word.text.to_lowercase() == typed)
            .map(|word| word.key)
        {
            _ if typed.is_empty() => {}
            Some("help") => writeln!(out, "{}", language.play_intro())?,
            Some("quit") => break,
            Some("skip" | "next") => return Ok(Some(attempt)),
            Some("hint") => writeln!(
                out,
                "{}",
                language.hint(&round.hint(&mut attempt, timestamp)?, round.stakes().level)
            )?,
            _ => match round.answer(&mut attempt, timestamp, Answer::Sent(&line), timestamp.at)? {
                Judged::Right => return Ok(Some(attempt)),
                judged => writeln!(out, "{}", language.verdict(&judged, round.stakes()))?,
            },
        }
    }
    Ok(None)
}

fn prompt(out: &mut impl Write) -> io::Result<()> {
    write!(out, "> ")?;
    out.flush()
}
