//! Days and weeks in a server's time zone.

use jiff::{
    Span, Timestamp,
    civil::{Date, DateTime, date},
    tz::TimeZone,
};
use serde::{Deserialize, Serialize};

use crate::game::Zone;

/// Milliseconds: a length of time, or a moment counted from 1970 in UTC.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;

const FIRST_DAY: Date = date(1970, 1, 1);

/// A local date, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

pub struct Calendar(TimeZone);

impl Day {
    pub fn plus(self, days: i64) -> Self {
        Self(self.0 + days)
    }

    /// The Monday that starts this day's week.
    pub fn monday(self) -> Self {
        self.plus(-i64::from(self.date().weekday().to_monday_zero_offset()))
    }

    pub fn date(self) -> Date {
        FIRST_DAY.saturating_add(Span::new().try_days(self.0).unwrap_or_default())
    }
}

impl Calendar {
    pub fn new(zone: Option<&str>) -> Self {
        Self(zone.map_or(TimeZone::UTC, |name| Zone::named(name).rules))
    }

    pub fn day(&self, at: Millis) -> Day {
        Day((self.local(at).date() - FIRST_DAY).get_days().into())
    }

    /// Formats `at` as a local date and time, as in `2026-12-25 18:07`.
    pub fn time_at(&self, at: Millis) -> String {
        self.local(at).strftime("%Y-%m-%d %H:%M").to_string()
    }

    fn local(&self, at: Millis) -> DateTime {
        self.0.to_datetime(Timestamp::from_millisecond(at).unwrap_or_default())
    }

    /// Returns the start of the next local day after the time `at`.
    pub fn next_turn(&self, at: Millis) -> Millis {
        self.moment(self.day(at).plus(1), 0, 0)
    }

    /// Returns the moment at which local clocks show this time on `day`. If the clocks go back and show it twice, the
    /// first is used. If they skip it, the moment is later by the length of the gap.
    pub fn moment(&self, day: Day, hour: u8, minute: u8) -> Millis {
        let local = day.date().at(hour.min(23) as i8, minute.min(59) as i8, 0, 0);
        self.0.to_timestamp(local).map_or(day.0 * DAY, Timestamp::as_millisecond)
    }

    /// Returns the first moment after `now` that has this local time and is on a day for which `fits` is true. Looks at
    /// most 31 days ahead.
    pub fn next(&self, now: Millis, (hour, minute): (u8, u8), fits: impl Fn(Day) -> bool) -> Option<Millis> {
        let days = (0..=31).map(|ahead| self.day(now).plus(ahead)).filter(|&day| fits(day));
        days.map(|day| self.moment(day, hour, minute)).find(|&moment| moment > now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(moment: &str) -> Millis {
        moment.parse::<Timestamp>().unwrap().as_millisecond()
    }

    #[test]
    fn days_stretch_and_shrink_with_daylight_saving() {
        for (zone, start, hours) in [
            ("Europe/Berlin", "2026-03-28T23:00Z", 23),
            ("Europe/Berlin", "2026-10-24T22:00Z", 25),
            // In Havana the clocks skip midnight itself.
            ("America/Havana", "2026-03-08T05:00Z", 23),
        ] {
            let calendar = Calendar::new(Some(zone));
            assert_eq!(calendar.next_turn(at(start) - 1), at(start), "{zone}");
            assert_eq!(calendar.next_turn(at(start)) - at(start), hours * HOUR, "{zone}");
        }
    }

    #[test]
    fn a_week_starts_on_monday() {
        let sunday = Calendar::new(None).day(at("2026-12-27T23:59Z"));
        assert_eq!(sunday.monday().date().to_string(), "2026-12-21");
        assert_eq!(sunday.plus(1).monday(), sunday.plus(1));
    }

    #[test]
    fn the_time_is_that_of_the_stored_zone() {
        for (zone, time) in [
            (None, "2026-12-25 17:07"),
            (Some("Europe/Berlin"), "2026-12-25 18:07"),
            (Some("UTC+08:00"), "2026-12-26 01:07"),
            (Some("UTC-04:30"), "2026-12-25 12:37"),
            (Some("Etc/GMT+7"), "2026-12-25 10:07"),
        ] {
            assert_eq!(Calendar::new(zone).time_at(at("2026-12-25T17:07:59Z")), time);
        }
    }
}
