//! The texts for the standings between hands, and for the end of a game.

use itertools::Itertools;

use crate::{
    game::{
        Board, BoardLine, Ending, Ends, Finale, Mode, ModeName, RATED_DUELS_A_DAY, Results, Side, Unrated,
    },
    text::{
        Language,
        markup::{lines, rank, rank_for, relative_time},
    },
};

/// This many sides are listed in the running score, and get a line of their own on the podium.
const LEADERS: usize = 10;
const MEDALS: usize = 3;

impl Language {
    fn side_in(self, mode: Mode, side: &Side) -> String {
        if mode.teams().is_some() { self.team(side.number) } else { self.side(side) }
    }

    /// Formats a side's score. A team's average is shown to one decimal place, because that may decide the match.
    fn score(self, mode: Mode, side: &Side) -> String {
        match mode.teams() {
            Some(_) => {
                self.decimal(side.average(), usize::from((10.0 * side.average()).round() % 10.0 != 0.0))
            }
            None => side.score.under(mode.ends).to_string(),
        }
    }

    /// Returns the sides to name with their scores. Except in a duel or a team match, players with no points are left
    /// out, so that nobody is embarrassed.
    fn shown(Results { standings, mode, .. }: &Results) -> Vec<&Side> {
        let is_named = |side: &&Side| side.score.points > 0 || mode.rated || mode.teams().is_some();
        standings.iter().filter(is_named).collect()
    }

    pub(super) fn between_hands(self, results: &Results) -> String {
        let next = results.next_hand_at.map(|at| say!(self, "result-next", when = relative_time(at)));
        let score = match results.mode.ends {
            Ends::LastStanding(_) => Some(self.survivors(results)),
            _ => self
                .running_score(results)
                .filter(|_| !results.records_are_private || results.mode.teams().is_some()),
        };
        lines([score, Some(next.unwrap_or_else(|| say!(self, "result-paused")))])
    }

    fn survivors(self, Results { standings, hand, records_are_private, .. }: &Results) -> String {
        let named =
            |out_on| standings.iter().filter(move |side| side.out_on == out_on).map(|side| self.side(side));
        let (out, count) = (self.list(named(Some(*hand)), 2 * LEADERS), named(None).count());
        if *records_are_private {
            return say!(self, "result-left-count", players = say!(self, "word-players", count = count));
        }
        lines([
            Some(if out.is_empty() {
                say!(self, "result-nobody-out")
            } else {
                say!(self, "result-out", names = out)
            }),
            (count > 1)
                .then(|| say!(self, "result-left", count = count, names = self.list(named(None), LEADERS))),
        ])
    }

    fn running_score(self, results @ &Results { mode, .. }: &Results) -> Option<String> {
        let key = if matches!(mode.ends, Ends::FirstTo { .. }) { "result-hands" } else { "result-score" };
        let score = |side| format!("{} **{}**", self.side_in(mode, side), self.score(mode, side));
        let scores = self.list(Self::shown(results).into_iter().map(score), LEADERS);
        (!scores.is_empty()).then(|| say!(self, key, scores = scores))
    }

    pub(super) fn wins_of_run(self, wins: &[BoardLine]) -> Option<String> {
        let scores = wins.iter().map(|line| format!("{} **{}**", self.player(&line.player), line.value));
        (!wins.is_empty()).then(|| say!(self, "result-hands", scores = self.list(scores, LEADERS)))
    }

    pub(super) fn finale(self, results: &Results, finale: &Finale) -> String {
        let mut survivors = results.standings.iter().filter(|side| side.out_on.is_none());
        let last_standing =
            survivors.next().filter(|_| results.mode.ends.knocks_out() && survivors.next().is_none());
        let heading = match (finale.ending, last_standing) {
            (Ending::Played, Some(side)) => Some(say!(self, "finale-last-standing", name = self.side(side))),
            (Ending::Played, _) if results.mode.name != ModeName::Duel => Some(say!(self, "finale-match")),
            (Ending::Idle, _) => Some(say!(self, "finale-idle")),
            (Ending::Stopped, _) => Some(say!(self, "finale-stopped")),
            (Ending::Broken, _) => Some(say!(self, "finale-broken")),
            (Ending::Played | Ending::Forfeit(_), _) => None,
        };
        let body = match results.mode.name {
            ModeName::Single => None,
            ModeName::Race | ModeName::Quiz | ModeName::Knockout => Some(self.podium(results)),
            ModeName::Duel => Some(lines([Some(self.duel_result(finale)), self.running_score(results)])),
        };
        lines([heading, body])
    }

    fn podium(self, results @ &Results { mode, records_are_private, .. }: &Results) -> String {
        let sides = Self::shown(results);
        let ranked = sides.iter().map(|&side| {
            (1 + sides.partition_point(|other| other.merit(mode.ends) > side.merit(mode.ends)), side)
        });
        let ranked = ranked
            .filter(|&(place, _)| !records_are_private || place <= MEDALS || mode.teams().is_some())
            .collect_vec();
        if ranked.is_empty() || (mode.teams().is_some() && sides.iter().all(|side| side.total <= 0)) {
            return say!(self, "finale-no-score");
        }
        if records_are_private && mode.teams().is_none() {
            let scores =
                ranked.iter().map(|&(place, side)| (place as i64, self.side(side), side.score.points));
            return self.discreet_podium(scores);
        }
        let (leaders, others) = ranked.split_at(ranked.len().min(LEADERS));
        let leaders = leaders.iter().map(|&(place, side)| {
            let score = match mode.teams() {
                Some(_) => say!(self, "finale-average", points = self.score(mode, side)),
                None => self.points(side.score.points),
            };
            Some(format!("{} **{}** — {score}", rank_for(place as i64, side.total), self.side_in(mode, side)))
        });
        let others = others.iter().map(|&(place, side)| {
            format!("{} {} **{}**", rank(place as i64), self.side(side), side.score.points)
        });
        lines([
            Some(lines(leaders)),
            Some(self.full_list(others)),
            (!results.best.is_empty()).then(|| say!(self, "finale-best")),
            Some(match records_are_private {
                true => self.discreet_podium(
                    results.best.iter().map(|line| (line.rank, self.player(&line.player), line.value)),
                ),
                false => self.board_lines(&results.best),
            }),
        ])
    }

    /// Returns the podium for a channel with private records. Players who share a lower place than the first are counted
    /// but not named, because listing most of a class would reveal who is missing.
    fn discreet_podium(self, scores: impl Iterator<Item = (i64, String, i64)>) -> String {
        let places = scores.chunk_by(|&(place, _, points)| (place, points));
        let places = places.into_iter().map(|((place, points), tied)| {
            let line = |who: &str| format!("{} **{who}** — {}", rank(place), self.points(points));
            let names = tied.map(|(_, name, _)| name).collect_vec();
            Some(match names.as_slice() {
                [name] => line(name),
                _ => {
                    let count = line(&say!(self, "word-players", count = names.len()));
                    lines([Some(count), (place == 1).then(|| self.full_list(names))])
                }
            })
        });
        lines(places)
    }

    pub(in crate::text) fn board_lines(self, board: &[BoardLine]) -> String {
        board.iter().map(|line| self.ranked(Board::Points, line)).join("\n")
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
            Unrated::Outage => say!(self, "finale-outage"),
            Unrated::TooOften => say!(self, "finale-too-often", count = RATED_DUELS_A_DAY),
        });
        lines([Some(say!(self, key, winner = &winner, loser = &loser)), ratings, unrated])
    }
}
