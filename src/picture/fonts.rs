//! The fonts of a printed page. Latin, Greek and Cyrillic letters are built in, and other scripts come from the system.

use std::{fs, sync::Arc};

use fontdb::{Database, FaceInfo, Source, Style};
use itertools::Itertools;
use rustybuzz::{Face, UnicodeBuffer};

const REGULAR_WEIGHT: u16 = 400;

pub(super) struct Font {
    pub for_pdf: krilla::text::Font,
    data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    index: u32,
}

pub(crate) struct Fonts {
    regular: Font,
    bold: Font,
    from_system: Vec<Font>,
}

/// Returns true if a font can draw `character` in plain ink. Emoji fonts hold pictures instead.
fn has_outline(face: &ttf_parser::Face, character: char) -> bool {
    face.glyph_index(character).is_some_and(|glyph| {
        character.is_whitespace() || (!face.is_color_glyph(glyph) && face.glyph_bounding_box(glyph).is_some())
    })
}

/// Returns true for the characters that only join others or choose their form, and so need no glyph.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

impl Font {
    fn new(data: Arc<dyn AsRef<[u8]> + Send + Sync>, index: u32) -> Option<Self> {
        Face::from_slice((*data).as_ref(), index)?;
        Some(Self { for_pdf: krilla::text::Font::new(Arc::clone(&data).into(), index)?, data, index })
    }

    fn face(&self) -> Face<'_> {
        Face::from_slice((*self.data).as_ref(), self.index).expect("`new` has read this font")
    }

    /// Returns the width of `text` at a size of 1.
    pub fn width(&self, text: &str) -> f32 {
        let (face, mut buffer) = (self.face(), UnicodeBuffer::new());
        buffer.push_str(text);
        let shaped = rustybuzz::shape(&face, &[], buffer);
        shaped.glyph_positions().iter().map(|glyph| glyph.x_advance).sum::<i32>() as f32
            / face.units_per_em() as f32
    }
}

impl Fonts {
    /// Finds fonts for all of `text`, or returns a character that no font has. Chinese, Japanese and Korean draw the same
    /// characters differently, so the `family` that a language names is tried first.
    pub fn for_text(text: &str, family: &str) -> Result<Self, char> {
        let built_in =
            |data: &'static [u8]| Font::new(Arc::new(data), 0).expect("the built-in fonts are valid");
        let [regular, bold] =
            [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()].map(built_in);
        let faces = [regular.face(), bold.face()];
        let is_missing = |&character: &char| {
            !is_invisible(character) && !faces.iter().all(|face| has_outline(face, character))
        };
        let missing = text.chars().unique().filter(is_missing).collect_vec();
        let from_system = if missing.is_empty() { Vec::new() } else { system_fonts(missing, family)? };
        Ok(Self { regular, bold, from_system })
    }

    /// Splits `text` into pieces that each have one font. A font from the system is never bold.
    pub(super) fn runs(&self, text: &str, is_bold: bool) -> Vec<(&Font, String)> {
        let fonts = [if is_bold { &self.bold } else { &self.regular }]
            .into_iter()
            .chain(&self.from_system)
            .collect_vec();
        let (faces, mut runs) =
            (fonts.iter().map(|font| font.face()).collect_vec(), Vec::<(usize, String)>::new());
        for character in text.chars() {
            let font = faces.iter().position(|face| !is_invisible(character) && has_outline(face, character));
            match runs.last_mut() {
                Some((last, run)) if font.is_none_or(|font| font == *last) => run.push(character),
                _ => runs.push((font.unwrap_or(0), character.into())),
            }
        }
        runs.into_iter().map(|(font, run)| (fonts[font], run)).collect()
    }
}

/// Finds fonts that have the `missing` characters between them, or returns a character that none has. The system is
/// searched each time, so a font that has just been installed needs no restart.
fn system_fonts(mut missing: Vec<char>, family: &str) -> Result<Vec<Font>, char> {
    let (mut system, mut fonts) = (Database::new(), Vec::new());
    system.load_system_fonts();
    let mut candidates = system.faces().sorted_by_cached_key(|info| preference(info, family));
    while let Some(&first_missing) = missing.first() {
        let info = candidates.next().ok_or(first_missing)?;
        let has_any = |data: &[u8], index| {
            ttf_parser::Face::parse(data, index)
                .is_ok_and(|face| missing.iter().any(|&it| has_outline(&face, it)))
        };
        if system.with_face_data(info.id, has_any) == Some(true)
            && let Source::File(path) = &info.source
            && let Some(font) = fs::read(path).ok().and_then(|data| Font::new(Arc::new(data), info.index))
        {
            let face = font.face();
            missing.retain(|&character| !has_outline(&face, character));
            fonts.push(font);
        }
    }
    Ok(fonts)
}

/// Returns a key that puts the fonts which suit a worksheet first, in the same order on every run.
fn preference(info: &FaceInfo, family: &str) -> impl Ord + use<> {
    let is_named = |is_wanted: &dyn Fn(&str) -> bool| info.families.iter().any(|(name, _)| is_wanted(name));
    (
        !is_named(&|name| name == family),
        (info.style != Style::Normal, info.weight.0.abs_diff(REGULAR_WEIGHT), info.monospaced),
        !is_named(&|name| name.starts_with("Noto Sans") && !name.contains("Mono")),
        info.post_script_name.clone(),
    )
}
