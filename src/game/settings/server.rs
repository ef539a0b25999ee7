//! The settings of a whole server. Each is declared once, here.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize};

use crate::game::{
    ChannelId, Day, Detail, Format, Need, Parameter, Parts, Refusal, RoleId, Rule, Schedule, Scope,
    SeasonLength, Setting, Value, Values, Weekday, Zone, clock_time, present, required,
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
            current: $current:expr,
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
            /// The rules that the classroom preset has replaced, for each channel or the server (None) that has it.
            pub before_classroom: Vec<(Option<ChannelId>, Vec<Rule>)>,
            $($($(#[$doc])* pub $field: $type,)+)*
        }

        pub static SERVER_SETTINGS: &[Setting] = &[$(Setting {
            name: $name,
            has_subcommand: $has_subcommand,
            parameters: || $parameters.into_iter().collect(),
            scope: Scope::Server {
                set: $set,
                reset: |settings| { $(settings.$field = Default::default();)+ },
                current: $current,
                show: $show,
                needs: $needs,
            },
        },)*];
    };
}

settings! {
    "channels", has_subcommand: true {
        fields: {
            /// The channels that games are limited to. If the set is empty, games can be played in every channel.
            channels: BTreeSet<ChannelId>,
            /// The channels that are left out while all others are open. One of the two sets is always empty.
            closed_channels: BTreeSet<ChannelId>,
        },
        parameters: [
            Parameter::new("channel", "option-listed", Values::ChannelWithGames),
            Parameter::new("allowed", "option-allowed", Values::Flag),
            Parameter::new("only", "part-only", Values::Channels),
            Parameter::new("except", "part-except", Values::Channels),
        ],
        set: Settings::set_channels,
        current: |Settings { channels, closed_channels, .. }| {
            let list = |channels: &BTreeSet<_>| Value::Channels(channels.iter().copied().collect());
            vec![("only", list(channels)), ("except", list(closed_channels))]
        },
        show: |Settings { channels, closed_channels, .. }, _| {
            let (list, channels) = [("only", channels), ("except", closed_channels)].into_iter().find(|it| !it.1.is_empty())?;
            Some(vec![("list", Detail::Text(list.into())), ("channels", Detail::Channels(channels.iter().copied().collect()))])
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
        current: |settings| present([("language", settings.language.clone().map(Value::Text))]),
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
        current: |settings| present([("zone", settings.timezone.clone().map(Value::Text))]),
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
            // An option that is left out keeps its current value.
            *daily_channel = input.channel().or(*daily_channel).or(Some(input.here));
            *daily_hour = input.number("hour").unwrap_or(*daily_hour);
            if input.values.contains_key("role") {
                *daily_role = input.role_to_ping()?;
            }
            Ok(())
        },
        current: |settings| {
            present([
                ("channel", settings.daily_channel.map(Value::Channel)),
                ("hour", Some(Value::Number(settings.daily_hour.into()))),
                ("role", settings.daily_role.map(Value::Role)),
            ])
        },
        show: |settings, now| {
            Some(vec![
                ("channel", Detail::Channels(vec![settings.daily_channel?])),
                ("time", Detail::Text(clock_time((settings.daily_hour, 0)))),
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
        current: |settings| vec![("points", Value::Number(settings.daily_cap.unwrap_or(0)))],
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
        current: |settings| vec![("points", Value::Number(settings.solo_cap().unwrap_or(0)))],
        show: |settings, _| Some(vec![("points", Detail::Points(settings.solo_cap()?))]),
        needs: |_| None,
    }
    "schedule", has_subcommand: true {
        fields: { schedule: Option<Schedule> },
        parameters: [
            Parameter::new("day", "option-day", Values::of::<Weekday>()),
            Parameter::new("time", "option-time", Values::Text).suggesting("19:00"),
            channel_for_posts(),
            role_to_ping(),
        ]
        .into_iter()
        .chain(Format::parameters()),
        set: |settings, input| {
            let schedule = Schedule::read(input, settings.schedule)?;
            let has_moved = settings.schedule.replace(schedule).is_none_or(|old| old.channel != schedule.channel);
            if has_moved { settings.allow_games_in(&[schedule.channel]) } else { Ok(()) }
        },
        current: |settings| settings.schedule.map(Schedule::parts).unwrap_or_default(),
        show: |settings, now| {
            let Schedule { channel, day, time, format, role } = settings.schedule?;
            Some(vec![
                ("kind", Detail::Match(format.mode().ok()?)),
                ("channel", Detail::Channels(vec![channel])),
                ("level", Detail::Level(format.level)),
                ("day", Detail::Choice(<&str>::from(day).into())),
                ("time", Detail::Text(clock_time(time))),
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
            let input = input.over(seasons_parts(settings));
            settings.seasons = input.choice("turn").map(|length| (length, input.channel().unwrap_or(input.here)));
            Ok(())
        },
        current: seasons_parts,
        show: |settings, now| {
            let (length, channel) = settings.seasons?;
            Some(vec![
                ("length", Detail::Choice(<&str>::from(length).into())),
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
        current: |settings| present([("role", settings.champion.map(Value::Role))]),
        show: |settings, _| Some(vec![("role", Detail::Role(settings.champion?))]),
        needs: |settings| settings.champion.map(Need::GivingRole),
    }
}

fn seasons_parts(settings: &Settings) -> Parts {
    match settings.seasons {
        Some((length, channel)) => vec![("turn", Value::of(length)), ("channel", Value::Channel(channel))],
        None => vec![("turn", Value::of("manual"))],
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
