//! The reports as Excel workbooks. Each cell has its type, so no program has to guess what it holds.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use crate::{
    game::{Counts, Day, LineResult, Pupil, Report, SECOND, Term},
    text::Language,
};

enum Cell {
    Empty,
    Text(String),
    Number(f64),
    Percent(f64),
    Date(Day),
}

impl Cell {
    fn share(counts: Counts) -> Self {
        counts.percent().map_or(Self::Empty, Self::Percent)
    }

    fn write(self, sheet: &mut Worksheet, row: u32, column: u16, format: Format) -> Result<(), XlsxError> {
        match self {
            Self::Empty => return Ok(()),
            // The text format keeps a name such as `=1+1` from becoming a formula when its cell is edited.
            Self::Text(text) => {
                sheet.write_string_with_format(row, column, text, &format.set_num_format("@"))
            }
            Self::Number(number) => sheet.write_number_with_format(row, column, number, &format),
            Self::Percent(percent) => {
                sheet.write_number_with_format(row, column, percent / 100.0, &format.set_num_format("0%"))
            }
            Self::Date(day) => {
                let date = ExcelDateTime::parse_from_str(&day.date().to_string())?;
                sheet.write_datetime_with_format(row, column, date, &format.set_num_format("yyyy-mm-dd"))
            }
        }
        .map(drop)
    }
}

/// Adds a sheet whose first row holds its headings. That row and the first column stay in view.
fn add_sheet(
    book: &mut Workbook,
    name: String,
    rows: impl Iterator<Item = Vec<Cell>>,
) -> Result<(), XlsxError> {
    let sheet = book
        .add_worksheet()
        .set_name(name)?
        .set_freeze_panes(1, 1)?
        .set_landscape()
        .set_print_fit_to_pages(1, 0);
    for (cells, row) in rows.zip(0..) {
        for (cell, column) in cells.into_iter().zip(0..) {
            cell.write(sheet, row, column, if row == 0 { Format::new().set_bold() } else { Format::new() })?;
        }
    }
    sheet.autofit();
    Ok(())
}

impl Language {
    /// Returns a match's report, with the same rows and columns as its CSV file.
    pub fn report_workbook(self, report: &Report) -> Result<Vec<u8>, XlsxError> {
        let headings = [
            "column-name",
            "column-id",
            "column-team",
            "column-hand",
            "column-cards",
            "column-result",
            "column-answer",
            "column-tries",
            "column-seconds",
            "column-hints",
            "column-points",
            "column-date",
            "column-level",
        ];
        let rows = report.rows().map(|(line, hand, nth)| {
            let result = match line.result() {
                LineResult::Right => "cell-right",
                LineResult::Wrong => "cell-wrong",
                LineResult::Out => "cell-out",
                LineResult::NoAnswer => "cell-no-answer",
            };
            vec![
                Cell::Text(line.player.name.clone()),
                Cell::Text(line.player.id.to_string()),
                line.team.map_or(Cell::Empty, |team| Cell::Number(f64::from(team + 1))),
                Cell::Number(nth.into()),
                Cell::Text(hand.cards.clone()),
                self.cell(result),
                line.answer.clone().map_or(Cell::Empty, Cell::Text),
                Cell::Number(line.tries as f64),
                line.took.map_or(Cell::Empty, |took| Cell::Number(took as f64 / SECOND as f64)),
                Cell::Number(line.hints.into()),
                Cell::Number(line.points as f64),
                Cell::Date(report.calendar.day(hand.ended_at)),
                hand.level.map_or(Cell::Empty, |level| Cell::Text(self.name(level))),
            ]
        });
        let mut book = Workbook::new();
        add_sheet(
            &mut book,
            say!(self, "sheet-report"),
            [headings.map(|key| self.cell(key)).into()].into_iter().chain(rows),
        )?;
        book.save_to_buffer()
    }

    /// Returns a term's report, with a row for each pupil on a sheet of lessons and on a sheet of patterns.
    pub fn term_workbook(self, term: &Term) -> Result<Vec<u8>, XlsxError> {
        let (lessons, patterns, mut book) = (term.lessons(), term.patterns(), Workbook::new());
        let dates = lessons.iter().map(|&day| Cell::Date(day)).collect();
        let by_lesson = |pupil: &Pupil| lessons.iter().map(|&day| Cell::share(pupil.on(day))).collect();
        add_sheet(&mut book, say!(self, "sheet-by-lesson"), self.pupils_rows(term, dates, by_lesson))?;
        let names = patterns.iter().map(|&pattern| Cell::Text(self.pattern_or_other(pattern))).collect();
        let by_pattern =
            |pupil: &Pupil| patterns.iter().map(|&pattern| Cell::share(pupil.with(pattern))).collect();
        add_sheet(&mut book, say!(self, "sheet-by-pattern"), self.pupils_rows(term, names, by_pattern))?;
        book.save_to_buffer()
    }

    /// Returns a row of headings and a row for each pupil. Each begins with the whole term, and goes on with `shares`.
    fn pupils_rows(
        self,
        term: &Term,
        headings: Vec<Cell>,
        shares: impl Fn(&Pupil) -> Vec<Cell>,
    ) -> impl Iterator<Item = Vec<Cell>> {
        let first =
            ["column-name", "column-id", "column-hands", "column-solved", "column-share", "column-trend"];
        let rows = term.pupils().into_iter().map(move |pupil| {
            let trend = match pupil.trend() {
                _ if pupil.has_never_answered() => self.cell("report-silent"),
                Some(trend) if trend.has_improved() => self.cell("term-improved"),
                Some(trend) if trend.is_slipping() => self.cell("term-slipping"),
                _ => Cell::Empty,
            };
            let (player, counts) = (&pupil.player, pupil.in_all());
            let who = [Cell::Text(player.name.clone()), Cell::Text(player.id.to_string())];
            let in_all = [
                Cell::Number(counts.hands.into()),
                Cell::Number(counts.solved.into()),
                Cell::share(counts),
                trend,
            ];
            who.into_iter().chain(in_all).chain(shares(pupil)).collect()
        });
        [first.map(|key| self.cell(key)).into_iter().chain(headings).collect()].into_iter().chain(rows)
    }

    fn cell(self, key: &str) -> Cell {
        Cell::Text(say!(self, key))
    }
}
