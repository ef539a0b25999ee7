//! A server's settings, and where each rule comes from.

use itertools::Itertools;

use crate::{
    game::{ChannelId, Millis, RoleId, Rule, Schedule, Settings, Source, Zone},
    puzzle::Operations,
    text::{
        Language,
        markup::{channel, relative_time},
    },
};

impl Language {
    /// The `wanted` ones of the rules in the last of `nesting`, or else of the server's.
    pub fn rules(self, settings: &Settings, nesting: &[ChannelId], wanted: fn(Rule) -> bool) -> String {
        let heading = match nesting.last() {
            Some(&here) => say!(self, "config-rules-here", channel = channel(here)),
            None => say!(self, "config-rules-server"),
        };
        let rules =
            settings.explain(nesting).into_iter().filter(|&(rule, _)| wanted(rule)).map(|(rule, source)| {
                let source = match source {
                    Source::Default => say!(self, "config-from-default"),
                    Source::Server => say!(self, "config-from-server"),
                    Source::Channel(from) => say!(self, "config-from-channel", channel = channel(from)),
                };
                format!("{} · *{source}*", self.rule(rule))
            });
        section(&heading, rules)
    }

    fn rule(self, rule: Rule) -> String {
        let state = |on| say!(self, if on { "config-on" } else { "config-off" });
        match rule {
            Rule::Range(min, max) => say!(self, "config-range", min = min, max = max),
            Rule::Cards(count) => say!(self, "config-cards", count = count),
            Rule::Target(target) => say!(self, "config-target", target = target),
            Rule::Timer(seconds) => say!(self, "config-timer", seconds = seconds),
            Rule::Level(level) => {
                say!(self, "config-level", level = self.name(level.map_or("any", Into::into)))
            }
            Rule::Fractions(on) => say!(self, "config-fractions", state = state(on)),
            Rule::Operations(allowed) => {
                say!(self, "config-powers", state = state(allowed == Operations::Powers))
            }
            Rule::Faces(on) => say!(self, "config-faces", state = state(on)),
            Rule::SpeedBonus(on) => say!(self, "config-speed-bonus", state = state(on)),
            Rule::Moderated(on) => say!(self, "config-moderated", state = state(on)),
            Rule::PrivateRecords(on) => say!(self, "config-private-records", state = state(on)),
            Rule::Impossible(on) => say!(self, "config-impossible", state = state(on)),
        }
    }

    pub fn server_settings(self, settings: &Settings, now: Millis) -> String {
        let language = Language::of(settings.language.as_deref());
        let lines = [
            Some(match self.channels(&settings.channels) {
                none if none.is_empty() => say!(self, "config-everywhere"),
                channels => say!(self, "config-channels", channels = channels),
            }),
            (!settings.overrides.is_empty())
                .then(|| say!(self, "config-overrides", channels = self.channels(settings.overrides.keys()))),
            Some(say!(self, "config-language", language = say!(language, "language-name"))),
            Some(say!(
                self,
                "config-timezone",
                zone = format!("`{}`", Zone::named(settings.timezone.as_deref().unwrap_or("UTC")).name()),
                time = settings.calendar().time_at(now)
            )),
            Some(match settings.daily_channel {
                Some(announced) => {
                    let time = format!("{:02}:00", settings.daily_hour);
                    say!(self, "config-daily", channel = channel(announced), time = time)
                        + &self.pinging(settings.daily_role)
                        + &self.next_time(settings.next_daily_post(now))
                }
                None => say!(self, "config-daily-off"),
            }),
            Some(match settings.daily_cap {
                Some(cap) => say!(self, "config-cap", points = self.points(cap)),
                None => say!(self, "config-cap-off"),
            }),
            Some(match settings.solo_cap() {
                Some(cap) => say!(self, "config-solo", points = self.points(cap)),
                None => say!(self, "config-solo-off"),
            }),
            settings
                .schedule
                .and_then(|Schedule { channel: opens_in, day, time: (hour, minute), format, role }| {
                    let (kind, time) = (self.format(format.mode().ok()?), format!("{hour:02}:{minute:02}"));
                    let weekly = say!(
                        self,
                        "config-schedule",
                        kind = kind,
                        channel = channel(opens_in),
                        day = self.name(day),
                        time = time
                    );
                    Some(weekly + &self.pinging(role) + &self.next_time(settings.next_match(now)))
                })
                .or_else(|| Some(say!(self, "config-schedule-off"))),
            settings
                .seasons
                .map(|(length, posted_in)| {
                    say!(self, "config-seasons", length = self.name(length), channel = channel(posted_in))
                        + &self.next_time(settings.next_season(now))
                })
                .or_else(|| Some(say!(self, "config-seasons-off"))),
            settings
                .champion
                .map(|role| say!(self, "config-champion", role = format!("<@&{role}>")))
                .or_else(|| Some(say!(self, "config-champion-off"))),
        ];
        section(&say!(self, "config-server"), lines.into_iter().flatten())
    }

    fn next_time(self, at: Option<Millis>) -> String {
        at.map(|at| say!(self, "config-next", when = relative_time(at))).unwrap_or_default()
    }

    fn pinging(self, role: Option<RoleId>) -> String {
        role.map(|role| say!(self, "config-pings", role = format!("<@&{role}>"))).unwrap_or_default()
    }

    pub fn channels<'a>(self, channels: impl IntoIterator<Item = &'a ChannelId>) -> String {
        self.list(channels.into_iter().copied().map(channel), 20)
    }
}

fn section(heading: &str, items: impl IntoIterator<Item = String>) -> String {
    format!("### {heading}\n- {}", items.into_iter().join("\n- "))
}
