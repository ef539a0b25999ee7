//! What a server's admins have chosen.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::game::{
    Calendar, ChannelId, Day, Millis, Refusal, RoleId, Rule, Rules, Schedule, SeasonLength, Zone,
};

/// Keeps a list of channels within one message.
const CHANNEL_LIMIT: usize = 25;
const USUAL_SOLO_CAP: i64 = 500;
const CLASSROOM: [Rule; 7] = [
    Rule::Range(1, 9),
    Rule::Faces(false),
    Rule::Fractions(false),
    Rule::Timer(180),
    Rule::SpeedBonus(false),
    Rule::Moderated(true),
    Rule::PrivateRecords(true),
];

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    Classroom,
    /// Undoes the classroom's rules.
    Classic,
}

impl Preset {
    pub fn covers(rule: Rule) -> bool {
        CLASSROOM.iter().any(|own| own.same_part(rule))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub rules: Vec<Rule>,
    pub overrides: BTreeMap<ChannelId, Vec<Rule>>,
    /// The channels that games are kept to. Empty means all.
    pub channels: BTreeSet<ChannelId>,
    pub language: Option<String>,
    pub timezone: Option<String>,
    pub daily_channel: Option<ChannelId>,
    pub daily_hour: u8,
    pub daily_role: Option<RoleId>,
    pub daily_cap: Option<i64>,
    /// As an admin set it, where 0 lifts it.
    pub solo_points: Option<i64>,
    pub schedule: Option<Schedule>,
    /// How long seasons last if they turn by themselves, and where their podium is posted.
    pub seasons: Option<(SeasonLength, ChannelId)>,
    pub champion: Option<RoleId>,
    /// A change of time zone cuts a day short or skips one. The days after the first, up to the second, break no streak.
    pub excused: Option<(Day, Day)>,
}

#[derive(Clone, Debug)]
pub enum Change {
    /// For one channel, or else for the server.
    Rule(Rule, Option<ChannelId>),
    Reset(Option<ChannelId>),
    Allow(ChannelId, bool),
    AllowAll,
    Language(String),
    Timezone(String),
    /// What is not given stays as it was. If there is no channel yet, it is `here`.
    Daily {
        channel: Option<ChannelId>,
        here: ChannelId,
        hour: Option<u8>,
        role: Option<RoleId>,
    },
    NoDaily,
    SoloCap(i64),
    Preset(Preset, Option<ChannelId>),
    Schedule(Option<Schedule>),
    Seasons(Option<(SeasonLength, ChannelId)>),
    Champion(Option<RoleId>),
    DailyCap(Option<i64>),
}

/// Where a rule comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Default,
    Server,
    Channel(ChannelId),
}

impl Settings {
    /// Each rule that applies in the last of `nesting`: a channel, or a channel and its thread.
    pub fn explain(&self, nesting: &[ChannelId]) -> Vec<(Rule, Source)> {
        let for_server = self.rules.iter().map(|&rule| (rule, Source::Server));
        let for_channels = nesting.iter().flat_map(|&channel| {
            self.overrides
                .get(&channel)
                .into_iter()
                .flatten()
                .map(move |&rule| (rule, Source::Channel(channel)))
        });
        let chosen: Vec<_> = for_server.chain(for_channels).collect();
        let nearest = |default| {
            let nearest = chosen.iter().rfind(|(rule, _)| rule.same_part(default));
            nearest.copied().unwrap_or((default, Source::Default))
        };
        Rules::default().parts().into_iter().map(nearest).collect()
    }

    pub fn rules_in(&self, nesting: &[ChannelId]) -> Rules {
        self.explain(nesting).into_iter().fold(Rules::default(), |rules, (rule, _)| rules.with(rule))
    }

    pub fn allow_games_in(&self, nesting: &[ChannelId]) -> Result<(), Refusal> {
        if self.channels.is_empty() || nesting.iter().any(|channel| self.channels.contains(channel)) {
            Ok(())
        } else {
            Err(Refusal::NotHere(self.channels.iter().copied().collect()))
        }
    }

    pub fn calendar(&self) -> Calendar {
        Calendar::new(self.timezone.as_deref())
    }

    /// The daily follows the channel that it is posted in.
    pub fn daily_rules(&self) -> Rules {
        self.rules_in(self.daily_channel.as_slice())
    }

    pub fn next_daily_post(&self, now: Millis) -> Option<Millis> {
        self.daily_channel.and(self.calendar().next(now, (self.daily_hour, 0), |_| true))
    }

    pub fn next_match(&self, now: Millis) -> Option<Millis> {
        self.schedule?.next(&self.calendar(), now)
    }

    pub fn next_season(&self, now: Millis) -> Option<Millis> {
        self.seasons?.0.next_turn(&self.calendar(), now)
    }

    /// The most points a day from hands that nobody else opened or tried.
    pub fn solo_cap(&self) -> Option<i64> {
        Some(self.solo_points.unwrap_or(USUAL_SOLO_CAP)).filter(|&cap| cap > 0)
    }

    /// A streak is alive today if it was last added to on this day or later.
    pub fn keeps_streak(&self, today: Day) -> Day {
        let yesterday = today.plus(-1);
        self.excused.filter(|&(_, last)| yesterday <= last).map_or(yesterday, |(kept, _)| kept.min(yesterday))
    }

    /// Whether `changed` may have to search among hands of five or six cards.
    pub fn is_costly_to_check(&self, change: &Change) -> bool {
        let new = match change {
            Change::Rule(rule, _) => Some(rule),
            Change::Reset(_) | Change::Preset(..) | Change::Schedule(_) => None,
            _ => return false,
        };
        self.rules
            .iter()
            .chain(self.overrides.values().flatten())
            .chain(new)
            .any(|rule| matches!(rule, Rule::Cards(5..)))
    }

    /// The settings after a change, unless it leaves the server or a channel with nothing to play.
    pub fn changed(&self, change: Change, now: Millis) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match change {
            Change::Rule(rule, channel) => next.set(channel, |other| other.same_part(rule), [rule]),
            Change::Preset(Preset::Classroom, channel) => next.set(channel, Preset::covers, CLASSROOM),
            Change::Preset(Preset::Classic, channel) => {
                // A channel follows the server again, unless that is a classroom itself.
                let is_inherited = |usual: &Rule| {
                    CLASSROOM.iter().any(|own| own.same_part(*usual) && self.rules.contains(own))
                };
                let usual = Rules::default()
                    .parts()
                    .into_iter()
                    .filter(|usual| channel.is_some() && is_inherited(usual));
                next.set(channel, Preset::covers, usual)
            }
            Change::Schedule(schedule) => {
                if let Some(Schedule { channel, format, .. }) = schedule {
                    format.mode().and(self.allow_games_in(&[channel]))?;
                }
                next.schedule = schedule;
            }
            Change::Seasons(seasons) => next.seasons = seasons,
            Change::Champion(role) => next.champion = role,
            Change::Reset(Some(channel)) => _ = next.overrides.remove(&channel),
            Change::Reset(None) => next = Self { excused: self.excused, ..Self::default() },
            Change::Allow(channel, true) => _ = next.channels.insert(channel),
            Change::Allow(channel, false) => {
                next.channels.remove(&channel);
                // An empty list would open every channel, this one included.
                if next.channels.is_empty() {
                    return Err(Refusal::NoOtherChannel);
                }
            }
            Change::AllowAll => next.channels.clear(),
            Change::Language(code) => next.language = Some(code),
            Change::Timezone(typed) => match Zone::find(&typed).as_slice() {
                [] => return Err(Refusal::UnknownZone(typed)),
                [zone] => next.timezone = Some(zone.name().to_owned()),
                zones => return Err(Refusal::AmbiguousZone(typed, zones.to_vec())),
            },
            Change::Daily { channel, here, hour, role } => {
                next.daily_channel = channel.or(self.daily_channel).or(Some(here));
                (next.daily_hour, next.daily_role) =
                    (hour.unwrap_or(self.daily_hour), role.or(self.daily_role));
            }
            Change::NoDaily => (next.daily_channel, next.daily_hour, next.daily_role) = (None, 0, None),
            Change::SoloCap(points) => next.solo_points = Some(points),
            Change::DailyCap(points) => next.daily_cap = points,
        }
        if next.overrides.len().max(next.channels.len()) > CHANNEL_LIMIT {
            return Err(Refusal::TooManyChannels(CHANNEL_LIMIT));
        }
        if next.timezone != self.timezone {
            let (today, new_today) = (self.calendar().day(now), next.calendar().day(now));
            next.excused = Some((self.keeps_streak(today), today.max(new_today)));
        }
        next.check_rules_changed_from(self)?;
        Ok(next)
    }

    /// Replaces the rules of one channel, or else of the server, that `is_replaced` picks.
    fn set(
        &mut self,
        channel: Option<ChannelId>,
        is_replaced: impl Fn(Rule) -> bool,
        new: impl IntoIterator<Item = Rule>,
    ) {
        let rules = channel.map_or(&mut self.rules, |channel| self.overrides.entry(channel).or_default());
        rules.retain(|&rule| !is_replaced(rule));
        rules.extend(new);
        self.overrides.retain(|_, rules| !rules.is_empty());
    }

    fn check_rules_changed_from(&self, before: &Self) -> Result<(), Refusal> {
        let scopes = [None].into_iter().chain(self.overrides.keys().copied().map(Some));
        let changed = scopes
            .map(|channel| (channel, self.rules_in(channel.as_slice())))
            .filter(|(channel, rules)| *rules != before.rules_in(channel.as_slice()));
        for (channel, rules) in changed.dedup_by(|a, b| a.1 == b.1) {
            rules.check().map_err(|refusal| match channel {
                Some(channel) => Refusal::InChannel(channel, Box::new(refusal)),
                None => refusal,
            })?;
        }
        let weekly = |settings: &Self| {
            settings.schedule.map(|schedule| (schedule.channel, settings.rules_of(schedule)))
        };
        match weekly(self).filter(|&now| Some(now) != weekly(before)) {
            Some((channel, rules)) => {
                rules.check().map_err(|refusal| Refusal::InChannel(channel, refusal.into()))
            }
            None => Ok(()),
        }
    }

    pub fn rules_of(&self, Schedule { channel, format, .. }: Schedule) -> Rules {
        let rules = self.rules_in(&[channel]);
        rules.with(Rule::Level(format.level.or(rules.level)))
    }
}
