//! What each player did on each hand of a match, for its host.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Host, Millis, Outcome, Player, Seats},
    puzzle::Hand,
};

/// Names a finished match's register: its rounds in its channel, and who may ask for it beside the moderators.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportKey {
    pub rounds: (i64, i64),
    pub host: Host,
}

/// One player's line on one hand.
#[derive(Clone, Debug, PartialEq)]
pub struct ReportLine {
    pub round: i64,
    pub player: Player,
    pub team: Option<u8>,
    /// The right answer, or else the last wrong one.
    pub answer: Option<String>,
    /// Set if they were right.
    pub took: Option<Millis>,
    pub tries: i64,
    pub hints: u8,
    pub points: i64,
    /// They were knocked out before this hand.
    pub is_out: bool,
}

/// A line for every player on every hand, by player.
pub struct Report {
    /// Each round's number and cards.
    pub hands: Vec<(i64, String)>,
    pub lines: Vec<ReportLine>,
    /// Some answers are left out, as their hand is in play.
    pub concealed: bool,
}

impl ReportLine {
    fn blank(round: i64, player: Player, team: Option<u8>) -> Self {
        Self { round, player, team, answer: None, took: None, tries: 0, hints: 0, points: 0, is_out: false }
    }

    /// A line for everyone who joined the match or worked on the hand.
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
                _ => seat.side.map(|_| Self { is_out: seat.out_on.is_some(), ..blank }),
            }
        });
        lines.collect()
    }
}

impl Report {
    /// Where anyone may answer, a player has no stored line on a hand that they left alone.
    pub fn new(hands: Vec<(i64, String)>, stored: Vec<ReportLine>) -> Self {
        let by_player = stored.into_iter().into_group_map_by(|line| line.player.id).into_values();
        let fill = |own: Vec<ReportLine>| {
            let ReportLine { player, team, .. } = own[own.len() - 1].clone();
            let line = |&(round, _): &(i64, String)| {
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
        Self { lines: sorted.flatten().collect(), hands, concealed: false }
    }

    pub fn conceal(&mut self, is_in_play: impl Fn(&Hand) -> bool) {
        for (round, _) in self.hands.iter().filter(|(_, cards)| cards.parse().is_ok_and(|it| is_in_play(&it)))
        {
            for line in self.lines.iter_mut().filter(|line| line.round == *round) {
                self.concealed |= line.answer.take().is_some();
            }
        }
    }

    pub fn by_player(&self) -> impl Iterator<Item = &[ReportLine]> {
        self.lines.chunks(self.hands.len().max(1))
    }

    /// How many of these lines are right, and how many could have been.
    pub fn solved<'a>(lines: impl IntoIterator<Item = &'a ReportLine>) -> (usize, usize) {
        let played = lines.into_iter().filter(|line| !line.is_out);
        played.fold((0, 0), |(solved, of), line| (solved + usize::from(line.took.is_some()), of + 1))
    }

    /// Each hand that somebody missed, with its number in the match and its count of solves. The hardest is first.
    pub fn hardest(&self) -> impl Iterator<Item = (usize, &str, (usize, usize))> {
        let hands = self.hands.iter().zip(1..).map(|((round, cards), nth)| {
            (nth, cards.as_str(), Self::solved(self.lines.iter().filter(|line| line.round == *round)))
        });
        hands.filter(|(.., (solved, of))| solved < of).sorted_by_key(|&(.., (solved, of))| 1000 * solved / of)
    }
}
