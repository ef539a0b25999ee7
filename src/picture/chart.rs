//! Draws a line chart of a player's solving times or ratings. It has no words, so it works in every language.

use itertools::Itertools;
use tiny_skia::{Path, PathBuilder};

use super::{
    canvas::{BLACK, Canvas, Colour, PAPER},
    lettering::SANS,
};

const WIDTH: f32 = 800.0;
const HEIGHT: f32 = 360.0;
const SIDE: f32 = 20.0;
/// The y coordinates of the highest value (`TOP`) and of the axis (`BASE`).
const TOP: f32 = 72.0;
const BASE: f32 = 296.0;

const LINE: Colour = [88, 101, 242, 255];
const FAINT_LINE: Colour = [190, 196, 250, 255];
const GRID: Colour = [226, 228, 234, 255];
const GREY: Colour = [96, 101, 114, 255];

/// A PNG line chart of `values`, oldest first, each above its label. The vertical scale starts at `floor`. A
/// `None` gets no point, and the line across the gap is faint.
pub(crate) fn chart(values: &[Option<f64>], labels: &[String], floor: f64) -> Vec<u8> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    canvas.sheet(WIDTH, HEIGHT);
    let slot = (WIDTH - 2.0 * SIDE) / values.len() as f32;
    let middle = |nth: usize| SIDE + (nth as f32 + 0.5) * slot;
    canvas.stroke(line((SIDE, BASE), (WIDTH - SIDE, BASE)), 2.0, GREY);
    for (nth, label) in labels.iter().enumerate().take(values.len()) {
        canvas.fill(SANS.fit(label, (middle(nth), BASE + 30.0), slot - 14.0, 20.0), GREY);
    }

    let known =
        |(nth, value): (usize, &Option<f64>)| Some((nth, value.filter(|value| value.is_finite())?.max(0.0)));
    let points = values.iter().enumerate().filter_map(known).collect_vec();
    let highest = points.iter().map(|&(_, value)| value).fold(f64::MIN_POSITIVE, f64::max);
    let point = |(nth, value): (usize, f64)| {
        (middle(nth), BASE - (BASE - TOP) * ((value - floor) / (highest - floor)) as f32)
    };
    for &entry in &points {
        canvas.stroke(line(point(entry), (middle(entry.0), BASE - 1.0)), 2.0, GRID);
    }
    for (&from, &to) in points.iter().tuple_windows() {
        canvas.stroke(line(point(from), point(to)), 5.0, if to.0 == from.0 + 1 { LINE } else { FAINT_LINE });
    }
    for &(nth, value) in &points {
        let (x, y) = point((nth, value));
        canvas.fill(PathBuilder::from_circle(x, y, 10.0), LINE);
        canvas.fill(PathBuilder::from_circle(x, y, 4.5), PAPER);
        let figure = format!("{value:.*}", usize::from(value < 99.95));
        let figure = SANS.fit(&figure, (x, y - 32.0), slot - 8.0, 24.0);
        // A halo keeps the figure legible where a steep line runs behind it.
        canvas.stroke(figure.clone(), 9.0, PAPER);
        canvas.fill(figure, BLACK);
    }
    canvas.png()
}

fn line(from: (f32, f32), to: (f32, f32)) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(from.0, from.1);
    path.line_to(to.0, to.1);
    path.finish()
}
