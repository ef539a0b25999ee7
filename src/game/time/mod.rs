//! Dates, times, time zones and outages.

mod calendar;
mod downtime;
mod time_of_day;
mod zone;

pub use self::{calendar::*, downtime::*, time_of_day::*, zone::*};
