//! A player's solving times, week by week. It has no words, so it serves every language.

use itertools::Itertools;
use tiny_skia::{Path, PathBuilder};

use super::{
    canvas::{BLACK, Canvas, Colour, PAPER},
    lettering::SANS,
};

const WIDTH: f32 = 800.0;
const HEIGHT: f32 = 360.0;
const SIDE: f32 = 20.0;
/// Where the slowest week lies, and where no time at all would.
const TOP: f32 = 72.0;
const BASE: f32 = 296.0;

const LINE: Colour = [88, 101, 242, 255];
const FAINT_LINE: Colour = [190, 196, 250, 255];
const GRID: Colour = [226, 228, 234, 255];
const GREY: Colour = [96, 101, 114, 255];

/// A PNG of the seconds for each week, oldest first, over its label. `None` leaves a week empty.
pub(crate) fn chart(weeks: &[Option<f64>], labels: &[String]) -> Vec<u8> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    canvas.sheet(WIDTH, HEIGHT);
    let slot = (WIDTH - 2.0 * SIDE) / weeks.len() as f32;
    let middle = |week: usize| SIDE + (week as f32 + 0.5) * slot;
    canvas.stroke(line((SIDE, BASE), (WIDTH - SIDE, BASE)), 2.0, GREY);
    for (week, label) in labels.iter().enumerate().take(weeks.len()) {
        canvas.fill(SANS.fit(label, (middle(week), BASE + 30.0), slot - 14.0, 20.0), GREY);
    }

    let played =
        |(week, time): (usize, &Option<f64>)| Some((week, time.filter(|time| time.is_finite())?.max(0.0)));
    let times = weeks.iter().enumerate().filter_map(played).collect_vec();
    let slowest = times.iter().map(|&(_, seconds)| seconds).fold(f64::MIN_POSITIVE, f64::max);
    let point =
        |(week, seconds): (usize, f64)| (middle(week), BASE - (BASE - TOP) * (seconds / slowest) as f32);
    for &time in &times {
        canvas.stroke(line(point(time), (middle(time.0), BASE - 1.0)), 2.0, GRID);
    }
    for (&from, &to) in times.iter().tuple_windows() {
        canvas.stroke(line(point(from), point(to)), 5.0, if to.0 == from.0 + 1 { LINE } else { FAINT_LINE });
    }
    for &(week, seconds) in &times {
        let (x, y) = point((week, seconds));
        canvas.fill(PathBuilder::from_circle(x, y, 10.0), LINE);
        canvas.fill(PathBuilder::from_circle(x, y, 4.5), PAPER);
        let figure = format!("{seconds:.*}", usize::from(seconds < 99.95));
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
