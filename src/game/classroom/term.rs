//! A term's report: how each pupil did over many lessons. All quizzes on one day make one lesson.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter::Sum,
};

use itertools::Itertools;

use crate::{
    game::{Day, Player, PlayerId},
    puzzle::Pattern,
};

/// A pupil is improving or slipping if their share has moved by this many points between the halves of their lessons.
const CLEAR_CHANGE: f64 = 25.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub hands: u32,
    pub tried: u32,
    pub solved: u32,
}

pub struct Pupil {
    pub player: Player,
    /// The counts for each lesson and pattern. None stands for the hands that have no pattern.
    pub counts: BTreeMap<(Day, Option<Pattern>), Counts>,
}

#[derive(Default)]
pub struct Term(BTreeMap<PlayerId, Pupil>);

/// A pupil's percentage solved in the earlier half of their lessons, and in the later half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    pub before: f64,
    pub after: f64,
}

impl Counts {
    /// Returns the percentage of hands that were solved, or None if there were none.
    pub fn percent(self) -> Option<f64> {
        (self.hands > 0).then(|| f64::from(100 * self.solved) / f64::from(self.hands))
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), |a, b| Self {
            hands: a.hands + b.hands,
            tried: a.tried + b.tried,
            solved: a.solved + b.solved,
        })
    }
}

impl Trend {
    pub fn has_improved(self) -> bool {
        self.after - self.before >= CLEAR_CHANGE - 1e-9
    }

    pub fn is_slipping(self) -> bool {
        Self { before: self.after, after: self.before }.has_improved()
    }
}

impl Pupil {
    pub fn in_all(&self) -> Counts {
        self.counts.values().copied().sum()
    }

    pub fn on(&self, day: Day) -> Counts {
        self.counts.range((day, None)..(day.plus(1), None)).map(|(_, &counts)| counts).sum()
    }

    pub fn with(&self, pattern: Option<Pattern>) -> Counts {
        self.counts.iter().filter(|((_, other), _)| *other == pattern).map(|(_, &counts)| counts).sum()
    }

    pub fn has_never_answered(&self) -> bool {
        self.in_all().tried == 0
    }

    /// Compares the two halves of the lessons that the pupil was in. Of an odd number, the middle one is left out.
    pub fn trend(&self) -> Option<Trend> {
        let days = self.counts.keys().map(|&(day, _)| day).dedup().collect_vec();
        let percent = |days: &[Day]| days.iter().map(|&day| self.on(day)).sum::<Counts>().percent();
        Some(Trend {
            before: percent(&days[..days.len() / 2])?,
            after: percent(&days[days.len().div_ceil(2)..])?,
        })
    }
}

impl Term {
    /// Adds to a pupil's counts. The name that is given last is the one that the report shows.
    pub fn add(&mut self, player: Player, day: Day, pattern: Option<Pattern>, counts: Counts) {
        let pupil = self
            .0
            .entry(player.id)
            .or_insert_with(|| Pupil { player: player.clone(), counts: BTreeMap::new() });
        let sum = pupil.counts.entry((day, pattern)).or_default();
        (*sum, pupil.player) = ([*sum, counts].into_iter().sum(), player);
    }

    /// Returns the pupils in the order of their names.
    pub fn pupils(&self) -> Vec<&Pupil> {
        self.0.values().sorted_by_cached_key(|pupil| pupil.player.name.to_lowercase()).collect()
    }

    pub fn lessons(&self) -> BTreeSet<Day> {
        self.0.values().flat_map(|pupil| pupil.counts.keys()).map(|&(day, _)| day).collect()
    }

    pub fn patterns(&self) -> BTreeSet<Option<Pattern>> {
        self.0.values().flat_map(|pupil| pupil.counts.keys()).map(|&(_, pattern)| pattern).collect()
    }

    /// Adds up some counts of every pupil.
    pub fn total(&self, of: impl Fn(&Pupil) -> Counts) -> Counts {
        self.0.values().map(of).sum()
    }
}
