//! The four suits, drawn as curves.

use tiny_skia::{Path, PathBuilder, Transform};

use super::canvas::{BLACK, Colour};

const RED: Colour = [204, 28, 48, 255];

/// Two control points and an end point.
type Curve = [f32; 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    /// The suits in an order that alternates black and red.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];

    pub fn colour(self) -> Colour {
        match self {
            Self::Spades | Self::Clubs => BLACK,
            Self::Hearts | Self::Diamonds => RED,
        }
    }

    /// The outline of the right half of the suit's symbol, in coordinates from about -50 to 50. Returns the y
    /// coordinate of its top, and the curves from there to its bottom.
    fn half(self) -> (f32, &'static [Curve]) {
        match self {
            Self::Spades => (
                -50.0,
                &[
                    [12.0, -28.0, 44.0, -12.0, 44.0, 11.0],
                    [44.0, 35.0, 14.0, 39.0, 4.0, 20.0],
                    [4.0, 34.0, 9.0, 44.0, 17.0, 50.0],
                    [17.0, 50.0, 0.0, 50.0, 0.0, 50.0],
                ],
            ),
            Self::Hearts => {
                (-25.0, &[[7.0, -54.0, 46.0, -52.0, 46.0, -19.0], [46.0, 6.0, 14.0, 24.0, 0.0, 48.0]])
            }
            Self::Clubs => (
                -50.0,
                &[
                    [22.0, -50.0, 30.0, -25.0, 15.0, -10.0],
                    [32.0, -18.0, 48.0, -7.0, 48.0, 11.0],
                    [48.0, 36.0, 16.0, 40.0, 4.0, 23.0],
                    [4.0, 34.0, 9.0, 44.0, 17.0, 50.0],
                    [17.0, 50.0, 0.0, 50.0, 0.0, 50.0],
                ],
            ),
            Self::Diamonds => {
                (-52.0, &[[11.0, -33.0, 25.0, -15.0, 41.0, 0.0], [25.0, 15.0, 11.0, 33.0, 0.0, 52.0]])
            }
        }
    }

    /// The suit's symbol, centred on `(x, y)` and about `size` tall. A negative size turns it upside down.
    pub fn pip(self, (x, y): (f32, f32), size: f32) -> Option<Path> {
        let (top, curves) = self.half();
        let mut path = PathBuilder::new();
        for side in [1.0, -1.0] {
            path.move_to(0.0, top);
            for &[x1, y1, x2, y2, x, y] in curves {
                path.cubic_to(side * x1, y1, side * x2, y2, side * x, y);
            }
            path.close();
        }
        path.finish()?.transform(Transform::from_scale(size / 100.0, size / 100.0).post_translate(x, y))
    }
}
