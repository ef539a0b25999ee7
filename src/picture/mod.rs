//! Draws hands and charts as small PNG files, using built-in fonts, and worksheets as PDF files.

mod canvas;
mod cards;
mod chart;
mod fonts;
mod lettering;
mod page;
mod suit;
mod worksheet;

pub(crate) use cards::hand;
pub(crate) use chart::chart;
pub(crate) use fonts::Fonts;
pub(crate) use worksheet::{Exercise, Paper, Part, Sheet};

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use itertools::Itertools;

    use super::*;

    /// The width, height and RGBA pixels of a PNG.
    fn decode(file: &[u8]) -> (u32, u32, Vec<u8>) {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        (frame.width, frame.height, pixels)
    }

    fn picture(cards: &str) -> Vec<u8> {
        hand(&cards.parse().unwrap(), true)
    }

    #[test]
    fn hands_are_small_files_on_a_transparent_ground() {
        for (cards, size) in
            [("1 2", (424, 292)), ("10 11 12 13", (848, 292)), ("9 10 11 12 13 100", (636, 584))]
        {
            let file = picture(cards);
            let (width, height, pixels) = decode(&file);
            assert_eq!((width, height), size);
            assert!(file.len() < 40_000, "{cards}: {} bytes", file.len());
            assert_eq!(pixels[3], 0);
        }
    }

    #[test]
    fn every_card_looks_different() {
        // Pairs of odd cards all get the same suits, and so do pairs of even ones.
        for cards in [[1, 3, 5, 7, 9, 11, 13, 15], [2, 4, 6, 8, 10, 12, 14, 100]] {
            assert!(cards.map(|card| picture(&format!("{card} {card}"))).iter().all_unique());
        }
    }

    #[test]
    fn number_cards_differ_only_where_there_is_a_letter() {
        let differs = |card: &u8| {
            let cards = format!("{card} 2").parse().unwrap();
            hand(&cards, true) != hand(&cards, false)
        };
        assert_eq!((1..=15).filter(differs).collect_vec(), [1, 11, 12, 13]);
    }

    #[test]
    fn the_readme_shows_what_the_bot_draws() {
        let (.., shown) = decode(include_bytes!("../../docs/hand-3-3-8-8.png"));
        let (.., drawn) = decode(&picture("3 3 8 8"));
        assert_eq!(shown.len(), drawn.len());
        // Another processor may round an edge differently.
        let differing = shown.iter().zip(&drawn).filter(|(a, b)| a != b).count();
        assert!(differing < 500, "{differing} bytes differ");
    }

    #[test]
    fn a_chart_draws_each_time_and_skips_what_is_none() {
        let labels = ["12-14".to_owned(), "12-21".to_owned()];
        let draw = |last| chart(&[Some(12.5), last], &labels, 0.0);
        assert!([None, Some(0.0), Some(3.0), Some(12.5), Some(1e300)].map(draw).iter().all_unique());
        assert_eq!(draw(Some(f64::NAN)), draw(None));
        for weeks in [vec![], vec![None; 8], vec![Some(0.0); 500]] {
            assert_eq!(decode(&chart(&weeks, &labels, 0.0)).0, 800);
        }
    }
}
