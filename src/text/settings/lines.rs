//! A server's settings, and where each rule comes from.

use fluent_bundle::FluentValue;
use itertools::Itertools;

use crate::{
    game::{ChannelId, Detail, Details, Millis, Rule, Scope, Setting, Settings, Source},
    text::{
        Language,
        markup::{channel, relative_time},
    },
};

impl Language {
    /// Lists the rules that `wanted` picks, and where each comes from. They are the rules of the last channel in
    /// `channel_path`, or of the server if `channel_path` is empty.
    pub fn rules(self, settings: &Settings, channel_path: &[ChannelId], wanted: fn(Rule) -> bool) -> String {
        let heading = match channel_path.last() {
            Some(&here) => say!(self, "config-rules-here", channel = channel(here)),
            None => say!(self, "config-rules-server"),
        };
        let rules = settings.explain(channel_path).into_iter().filter(|&(rule, _)| wanted(rule)).map(
            |(rule, source)| {
                let source = match source {
                    Source::Default => say!(self, "config-from-default"),
                    Source::Server => say!(self, "config-from-server"),
                    Source::Channel(from) => say!(self, "config-from-channel", channel = channel(from)),
                };
                format!("{} · *{source}*", self.setting(rule.name(), Some(rule.details())))
            },
        );
        section(&heading, rules)
    }

    pub fn server_settings(self, settings: &Settings, now: Millis) -> String {
        let lines = Setting::all().filter_map(|setting| match setting.scope {
            Scope::Server { show, .. } => Some(self.setting(setting.name, show(settings, now))),
            Scope::Channel { .. } => None,
        });
        let overrides = (!settings.overrides.is_empty())
            .then(|| say!(self, "config-overrides", channels = self.channels(settings.overrides.keys())));
        section(&say!(self, "config-server"), lines.chain(overrides))
    }

    /// Returns a setting's line. If `details` is None, the line says that the setting is switched off.
    fn setting(self, name: &str, details: Option<Details>) -> String {
        let Some(details) = details else { return say!(self, &format!("config-{name}-off")) };
        self.say(
            &format!("config-{name}"),
            details.into_iter().map(|(name, detail)| (name, self.detail(detail))),
        )
    }

    fn detail(self, detail: Detail) -> FluentValue<'static> {
        let mention = |role| format!("<@&{role}>");
        FluentValue::from(match detail {
            // A number stays a number, so that the message can choose its plural form.
            Detail::Number(number) => return number.into(),
            Detail::Flag(on) => say!(self, if on { "config-on" } else { "config-off" }),
            Detail::Points(points) => self.points(points),
            Detail::Choice(choice) => self.name(choice),
            Detail::Text(text) => text,
            Detail::Code(text) => format!("`{text}`"),
            Detail::Language(code) => say!(Self::of(code.as_deref()), "language-name"),
            Detail::Channels(channels) => self.channels(&channels),
            Detail::Role(role) => mention(role),
            Detail::Ping(role) => {
                role.map(|role| say!(self, "config-pings", role = mention(role))).unwrap_or_default()
            }
            Detail::Next(at) => {
                at.map(|at| say!(self, "config-next", when = relative_time(at))).unwrap_or_default()
            }
            Detail::Match(mode) => self.match_summary(mode),
        })
    }

    pub fn channels<'a>(self, channels: impl IntoIterator<Item = &'a ChannelId>) -> String {
        self.list(channels.into_iter().copied().map(channel), 20)
    }
}

fn section(heading: &str, items: impl IntoIterator<Item = String>) -> String {
    format!("### {heading}\n- {}", items.into_iter().join("\n- "))
}
