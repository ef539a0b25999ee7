//! The result of a round, and the end of a game.

use itertools::Itertools;

use super::{
    Language,
    markup::{dotted, lines, pages, rank, relative_time, small},
};
use crate::game::{
    Answers, Ending, Ends, Finale, ModeName, Outcome, PlayerResult, RATED_DUELS_A_DAY, Report, Scoring, Side,
    Unrated,
};

/// So many sides stand in a running score, and get a line of their own on the podium.
const LEADERS: usize = 10;
/// However long the names, such a line fits in a message.
const NAMES_PER_LINE: usize = 10;
/// Of those who were right too late to score, so many are named.
const ALSO_RIGHT: usize = 3;

impl Language {
    /// As many messages as it takes to name everyone who scored.
    pub fn report(self, report: &Report) -> Vec<String> {
        let standing = match (&report.finale, report.mode.name) {
            (Some(_), ModeName::Single) if report.outcome.is_some() => None,
            (Some(finale), _) => Some(self.finale(report, finale)),
            (None, _) => Some(lines([
                self.running_score(report),
                report.next_hand_at.map(|at| say!(self, "result-next", when = relative_time(at))),
            ])),
        };
        pages(
            &report.outcome.iter().map(|outcome| self.outcome(report, outcome)).chain(standing).join("\n\n"),
        )
    }

    /// Every item, on lines that a message can be split between.
    fn full_list(self, items: impl IntoIterator<Item = String>) -> String {
        items
            .into_iter()
            .chunks(NAMES_PER_LINE)
            .into_iter()
            .map(|line| self.list(line, usize::MAX))
            .join("\n")
    }

    fn outcome(self, report: &Report, outcome: &Outcome) -> String {
        let ending = report
            .finale
            .as_ref()
            .map(|finale| finale.ending)
            .filter(|_| report.mode.name == ModeName::Single);
        let spoilers = self.list(outcome.spoilers.iter().map(|player| self.player(player)), 3);
        let verdict = match outcome.winner() {
            Some(_) if outcome.scoring == Scoring::Everyone => self.all_answers(outcome),
            Some(winner) => self.win(outcome, winner),
            None if outcome.is_withdrawn => say!(self, "result-withdrawn", names = &spoilers),
            None if ending == Some(Ending::Stopped) => say!(self, "finale-stopped"),
            None if ending == Some(Ending::Broken) => say!(self, "finale-broken"),
            None if outcome.cut_short && outcome.results.len() > 1 => say!(self, "result-unsolved"),
            None if outcome.cut_short => say!(self, "result-given-up"),
            None => say!(self, "result-timeout"),
        };
        let penalised = outcome
            .results
            .iter()
            .filter(|result| result.points < 0)
            .map(|result| self.with_points(result))
            .collect_vec();
        let footer = dotted([
            Some(say!(self, "word-round", number = outcome.number)),
            Some(outcome.puzzle.hand().to_string()),
            outcome.level.map(|level| self.name(level)),
            (outcome.solutions > 0).then(|| say!(self, "result-count", count = outcome.solutions)),
        ]);
        lines([
            Some(verdict),
            (!outcome.spoilers.is_empty() && !outcome.is_withdrawn).then(|| match report.mode.answers {
                Answers::Private => say!(self, "result-spoiled"),
                Answers::Public => say!(self, "result-spoiled-by", names = &spoilers),
            }),
            (!penalised.is_empty()).then(|| say!(self, "result-penalty", names = self.full_list(penalised))),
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

    fn win(self, outcome: &Outcome, winner: &PlayerResult) -> String {
        let (name, took) = (self.player(&winner.player), winner.took.unwrap_or_default());
        let key = if winner.answer.is_some() || outcome.concealed { "result-win" } else { "result-claim" };
        let answer = winner.answer.as_ref().filter(|_| !outcome.concealed);
        let is_ranked = outcome.scoring.is_ranked();
        let behind = |result: &PlayerResult| {
            let (name, margin) = (self.player(&result.player), self.time(result.took? - took));
            Some(match result.scored {
                true => dotted([
                    Some(say!(self, "result-close", name = name, margin = margin)),
                    is_ranked.then(|| format!("{:+}", result.points)),
                    self.kept_off(result),
                ]),
                false => lines([
                    Some(say!(self, "result-behind", name = name, margin = margin)),
                    (result.is_late_repeat && is_ranked).then(|| small(&say!(self, "result-repeat"))),
                ]),
            })
        };
        let others = &outcome.results[1..];
        lines([
            Some(say!(self, key, name = name, time = self.time(took))),
            answer.map(|answer| format!("**{}**", equation(outcome, answer))),
            is_ranked.then(|| self.gain(winner)),
            Some(lines(others.iter().filter(|result| result.scored).map(behind))),
            Some(lines(others.iter().filter(|result| !result.scored).take(ALSO_RIGHT).map(behind))),
        ])
    }

    fn kept_off(self, result: &PlayerResult) -> Option<String> {
        let key = if result.is_over_solo_cap { "result-solo-capped" } else { "result-capped" };
        (result.over_cap > 0).then(|| say!(self, key, points = result.over_cap))
    }

    pub fn gain(self, result: &PlayerResult) -> String {
        dotted([
            Some(say!(self, "result-points", points = result.points)),
            (result.hints > 0).then(|| say!(self, "word-hints", count = result.hints)),
        ]) + &self.kept_off(result).map(|note| format!("\n{note}")).unwrap_or_default()
    }

    fn all_answers(self, outcome: &Outcome) -> String {
        let solvers = outcome.results.iter().filter(|result| result.scored).collect_vec();
        let shown = |result: &PlayerResult| match &result.answer {
            _ if outcome.concealed => "✅".to_owned(),
            Some(answer) => format!("**{answer}**"),
            None => format!("**{}**", say!(self, "result-no-solution")),
        };
        let groups = solvers.iter().map(|result| shown(result)).unique().map(|answer| {
            let names = solvers
                .iter()
                .filter(|result| shown(result) == answer)
                .map(|result| self.with_points(result));
            format!("{answer} — {}", self.full_list(names))
        });
        let players = outcome.results.iter().filter(|result| result.tried()).count();
        [say!(self, "result-quiz", right = solvers.len(), players = players)]
            .into_iter()
            .chain(groups)
            .chain(solvers.iter().filter_map(|result| {
                Some(format!("{}: {}", self.player(&result.player), self.kept_off(result)?))
            }))
            .join("\n")
    }

    fn with_points(self, result: &PlayerResult) -> String {
        format!("{} ({:+})", self.player(&result.player), result.points)
    }

    fn running_score(self, Report { standings, mode, .. }: &Report) -> Option<String> {
        let key = if matches!(mode.ends, Ends::FirstTo { .. }) { "result-hands" } else { "result-score" };
        let scores =
            standings.iter().map(|side| format!("{} **{}**", self.side(side), side.score.under(mode.ends)));
        (!standings.is_empty()).then(|| say!(self, key, scores = self.list(scores, LEADERS)))
    }

    fn finale(self, report: &Report, finale: &Finale) -> String {
        let heading = match finale.ending {
            Ending::Played if !report.mode.rated => Some("finale-match"),
            Ending::Idle => Some("finale-idle"),
            Ending::Stopped => Some("finale-stopped"),
            Ending::Broken => Some("finale-broken"),
            Ending::Played | Ending::Forfeit(_) => None,
        };
        let body = match report.mode.name {
            ModeName::Single => None,
            ModeName::Race | ModeName::Quiz => Some(self.podium(&report.standings)),
            ModeName::Duel => Some(lines([Some(self.duel_result(finale)), self.running_score(report)])),
        };
        lines([heading.map(|key| say!(self, key)), body])
    }

    fn podium(self, standings: &[Side]) -> String {
        if standings.is_empty() {
            return say!(self, "finale-no-score");
        }
        let rank_of = |side: &Side| {
            rank(1 + standings.partition_point(|other| other.score.points > side.score.points) as i64)
        };
        let (leaders, others) = standings.split_at(standings.len().min(LEADERS));
        let leaders = leaders.iter().map(|side| {
            format!("{} **{}** — {}", rank_of(side), self.side(side), self.points(side.score.points))
        });
        let others = others
            .iter()
            .map(|side| format!("{} {} **{}**", rank_of(side), self.side(side), side.score.points));
        lines(leaders.chain([self.full_list(others)]).map(Some))
    }

    fn duel_result(self, finale: &Finale) -> String {
        let Some(players) = &finale.decided else { return say!(self, "finale-draw") };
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
        let unrated = finale.unrated.map(|reason| match reason {
            Unrated::NoHandShown => say!(self, "finale-unplayed"),
            Unrated::Disturbed => say!(self, "finale-disturbed"),
            Unrated::TooOften => say!(self, "finale-too-often", count = RATED_DUELS_A_DAY),
        });
        lines([Some(say!(self, key, winner = &winner, loser = &loser)), ratings, unrated])
    }
}

pub(super) fn equation(outcome: &Outcome, solution: &str) -> String {
    format!("{solution} = {}", outcome.puzzle.target())
}
