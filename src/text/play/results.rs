//! The result of a round.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    game::{Answers, Ending, ModeName, Outcome, PlayerResult, Results, Scoring},
    text::{
        Language,
        markup::{dotted, lines, pages, small},
    },
};

/// A line with this many names fits in a message, however long the names are.
const NAMES_PER_LINE: usize = 10;
/// The result names at most this many of the players who were right but too late to score.
const ALSO_RIGHT: usize = 3;

impl Language {
    /// Returns a round's results, split into as many messages as it takes to name everyone who scored.
    pub fn results(self, results: &Results) -> Vec<String> {
        let standing = match (&results.finale, results.mode.name) {
            (Some(_), ModeName::Single) if results.outcome.is_some() => self.wins_of_run(&results.run_wins),
            (Some(finale), _) => Some(self.finale(results, finale)),
            (None, _) => Some(self.between_hands(results)),
        };
        pages(
            &results
                .outcome
                .iter()
                .map(|outcome| self.outcome(results, outcome))
                .chain(standing)
                .join("\n\n"),
        )
    }

    /// Lists every item, over several lines, so that a long list can be split between messages.
    pub(super) fn full_list(self, items: impl IntoIterator<Item = String>) -> String {
        items
            .into_iter()
            .chunks(NAMES_PER_LINE)
            .into_iter()
            .map(|line| self.list(line, usize::MAX))
            .join("\n")
    }

    fn outcome(self, results: &Results, outcome: &Outcome) -> String {
        let ending = results
            .finale
            .as_ref()
            .map(|finale| finale.ending)
            .filter(|_| results.mode.name == ModeName::Single);
        let spoilers = self.list(outcome.spoilers.iter().map(|player| self.player(player)), 3);
        let verdict = match outcome.winner() {
            Some(_) if outcome.scoring == Scoring::Everyone => self.all_answers(results, outcome),
            Some(winner) => self.win(outcome, winner),
            None if outcome.is_withdrawn => say!(self, "result-withdrawn", names = &spoilers),
            None if ending == Some(Ending::Stopped) => say!(self, "finale-stopped"),
            None if ending == Some(Ending::Broken) => say!(self, "finale-broken"),
            None if outcome.cut_short && (outcome.results.len() > 1 || results.mode.hosted) => {
                say!(self, "result-unsolved")
            }
            None if outcome.cut_short => say!(self, "result-given-up"),
            None => say!(self, "result-timeout"),
        };
        let penalised = outcome
            .results
            .iter()
            .filter(|result| result.points < 0 && results.mode.answers == Answers::Public)
            .map(|result| self.with_points(result))
            .collect_vec();
        // A match counts its own hands, and the server's number for the round is only for `/admin void`.
        let is_single = results.mode.name == ModeName::Single;
        let footer = dotted([
            is_single.then(|| say!(self, "word-round", number = outcome.number)),
            (!is_single && !outcome.is_withdrawn && results.hand > 0)
                .then(|| say!(self, "word-hand", number = results.hand)),
            Some(outcome.puzzle.hand().to_string()),
            outcome.level.map(|level| self.name(level)),
            (outcome.solutions > 0).then(|| say!(self, "result-count", count = outcome.solutions)),
            (!is_single).then(|| format!("#{}", outcome.number)),
        ]);
        lines([
            Some(verdict),
            (!outcome.spoilers.is_empty() && !outcome.is_withdrawn).then(|| match results.mode.answers {
                Answers::Private => say!(self, "result-spoiled"),
                Answers::Public => say!(self, "result-spoiled-by", names = &spoilers),
            }),
            (!penalised.is_empty()).then(|| say!(self, "result-penalty", names = self.full_list(penalised))),
            outcome.is_spoiled_by_outage.then(|| match results.mode.ends.knocks_out() {
                true => say!(self, "result-outage-nobody-out"),
                false => say!(self, "result-outage"),
            }),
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

    /// Returns a note on the points that a cap kept off the boards, if there are any.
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

    /// Lists the solutions that players found, with the most common first. Players who were wrong are not named.
    fn all_answers(self, results: &Results, outcome: &Outcome) -> String {
        let solvers = outcome.results.iter().filter(|result| result.scored).collect_vec();
        let shown = |result: &PlayerResult| match &result.answer {
            _ if outcome.concealed => "✅".to_owned(),
            Some(answer) => format!("**{answer}**"),
            None => format!("**{}**", say!(self, "result-no-solution")),
        };
        let finders =
            |answer: String| (solvers.iter().filter(|result| shown(result) == answer).collect_vec(), answer);
        let ways = solvers.iter().map(|result| shown(result)).unique().map(finders);
        let ways =
            ways.sorted_by_key(|(finders, _)| Reverse(finders.len())).map(|(finders, answer)| match results
                .records_are_private
            {
                true => format!("{answer} — {}", say!(self, "word-players", count = finders.len())),
                false => format!(
                    "{answer} — {}",
                    self.full_list(finders.into_iter().map(|result| self.with_points(result)))
                ),
            });
        let capped = solvers
            .iter()
            .filter(|_| !results.records_are_private)
            .filter_map(|result| Some(self.labelled(&self.player(&result.player), &self.kept_off(result)?)));
        let players = outcome.results.len().max(outcome.contenders as usize);
        [say!(self, "result-quiz", right = solvers.len(), players = players)]
            .into_iter()
            .chain(ways)
            .chain(capped)
            .join("\n")
    }

    fn with_points(self, result: &PlayerResult) -> String {
        format!("{} ({:+})", self.player(&result.player), result.points)
    }
}

pub fn equation(outcome: &Outcome, solution: &str) -> String {
    format!("{solution} = {}", outcome.puzzle.target())
}
