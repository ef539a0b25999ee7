//! Practice, and a player's record in solo play.

use itertools::Itertools;

use crate::{
    game::{
        Encounter, Graded, Help, PatternRecord, PracticeHand, PracticeResult, Rating, SoloRecord,
        SprintHands, Streak, typeset,
    },
    puzzle::{Lesson, Pattern},
    text::{
        Language,
        markup::{dotted, lines, relative_time, small},
        play::verdict::working,
    },
};

const RANGES_SHOWN: usize = 3;

/// Formats the change of a rating, as in `+12` or `−3`. Returns None if it has not changed.
fn change(points: i64) -> Option<String> {
    (points != 0).then(|| format!("{points:+}").replace('-', "−"))
}

impl Language {
    /// Returns the note to show when a practice hand is opened, if it needs one. `is_new` is false if the player is
    /// returning to a hand that they left unfinished.
    pub fn practice_note(self, hand: &PracticeHand, is_new: bool) -> Option<String> {
        let note = match (hand.encounter, hand.drill) {
            _ if !is_new => say!(self, "practice-unfinished"),
            (Encounter::Return, _) => say!(self, "practice-return"),
            (Encounter::Repeat, _) => say!(self, "practice-repeat"),
            (Encounter::First, drill) => say!(self, "practice-drill", pattern = self.name(drill?)),
        };
        Some(small(&note))
    }

    fn rating(self, rating: Rating) -> String {
        let key = if rating.is_provisional() { "practice-provisional" } else { "practice-rating" };
        say!(self, key, rating = rating.points())
    }

    pub fn practice_result(self, result: &PracticeResult) -> String {
        let Graded { dealt, pattern, .. } = &result.hand.graded;
        let hand = dealt.puzzle.hand().to_string();
        let equation = |solution: &str| format!("**{solution} = {}**", dealt.puzzle.target());
        let (heading, body) = match &result.answer {
            Some(answer) => {
                // The player may have found a solution with another pattern than that of the simplest.
                let pattern = answer.parse().ok().as_ref().and_then(Pattern::of).or(*pattern);
                let pattern =
                    pattern.map(|it| small(&say!(self, "practice-pattern", pattern = self.name(it))));
                let heading = say!(self, "practice-solved", hand = hand, time = self.time(result.took));
                (heading, lines([Some(equation(answer)), pattern]))
            }
            None => {
                let explain = |lesson: Lesson| {
                    lines([
                        Some(equation(&typeset(&lesson.solution))),
                        Some(lesson.solution.steps().iter().map(working).join("\n")),
                        lesson.pattern().map(|pattern| format!("💡 **{}**", self.name(pattern))),
                        Some(self.lesson(&lesson)),
                    ])
                };
                let lesson = result.hand.graded.lesson().filter(|_| !result.concealed);
                let body = lesson.map_or_else(|| say!(self, "result-concealed"), explain);
                (say!(self, "practice-missed", hand = hand), body)
            }
        };
        let rating = match result.hand.encounter {
            Encounter::First => dotted([Some(self.rating(result.rating)), change(result.moved)]),
            _ => say!(self, "practice-unrated"),
        };
        let comes_back = |at| small(&say!(self, "practice-comes-back", when = relative_time(at)));
        let helped = match result.hand.help {
            _ if result.answer.is_none() => None,
            Help::Check if result.hand.is_rated() => Some(small(&say!(self, "practice-halved"))),
            Help::Step => Some(small(&say!(self, "practice-given-a-step"))),
            Help::None | Help::Check => None,
        };
        lines([Some(heading), Some(body), Some(rating), helped, result.returns_at.map(comes_back)])
    }

    /// Returns a player's own record in solo play. `sprints` has their best sprint score for each card range, and
    /// `streak` is that of the daily for everyone.
    pub fn solo_stats(
        self,
        record: &SoloRecord,
        sprints: &[((u8, u8), i64)],
        streak: Option<Streak>,
    ) -> String {
        let pattern = |key, PatternRecord { pattern, tried, solved }| {
            say!(self, key, pattern = self.name(pattern), solved = solved, tried = tried)
        };
        let (strongest, weakest) = record.strongest_and_weakest();
        let since = match record.history.as_slice() {
            [] => None,
            [(day, _)] => Some((day, Rating::default().points())),
            [(day, rating), ..] => Some((day, *rating)),
        };
        lines([
            since.map(|_| self.rating(record.rating)),
            since.and_then(|(day, then)| {
                let moved = change(record.rating.points() - then)?;
                Some(small(&say!(self, "stats-since", moved = moved, date = self.date(*day))))
            }),
            strongest.map(|record| pattern("stats-strongest", record)),
            weakest.map(|record| pattern("stats-weakest", record)),
            Some(lines(sprints.iter().take(RANGES_SHOWN).map(|&(range @ (min, max), score)| match range {
                SprintHands::STANDARD => Some(say!(self, "stats-sprint", hands = self.hands(score))),
                _ => Some(say!(self, "stats-sprint-with", hands = self.hands(score), min = min, max = max)),
            }))),
            streak.filter(|streak| streak.last.0 > 0).map(|Streak { days, best, .. }| {
                let key = match (days, best) {
                    (0, 0) => "stats-own-streak-none",
                    (0, _) => "stats-own-streak-over",
                    _ => "stats-own-streak",
                };
                say!(self, key, days = self.days(days), best = self.days(best))
            }),
        ])
    }
}
