//! The choices that make up one reading of an ambiguous message.

use std::{collections::VecDeque, iter};

/// The choices for one reading. A *doubt* is a yes-or-no question that the text leaves open, such as whether a
/// final `!` is a factorial. Doubts are numbered in the order in which the reader meets them.
#[derive(Default)]
pub(super) struct Doubts {
    /// The numbers of the doubts that get their less likely answer in this reading, in ascending order.
    overruled: Vec<usize>,
    /// How many doubts the reader has met so far.
    raised: usize,
}

impl Doubts {
    /// Answers the next doubt. Returns `likelier`, or its opposite if this reading overrules the doubt.
    pub fn settle(&mut self, likelier: bool) -> bool {
        self.raised += 1;
        likelier != self.overruled.contains(&(self.raised - 1))
    }

    /// Calls `read` once for each way to settle its doubts, with the fewest unlikely choices first.
    pub fn explore<T>(mut read: impl FnMut(&mut Self) -> T) -> impl Iterator<Item = T> {
        let mut waiting = VecDeque::from([Self::default()]);
        iter::from_fn(move || {
            let mut doubts = waiting.pop_front()?;
            let reading = read(&mut doubts);
            let first_open = doubts.overruled.last().map_or(0, |last| last + 1);
            waiting.extend((first_open..doubts.raised).map(|next| Self {
                overruled: doubts.overruled.iter().copied().chain([next]).collect(),
                raised: 0,
            }));
            Some(reading)
        })
    }
}
