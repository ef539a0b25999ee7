//! Turns text into outlines, using fonts that are built into the program.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

pub(super) struct Font(LazyLock<Face<'static>>);

/// The sans-serif font, which also has the suits and the chess pieces.
pub(super) static SANS: Font = Font(LazyLock::new(|| parse(dejavu::sans_condensed::bold())));
pub(super) static SERIF: Font = Font(LazyLock::new(|| parse(dejavu::serif_condensed::bold())));

fn parse(data: &'static [u8]) -> Face<'static> {
    Face::parse(data, 0).expect("the built-in fonts are valid")
}

impl Font {
    /// The outline of the text, scaled to `height` and with its bounding box centred on `centre`. It is
    /// squeezed horizontally if it would be wider than `width`.
    pub fn fit(&self, text: &str, centre: (f32, f32), width: f32, height: f32) -> Option<Path> {
        let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
        for glyph in text.chars().filter_map(|character| self.0.glyph_index(character)) {
            self.0.outline_glyph(glyph, &mut pen);
            pen.x += f32::from(self.0.glyph_hor_advance(glyph).unwrap_or_default());
        }
        let path = pen.path.finish()?;
        let ink = path.bounds();
        let tall = height / ink.height();
        let wide = tall.min(width / ink.width());
        let place =
            Transform::from_translate(-ink.left() - ink.width() / 2.0, -ink.top() - ink.height() / 2.0)
                .post_scale(wide, -tall)
                .post_translate(centre.0, centre.1);
        path.transform(place)
    }
}

struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
