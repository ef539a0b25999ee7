//! `/config` as a change of settings.

use std::ops::RangeInclusive;

use super::options::{Options, required};
use crate::{
    game::{
        CARD_COUNTS, Change, ChannelId, Format, Place, Refusal, Rule, Schedule, TIMER_SECONDS, time_of_day,
    },
    puzzle::{CARD_VALUES, Operations, TARGETS},
    text::Language,
};

pub const DAILY_CAPS: RangeInclusive<u32> = 0..=1_000_000;
pub const HOURS: RangeInclusive<u8> = 0..=23;

impl Options<'_> {
    /// `here` is the channel that is meant where none is given.
    pub fn change(&self, place: Place, here: ChannelId) -> Result<Change, Refusal> {
        let channel = self.channel();
        let rule = |rule| Change::Rule(rule, channel);
        let enabled = || required(self.flag("enabled"));
        Ok(match self.subcommand {
            "range" => {
                rule(Rule::Range(self.within("min", &CARD_VALUES)?, self.within("max", &CARD_VALUES)?))
            }
            "cards" => rule(Rule::Cards(self.within("count", &CARD_COUNTS)?)),
            "target" => rule(Rule::Target(self.within("number", &TARGETS)?)),
            "timer" => rule(Rule::Timer(self.within("seconds", &TIMER_SECONDS)?)),
            "difficulty" => rule(Rule::Level(self.choice("level"))),
            "fractions" => rule(Rule::Fractions(enabled()?)),
            "powers" => {
                rule(Rule::Operations(if enabled()? { Operations::Powers } else { Operations::Classic }))
            }
            "impossible" => rule(Rule::Impossible(enabled()?)),
            "faces" => rule(Rule::Faces(enabled()?)),
            "speed-bonus" => rule(Rule::SpeedBonus(enabled()?)),
            "moderated" => rule(Rule::Moderated(enabled()?)),
            "private-records" => rule(Rule::PrivateRecords(enabled()?)),
            "preset" => Change::Preset(required(self.choice("name"))?, channel),
            "schedule" if self.is_empty() => Change::Schedule(None),
            "schedule" => {
                let (day, time) = self.choice("day").zip(self.text("time")).ok_or(Refusal::NoDayOrTime)?;
                let (channel, format) = (channel.unwrap_or(here), Format { lobby: true, ..self.format()? });
                Change::Schedule(Some(Schedule {
                    channel,
                    day,
                    time: time_of_day(time)?,
                    format,
                    role: self.role_to_ping(place)?,
                }))
            }
            "seasons" => Change::Seasons(self.choice("turn").zip(channel.or(Some(here)))),
            "champion" => Change::Champion(self.role()),
            "channels" => channel.map_or(Change::AllowAll, |channel| {
                Change::Allow(channel, self.flag("allowed").unwrap_or(true))
            }),
            "language" => Change::Language(Language::of(self.text("language")).code().to_owned()),
            "timezone" => Change::Timezone(required(self.text("zone"))?.to_owned()),
            "daily" if self.is_empty() => Change::NoDaily,
            "daily" => Change::Daily {
                channel,
                here,
                hour: self.if_within("hour", &HOURS)?,
                role: self.role_to_ping(place)?,
            },
            "solo" => Change::SoloCap(self.within("points", &DAILY_CAPS)?.into()),
            "cap" => {
                Change::DailyCap(Some(self.within("points", &DAILY_CAPS)?.into()).filter(|&cap| cap > 0))
            }
            "reset" => Change::Reset(channel),
            _ => return Err(Refusal::UnknownRequest),
        })
    }
}
