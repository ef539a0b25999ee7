//! Draws a hand as playing cards.

use std::sync::OnceLock;

use tiny_skia::PathBuilder;

use super::{
    canvas::{Canvas, Colour, PAPER, rounded},
    lettering::{SANS, SERIF},
    suit::Suit,
};
use crate::puzzle::Hand;

const WIDTH: f32 = 200.0;
const HEIGHT: f32 = 280.0;
const GAP: f32 = 12.0;
/// Discord rounds the corners of a picture. This margin keeps it from clipping the corners of the cards.
const MARGIN: f32 = 6.0;
const CENTRE: (f32, f32) = (WIDTH / 2.0, HEIGHT / 2.0);
/// More cards than this would be too small on a phone, so they take two rows.
const MAX_IN_ROW: usize = 4;

const GOLD: Colour = [200, 152, 48, 255];
const CREAM: Colour = [253, 241, 206, 255];

/// A cache of the usual 52 cards, each drawn on first use, because drawing takes most of the time of a deal.
/// The full cache takes 3 MB.
static DECK: [[OnceLock<Canvas>; 4]; 13] = [const { [const { OnceLock::new() }; 4] }; 13];

/// A PNG of the hand on a transparent background. The same hand always gives the same file. If `faces` is
/// false, 1, 11, 12 and 13 are shown as numbers instead of A, J, Q and K.
pub(crate) fn hand(hand: &Hand, faces: bool) -> Vec<u8> {
    let cards = hand.cards();
    let rows = cards.len().div_ceil(MAX_IN_ROW);
    let columns = cards.len().div_ceil(rows);
    let extent = |count: usize, size: f32| count as f32 * (size + GAP) - GAP + 2.0 * MARGIN;
    let mut canvas = Canvas::new(extent(columns, WIDTH), extent(rows, HEIGHT));

    // Equal cards are next to each other, so cycling through the suits gives up to four of them different
    // suits.
    let first_suit = cards.iter().copied().map(usize::from).sum();
    let mut suits = Suit::ALL.into_iter().cycle().skip(first_suit);
    for (row, cards) in cards.chunks(columns).enumerate() {
        let indent = (columns - cards.len()) as f32 / 2.0;
        for (column, (&card, suit)) in cards.iter().zip(&mut suits).enumerate() {
            canvas.origin =
                (MARGIN + (indent + column as f32) * (WIDTH + GAP), MARGIN + row as f32 * (HEIGHT + GAP));
            match DECK.get(usize::from(card) - 1).filter(|_| faces || (2..=10).contains(&card)) {
                Some(drawn) => canvas.paste(drawn[suit as usize].get_or_init(|| {
                    let mut alone = Canvas::new(WIDTH, HEIGHT);
                    draw_card(&mut alone, card, suit, true);
                    alone
                })),
                None => draw_card(&mut canvas, card, suit, faces),
            }
        }
    }
    canvas.png()
}

fn draw_card(canvas: &mut Canvas, card: u8, suit: Suit, faces: bool) {
    canvas.sheet(WIDTH, HEIGHT);
    let number = card.to_string();
    match card {
        1 => draw_ace(canvas, suit),
        11.. if !faces => return draw_number(canvas, &number, suit),
        2..=10 => draw_pips(canvas, card, suit),
        11 => draw_court(canvas, "♞", &number, suit),
        12 => draw_court(canvas, "♛", &number, suit),
        13 => draw_court(canvas, "♚", &number, suit),
        _ => return draw_number(canvas, &number, suit),
    }
    let index = match card {
        1 if faces => "A",
        11 => "J",
        12 => "Q",
        13 => "K",
        _ => &number,
    };
    // Both corner labels are upright, unlike on a real card. Nobody turns a screen around, and an upside-down 9
    // looks like a 6.
    let (x, y) = (if card == 10 { 41.0 } else { 34.0 }, 39.0);
    let height = if matches!(card, 11 | 12) { 54.0 } else { 48.0 };
    canvas.fill(SERIF.fit(index, (x, y), 2.0 * (x - 11.0), height), suit.colour());
    canvas.fill(SERIF.fit(index, (WIDTH - x, HEIGHT - y), 2.0 * (x - 11.0), height), suit.colour());
    canvas.fill(suit.pip((26.0, 86.0), 22.0), suit.colour());
    canvas.fill(suit.pip((WIDTH - 26.0, HEIGHT - 86.0), 22.0), suit.colour());
}

fn draw_ace(canvas: &mut Canvas, suit: Suit) {
    canvas.fill(suit.pip(CENTRE, 128.0), suit.colour());
    let drop = match suit {
        Suit::Hearts => -1.0,
        Suit::Clubs => 3.0,
        Suit::Spades | Suit::Diamonds => 0.0,
    };
    canvas.fill(SERIF.fit("1", (CENTRE.0, CENTRE.1 + drop), WIDTH, 44.0), PAPER);
}

fn draw_pips(canvas: &mut Canvas, card: u8, suit: Suit) {
    // The vertical positions, from -1 to 1, of the pairs of pips at the sides and of the single pips in the
    // middle.
    let (pairs, singles): (&[f32], &[f32]) = match card {
        2 => (&[], &[-0.8, 0.8]),
        3 => (&[], &[-1.0, 0.0, 1.0]),
        4 => (&[-0.8, 0.8], &[]),
        5 => (&[-0.9, 0.9], &[0.0]),
        6 => (&[-1.0, 0.0, 1.0], &[]),
        7 => (&[-1.0, 0.0, 1.0], &[-0.5]),
        8 => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        9 => (&[-1.0, -0.333, 0.333, 1.0], &[0.0]),
        _ => (&[-1.0, -0.333, 0.333, 1.0], &[-0.667, 0.667]),
    };
    let (size, reach, spread) = match card {
        ..=3 => (52.0, 60.0, 0.0),
        4..=6 => (42.0, 50.0, 29.0),
        7 | 8 => (35.0, 53.0, 34.0),
        _ => (30.0, 53.0, 34.0),
    };
    let sides = pairs.iter().flat_map(|&y| [(-spread, y), (spread, y)]);
    for (x, y) in sides.chain(singles.iter().map(|&y| (0.0, y))) {
        let size = if y > 0.0 { -size } else { size };
        canvas.fill(suit.pip((CENTRE.0 + x, CENTRE.1 + y * reach), size), suit.colour());
    }
}

/// Draws the middle of a jack, queen or king: a chess piece above the card's value.
fn draw_court(canvas: &mut Canvas, emblem: &str, value: &str, suit: Suit) {
    canvas.fill(rounded(47.0, 70.0, 106.0, 140.0, 14.0), GOLD);
    canvas.fill(rounded(50.0, 73.0, 100.0, 134.0, 11.0), CREAM);
    canvas.fill(SANS.fit(emblem, (CENTRE.0, 115.0), WIDTH, 66.0), suit.colour());
    canvas.fill(SERIF.fit(value, (CENTRE.0, 177.0), WIDTH, 42.0), suit.colour());
}

fn draw_number(canvas: &mut Canvas, number: &str, suit: Suit) {
    canvas.fill(PathBuilder::from_circle(CENTRE.0, CENTRE.1, 80.0), GOLD);
    canvas.fill(PathBuilder::from_circle(CENTRE.0, CENTRE.1, 77.0), CREAM);
    canvas.fill(SERIF.fit(number, CENTRE, 124.0, 72.0), suit.colour());
    for (x, y, pip_x) in [(38.0, 31.0, WIDTH - 30.0), (WIDTH - 38.0, HEIGHT - 31.0, 30.0)] {
        canvas.fill(SERIF.fit(number, (x, y), 52.0, 30.0), suit.colour());
        canvas.fill(suit.pip((pip_x, y), 28.0), suit.colour());
    }
}
