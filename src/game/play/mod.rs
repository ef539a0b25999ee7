//! Games in a channel: hands, rounds, lobbies and matches.

mod attempt;
mod dealer;
mod event;
mod format;
mod hand;
mod last_call;
mod lobby;
mod mode;
mod moves;
mod open_hand;
mod outage;
mod outcome;
mod round;
mod seat;
mod state;
#[cfg(test)]
mod tests;
mod typed;
mod view;

pub use self::{
    attempt::*, dealer::*, event::*, format::*, hand::*, last_call::*, lobby::*, mode::*, open_hand::*,
    outcome::*, round::*, seat::*, state::*, typed::*, view::*,
};
