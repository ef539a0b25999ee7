//! Dates, times, time zones and outages.

mod calendar;
mod downtime;
mod zone;

pub use self::{calendar::*, downtime::*, zone::*};
