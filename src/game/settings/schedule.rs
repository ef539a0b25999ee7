//! A server's scheduled events: its weekly match, and the end of each season.

use serde::{Deserialize, Serialize};

use crate::game::{
    Calendar, ChannelId, Format, HOUR, Input, MatchKind, Millis, Parts, Refusal, RoleId, Value, clock_time,
    present, time_of_day,
};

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

impl Schedule {
    /// Returns the schedule that `input` makes of `current`. An option that is left out keeps its value.
    pub fn read(input: &Input, current: Option<Self>) -> Result<Self, Refusal> {
        let mut kept = current.map(Self::parts).unwrap_or_default();
        if input.choice("mode") == Some(MatchKind::Knockout) {
            // A knockout has no teams.
            kept.retain(|&(name, _)| name != "teams");
        }
        let input = &input.over(kept);
        let (day, time) = input.choice("day").zip(input.text("time")).ok_or(Refusal::NoDayOrTime)?;
        let (channel, format) = (input.channel().unwrap_or(input.here), Format::read(input, true));
        format.mode()?;
        Ok(Self { channel, day, time: time_of_day(time)?, format, role: input.role_to_ping()? })
    }

    /// Returns the options that give this schedule. The usual number of hands is left out, so that it follows the mode.
    pub fn parts(self) -> Parts {
        let Format { kind, rounds, level, teams, .. } = self.format;
        let parts = [
            ("day", Some(Value::of(self.day))),
            ("time", Some(Value::Text(clock_time(self.time)))),
            ("channel", Some(Value::Channel(self.channel))),
            ("role", self.role.map(Value::Role)),
            ("rounds", (rounds != kind.usual_rounds()).then_some(Value::Number(rounds.into()))),
            ("difficulty", level.map(Value::of)),
            ("mode", Some(Value::of(kind))),
            ("teams", teams.map(|teams| Value::Number(teams.into()))),
        ];
        present(parts)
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
