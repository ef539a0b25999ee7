//! A server's scheduled events: its weekly match, and the end of each season.

use jiff::civil::Time;
use serde::{Deserialize, Serialize};

use crate::game::{Calendar, ChannelId, Format, HOUR, Input, Millis, Refusal, RoleId};

/// If an outage or another game delays the weekly match, the match still opens up to this long after its time.
const LATEST_OPENING: Millis = 6 * HOUR;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub channel: ChannelId,
    pub day: Weekday,
    /// The hour and the minute.
    pub time: (u8, u8),
    pub format: Format,
    pub role: Option<RoleId>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum SeasonLength {
    Weekly,
    Monthly,
}

/// Parses a time such as `19:30`, `19.30`, `1930`, `19`, `7pm` or `7:30 PM`, and returns its hour and minute.
pub fn time_of_day(typed: &str) -> Result<(u8, u8), Refusal> {
    let plain = typed.to_uppercase().replace(['：', '.', 'H'], ":").replace(' ', "");
    let plain = plain.replace("A:M", "AM").replace("P:M", "PM");
    let read = |format: &&str| Time::strptime(format, plain.trim_end_matches(':')).ok();
    let time = ["%H:%M", "%H", "%H%M", "%I:%M%p", "%I%p"].iter().find_map(read);
    time.map(|time| (time.hour() as u8, time.minute() as u8))
        .ok_or_else(|| Refusal::UnknownTime(typed.to_owned()))
}

impl Schedule {
    pub fn read(input: &Input) -> Result<Self, Refusal> {
        let (day, time) = input.choice("day").zip(input.text("time")).ok_or(Refusal::NoDayOrTime)?;
        let (channel, format) = (input.channel().unwrap_or(input.here), Format::read(input, true));
        format.mode()?;
        Ok(Self { channel, day, time: time_of_day(time)?, format, role: input.role_to_ping()? })
    }

    pub fn next(&self, calendar: &Calendar, now: Millis) -> Option<Millis> {
        calendar.next(now, self.time, |day| day.0 - day.monday().0 == self.day as i64)
    }

    /// If the match was due within the last `LATEST_OPENING`, returns the last moment at which it may still open.
    /// Otherwise returns None.
    pub fn opens_by(&self, calendar: &Calendar, now: Millis) -> Option<Millis> {
        self.next(calendar, now - LATEST_OPENING).filter(|&at| at <= now).map(|at| at + LATEST_OPENING)
    }
}

impl SeasonLength {
    /// Returns when the next season starts: at the midnight that begins a Monday, or the first day of a month.
    pub fn next_turn(self, calendar: &Calendar, now: Millis) -> Option<Millis> {
        calendar.next(now, (0, 0), |day| {
            if self == Self::Weekly { day == day.monday() } else { day.date().day() == 1 }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_people_write_it() {
        for typed in ["19:30", "19.30", "1930", "7:30 PM", "7.30pm", "19：30", "19h30", " 7:30 p.m. "] {
            assert_eq!(time_of_day(typed), Ok((19, 30)), "{typed}");
        }
        assert_eq!(["9", "9h", "9am", "12am"].map(time_of_day), [9, 9, 9, 0].map(|hour| Ok((hour, 0))));
        assert!(["", "25:00", "19:60", "soon", "13pm"].iter().all(|typed| time_of_day(typed).is_err()));
    }
}
