//! Looks up which settings apply in a channel or at a given time.

use crate::game::{Calendar, ChannelId, Day, Millis, Refusal, Rule, Rules, Schedule, Setting, Settings};

const USUAL_SOLO_CAP: i64 = 500;

/// Where a rule comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Default,
    Server,
    Channel(ChannelId),
}

impl Settings {
    /// Returns each rule that applies in a channel, and where it comes from. `channel_path` holds the channel, or a parent
    /// channel followed by its thread.
    pub fn explain(&self, channel_path: &[ChannelId]) -> Vec<(Rule, Source)> {
        let for_server = self.rules.iter().map(|&rule| (rule, Source::Server));
        let for_channels = channel_path.iter().flat_map(|&channel| {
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

    /// Returns what `explain` says of one setting, which must be a rule.
    pub fn rule(&self, setting: &Setting, channel_path: &[ChannelId]) -> (Rule, Source) {
        let mut rules = self.explain(channel_path).into_iter();
        rules.find(|(rule, _)| rule.name() == setting.name).expect("the setting is a rule")
    }

    /// Returns the rules that were set for `channel` itself, or for the server if `channel` is None.
    pub fn own_rules(&self, channel: Option<ChannelId>) -> &[Rule] {
        channel.map_or(&self.rules, |channel| self.overrides.get(&channel).map_or(&[], Vec::as_slice))
    }

    pub fn rules_in(&self, channel_path: &[ChannelId]) -> Rules {
        self.explain(channel_path).into_iter().fold(Rules::default(), |rules, (rule, _)| rules.with(rule))
    }

    pub fn allow_games_in(&self, channel_path: &[ChannelId]) -> Result<(), Refusal> {
        if let Some(&closed) = channel_path.iter().find(|channel| self.closed_channels.contains(channel)) {
            Err(Refusal::ClosedHere(closed))
        } else if self.channels.is_empty()
            || channel_path.iter().any(|channel| self.channels.contains(channel))
        {
            Ok(())
        } else {
            Err(Refusal::NotHere(self.channels.iter().copied().collect()))
        }
    }

    /// Returns the weekly match's channel if games are not allowed there, so that the match cannot open.
    pub fn barred_match(&self) -> Option<ChannelId> {
        self.schedule
            .map(|schedule| schedule.channel)
            .filter(|&channel| self.allow_games_in(&[channel]).is_err())
    }

    pub fn calendar(&self) -> Calendar {
        Calendar::new(self.timezone.as_deref())
    }

    /// Returns the rules for the daily, which are those of the channel that it is posted in.
    pub fn daily_rules(&self) -> Rules {
        self.rules_in(self.daily_channel.as_slice())
    }

    pub fn next_daily_post(&self, now: Millis) -> Option<Millis> {
        self.daily_channel.and(self.calendar().next(now, (self.daily_hour, 0), |_| true))
    }

    pub fn next_match(&self, now: Millis) -> Option<Millis> {
        self.schedule.filter(|_| self.barred_match().is_none())?.next(&self.calendar(), now)
    }

    pub fn next_season(&self, now: Millis) -> Option<Millis> {
        self.seasons?.0.next_turn(&self.calendar(), now)
    }

    /// Returns the most points that a player can earn in a day from hands that nobody else opened or tried, or None if
    /// there is no such cap.
    pub fn solo_cap(&self) -> Option<i64> {
        Some(self.solo_points.unwrap_or(USUAL_SOLO_CAP)).filter(|&cap| cap > 0)
    }

    /// Returns the earliest day on which a streak can last have grown and still be alive `today`. That is yesterday,
    /// unless a change of time zone has excused some days.
    pub fn streak_cutoff(&self, today: Day) -> Day {
        let yesterday = today.plus(-1);
        self.excused.filter(|&(_, last)| yesterday <= last).map_or(yesterday, |(kept, _)| kept.min(yesterday))
    }

    /// Returns the rules of a weekly match. It has no host, so it never waits for one.
    pub fn rules_of(&self, Schedule { channel, format, .. }: Schedule) -> Rules {
        let rules = self.rules_in(&[channel]);
        Rules { level: format.level.or(rules.level), teacher_paced: false, ..rules }
    }
}
