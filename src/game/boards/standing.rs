//! Boards, and one player's record.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Day, Millis, Player},
    puzzle::Level,
};

pub const PAGE_SIZE: i64 = 10;
const CHART_WEEKS: i64 = 8;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Board {
    Points,
    Wins,
    Fastest,
    Streak,
    Rating,
    /// Today's times on the daily hand.
    Daily,
    Sprint,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Today,
    Week,
    Season,
    All,
}

impl Board {
    /// Returns the only period that this board covers, or None if it can be shown for any period.
    pub fn fixed_period(self) -> Option<Period> {
        match self {
            Self::Points | Self::Wins => None,
            Self::Daily => Some(Period::Today),
            Self::Fastest | Self::Streak | Self::Rating | Self::Sprint => Some(Period::All),
        }
    }
}

/// A request for one page of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    pub board: Board,
    pub period: Period,
    /// The number of a past season, or None for the current one.
    pub season: Option<i64>,
    /// The page's number, from 0.
    pub page: u32,
}

/// A line on a board. Equal values share a rank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardLine {
    #[serde(rename = "place")]
    pub rank: i64,
    pub player: Player,
    pub value: i64,
}

impl BoardLine {
    /// Ranks the scores, with the highest first.
    pub fn ranking(mut scores: Vec<(Player, i64)>) -> Vec<Self> {
        scores.sort_by_key(|&(_, value)| -value);
        let line = |(player, value): &(Player, i64)| {
            let ahead = scores.partition_point(|(_, other)| other > value);
            Self { rank: ahead as i64 + 1, player: player.clone(), value: *value }
        };
        scores.iter().map(line).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Page {
    pub lines: Vec<BoardLine>,
    pub more: bool,
    pub own: Option<BoardLine>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub points: i64,
    pub rounds: i64,
    pub wins: i64,
    pub right: i64,
    pub wrong: i64,
}

#[derive(Clone, Debug)]
pub struct Stats {
    pub today: Day,
    pub total: Tally,
    pub levels: Vec<(Level, Tally)>,
    pub fastest: Option<Millis>,
    /// The latest solving times, each with its day.
    pub times: Vec<(Day, Millis)>,
    pub dailies: Tally,
    pub sprint: Option<i64>,
    pub streak: i64,
    pub best_streak: i64,
    pub rating: Option<i64>,
    /// A few of the player's opponents, each with the number of duels that the player won and lost against them.
    pub rivals: Vec<(Player, i64, i64)>,
}

impl Stats {
    pub fn median(&self) -> Option<Millis> {
        median(self.times.iter().map(|&(_, time)| time))
    }

    /// Returns the Monday and the median solving time of each recent week, with the oldest week first.
    pub fn weeks(&self) -> Vec<(Day, Option<Millis>)> {
        let weekly = self.times.iter().map(|&(day, time)| (day.monday().0, time)).into_group_map();
        let mondays = (0..CHART_WEEKS).rev().map(|ago| self.today.monday().plus(-7 * ago));
        mondays.map(|monday| (monday, median(weekly.get(&monday.0).into_iter().flatten().copied()))).collect()
    }
}

fn median(times: impl Iterator<Item = Millis>) -> Option<Millis> {
    let sorted = times.sorted().collect_vec();
    Some((sorted.get(sorted.len() / 2)? + sorted[(sorted.len() - 1) / 2]) / 2)
}
