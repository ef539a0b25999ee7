//! A drawing surface that uses a palette. With one byte for each pixel instead of four, there is a quarter as
//! much to compress.

use tiny_skia::{FillRule, Mask, Path, PathBuilder, Rect, Stroke, Transform};

/// Red, green, blue and alpha.
pub(super) type Colour = [u8; 4];

pub(super) const PAPER: Colour = [255, 254, 250, 255];
/// The outline that makes a white sheet visible on Discord's light theme.
const EDGE: Colour = [150, 154, 164, 255];
pub(super) const BLACK: Colour = [28, 31, 42, 255];

/// The number of anti-aliasing levels along an edge. Using few keeps the palette and the file small.
const SHADES: usize = 8;
const PALETTE_SIZE: usize = 256;

pub(super) struct Canvas {
    width: usize,
    pixels: Vec<u8>,
    palette: Vec<Colour>,
    /// Added to the coordinates of everything drawn.
    pub origin: (f32, f32),
}

impl Canvas {
    /// A transparent canvas.
    pub fn new(width: f32, height: f32) -> Self {
        let (width, height) = (width as usize, height as usize);
        let [red, green, blue, _] = EDGE;
        Self {
            width,
            pixels: vec![0; width * height],
            palette: vec![[red, green, blue, 0]],
            origin: (0.0, 0.0),
        }
    }

    /// Copies another canvas to the origin, over whatever is there.
    pub fn paste(&mut self, other: &Self) {
        let mut indices = [0; PALETTE_SIZE];
        other.palette.iter().zip(&mut indices).for_each(|(&colour, index)| *index = self.index_of(colour));
        let corner = self.origin.1 as usize * self.width + self.origin.0 as usize;
        for (to, from) in self.pixels[corner..].chunks_mut(self.width).zip(other.pixels.chunks(other.width)) {
            to.iter_mut().zip(from).for_each(|(to, &from)| *to = indices[usize::from(from)]);
        }
    }

    /// Draws a sheet of paper with round corners at the origin.
    pub fn sheet(&mut self, width: f32, height: f32) {
        self.fill(rounded(0.0, 0.0, width, height, 18.0), EDGE);
        self.fill(rounded(2.0, 2.0, width - 4.0, height - 4.0, 16.0), PAPER);
    }

    pub fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let stroke = Stroke { width, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, 1.0)), colour);
    }

    /// Paints a shape, or nothing for `None`, which is what tiny-skia's builders return for an empty path.
    pub fn fill(&mut self, path: Option<Path>, colour: Colour) {
        let Some((left, top, mask)) = path.and_then(|path| self.coverage(&path)) else { return };
        let solid = self.index_of(colour);
        let mut blends = [[None; SHADES]; PALETTE_SIZE];
        for (y, row) in mask.data().chunks_exact(mask.width() as usize).enumerate() {
            let mut at = (top + y) * self.width + left;
            for run in row.chunk_by(|a, b| a == b) {
                let span = at..at + run.len();
                at = span.end;
                match (usize::from(run[0]) * SHADES + 127) / 255 {
                    0 => {}
                    SHADES => self.pixels[span].fill(solid),
                    shade => span.for_each(|pixel| {
                        let under = usize::from(self.pixels[pixel]);
                        self.pixels[pixel] = *blends[under][shade]
                            .get_or_insert_with(|| self.index_of(blend(self.palette[under], colour, shade)));
                    }),
                }
            }
        }
    }

    /// Returns the left and top of the path's bounding box on the canvas, and a mask of how much the path
    /// covers each pixel in that box.
    fn coverage(&self, path: &Path) -> Option<(usize, usize, Mask)> {
        let (x, y) = self.origin;
        let whole = Rect::from_xywh(0.0, 0.0, self.width as f32, (self.pixels.len() / self.width) as f32)?;
        let bounds = path.bounds().transform(Transform::from_translate(x, y))?.intersect(&whole)?;
        let (left, top) = (bounds.left().floor(), bounds.top().floor());
        let mut mask =
            Mask::new((bounds.right().ceil() - left) as u32, (bounds.bottom().ceil() - top) as u32)?;
        mask.fill_path(path, FillRule::Winding, true, Transform::from_translate(x - left, y - top));
        Some((left as usize, top as usize, mask))
    }

    /// The colour's index in the palette. A new colour is added, or replaced by the nearest one if the palette
    /// is full.
    fn index_of(&mut self, colour: Colour) -> u8 {
        if let Some(known) = self.palette.iter().position(|&known| known == colour) {
            return known as u8;
        }
        if self.palette.len() < PALETTE_SIZE {
            self.palette.push(colour);
        }
        let distance =
            |other: Colour| (0..4).map(|at| u32::from(other[at].abs_diff(colour[at]))).sum::<u32>();
        (0..self.palette.len()).min_by_key(|&at| distance(self.palette[at])).unwrap_or_default() as u8
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, self.width as u32, (self.pixels.len() / self.width) as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.iter().flat_map(|colour| &colour[..3]).copied().collect::<Vec<_>>());
        encoder.set_trns(self.palette.iter().map(|colour| colour[3]).collect::<Vec<_>>());
        encoder.set_compression(png::Compression::Fastest);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.pixels))
            .expect("the pixels match the header, and writing to memory cannot fail");
        file
    }
}

fn blend(under: Colour, over: Colour, shade: usize) -> Colour {
    let mix =
        |at: usize| (usize::from(under[at]) * (SHADES - shade) + usize::from(over[at]) * shade) / SHADES;
    std::array::from_fn(|at| mix(at) as u8)
}

pub(super) fn rounded(left: f32, top: f32, width: f32, height: f32, radius: f32) -> Option<Path> {
    let (right, bottom) = (left + width, top + height);
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}
