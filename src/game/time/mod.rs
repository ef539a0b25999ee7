//! Dates, times and time zones.

mod calendar;
mod zone;

pub use self::{calendar::*, zone::*};
