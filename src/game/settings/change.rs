//! How an admin's change turns one set of settings into the next, and when it is refused.

use itertools::Itertools;

use crate::game::{ChannelId, Input, Millis, Refusal, Rule, Rules, Scope, Setting, Settings, required};

/// The most channels that games can be limited to, and the most that can have their own rules. It keeps either list
/// within one message.
const CHANNEL_LIMIT: usize = 25;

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

#[derive(Clone)]
pub enum Change {
    Set(&'static Setting, Input),
    /// Applies a preset to one channel, or to the whole server if no channel is given.
    Preset(Preset, Option<ChannelId>),
    /// Resets one channel's rules, or all settings if no channel is given.
    Reset(Option<ChannelId>),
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
            Change::Set(Setting { scope: Scope::Server { set, .. }, .. }, ref input) => {
                set(&mut next, input)?
            }
            Change::Preset(Preset::Classroom, channel) => next.set(channel, Preset::covers, CLASSROOM),
            Change::Preset(Preset::Classic, channel) => {
                // A channel follows the server again. If the server is a classroom too, the channel gets the defaults.
                let is_classroom_in_server = |usual: &Rule| {
                    CLASSROOM.iter().any(|own| own.same_part(*usual) && self.rules.contains(own))
                };
                let usual = Rules::default().parts().into_iter();
                next.set(
                    channel,
                    Preset::covers,
                    usual.filter(|usual| channel.is_some() && is_classroom_in_server(usual)),
                );
            }
            Change::Reset(Some(channel)) => _ = next.overrides.remove(&channel),
            Change::Reset(None) => next = Self { excused: self.excused, ..Self::default() },
        }
        if next.overrides.len().max(next.channels.len()) > CHANNEL_LIMIT {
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
