//! Practice, and a player's record in solo play.

use itertools::Itertools;

use crate::{
    game::{Encounter, PatternRecord, PracticeHand, PracticeResult, Rating, SoloRecord, SprintHands},
    puzzle::Expression,
    text::{
        Language,
        markup::{lines, relative_time, small},
        play::verdict::working,
    },
};

const RANGES_SHOWN: usize = 3;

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
        let (graded, is_missed) = (&result.hand.graded, result.answer.is_none());
        let (dealt, is_explained) = (&graded.dealt, is_missed && !result.concealed);
        let equation = |solution: &String| format!("**{solution} = {}**", dealt.puzzle.target());
        let simplest = dealt.examples.first().filter(|_| is_explained);
        let steps =
            simplest.and_then(|text| text.parse::<Expression>().ok()).map(|solution| solution.steps());
        let rating = match result.hand.encounter {
            Encounter::First => format!("{} · {:+}", self.rating(result.rating), result.moved),
            _ => say!(self, "practice-unrated"),
        };
        lines([
            Some(say!(
                self,
                if is_missed { "practice-missed" } else { "practice-solved" },
                hand = dealt.puzzle.hand().to_string()
            )),
            result.answer.as_ref().or(simplest).map(equation),
            steps.map(|steps| steps.iter().map(working).join("\n")),
            graded.pattern.filter(|_| is_explained).map(|pattern| {
                let way = say!(self, &format!("way-{}", <&str>::from(pattern)));
                format!("💡 **{}**\n{way}", self.name(pattern))
            }),
            result.concealed.then(|| say!(self, "result-concealed")),
            Some(rating),
            result.returns_at.map(|at| small(&say!(self, "practice-comes-back", when = relative_time(at)))),
        ])
    }

    /// Returns a player's own record in solo play. `sprints` has their best sprint score for each card range.
    pub fn solo_stats(self, record: &SoloRecord, sprints: &[((u8, u8), i64)]) -> String {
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
            since.map(|(day, then)| {
                let moved = format!("{:+}", record.rating.points() - then);
                small(&say!(self, "stats-since", moved = moved, date = day.date().to_string()))
            }),
            strongest.map(|record| pattern("stats-strongest", record)),
            weakest.map(|record| pattern("stats-weakest", record)),
            Some(lines(sprints.iter().take(RANGES_SHOWN).map(|&(range @ (min, max), score)| match range {
                SprintHands::STANDARD => Some(say!(self, "stats-sprint", hands = self.hands(score))),
                _ => Some(say!(self, "stats-sprint-with", hands = self.hands(score), min = min, max = max)),
            }))),
        ])
    }
}
