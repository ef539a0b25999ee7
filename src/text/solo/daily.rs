//! The daily hand: one player's view of it, what they share, and its announcement.

use itertools::Itertools;

use crate::{
    game::{Board, BoardLine, DailyInvitation, DailyView, Day, PlayerResult},
    puzzle::{Operations, Puzzle},
    text::{
        Language,
        markup::{dotted, lines, relative_time, small},
        play::results::equation,
    },
};

impl Language {
    fn daily_title(self, day: Day, is_for_everyone: bool) -> String {
        say!(
            self,
            if is_for_everyone { "daily-title-everyone" } else { "daily-title" },
            date = self.date(day)
        )
    }

    fn daily_costs(self, has_hints: bool, is_for_everyone: bool) -> String {
        let hint = if is_for_everyone { "daily-hint-everyone" } else { "daily-hint" };
        small(&lines([Some(say!(self, "daily-tries")), has_hints.then(|| say!(self, hint))]))
    }

    pub fn daily_invitation(
        self,
        &DailyInvitation { day, ends_at, streak, has_hints, is_for_everyone }: &DailyInvitation,
    ) -> String {
        lines([
            Some(format!("🃏 **{}**", self.daily_title(day, is_for_everyone))),
            Some(say!(self, "daily-invitation")),
            (streak > 0).then(|| say!(self, "daily-streak", days = self.days(streak))),
            Some(self.daily_costs(has_hints, is_for_everyone)),
            Some(small(&say!(self, "daily-next", when = relative_time(ends_at)))),
        ])
    }

    pub fn daily(self, view: &DailyView) -> String {
        let (play, round) = (&view.play, &view.play.hand.round);
        let heading = self.heading(&round.dealt.puzzle);
        let title = dotted([
            Some(self.daily_title(play.day(), view.is_for_everyone)),
            round.dealt.level.map(|level| self.name(level)),
        ]);
        let (started, ends) = (relative_time(round.started_at), relative_time(play.ends_at()));
        if !play.is_finished() {
            return lines([
                Some(heading),
                Some(title),
                Some(say!(self, "daily-open", started = started, ends = ends)),
                Some(small(&say!(self, "deal-rule"))),
                Some(self.daily_costs(round.terms.hints, view.is_for_everyone)),
                (round.terms.operations == Operations::Powers).then(|| small(&say!(self, "deal-powers"))),
            ]);
        }
        let outcome = view.outcome();
        let solved = outcome.winner().and_then(|result| {
            let answer = equation(&outcome, result.answer.as_ref()?);
            Some(say!(self, "daily-solved", time = self.time(play.time()?), answer = answer))
        });
        lines([
            Some(heading),
            Some(title),
            Some(solved.unwrap_or_else(|| say!(self, "daily-given-up"))),
            outcome.winner().zip(view.points).map(|(result, credited)| {
                self.gain(&PlayerResult { over_cap: result.points - credited, ..result.clone() })
            }),
            self.unused_solution(&outcome),
            Some(self.daily_standing(view)),
            Some(small(&say!(self, "daily-next", when = ends))),
        ])
    }

    fn daily_standing(self, view: &DailyView) -> String {
        // In a server, a solved daily has no rank if an admin has taken it back.
        let keeps_streak = view.rank.is_some() || (view.is_for_everyone && view.play.time().is_some());
        dotted([
            view.rank.map(|rank| say!(self, "daily-rank", rank = rank)),
            keeps_streak.then(|| say!(self, "daily-streak", days = self.days(view.streak))),
        ])
    }

    /// Returns the result that a player shares with the channel. It reveals no card, difficulty or answer.
    pub fn daily_shared(self, view: &DailyView) -> String {
        let (name, date, outcome) = (self.player(&view.player), self.date(view.play.day()), view.outcome());
        let whose = if view.is_for_everyone { "everyone" } else { "server" };
        let headline = match view.play.time() {
            Some(time) => {
                say!(self, "daily-shared", name = name, whose = whose, date = date, time = self.time(time))
            }
            None => say!(self, "daily-shared-given-up", name = name, whose = whose, date = date),
        };
        let path = outcome.results.first().map(|result| {
            let end = if result.won { "🟩" } else { "🏳️" };
            ["🟥".repeat(result.mistakes as usize), "💡".repeat(result.hints.into()), end.to_owned()].concat()
        });
        lines([Some(headline), path, Some(self.daily_standing(view))])
    }

    /// Returns the post that announces a new daily. `yesterday` has yesterday's fastest finishers, `finishers` is how
    /// many finished in all, and `streak` is the server's streak.
    pub fn daily_post(
        self,
        day: Day,
        (yesterday, finishers): (&[BoardLine], i64),
        solution: Option<&(Puzzle, String)>,
        streak: i64,
    ) -> String {
        let intro = match (yesterday, finishers) {
            ([], 0) => (solution.is_some() && streak == 0).then(|| say!(self, "daily-yesterday-none")),
            ([], count) => Some(say!(self, "daily-yesterday-count", count = count)),
            _ => Some(say!(self, "daily-yesterday")),
        };
        let others = if yesterday.is_empty() { 0 } else { finishers - yesterday.len() as i64 };
        let solution = solution.map(|(puzzle, solution)| {
            let equation = format!("{solution} = {}", puzzle.target());
            say!(self, "daily-solution", hand = puzzle.hand().to_string(), solution = equation)
        });
        lines([
            Some(say!(self, "daily-announce", date = self.date(day))),
            (streak > 0).then(|| say!(self, "daily-server-streak", days = self.days(streak))),
            solution,
            intro,
            Some(yesterday.iter().map(|line| self.ranked(Board::Daily, line)).join("\n")),
            (others > 0).then(|| say!(self, "word-more", count = others)),
        ])
    }
}
