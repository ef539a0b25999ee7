//! Practice and sprints.

use itertools::Itertools;

use super::{
    Language,
    markup::{dotted, lines, relative_time, small},
    verdict::working,
};
use crate::{
    game::{
        Board, Course, Exercise, Learner, Lesson, Meeting, Millis, PAGE_SIZE, PatternRecord, Rating, Rules,
        SECOND, SKIP_COST, SOLVE_BONUS, SPRINT_START, Sprint, SprintResult,
    },
    puzzle::Expression,
};

const RANGES_SHOWN: usize = 3;

impl Language {
    /// What there is to say of a hand when it is opened.
    pub fn exercise(self, exercise: &Exercise, is_new: bool) -> Option<String> {
        let note = match (exercise.meeting, exercise.drill) {
            _ if !is_new => say!(self, "practice-unfinished"),
            (Meeting::Return, _) => say!(self, "practice-return"),
            (Meeting::Repeat, _) => say!(self, "practice-repeat"),
            (Meeting::First, drill) => say!(self, "practice-drill", pattern = self.name(drill?)),
        };
        Some(small(&note))
    }

    fn rating(self, rating: Rating) -> String {
        let key = if rating.is_provisional() { "practice-provisional" } else { "practice-rating" };
        say!(self, key, rating = rating.points())
    }

    pub fn lesson(self, lesson: &Lesson) -> String {
        let (graded, is_missed) = (&lesson.exercise.graded, lesson.answer.is_none());
        let (dealt, is_explained) = (&graded.dealt, is_missed && !lesson.concealed);
        let equation = |solution: &String| format!("**{solution} = {}**", dealt.puzzle.target());
        let simplest = dealt.examples.first().filter(|_| is_explained);
        let steps =
            simplest.and_then(|text| text.parse::<Expression>().ok()).map(|solution| solution.steps());
        let rating = match lesson.exercise.meeting {
            Meeting::First => format!("{} · {:+}", self.rating(lesson.rating), lesson.moved),
            _ => say!(self, "practice-unrated"),
        };
        lines([
            Some(say!(
                self,
                if is_missed { "practice-missed" } else { "practice-solved" },
                hand = dealt.puzzle.hand().to_string()
            )),
            lesson.answer.as_ref().or(simplest).map(equation),
            steps.map(|steps| steps.iter().map(working).join("\n")),
            graded.pattern.filter(|_| is_explained).map(|pattern| {
                let way = say!(self, &format!("way-{}", <&str>::from(pattern)));
                format!("💡 **{}**\n{way}", self.name(pattern))
            }),
            lesson.concealed.then(|| say!(self, "result-concealed")),
            Some(rating),
            lesson.returns_at.map(|at| small(&say!(self, "practice-comes-back", when = relative_time(at)))),
        ])
    }

    /// A player's own record in solo play.
    pub fn solo_stats(self, learner: &Learner, sprints: &[((u8, u8), i64)]) -> String {
        let pattern = |key, PatternRecord { pattern, tried, solved }| {
            say!(self, key, pattern = self.name(pattern), solved = solved, tried = tried)
        };
        let (strongest, weakest) = learner.strongest_and_weakest();
        let since = match learner.history.as_slice() {
            [] => None,
            [(day, _)] => Some((day, Rating::default().points())),
            [(day, rating), ..] => Some((day, *rating)),
        };
        lines([
            since.map(|_| self.rating(learner.rating)),
            since.map(|(day, then)| {
                let moved = format!("{:+}", learner.rating.points() - then);
                small(&say!(self, "stats-since", moved = moved, date = day.date().to_string()))
            }),
            strongest.map(|record| pattern("stats-strongest", record)),
            weakest.map(|record| pattern("stats-weakest", record)),
            Some(lines(sprints.iter().take(RANGES_SHOWN).map(|&(range @ (min, max), score)| match range {
                Course::STANDARD => Some(say!(self, "stats-sprint", hands = self.hands(score))),
                _ => Some(say!(self, "stats-sprint-with", hands = self.hands(score), min = min, max = max)),
            }))),
        ])
    }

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

    pub fn challenge_post(self, sprint: &Sprint) -> String {
        say!(self, "sprint-challenge", name = self.player(&sprint.player), hands = self.hands(sprint.score()))
    }

    pub fn challenge_intro(self, sprint: &Sprint) -> String {
        lines([self.challenge_post(sprint), self.sprint_rules()].map(Some))
    }

    pub fn sprint_status(self, score: i64, ends_at: Millis) -> String {
        dotted([say!(self, "sprint-score", count = score), self.countdown(ends_at)].map(Some))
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
            best,
            Some(lines(field)),
            (!result.review.is_empty()).then(|| say!(self, "sprint-skipped")),
            Some(lines(review)),
            result.challenge.map(|_| small(&say!(self, "sprint-not-ranked"))),
        ])
    }
}
