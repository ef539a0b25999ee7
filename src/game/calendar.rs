//! Days and weeks in a server's time zone.

use jiff::{
    Span, Timestamp,
    civil::{Date, date},
    tz::{self, TimeZone},
};
use serde::{Deserialize, Serialize};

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
        Self(zone.and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC))
    }

    /// The zones whose name holds `typed`, in any case and with spaces for underscores.
    pub fn zones_like(typed: &str) -> Vec<String> {
        let typed = typed.trim().replace(' ', "_").to_lowercase();
        let names = tz::db().available().map(|name| name.to_string());
        let mut names: Vec<_> = names.filter(|name| name.to_lowercase().contains(&typed)).collect();
        names.sort();
        names
    }

    /// The zone that `Europe/Berlin`, `berlin` or `new york` means.
    pub fn zone_named(typed: &str) -> Option<String> {
        let wanted = typed.trim().replace(' ', "_");
        let zones = Self::zones_like(typed);
        let whole = zones.iter().find(|name| name.eq_ignore_ascii_case(&wanted));
        // `Etc/GMT+8` lies eight hours behind Greenwich, which nobody who types `GMT+8` means.
        let city = |name: &&String| {
            !name.starts_with("Etc/")
                && name.rsplit('/').next().is_some_and(|city| city.eq_ignore_ascii_case(&wanted))
        };
        whole.or_else(|| zones.iter().find(city)).cloned()
    }

    pub fn day(&self, at: Millis) -> Day {
        let moment = Timestamp::from_millisecond(at).unwrap_or_default();
        Day((self.0.to_datetime(moment).date() - FIRST_DAY).get_days().into())
    }

    /// When the day after the one that holds `at` begins.
    pub fn next_turn(&self, at: Millis) -> Millis {
        let start = self.day(at).plus(1).date().to_zoned_datetime(self.0.clone());
        start.map_or(at + DAY, |start| start.timestamp().as_millisecond())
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
    fn zones_are_found_as_people_type_them() {
        assert_eq!(Calendar::zone_named(" new york").unwrap(), "America/New_York");
        assert_eq!(Calendar::zone_named("asia/shanghai").unwrap(), "Asia/Shanghai");
        assert_eq!(Calendar::zone_named("utc").unwrap(), "UTC");
        assert_eq!(Calendar::zone_named("GMT+8"), None);
        assert_eq!(Calendar::zone_named(""), None);
    }
}
