//! The result of a round, and the end of a game.

use itertools::Itertools;

use super::{
    Language, MESSAGE_LIMIT,
    markup::{dotted, lines, place, relative_time, small},
};
use crate::game::{Ending, Finale, Format, Mark, Outcome, Report, Score};

const SHOWN_SCORES: usize = 10;

impl Language {
    /// Names as many players as fit in one message.
    pub fn report(self, report: &Report) -> String {
        let drafts = [60, 30, 15, 8, 4, 2].into_iter().map(|most| self.report_naming(report, most));
        drafts.find_or_last(|text| text.encode_utf16().count() <= MESSAGE_LIMIT).unwrap_or_default()
    }

    fn report_naming(self, report: &Report, most: usize) -> String {
        let standing = match (&report.finale, &report.format) {
            (Some(Finale { ending: Ending::Played, .. }), Format::Single { .. }) => None,
            (Some(finale), _) => Some(self.finale(report, finale, most.min(SHOWN_SCORES))),
            (None, _) => Some(lines([
                self.running_score(report, most.min(SHOWN_SCORES)),
                report.next_hand_at.map(|at| say!(self, "result-next", when = relative_time(at))),
            ])),
        };
        report.outcome.iter().map(|outcome| self.outcome(outcome, most)).chain(standing).join("\n\n")
    }

    pub(super) fn outcome(self, outcome: &Outcome, most: usize) -> String {
        let verdict = match outcome.winner() {
            Some(_) if !outcome.race => self.quiz_answers(outcome, most),
            Some(winner) => self.win(outcome, winner),
            None if outcome.cut_short => say!(self, "result-given-up"),
            None => say!(self, "result-timeout"),
        };
        let penalised = outcome
            .marks
            .iter()
            .filter(|mark| mark.points < 0)
            .map(|mark| self.with_points(mark))
            .collect_vec();
        let footer = dotted([
            Some(say!(self, "word-round", number = outcome.number)),
            Some(outcome.puzzle.hand().to_string()),
            outcome.level.map(|level| self.name(level)),
            (outcome.solutions > 0).then(|| say!(self, "result-count", count = outcome.solutions)),
        ]);
        lines([
            Some(verdict),
            (!penalised.is_empty()).then(|| say!(self, "result-penalty", names = self.list(penalised, most))),
            self.unused_solution(outcome),
            Some(small(&footer)),
        ])
    }

    pub fn unused_solution(self, outcome: &Outcome) -> Option<String> {
        let won = outcome.winner().is_some();
        match &outcome.unused {
            _ if outcome.concealed => Some(say!(self, "result-concealed")),
            Some(unused) => Some(say!(
                self,
                if won { "result-another" } else { "result-solution" },
                solution = equation(outcome, unused)
            )),
            None => (!won).then(|| say!(self, "result-impossible")),
        }
    }

    fn win(self, outcome: &Outcome, winner: &Mark) -> String {
        let (name, took) = (self.player(&winner.player), winner.took.unwrap_or_default());
        let headline = match &winner.answer {
            _ if outcome.concealed => say!(self, "result-win", name = name, time = self.time(took)),
            Some(answer) => say!(
                self,
                "result-win-with",
                name = name,
                time = self.time(took),
                answer = equation(outcome, answer)
            ),
            None => say!(self, "result-claim", name = name, time = self.time(took)),
        };
        let second = outcome.marks.get(1).and_then(|second| {
            Some(say!(
                self,
                "result-second",
                name = self.player(&second.player),
                margin = self.time(second.took? - took)
            ))
        });
        lines([Some(headline), outcome.ranked.then(|| self.gain(winner)), second])
    }

    pub fn gain(self, mark: &Mark) -> String {
        dotted([
            Some(say!(self, "result-points", points = mark.points)),
            (mark.hints > 0).then(|| say!(self, "word-hints", count = mark.hints)),
            (mark.over_cap > 0).then(|| say!(self, "result-capped", points = mark.over_cap)),
        ])
    }

    fn quiz_answers(self, outcome: &Outcome, most: usize) -> String {
        let solvers = outcome.marks.iter().filter(|mark| mark.scored).collect_vec();
        let shown = |mark: &Mark| match &mark.answer {
            _ if outcome.concealed => "✅".to_owned(),
            Some(answer) => format!("**{answer}**"),
            None => format!("**{}**", say!(self, "result-no-solution")),
        };
        let groups = solvers.iter().map(|mark| shown(mark)).unique().take(most).map(|answer| {
            let names =
                solvers.iter().filter(|mark| shown(mark) == answer).map(|mark| self.with_points(mark));
            format!("{answer} — {}", self.list(names, most))
        });
        let players = outcome.marks.iter().filter(|mark| mark.tried()).count();
        [say!(self, "result-quiz", right = solvers.len(), players = players)]
            .into_iter()
            .chain(groups)
            .join("\n")
    }

    fn with_points(self, mark: &Mark) -> String {
        format!("{} ({:+})", self.player(&mark.player), mark.points)
    }

    fn running_score(self, report: &Report, most: usize) -> Option<String> {
        let duel = matches!(report.format, Format::Duel(_));
        let score = |score: &Score| {
            format!("{} **{}**", self.player(&score.player), if duel { score.wins } else { score.points })
        };
        (!report.scores.is_empty()).then(|| {
            say!(
                self,
                if duel { "result-hands" } else { "result-score" },
                scores = self.list(report.scores.iter().map(score), most)
            )
        })
    }

    fn finale(self, report: &Report, finale: &Finale, most: usize) -> String {
        let heading = match (finale.ending, &report.format) {
            (Ending::Played, Format::Match { .. }) => Some("finale-match"),
            (Ending::Idle, _) => Some("finale-idle"),
            (Ending::Stopped, _) => Some("finale-stopped"),
            (Ending::Broken, _) => Some("finale-broken"),
            (Ending::Played | Ending::Forfeit(_), _) => None,
        };
        let body = match report.format {
            Format::Single { .. } => None,
            Format::Match { .. } => Some(self.podium(&report.scores, most)),
            Format::Duel(_) => {
                Some(lines([Some(self.duel_result(finale)), self.running_score(report, most)]))
            }
        };
        lines([heading.map(|key| say!(self, key)), body])
    }

    fn podium(self, scores: &[Score], most: usize) -> String {
        if scores.is_empty() {
            return say!(self, "finale-no-score");
        }
        let steps = scores.iter().take(most).map(|score| {
            let ahead = scores.iter().filter(|other| other.points > score.points).count() as i64;
            Some(format!(
                "{} **{}** — {}",
                place(ahead + 1),
                self.player(&score.player),
                self.points(score.points)
            ))
        });
        lines(
            steps
                .chain([(scores.len() > most).then(|| say!(self, "word-more", count = scores.len() - most))]),
        )
    }

    fn duel_result(self, finale: &Finale) -> String {
        let Some(players) = &finale.duel else { return say!(self, "finale-draw") };
        let [winner, loser] = players.each_ref().map(|player| self.player(player));
        let key = if matches!(finale.ending, Ending::Forfeit(_)) { "finale-forfeit" } else { "finale-duel" };
        let ratings = finale.ratings.map(|([high, low], moved)| {
            say!(
                self,
                "finale-ratings",
                winner = &winner,
                loser = &loser,
                high = high,
                low = low,
                moved = moved
            )
        });
        lines([Some(say!(self, key, winner = &winner, loser = &loser)), ratings])
    }
}

pub(super) fn equation(outcome: &Outcome, solution: &str) -> String {
    format!("{solution} = {}", outcome.puzzle.target())
}
