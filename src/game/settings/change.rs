//! How an admin's change turns one set of settings into the next, and when it is refused.

use itertools::Itertools;

use crate::game::{
    ChannelId, Input, Millis, Preset, Refusal, Rule, Rules, Scope, Setting, Settings, required,
};

/// The most channels that games can be limited to or left out of, and the most that can have their own rules. It is as
/// many as one of Discord's menus can hold.
pub const CHANNEL_LIMIT: usize = 25;

#[derive(Clone)]
pub enum Change {
    /// Sets a setting from the options given. A server setting that is given none goes back to its default.
    Set(&'static Setting, Input),
    /// Removes a channel's own value of a rule. With no channel, or for a server setting, restores the default.
    Inherit(&'static Setting, Option<ChannelId>),
    /// Applies a preset to one channel, or to the whole server if no channel is given.
    Preset(Preset, Option<ChannelId>),
    /// Resets one channel's rules, or all settings if no channel is given.
    Reset(Option<ChannelId>),
}

impl Change {
    /// Returns the one setting that the change is about, if there is one.
    pub fn setting(&self) -> Option<&'static Setting> {
        match *self {
            Self::Set(setting, _) | Self::Inherit(setting, _) => Some(setting),
            Self::Preset(..) | Self::Reset(_) => None,
        }
    }

    /// Returns the channel whose rules change, or None if the change is the whole server's.
    pub fn channel(&self) -> Option<ChannelId> {
        let channel = match *self {
            Self::Set(_, ref input) => input.channel(),
            Self::Inherit(_, channel) | Self::Preset(_, channel) | Self::Reset(channel) => channel,
        };
        channel.filter(|_| self.setting().is_none_or(Setting::is_rule))
    }
}

impl Settings {
    /// Returns the settings as they are after a change. The caller must still run `Rules::check` on each of their
    /// `changed_rules`.
    pub fn changed(&self, change: &Change, now: Millis) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match *change {
            Change::Set(Setting { scope: Scope::Channel { read }, .. }, ref input) => {
                let rule = required(read(input))?;
                next.set(input.channel(), |other| other.same_part(rule), [rule]);
            }
            Change::Set(Setting { scope: Scope::Server { set, .. }, .. }, ref input)
                if !input.values.is_empty() =>
            {
                set(&mut next, input)?
            }
            Change::Set(setting, _) => next = setting.inherited(self, None),
            Change::Inherit(setting, channel) => next = setting.inherited(self, channel),
            Change::Preset(preset, channel) => next.apply(preset, channel),
            Change::Reset(Some(channel)) => _ = next.overrides.remove(&channel),
            Change::Reset(None) => next = Self { excused: self.excused, ..Self::default() },
        }
        next.before_classroom
            .retain(|(channel, _)| channel.is_none_or(|channel| next.overrides.contains_key(&channel)));
        if next.overrides.len().max(next.channels.len()).max(next.closed_channels.len()) > CHANNEL_LIMIT {
            return Err(Refusal::TooManyChannels(CHANNEL_LIMIT));
        }
        if next.timezone != self.timezone {
            let (today, new_today) = (self.calendar().day(now), next.calendar().day(now));
            next.excused = Some((self.streak_cutoff(today), today.max(new_today)));
        }
        Ok(next)
    }

    /// Removes the rules that `is_replaced` picks, and adds the `new` ones. This applies to one channel, or to the
    /// server if `channel` is None.
    pub(super) fn set(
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

    /// Returns each set of rules that differs from `before`: the server's, each channel's, and the weekly match's. Each
    /// comes with its channel, which is None for the server's.
    pub fn changed_rules(&self, before: &Self) -> Vec<(Option<ChannelId>, Rules)> {
        let scopes = [None].into_iter().chain(self.overrides.keys().copied().map(Some));
        let changed = scopes
            .map(|channel| (channel, self.rules_in(channel.as_slice())))
            .filter(|(channel, rules)| *rules != before.rules_in(channel.as_slice()));
        let weekly = |settings: &Self| {
            settings.schedule.map(|schedule| (Some(schedule.channel), settings.rules_of(schedule)))
        };
        changed
            .dedup_by(|a, b| a.1 == b.1)
            .chain(weekly(self).filter(|&rules| Some(rules) != weekly(before)))
            .collect()
    }
}
