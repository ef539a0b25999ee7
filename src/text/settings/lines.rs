//! A server's settings, and where each rule comes from.

use fluent_bundle::FluentValue;
use itertools::Itertools;

use crate::{
    game::{ChannelId, Detail, Millis, Parameter, Player, Scope, Setting, Settings, Source},
    text::{
        Language,
        markup::{self, lines, relative_time, shortened, small},
    },
};

/// The most channels or players that a line names.
pub(super) const LONGEST_LIST: usize = 25;

impl Language {
    /// Lists every setting as it applies in `channel`, or in the server if that is None, and the `hidden` players. The
    /// lists in it are cut as short as they must be to fit one message.
    pub fn overview(
        self,
        settings: &Settings,
        channel: Option<ChannelId>,
        hidden: &[Player],
        now: Millis,
    ) -> String {
        let with_lists_of = |most: usize| {
            let line = |setting| self.line_with_lists_of(most, setting, settings, channel, now);
            let (rules, others): (Vec<_>, Vec<_>) = Setting::all().partition(|setting| setting.is_rule());
            let rules = rules.into_iter().map(|rule| self.with_source(line(rule), rule, settings, channel));
            let name = |player: &Player| {
                if player.name.is_empty() { format!("<@{}>", player.id) } else { self.player(player) }
            };
            let hidden = (!hidden.is_empty())
                .then(|| say!(self, "config-hidden", players = self.list(hidden.iter().map(name), most)));
            let others = others.into_iter().map(line).chain(self.overrides(settings, most)).chain(hidden);
            lines([
                Some(section(&self.scope(channel), rules)),
                Some(section(&say!(self, "config-server"), others)),
                self.barred_match(settings),
            ])
        };
        shortened(LONGEST_LIST, with_lists_of)
    }

    /// Returns the text of a setting's page on the panel.
    pub fn setting_page(
        self,
        setting: &Setting,
        settings: &Settings,
        channel: Option<ChannelId>,
        now: Millis,
    ) -> String {
        let applies = match channel.filter(|_| setting.is_rule()) {
            Some(here) => say!(self, "panel-applies-here", channel = markup::channel(here)),
            None => say!(self, "panel-applies-everywhere"),
        };
        let line = self.with_source(self.line(setting, settings, channel, now), setting, settings, channel);
        let about = say!(self, &format!("about-{}", setting.name));
        format!("### {}\n{line}\n{}", self.setting_name(setting), small(&format!("{about}\n{applies}")))
    }

    pub fn setting_name(self, setting: &Setting) -> String {
        say!(self, &format!("setting-{}", setting.name))
    }

    pub fn part_name(self, part: &Parameter) -> String {
        say!(self, &format!("part-{}", part.name))
    }

    pub(super) fn scope(self, channel: Option<ChannelId>) -> String {
        match channel {
            Some(here) => say!(self, "config-rules-here", channel = markup::channel(here)),
            None => say!(self, "config-rules-server"),
        }
    }

    pub(super) fn overrides(self, settings: &Settings, most: usize) -> Option<String> {
        let channels = self.list(settings.overrides.keys().copied().map(markup::channel), most);
        (!settings.overrides.is_empty()).then(|| say!(self, "config-overrides", channels = channels))
    }

    pub(super) fn barred_match(self, settings: &Settings) -> Option<String> {
        settings
            .barred_match()
            .map(|barred| say!(self, "config-match-barred", channel = markup::channel(barred)))
    }

    /// Adds to a rule's line where the rule comes from. A server setting's line stays as it is.
    pub(super) fn with_source(
        self,
        line: String,
        setting: &Setting,
        settings: &Settings,
        channel: Option<ChannelId>,
    ) -> String {
        let source = match setting.is_rule().then(|| settings.rule(setting, channel.as_slice()).1) {
            Some(Source::Default) => say!(self, "config-from-default"),
            Some(Source::Server) => say!(self, "config-from-server"),
            Some(Source::Channel(from)) => say!(self, "config-from-channel", channel = markup::channel(from)),
            None => return line,
        };
        format!("{line} · *{source}*")
    }

    pub(super) fn line(
        self,
        setting: &Setting,
        settings: &Settings,
        channel: Option<ChannelId>,
        now: Millis,
    ) -> String {
        self.line_with_lists_of(LONGEST_LIST, setting, settings, channel, now)
    }

    pub(super) fn line_with_lists_of(
        self,
        most: usize,
        setting: &Setting,
        settings: &Settings,
        channel: Option<ChannelId>,
        now: Millis,
    ) -> String {
        let details = match setting.scope {
            Scope::Channel { .. } => Some(settings.rule(setting, channel.as_slice()).0.details()),
            Scope::Server { show, .. } => show(settings, now),
        };
        let Some(details) = details else { return say!(self, &format!("config-{}-off", setting.name)) };
        let variables = details.into_iter().map(|(name, detail)| (name, self.detail(detail, most)));
        self.say(&format!("config-{}", setting.name), variables)
    }

    fn detail(self, detail: Detail, most: usize) -> FluentValue<'static> {
        let mention = |role| format!("<@&{role}>");
        FluentValue::from(match detail {
            // A number stays a number, so that the message can choose its plural form.
            Detail::Number(number) => return number.into(),
            Detail::Flag(on) => say!(self, if on { "config-on" } else { "config-off" }),
            Detail::Points(points) => self.points(points),
            Detail::Choice(choice) => self.choice(&choice),
            Detail::Text(text) => text,
            Detail::Code(text) => format!("`{text}`"),
            Detail::Language(code) => say!(Self::of(code.as_deref()), "language-name"),
            Detail::Channels(channels) => self.list(channels.into_iter().map(markup::channel), most),
            Detail::Role(role) => mention(role),
            Detail::Ping(role) => {
                role.map(|role| say!(self, "config-pings", role = mention(role))).unwrap_or_default()
            }
            Detail::Next(at) => {
                at.map(|at| say!(self, "config-next", when = relative_time(at))).unwrap_or_default()
            }
            Detail::Match(mode) => self.match_summary(mode),
            Detail::Level(level) => level.map(|level| format!(" · {}", self.name(level))).unwrap_or_default(),
        })
    }

    pub fn channels<'a>(self, channels: impl IntoIterator<Item = &'a ChannelId>) -> String {
        self.list(channels.into_iter().copied().map(markup::channel), LONGEST_LIST)
    }
}

pub(super) fn section(heading: &str, items: impl IntoIterator<Item = String>) -> String {
    format!("### {heading}\n- {}", items.into_iter().join("\n- "))
}
