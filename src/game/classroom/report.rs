//! The report for a match's host, which lists what each player did on each hand.

use itertools::{Itertools, izip};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Calendar, Day, Host, Millis, Outcome, Player, Seats},
    puzzle::{Hand, Level},
};

/// A report lists at most this many hands as the hardest.
const HARDEST: usize = 3;

/// Identifies the report of a finished match within its channel. `rounds` has the numbers of the match's first and last
/// rounds. The `host` and moderators may ask for the report.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportKey {
    pub rounds: (i64, i64),
    pub host: Host,
}

/// What one player did on one hand.
#[derive(Clone, Debug, PartialEq)]
pub struct ReportLine {
    pub round: i64,
    pub player: Player,
    pub team: Option<u8>,
    /// The player's right answer, or their last wrong one if they did not solve the hand.
    pub answer: Option<String>,
    /// How long the player took, or None if they did not solve the hand.
    pub took: Option<Millis>,
    pub tries: i64,
    pub hints: u8,
    pub points: i64,
    /// True if the player was knocked out before this hand.
    pub is_out: bool,
}

/// How a hand went for a player. It is serialised as the CSV file words it.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LineResult {
    Right,
    Wrong,
    Out,
    #[serde(rename = "no answer")]
    NoAnswer,
}

#[derive(Deserialize)]
pub struct ReportHand {
    pub round: i64,
    pub cards: String,
    pub level: Option<Level>,
    pub ended_at: Millis,
}

/// A match's report. It has a line for every player on every hand, grouped by player.
pub struct Report {
    pub hands: Vec<ReportHand>,
    pub lines: Vec<ReportLine>,
    /// True if some answers are hidden because their hand is in play somewhere.
    pub concealed: bool,
    /// The calendar that gives each hand its date.
    pub calendar: Calendar,
}

impl ReportLine {
    fn blank(round: i64, player: Player, team: Option<u8>) -> Self {
        Self { round, player, team, answer: None, took: None, tries: 0, hints: 0, points: 0, is_out: false }
    }

    pub fn result(&self) -> LineResult {
        match self {
            Self { took: Some(_), .. } => LineResult::Right,
            Self { tries: 1.., .. } => LineResult::Wrong,
            Self { is_out: true, .. } => LineResult::Out,
            _ => LineResult::NoAnswer,
        }
    }

    /// Returns one round's lines: one for each player who joined the match, or has worked on this hand or an earlier one.
    pub fn all_of(outcome: &Outcome, seats: &Seats, has_teams: bool) -> Vec<Self> {
        let lines = seats.iter().filter_map(|seat| {
            let blank = Self::blank(outcome.number, seat.player.clone(), seat.side.filter(|_| has_teams));
            match outcome.results.iter().find(|result| result.player.id == seat.player.id) {
                Some(result) if result.tried() || result.hints > 0 => Some(Self {
                    answer: match &seat.attempt.right {
                        Some((_, own)) => own.clone(),
                        None => seat.attempt.missed.clone(),
                    },
                    took: result.took,
                    tries: result.mistakes + i64::from(result.took.is_some()),
                    hints: result.hints,
                    points: result.points,
                    ..blank
                }),
                _ => (seat.side.is_some() || seat.is_in_report)
                    .then(|| Self { is_out: seat.out_on.is_some(), ..blank }),
            }
        });
        lines.collect()
    }
}

impl Report {
    /// Builds a report from its stored lines, and fills the gaps with blank ones. In a match without a lobby, no line
    /// is stored for the hands before a player's first.
    pub fn new(hands: Vec<ReportHand>, stored: Vec<ReportLine>, calendar: Calendar) -> Self {
        let by_player = stored.into_iter().into_group_map_by(|line| line.player.id).into_values();
        let fill = |own: Vec<ReportLine>| {
            let ReportLine { player, team, .. } = own[own.len() - 1].clone();
            let line = |&ReportHand { round, .. }: &ReportHand| {
                let stored = own.iter().find(|line| line.round == round).cloned();
                ReportLine {
                    player: player.clone(),
                    ..stored.unwrap_or_else(|| ReportLine::blank(round, player.clone(), team))
                }
            };
            hands.iter().map(line).collect_vec()
        };
        let sorted = by_player
            .map(fill)
            .sorted_by_key(|own| own.first().map(|line| (line.player.name.to_lowercase(), line.player.id)));
        Self { lines: sorted.flatten().collect(), hands, concealed: false, calendar }
    }

    pub fn conceal(&mut self, is_in_play: impl Fn(&Hand) -> bool) {
        for ReportHand { round, .. } in
            self.hands.iter().filter(|hand| hand.cards.parse().is_ok_and(|it| is_in_play(&it)))
        {
            for line in self.lines.iter_mut().filter(|line| line.round == *round) {
                self.concealed |= line.answer.take().is_some();
            }
        }
    }

    /// Returns the day on which the match began.
    pub fn day(&self) -> Day {
        self.calendar.day(self.hands.first().map_or(0, |hand| hand.ended_at))
    }

    /// Returns each line with its hand, and that hand's number in the match.
    pub fn rows(&self) -> impl Iterator<Item = (&ReportLine, &ReportHand, u32)> {
        self.by_player().flat_map(|own| izip!(own, &self.hands, 1..))
    }

    pub fn by_player(&self) -> impl Iterator<Item = &[ReportLine]> {
        self.lines.chunks(self.hands.len().max(1))
    }

    /// Returns how many of these lines are solved, and how many were played. A hand after a player was knocked out does
    /// not count as played.
    pub fn solved<'a>(lines: impl IntoIterator<Item = &'a ReportLine>) -> (usize, usize) {
        let played = lines.into_iter().filter(|line| !line.is_out);
        played.fold((0, 0), |(solved, of), line| (solved + usize::from(line.took.is_some()), of + 1))
    }

    /// Returns the hands that all missed, and in a quiz those that several missed, who are a third of the players or more.
    /// The hardest is first.
    /// Each item has the hand's number in the match, its cards, and how many players solved it out of how many.
    pub fn hardest(&self, is_race: bool) -> impl Iterator<Item = (usize, &str, (usize, usize))> {
        let hands = self.hands.iter().zip(1..).map(|(ReportHand { round, cards, .. }, nth)| {
            (nth, cards.as_str(), Self::solved(self.lines.iter().filter(|line| line.round == *round)))
        });
        let is_hard = move |solved, of| {
            (solved == 0 && of > 0) || (!is_race && of - solved >= 2 && 3 * solved <= 2 * of)
        };
        hands
            .filter(move |&(.., (solved, of))| is_hard(solved, of))
            .sorted_by_key(|&(.., (solved, of))| 1000 * solved / of)
            .take(HARDEST)
    }
}
