//! What a change of settings has done, and what a reset would do.

use itertools::Itertools;

use super::lines::{LONGEST_LIST, section};
use crate::{
    game::{Change, ChannelId, Millis, Preset, Setting, Settings},
    text::{
        Language,
        markup::{lines, shortened},
    },
};

impl Language {
    /// Confirms a change, and says what has changed from what to what.
    pub fn saved(self, change: &Change, before: &Settings, after: &Settings, now: Millis) -> String {
        if matches!(change, Change::Reset(None)) {
            return say!(self, "config-reset");
        }
        let channel = change.channel();
        let describe = |setting: &Setting| {
            let [old, new] = [before, after].map(|settings| self.line(setting, settings, channel, now));
            let is_named = change.setting().is_some_and(|named| named.name == setting.name);
            match old == new {
                false => Some(format!("- ~~{old}~~ → {new}")),
                true => is_named.then(|| format!("- {}", self.with_source(new, setting, after, channel))),
            }
        };
        let changes = Setting::all().filter_map(describe).join("\n");
        lines([
            Some(say!(self, "config-saved")),
            change.setting().is_none_or(Setting::is_rule).then(|| format!("**{}**", self.scope(channel))),
            Some(if changes.is_empty() { say!(self, "config-unchanged") } else { changes.clone() }),
            (before == after && !changes.is_empty()).then(|| say!(self, "config-already")),
            self.warnings(change, before, after),
        ])
    }

    /// Returns what the admin may not expect of a change, if there is anything.
    fn warnings(self, change: &Change, before: &Settings, after: &Settings) -> Option<String> {
        let channel = change.channel();
        let hides_here_only = |settings: &Settings| {
            settings.rules_in(channel.as_slice()).private_records && !settings.rules_in(&[]).private_records
        };
        let changed: Vec<_> = (after.rules_in(&[]).parts().into_iter())
            .filter(|rule| !before.rules_in(&[]).parts().contains(rule))
            .collect();
        let is_left_behind = |&&channel: &&ChannelId| {
            changed.iter().any(|rule| !after.rules_in(&[channel]).parts().contains(rule))
                || matches!(change, Change::Preset(Preset::Classic, None))
                    && after.is_classroom(Some(channel))
        };
        let left_behind = after.overrides.keys().filter(is_left_behind).collect_vec();
        let warnings = lines([
            (hides_here_only(after) && !hides_here_only(before)).then(|| say!(self, "config-seen-elsewhere")),
            (!left_behind.is_empty())
                .then(|| say!(self, "config-kept-in", channels = self.channels(left_behind))),
            self.barred_match(after)
                .filter(|_| change.setting().is_some_and(|it| ["channels", "schedule"].contains(&it.name))),
        ]);
        Some(warnings).filter(|warnings| !warnings.is_empty())
    }

    /// Lists what a reset of `channel`, or of the whole server, would remove. Returns None if there is nothing.
    pub fn reset_question(
        self,
        settings: &Settings,
        channel: Option<ChannelId>,
        now: Millis,
    ) -> Option<String> {
        let is_lost = |setting: &&Setting| {
            (channel.is_none() || setting.is_rule()) && setting.is_set(settings, channel)
        };
        let lost = |most| {
            let lines = Setting::all()
                .filter(is_lost)
                .map(|it| self.line_with_lists_of(most, it, settings, channel, now));
            lines.chain(self.overrides(settings, most).filter(|_| channel.is_none())).collect_vec()
        };
        let question = match channel {
            Some(channel) => say!(self, "config-reset-channel-ask", channel = self.channels(&[channel])),
            None => say!(self, "config-reset-ask"),
        };
        let text = |most| format!("{}\n{}", section(&question, lost(most)), say!(self, "config-reset-note"));
        (!lost(1).is_empty()).then(|| shortened(LONGEST_LIST, text))
    }
}
