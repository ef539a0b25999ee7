//! A page of a PDF, drawn in black. Lengths are in points, and vertical positions are measured down from the top.

use krilla::{
    Document,
    geom::{PathBuilder, Point},
    page::PageSettings,
    paint::{Fill, Stroke},
    surface::Surface,
    text::TextDirection,
};
use tiny_skia::{Path, PathSegment};

use super::fonts::Fonts;

pub(super) struct Page<'a> {
    surface: Surface<'a>,
    fonts: &'a Fonts,
}

/// How a line of text is set. It is made smaller than `size` if it would be wider than `room`.
#[derive(Clone, Copy)]
pub(super) struct Type {
    pub size: f32,
    pub is_bold: bool,
    pub room: f32,
}

/// Adds a page of this size to the document, and lets `draw` fill it.
pub(super) fn add(
    document: &mut Document,
    (width, height): (f32, f32),
    fonts: &Fonts,
    draw: impl FnOnce(&mut Page),
) {
    let mut page = document.start_page_with(PageSettings::from_wh(width, height).expect("paper has a size"));
    draw(&mut Page { surface: page.surface(), fonts });
}

impl Page<'_> {
    /// Returns the width that `text` takes, and the size at which it is set.
    pub fn measure(&self, text: &str, Type { size, is_bold, room }: Type) -> (f32, f32) {
        let ems: f32 = self.fonts.runs(text, is_bold).iter().map(|(font, run)| font.width(run)).sum();
        let size = size.min(room / ems);
        (ems * size, size)
    }

    /// Writes a line that starts at `x`, on the baseline `y`. Returns where it ends.
    pub fn text(&mut self, text: &str, (mut x, y): (f32, f32), style: Type) -> f32 {
        let (_, size) = self.measure(text, style);
        self.use_pen(None);
        for (font, run) in self.fonts.runs(text, style.is_bold) {
            self.surface.draw_text(
                Point::from_xy(x, y),
                font.for_pdf.clone(),
                size,
                &run,
                false,
                TextDirection::Auto,
            );
            x += size * font.width(&run);
        }
        x
    }

    /// Draws a thin line to write on.
    pub fn rule(&mut self, from: f32, to: f32, y: f32) {
        let mut line = tiny_skia::PathBuilder::new();
        line.move_to(from, y);
        line.line_to(to, y);
        self.shape(line.finish(), Some(0.5));
    }

    /// Draws a shape's outline with a pen of this width, or fills the shape if there is no pen.
    pub fn shape(&mut self, shape: Option<Path>, pen: Option<f32>) {
        let mut path = PathBuilder::new();
        for segment in shape.iter().flat_map(Path::segments) {
            match segment {
                PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
                PathSegment::LineTo(to) => path.line_to(to.x, to.y),
                PathSegment::QuadTo(by, to) => path.quad_to(by.x, by.y, to.x, to.y),
                PathSegment::CubicTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathSegment::Close => path.close(),
            }
        }
        self.use_pen(pen);
        path.finish().inspect(|path| self.surface.draw_path(path));
    }

    fn use_pen(&mut self, pen: Option<f32>) {
        self.surface.set_stroke(pen.map(|width| Stroke { width, ..Stroke::default() }));
        self.surface.set_fill(pen.is_none().then(Fill::default));
    }
}
