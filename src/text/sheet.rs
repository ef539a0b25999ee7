//! Writes CSV files that a spreadsheet opens without misreading their cells.

use std::io::{self, Write};

use crate::game::{Counts, Player, Report, SECOND, Term};

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Starts a CSV file with a byte-order mark. Without that mark, Excel reads UTF-8 as Latin-1.
pub fn writer<W: Write>(mut out: W) -> io::Result<csv::Writer<W>> {
    out.write_all("\u{feff}".as_bytes())?;
    Ok(csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out))
}

/// Puts an apostrophe before whatever could be read as a formula, a number, a date or a truth value.
pub fn text(cell: &str) -> String {
    let lower = cell.to_lowercase();
    let is_date =
        MONTHS.iter().any(|month| lower.starts_with(month)) && cell.contains(|c: char| c.is_ascii_digit());
    let is_word =
        cell.starts_with(char::is_alphabetic) && !is_date && !["true", "false"].contains(&lower.as_str());
    // Some spreadsheets split columns at semicolons, so the text after a semicolon needs an apostrophe too.
    let cell = cell.replace(';', ";'");
    if is_word { cell } else { format!("'{cell}") }
}

/// Returns a match's report as CSV, with a row for each player and hand. Programs may read the file, so it is always in
/// English, like the other CSV files.
pub fn report(report: &Report) -> io::Result<Vec<u8>> {
    let mut sheet = writer(Vec::new())?;
    sheet.write_record([
        "name", "id", "team", "hand", "cards", "result", "answer", "tries", "seconds", "hints", "points",
        "date", "level",
    ])?;
    for (line, hand, nth) in report.rows() {
        let (team, seconds) =
            (line.team.map(|team| team + 1), line.took.map(|took| took as f64 / SECOND as f64));
        let (cards, answer) = (text(&hand.cards), line.answer.as_deref().map(text));
        let (date, level) =
            (report.calendar.day(hand.ended_at).date().to_string(), hand.level.map(<&str>::from));
        let effort = (line.tries, seconds, line.hints, line.points);
        sheet.serialize((
            player(&line.player),
            team,
            nth,
            cards,
            line.result(),
            answer,
            effort,
            date,
            level,
        ))?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Returns a term's report as CSV, with a row for each pupil, lesson and pattern.
pub fn term(term: &Term) -> io::Result<Vec<u8>> {
    let mut sheet = writer(Vec::new())?;
    sheet.write_record(["name", "id", "date", "pattern", "hands", "tried", "solved"])?;
    for pupil in term.pupils() {
        for (&(day, pattern), &Counts { hands, tried, solved }) in &pupil.counts {
            let (date, pattern) = (day.date().to_string(), pattern.map(<&str>::from));
            sheet.serialize((player(&pupil.player), date, pattern, hands, tried, solved))?;
        }
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Returns a player's name and id. The id is text, because a spreadsheet would round away its last digits.
pub fn player(player: &Player) -> [String; 2] {
    [text(&player.name), text(&player.id.to_string())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_words_go_unmarked() {
        for risky in ["=1+1", "+1", "-1", "@A1", "\t=1", "1-2", "007", "May 5", "TRUE", "＝1"] {
            assert_eq!(text(risky), format!("'{risky}"));
        }
        for plain in ["Ann", "Mary", "小明", "R2-D2"] {
            assert_eq!(text(plain), plain);
        }
        assert_eq!(text("a;=1+1"), "a;'=1+1");
    }
}
