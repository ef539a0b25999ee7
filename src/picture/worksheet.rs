//! Lays out hands and their answer key as black-and-white PDFs for printing.

use krilla::Document;

use super::{
    canvas::rounded,
    fonts::Fonts,
    page::{self, Page, Type},
    suit::Suit,
};
use crate::puzzle::Puzzle;

const MARGIN: f32 = 42.0;
const BODY_TOP: f32 = 166.0;
const KEY_TOP: f32 = 112.0;
const GUTTER: f32 = 28.0;
/// The columns and rows of exercises on a page.
const GRID: (usize, usize) = (2, 3);
const ANSWERS_PER_PAGE: usize = 30;
const CARD: (f32, f32) = (54.0, 68.0);
const CARD_GAP: f32 = 6.0;
const LINES_FOR_WORKING: u8 = 4;

#[derive(
    Clone, Copy, Debug, Default, clap::ValueEnum, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

/// All that a worksheet and its key say.
pub(crate) struct Sheet {
    pub title: String,
    pub rule: String,
    pub name: String,
    pub date: String,
    /// The lines of the worked example.
    pub example: Vec<String>,
    pub answers: String,
    pub footer: String,
    pub exercises: Vec<Exercise>,
}

pub(crate) struct Exercise {
    pub puzzle: Puzzle,
    /// A remark next to the exercise's number.
    pub mark: Option<String>,
    pub answer: String,
    /// A remark next to the answer.
    pub others: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Part {
    Exercises,
    Key,
}

fn plain(size: f32, room: f32) -> Type {
    Type { size, is_bold: false, room }
}

fn bold(size: f32, room: f32) -> Type {
    Type { size, is_bold: true, room }
}

impl Paper {
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }

    /// Returns the width between the margins, and that of one column.
    fn widths(self) -> (f32, f32) {
        let width = self.size().0 - 2.0 * MARGIN;
        (width, (width - GUTTER) / GRID.0 as f32)
    }
}

impl Sheet {
    /// Returns all the words on the sheet, for finding its fonts.
    pub fn words(&self) -> String {
        let Self { title, rule, name, date, example, answers, footer, exercises } = self;
        let remarks = exercises.iter().flat_map(|exercise| exercise.mark.iter().chain([&exercise.others]));
        [title, rule, name, date, answers, footer]
            .into_iter()
            .chain(example)
            .chain(remarks)
            .map(String::as_str)
            .collect()
    }

    /// Returns a PDF with these parts, each on pages of its own. It is None if a font cannot be embedded.
    pub fn pdf(&self, parts: &[Part], paper: Paper, fonts: &Fonts) -> Option<Vec<u8>> {
        let (mut document, numbered) = (Document::new(), (1..).zip(&self.exercises).collect::<Vec<_>>());
        for part in parts {
            let per_page = match part {
                Part::Exercises => GRID.0 * GRID.1,
                Part::Key => ANSWERS_PER_PAGE,
            };
            for exercises in numbered.chunks(per_page) {
                page::add(&mut document, paper.size(), fonts, |page| match part {
                    Part::Exercises => self.draw_exercises(page, paper, exercises),
                    Part::Key => self.draw_key(page, paper, exercises),
                });
            }
        }
        document.finish().ok()
    }

    fn draw_exercises(&self, page: &mut Page, paper: Paper, exercises: &[(usize, &Exercise)]) {
        let (width, column) = paper.widths();
        page.text(&self.title, (MARGIN, MARGIN + 16.0), bold(24.0, width));
        for (label, left) in [(&self.name, MARGIN), (&self.date, MARGIN + column + GUTTER)] {
            let end = page.text(label, (left, MARGIN + 48.0), plain(12.0, column / 2.0));
            page.rule(end + 6.0, left + column, MARGIN + 50.0);
        }
        let example = self.example.iter().filter(|_| exercises[0].0 == 1);
        for (line, text) in [&self.rule].into_iter().chain(example).enumerate() {
            page.text(text, (MARGIN, MARGIN + 74.0 + 16.0 * line as f32), plain(11.5, width));
        }
        let height = (paper.size().1 - BODY_TOP - MARGIN + 12.0) / GRID.1 as f32;
        for (cell, &(number, exercise)) in exercises.iter().enumerate() {
            let corner = (
                MARGIN + (cell % GRID.0) as f32 * (column + GUTTER),
                BODY_TOP + (cell / GRID.0) as f32 * height,
            );
            exercise.draw(page, number, corner, (column, height));
        }
    }

    fn draw_key(&self, page: &mut Page, paper: Paper, exercises: &[(usize, &Exercise)]) {
        let (width, _) = paper.widths();
        page.text(&self.answers, (MARGIN, MARGIN + 16.0), bold(24.0, width));
        page.text(&self.title, (MARGIN, MARGIN + 38.0), plain(12.0, width));
        for (line, (number, Exercise { puzzle, answer, others, .. })) in exercises.iter().enumerate() {
            let (y, remark_at) = (KEY_TOP + 21.0 * line as f32, 0.65 * width);
            page.text(&format!("{number}."), (MARGIN, y), bold(13.0, width));
            page.text(
                &format!("{answer} = {}", puzzle.target()),
                (MARGIN + 36.0, y),
                plain(13.0, remark_at - 44.0),
            );
            page.text(others, (MARGIN + remark_at, y), plain(10.0, width - remark_at));
        }
        // The footer shows the seed, from which a pupil could generate the answers. So only the key has it.
        page.text(&self.footer, (MARGIN, paper.size().1 - MARGIN + 12.0), plain(8.0, width));
    }
}

impl Exercise {
    /// Draws the exercise's number, its cards, and lines for the working.
    fn draw(&self, page: &mut Page, number: usize, (left, top): (f32, f32), (width, height): (f32, f32)) {
        let after_number = page.text(&format!("{number}."), (left, top + 10.0), bold(12.0, width));
        self.mark
            .as_ref()
            .inspect(|mark| _ = page.text(mark, (after_number + 8.0, top + 10.0), plain(10.0, width - 40.0)));
        let cards = self.puzzle.hand().cards();
        let card_width = ((width + CARD_GAP) / cards.len() as f32 - CARD_GAP).min(CARD.0);
        for (nth, (&card, suit)) in cards.iter().zip(Suit::ALL.into_iter().cycle()).enumerate() {
            draw_card(
                page,
                card,
                suit,
                (left + nth as f32 * (card_width + CARD_GAP), top + 17.0),
                card_width,
            );
        }
        let (bottom, ending) = (top + height - 14.0, format!("= {}", self.puzzle.target()));
        let spacing = (bottom - (top + 17.0 + CARD.1)) / f32::from(LINES_FOR_WORKING);
        (1..LINES_FOR_WORKING)
            .for_each(|nth| page.rule(left, left + width, bottom - f32::from(nth) * spacing));
        let before_ending = left + width - page.measure(&ending, bold(16.0, width)).0;
        page.rule(left, before_ending - 4.0, bottom);
        page.text(&ending, (before_ending, bottom - 2.0), bold(16.0, width));
    }
}

fn draw_card(page: &mut Page, card: u8, suit: Suit, (left, top): (f32, f32), width: f32) {
    let (height, number, style) = (CARD.1, card.to_string(), bold(32.0, width - 10.0));
    page.shape(rounded(left, top, width, height, 7.0), Some(1.2));
    for centre in [(left + 9.0, top + 10.0), (left + width - 9.0, top + height - 10.0)] {
        page.shape(suit.pip(centre, 10.0), None);
    }
    let (number_width, size) = page.measure(&number, style);
    page.text(&number, (left + (width - number_width) / 2.0, top + height / 2.0 + 0.36 * size), style);
}
