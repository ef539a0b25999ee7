//! Games in a channel: hands, rounds, lobbies and matches.

mod attempt;
mod dealer;
mod event;
mod format;
mod lobby;
mod mode;
mod moves;
mod outcome;
mod round;
mod seat;
mod state;
#[cfg(test)]
mod tests;
mod typed;

pub use self::{
    attempt::*, dealer::*, event::*, format::*, lobby::*, mode::*, outcome::*, round::*, seat::*, state::*,
    typed::*,
};
