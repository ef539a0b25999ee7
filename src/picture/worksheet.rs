//! Draws hands as a black-and-white PDF for printing, with the answers on separate pages.

use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};
use tiny_skia::{Path, PathSegment, Point};

use super::{canvas::rounded, suit::Suit};
use crate::puzzle::Puzzle;

/// The page margin. All lengths here are in points, and vertical positions are measured down from the top of
/// the page.
const MARGIN: f32 = 42.0;
const BODY_TOP: f32 = 112.0;
const GUTTER: f32 = 28.0;
/// The columns and rows of exercises on a page.
const GRID: (usize, usize) = (2, 3);
const ANSWERS_PER_PAGE: usize = 30;
const CARD: (f32, f32) = (54.0, 74.0);
const CARD_GAP: f32 = 6.0;
const LINE_SPACING: f32 = 27.0;
/// Every PDF viewer has these two fonts, so none is embedded.
const FONTS: [&str; 2] = ["Helvetica", "Helvetica-Bold"];
/// The width of every digit in both fonts, as a fraction of the font size.
const DIGIT_WIDTH: f32 = 0.556;
/// The character code for `−`. The fonts have that glyph but their usual encoding does not, so it is given this
/// unused code.
const MINUS: u8 = 0x81;

#[derive(
    Clone, Copy, Debug, Default, clap::ValueEnum, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

/// The few words on a sheet.
pub(crate) struct Labels {
    pub title: String,
    pub rule: String,
    pub name: String,
    pub answers: String,
    pub footer: String,
}

struct Page {
    content: Content,
    size: (f32, f32),
}

/// Encodes text for the PDF's fonts. Returns `None` if it has a control character, or any character outside
/// Latin-1 other than `−`.
fn encode(text: &str) -> Option<Vec<u8>> {
    let code =
        |c: char| if c == '−' { Some(MINUS) } else { u8::try_from(c).ok().filter(|_| !c.is_control()) };
    text.chars().map(code).collect()
}

impl Labels {
    /// Whether the sheet's font has every letter.
    pub fn can_be_printed(&self) -> bool {
        [&self.title, &self.rule, &self.name, &self.answers, &self.footer]
            .iter()
            .all(|text| encode(text).is_some())
    }
}

impl Page {
    fn new(size: (f32, f32), title: &str) -> Self {
        let mut page = Self { content: Content::new(), size };
        page.text(title, (MARGIN, MARGIN + 20.0), 24.0, true);
        page
    }

    fn text(&mut self, text: &str, (x, y): (f32, f32), size: f32, bold: bool) {
        let (font, text) = (Name(FONTS[usize::from(bold)].as_bytes()), encode(text).unwrap_or_default());
        self.content
            .begin_text()
            .set_font(font, size)
            .next_line(x, self.size.1 - y)
            .show(Str(&text))
            .end_text();
    }

    fn rule(&mut self, from: f32, to: f32, y: f32) {
        self.content.set_line_width(0.5).move_to(from, self.size.1 - y).line_to(to, self.size.1 - y).stroke();
    }

    fn path(&mut self, path: Option<Path>) -> &mut Content {
        let (height, mut last) = (self.size.1, Point::zero());
        for segment in path.iter().flat_map(Path::segments) {
            let toward = |from: Point, to: Point| {
                Point::from_xy((from.x + 2.0 * to.x) / 3.0, (from.y + 2.0 * to.y) / 3.0)
            };
            let [a, b, end] = match segment {
                PathSegment::MoveTo(to) => {
                    self.content.move_to(to.x, height - to.y);
                    last = to;
                    continue;
                }
                PathSegment::Close => {
                    self.content.close_path();
                    continue;
                }
                PathSegment::LineTo(to) => [last, to, to],
                PathSegment::QuadTo(by, to) => [toward(last, by), toward(to, by), to],
                PathSegment::CubicTo(a, b, to) => [a, b, to],
            };
            self.content.cubic_to(a.x, height - a.y, b.x, height - b.y, end.x, height - end.y);
            last = end;
        }
        &mut self.content
    }

    fn card(&mut self, card: u8, suit: Suit, (left, top): (f32, f32), width: f32) {
        let (height, number) = (CARD.1, card.to_string());
        self.content.set_line_width(1.2);
        self.path(rounded(left, top, width, height, 7.0)).stroke();
        for centre in [(left + 9.0, top + 10.0), (left + width - 9.0, top + height - 10.0)] {
            self.path(suit.pip(centre, 10.0)).fill_nonzero();
        }
        let ems = number.len() as f32 * DIGIT_WIDTH;
        let size = ((width - 10.0) / ems).min(34.0);
        self.text(&number, (left + (width - ems * size) / 2.0, top + height / 2.0 + 0.35 * size), size, true);
    }

    /// Draws one exercise in the given cell of the grid: its number, its cards, and lines for the working.
    fn exercise(&mut self, number: usize, puzzle: &Puzzle, cell: usize) {
        let width = (self.size.0 - 2.0 * MARGIN - GUTTER) / GRID.0 as f32;
        let height = (self.size.1 - BODY_TOP - MARGIN) / GRID.1 as f32;
        let (left, top) =
            (MARGIN + (cell % GRID.0) as f32 * (width + GUTTER), BODY_TOP + (cell / GRID.0) as f32 * height);
        self.text(&format!("{number}."), (left, top + 10.0), 12.0, true);
        let cards = puzzle.hand().cards();
        let card_width = ((width + CARD_GAP) / cards.len() as f32 - CARD_GAP).min(CARD.0);
        for (nth, (&card, suit)) in cards.iter().zip(Suit::ALL.into_iter().cycle()).enumerate() {
            self.card(card, suit, (left + nth as f32 * (card_width + CARD_GAP), top + 17.0), card_width);
        }
        let (bottom, ending) = (top + height - 16.0, format!("= {}", puzzle.target()));
        let before_ending = left + width - 9.0 * ending.len() as f32;
        (1..4).for_each(|nth| self.rule(left, left + width, bottom - nth as f32 * LINE_SPACING));
        self.rule(left, before_ending - 4.0, bottom);
        self.text(&ending, (before_ending, bottom - 2.0), 16.0, true);
    }
}

/// Builds the PDF from pairs of a puzzle and its answer. The exercises come first, and then the answer key.
pub(crate) fn worksheet(hands: &[(Puzzle, String)], paper: Paper, labels: &Labels) -> Vec<u8> {
    let size = match paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    let numbered: Vec<_> = (1..).zip(hands).collect();
    let exercises = numbered.chunks(GRID.0 * GRID.1).map(|hands| {
        let mut page = Page::new(size, &labels.title);
        page.text(&labels.rule, (MARGIN, MARGIN + 44.0), 12.0, false);
        page.text(&labels.name, (size.0 / 2.0 + GUTTER / 2.0, MARGIN + 20.0), 12.0, false);
        page.rule(size.0 / 2.0 + GUTTER / 2.0 + 44.0, size.0 - MARGIN, MARGIN + 22.0);
        hands
            .iter()
            .enumerate()
            .for_each(|(cell, &(number, (puzzle, _)))| page.exercise(number, puzzle, cell));
        page
    });
    let answers = numbered.chunks(ANSWERS_PER_PAGE).map(|hands| {
        let mut page = Page::new(size, &labels.answers);
        // The footer shows the seed, from which a pupil could generate the answers. So only the answer pages
        // have it.
        page.text(&labels.footer, (MARGIN, size.1 - MARGIN + 12.0), 8.0, false);
        for (line, &(number, (puzzle, answer))) in hands.iter().enumerate() {
            let y = BODY_TOP + 21.0 * line as f32;
            page.text(&format!("{number}."), (MARGIN, y), 13.0, true);
            page.text(&format!("{answer} = {}", puzzle.target()), (MARGIN + 36.0, y), 13.0, false);
        }
        page
    });
    bind(exercises.chain(answers).collect())
}

/// Assembles the pages into a PDF file.
fn bind(pages: Vec<Page>) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, fonts) =
        (next.bump(), next.bump(), FONTS.map(|name| (Name(name.as_bytes()), next.bump())));
    for (name, id) in fonts {
        let mut font = pdf.type1_font(id);
        let mut encoding = font.base_font(name).encoding_custom();
        encoding.base_encoding(Name(b"WinAnsiEncoding")).differences().consecutive(MINUS, [Name(b"minus")]);
    }
    let mut kids = Vec::new();
    for Page { content, size } in pages {
        let (id, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &content.finish());
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(Rect::new(0.0, 0.0, size.0, size.1))
            .contents(stream)
            .resources()
            .fonts()
            .pairs(fonts);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree);
    pdf.finish()
}
