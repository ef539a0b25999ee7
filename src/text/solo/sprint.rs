//! Sprints and their challenges.

use crate::{
    game::{
        Board, BoardLine, Millis, PAGE_SIZE, Rules, SECOND, SKIP_COST, SOLVE_BONUS, SPRINT_START, Sprint,
        SprintResult,
    },
    text::{
        Language,
        markup::{dotted, lines, small},
    },
};

impl Language {
    fn sprint_rules(self) -> String {
        let [start, bonus, cost] = [SPRINT_START, SOLVE_BONUS, SKIP_COST].map(|time| time / SECOND);
        say!(self, "sprint-rules", start = start, bonus = bonus, cost = cost)
    }

    pub fn sprint_intro(self, rules: Rules, in_server: bool) -> String {
        let own_range = (rules != Rules::default())
            .then(|| say!(self, "practice-range", min = rules.min, max = rules.max));
        let unranked =
            own_range.as_ref().filter(|_| in_server).map(|_| small(&say!(self, "sprint-own-range")));
        lines([Some(say!(self, "sprint-title")), Some(self.sprint_rules()), own_range, unranked])
    }

    pub fn challenge_post(self, sprint: &Sprint, standings: &[BoardLine]) -> String {
        let (name, hands) = (self.player(&sprint.player), self.hands(sprint.score()));
        let (listed, others) = standings.split_at(standings.len().min(PAGE_SIZE as usize));
        lines([
            Some(say!(self, "sprint-challenge", name = name, hands = hands)),
            Some(lines(listed.iter().map(|line| Some(self.ranked(Board::Sprint, line))))),
            (!others.is_empty()).then(|| say!(self, "word-more", count = others.len())),
        ])
    }

    pub fn challenge_intro(self, sprint: &Sprint) -> String {
        lines([self.challenge_post(sprint, &[]), self.sprint_rules()].map(Some))
    }

    pub fn sprint_status(self, score: i64, ends_at: Millis) -> String {
        dotted([say!(self, "sprint-score", count = score), self.countdown(ends_at)].map(Some))
    }

    /// Says what the previous hand did to the clock. Returns None on the first hand.
    pub fn last_sprint_move(self, sprint: &Sprint) -> Option<String> {
        Some(match sprint.skipped.contains(&sprint.position.checked_sub(1)?) {
            true => say!(self, "sprint-move-skipped", seconds = SKIP_COST / SECOND),
            false if sprint.has_all_its_time() => say!(self, "sprint-move-at-limit"),
            false => say!(self, "sprint-move-solved", seconds = SOLVE_BONUS / SECOND),
        })
    }

    pub fn sprint_result(self, result: &SprintResult) -> String {
        let is_record = result.challenge.is_none() && result.score > result.best.unwrap_or(0);
        let best = match result.best {
            _ if is_record => Some(say!(self, "sprint-record")),
            best => best.map(|best| say!(self, "sprint-best", hands = self.hands(best))),
        };
        let field = (result.field.iter().zip(1..))
            .filter(|(line, nth)| result.field.len() > 1 && (*nth <= PAGE_SIZE || line.value == result.score))
            .take(2 * PAGE_SIZE as usize)
            .map(|(line, _)| Some(self.ranked(Board::Sprint, line)));
        let review = result.review.iter().map(|(puzzle, solution)| {
            let solution = solution.clone().unwrap_or_else(|| say!(self, "sprint-concealed"));
            Some(format!("`{}` {solution}", puzzle.hand()))
        });
        lines([
            Some(say!(self, "sprint-over", hands = self.hands(result.score))),
            result.lost_to_outage.map(|lost| say!(self, "sprint-outage", seconds = lost / SECOND)),
            best,
            Some(lines(field)),
            (!result.review.is_empty()).then(|| say!(self, "sprint-skipped")),
            Some(lines(review)),
            result.challenge.map(|_| small(&say!(self, "sprint-not-ranked"))),
        ])
    }
}
