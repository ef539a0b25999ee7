//! The settings of a whole server. Each is declared once, here.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize};

use crate::game::{
    ChannelId, Day, Detail, Format, Need, Parameter, Refusal, RoleId, Rule, Schedule, Scope, SeasonLength,
    Setting, Values, Weekday, Zone, required,
};

const CAPS: RangeInclusive<u32> = 0..=1_000_000;
const HOURS: RangeInclusive<u8> = 0..=23;

/// Declares the settings. Each has a name, its fields in `Settings`, and the parts of `Scope::Server`. A field's default
/// is that of its type. The names of fields are stored, so they may never change.
macro_rules! settings {
    ($(
        $name:literal, has_subcommand: $has_subcommand:literal {
            fields: { $($(#[$doc:meta])* $field:ident: $type:ty),+ $(,)? },
            parameters: $parameters:expr,
            set: $set:expr,
            show: $show:expr,
            needs: $needs:expr,
        }
    )*) => {
        /// Everything that a server's admins have chosen.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            /// The rules that admins have set for the whole server.
            pub rules: Vec<Rule>,
            /// The rules that admins have set for single channels.
            pub overrides: BTreeMap<ChannelId, Vec<Rule>>,
            /// A change of time zone can shorten or skip a day. Nobody loses a streak for missing the days after the
            /// first day of this pair, up to and including the second.
            pub excused: Option<(Day, Day)>,
            $($($(#[$doc])* pub $field: $type,)+)*
        }

        pub static SERVER_SETTINGS: &[Setting] = &[$(Setting {
            name: $name,
            has_subcommand: $has_subcommand,
            parameters: || $parameters.into_iter().collect(),
            scope: Scope::Server { set: $set, show: $show, needs: $needs },
        },)*];
    };
}

settings! {
    "channels", has_subcommand: true {
        fields: {
            /// The channels that games are limited to. If the set is empty, games can be played in every channel.
            channels: BTreeSet<ChannelId>,
        },
        parameters: [
            Parameter::new("channel", "option-listed", Values::ChannelWithGames),
            Parameter::new("allowed", "option-allowed", Values::Flag),
        ],
        set: |Settings { channels, .. }, input| {
            match (input.channel(), input.flag("allowed")) {
                (None, _) => channels.clear(),
                // Removing the last channel would leave the list empty, which allows games in every channel, including
                // this one.
                (Some(channel), Some(false)) if channels.iter().all(|&other| other == channel) => {
                    return Err(Refusal::NoOtherChannel);
                }
                (Some(channel), Some(false)) => _ = channels.remove(&channel),
                (Some(channel), _) => _ = channels.insert(channel),
            }
            Ok(())
        },
        show: |Settings { channels, .. }, _| {
            (!channels.is_empty()).then(|| vec![("channels", Detail::Channels(channels.iter().copied().collect()))])
        },
        needs: |_| None,
    }
    "language", has_subcommand: true {
        fields: { language: Option<String> },
        parameters: [Parameter::new("language", "option-language", Values::Language).required()],
        set: |settings, input| {
            settings.language = Some(required(input.text("language"))?.to_owned());
            Ok(())
        },
        show: |settings, _| Some(vec![("language", Detail::Language(settings.language.clone()))]),
        needs: |_| None,
    }
    "timezone", has_subcommand: true {
        fields: { timezone: Option<String> },
        parameters: [Parameter::new("zone", "option-zone", Values::TimeZone).required()],
        set: |settings, input| {
            let typed = required(input.text("zone"))?.to_owned();
            match Zone::find(&typed).as_slice() {
                [] => return Err(Refusal::UnknownZone(typed)),
                [zone] => settings.timezone = Some(zone.name().to_owned()),
                zones => return Err(Refusal::AmbiguousZone(typed, zones.to_vec())),
            }
            Ok(())
        },
        show: |settings, now| {
            let zone = Zone::named(settings.timezone.as_deref().unwrap_or("UTC")).name().to_owned();
            Some(vec![("zone", Detail::Code(zone)), ("time", Detail::Text(settings.calendar().time_at(now)))])
        },
        needs: |_| None,
    }
    "daily", has_subcommand: true {
        fields: { daily_channel: Option<ChannelId>, daily_hour: u8, daily_role: Option<RoleId> },
        parameters: [channel_for_posts(), Parameter::new("hour", "option-hour", Values::within(HOURS)), role_to_ping()],
        set: |Settings { daily_channel, daily_hour, daily_role, .. }, input| {
            if input.values.is_empty() {
                (*daily_channel, *daily_hour, *daily_role) = (None, 0, None);
            } else {
                // An option that is left out keeps its current value.
                *daily_channel = input.channel().or(*daily_channel).or(Some(input.here));
                *daily_hour = input.number("hour").unwrap_or(*daily_hour);
                *daily_role = input.role_to_ping()?.or(*daily_role);
            }
            Ok(())
        },
        show: |settings, now| {
            Some(vec![
                ("channel", Detail::Channels(vec![settings.daily_channel?])),
                ("time", clock_time((settings.daily_hour, 0))),
                ("ping", Detail::Ping(settings.daily_role)),
                ("next", Detail::Next(settings.next_daily_post(now))),
            ])
        },
        needs: |settings| Some(Need::Posting(settings.daily_channel?, settings.daily_role)),
    }
    "cap", has_subcommand: true {
        fields: {
            /// The most points that a player can earn in a day.
            daily_cap: Option<i64>,
        },
        parameters: [points_a_day()],
        set: |settings, input| {
            settings.daily_cap = Some(required(input.number("points"))?).filter(|&cap| cap > 0);
            Ok(())
        },
        show: |settings, _| Some(vec![("points", Detail::Points(settings.daily_cap?))]),
        needs: |_| None,
    }
    "solo", has_subcommand: true {
        fields: {
            /// The cap on points from hands played alone, if an admin has set it. 0 means no cap.
            solo_points: Option<i64>,
        },
        parameters: [points_a_day()],
        set: |settings, input| {
            settings.solo_points = Some(required(input.number("points"))?);
            Ok(())
        },
        show: |settings, _| Some(vec![("points", Detail::Points(settings.solo_cap()?))]),
        needs: |_| None,
    }
    "schedule", has_subcommand: true {
        fields: { schedule: Option<Schedule> },
        parameters: [
            Parameter::new("day", "option-day", Values::of::<Weekday>()),
            Parameter::new("time", "option-time", Values::Text),
            channel_for_posts(),
            role_to_ping(),
        ]
        .into_iter()
        .chain(Format::parameters()),
        set: |settings, input| {
            settings.schedule = (!input.values.is_empty()).then(|| Schedule::read(input)).transpose()?;
            settings.schedule.map_or(Ok(()), |schedule| settings.allow_games_in(&[schedule.channel]))
        },
        show: |settings, now| {
            let Schedule { channel, day, time, format, role } = settings.schedule?;
            Some(vec![
                ("kind", Detail::Match(format.mode().ok()?)),
                ("channel", Detail::Channels(vec![channel])),
                ("day", Detail::Choice(day.into())),
                ("time", clock_time(time)),
                ("ping", Detail::Ping(role)),
                ("next", Detail::Next(settings.next_match(now))),
            ])
        },
        needs: |settings| settings.schedule.map(|schedule| Need::Posting(schedule.channel, schedule.role)),
    }
    "seasons", has_subcommand: true {
        fields: {
            /// How long a season lasts if seasons end automatically, and the channel in which each season's podium is
            /// posted.
            seasons: Option<(SeasonLength, ChannelId)>,
        },
        parameters: [
            Parameter::new("turn", "option-turn", Values::of_or::<SeasonLength>(&["manual"])).required(),
            channel_for_posts(),
        ],
        set: |settings, input| {
            settings.seasons = input.choice("turn").map(|length| (length, input.channel().unwrap_or(input.here)));
            Ok(())
        },
        show: |settings, now| {
            let (length, channel) = settings.seasons?;
            Some(vec![
                ("length", Detail::Choice(length.into())),
                ("channel", Detail::Channels(vec![channel])),
                ("next", Detail::Next(settings.next_season(now))),
            ])
        },
        needs: |settings| settings.seasons.map(|(_, channel)| Need::Posting(channel, None)),
    }
    "champion", has_subcommand: true {
        fields: {
            /// The role that the winner of each season gets.
            champion: Option<RoleId>,
        },
        parameters: [Parameter::new("role", "option-champion", Values::Role)],
        set: |settings, input| {
            settings.champion = input.role();
            Ok(())
        },
        show: |settings, _| Some(vec![("role", Detail::Role(settings.champion?))]),
        needs: |settings| settings.champion.map(Need::GivingRole),
    }
}

fn channel_for_posts() -> Parameter {
    Parameter::new("channel", "option-announce", Values::ChannelForPosts)
}

fn role_to_ping() -> Parameter {
    Parameter::new("role", "option-role", Values::Role)
}

fn points_a_day() -> Parameter {
    Parameter::new("points", "option-cap", Values::within(CAPS)).required()
}

fn clock_time((hour, minute): (u8, u8)) -> Detail {
    Detail::Text(format!("{hour:02}:{minute:02}"))
}
