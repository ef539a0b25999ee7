//! Boards, and one player's record.

use crate::{
    game::{Board, BoardLine, Page, Period, Player, Query, Stats},
    text::{
        Language,
        markup::{dotted, lines, rank_for, small},
    },
};

impl Language {
    pub fn ranked(self, board: Board, line: &BoardLine) -> String {
        let value = match board {
            Board::Points => self.points(line.value),
            Board::Wins => say!(self, "word-wins", count = line.value),
            Board::Fastest | Board::Daily => self.time(line.value),
            Board::Streak => self.days(line.value),
            Board::Sprint => self.hands(line.value),
            Board::Rating => line.value.to_string(),
        };
        format!("{} **{}** — {value}", rank_for(line.rank, line.value), self.player(&line.player))
    }

    /// Returns one page of a board. `ignores_period` is true if the player asked for a period that this board does not
    /// have. `own_only` is true if they may see only their own line.
    pub fn board(
        self,
        query: Query,
        season: i64,
        page: &Page,
        (ignores_period, own_only): (bool, bool),
    ) -> String {
        let note = query.board.fixed_period().filter(|_| ignores_period);
        let note = note.map(|period| small(&say!(self, "board-one-period", period = self.name(period))));
        let period = match query.period {
            _ if query.board.fixed_period().is_some() => None,
            Period::Season => Some(say!(self, "word-season", number = query.season.unwrap_or(season))),
            period => Some(self.name(period)),
        };
        let heading = Some(format!("## {}", dotted([Some(self.name(query.board)), period])));
        if own_only {
            let own = page
                .own
                .as_ref()
                .map_or_else(|| say!(self, "board-absent"), |own| self.ranked(query.board, own));
            return lines([heading, Some(own), Some(small(&say!(self, "refuse-own-record"))), note]);
        } else if page.lines.is_empty() && page.own.is_none() {
            let command = match query.board {
                Board::Streak | Board::Daily => "`/daily`",
                Board::Rating => "`/duel`",
                Board::Sprint => "`/sprint`",
                _ => "`/deal`",
            };
            return lines([heading, Some(say!(self, "board-empty", command = command)), note]);
        }
        let line = |line: &BoardLine| match self.ranked(query.board, line) {
            text if page.own.as_ref() == Some(line) => format!("{text} ◀"),
            text => text,
        };
        let own = match &page.own {
            Some(own) => (!page.lines.contains(own)).then(|| format!("⋯\n{}", line(own))),
            None => Some(small(&say!(self, "board-absent"))),
        };
        let footer =
            (page.more || query.page > 0).then(|| small(&say!(self, "board-page", page = query.page + 1)));
        lines([heading, Some(lines(page.lines.iter().map(line).map(Some))), own, footer, note])
    }

    /// Returns a player's record: first their `stats` in the server, if the command was used in one, and then the
    /// `solo` lines.
    pub fn stats(self, player: &Player, stats: Option<&Stats>, solo: String) -> String {
        let has_played =
            |stats: &&Stats| stats.total.rounds > 0 || stats.best_streak > 0 || stats.rating.is_some();
        match (stats.filter(has_played), self.player(player)) {
            (None, name) if solo.is_empty() => {
                say!(self, if stats.is_some() { "stats-none" } else { "stats-no-solo" }, name = name)
            }
            (stats, name) => {
                lines([Some(format!("## {name}")), stats.map(|stats| self.record(stats)), Some(solo)])
            }
        }
    }

    fn record(self, stats: &Stats) -> String {
        let total = stats.total;
        let answers = total.right + total.wrong;
        let levels = stats.levels.iter().filter(|(_, tally)| tally.rounds > 0).map(|&(level, tally)| {
            Some(format!(
                "- {}",
                say!(
                    self,
                    "stats-level",
                    level = self.name(level),
                    solved = tally.right,
                    rounds = tally.rounds
                )
            ))
        });
        let rivals = stats.rivals.iter().map(|(rival, won, lost)| {
            Some(format!(
                "- {}",
                say!(self, "stats-rival", name = self.player(rival), won = *won, lost = *lost)
            ))
        });
        lines([
            Some(dotted([
                Some(format!("**{}**", self.points(total.points))),
                (total.wins > 0).then(|| say!(self, "word-wins", count = total.wins)),
            ])),
            (total.rounds > 0)
                .then(|| say!(self, "stats-total", solved = total.right, rounds = total.rounds)),
            Some(lines(levels)),
            (answers > 0).then(|| {
                say!(
                    self,
                    "stats-accuracy",
                    percent = 100 * total.right / answers,
                    right = total.right,
                    answers = answers
                )
            }),
            stats.fastest.map(|time| say!(self, "stats-best", time = self.time(time))),
            stats.median().map(|time| say!(self, "stats-median", time = self.time(time))),
            (stats.dailies.right > 0).then(|| {
                say!(
                    self,
                    "stats-dailies",
                    count = stats.dailies.right,
                    points = self.points(stats.dailies.points)
                )
            }),
            (stats.best_streak > 0).then(|| {
                let key = if stats.streak > 0 { "stats-streak" } else { "stats-streak-over" };
                say!(self, key, days = self.days(stats.streak), best = self.days(stats.best_streak))
            }),
            stats.rating.map(|rating| say!(self, "stats-rating", rating = rating)),
            Some(lines(rivals)),
        ])
    }
}
