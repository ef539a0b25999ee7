//! What schema 1 stored and later schemas still do: settings, dailies, and the parts that games share with them.

pub mod retired;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Shape, is_default, on,
    v3::{Schedule, SeasonLength},
};
use crate::{
    game,
    puzzle::{Level, Operations, Puzzle},
};

shapes! {
    #[derive(Default)]
    #[serde(default)]
    struct Settings: game::Settings {
        rules: Vec<Rule>, overrides: BTreeMap<i64, Vec<Rule>>, channels: BTreeSet<i64>, language: Option<String>,
        timezone: Option<String>, daily_channel: Option<i64>, daily_cap: Option<i64>, excused: Option<(i64, i64)>,
        daily_hour: u8, daily_role: Option<i64>, solo_points: Option<i64>, schedule: Option<Schedule>,
        seasons: Option<(SeasonLength, i64)>, champion: Option<i64>,
    }
    enum Rule: game::Rule {
        Range(min: u8, max: u8), Cards(count: u8), Target(target: u16), Timer(seconds: u16),
        Level(level: Option<Level>), Fractions(dealt: bool), Operations(allowed: Operations), Impossible(dealt: bool),
        Faces(drawn: bool), SpeedBonus(on: bool), Moderated(on: bool), PrivateRecords(on: bool),
    }
    struct Rules: game::Rules {
        min: u8, max: u8, cards: u8, target: u16, timer: u16, level: Option<Level>, fractions: bool,
        operations: Operations, impossible: bool, #[serde(default = "on")] faces: bool,
        #[serde(default = "on")] speed_bonus: bool, #[serde(default)] moderated: bool,
        #[serde(default)] private_records: bool,
    }
    struct Daily: game::Daily { dealt: Dealt, operations: Operations }
    struct Dealt: game::Dealt { puzzle: Puzzle, level: Option<Level>, solutions: usize, examples: Vec<String> }

    struct Player: game::Player { id: i64, name: String }
    struct Stamp: game::Stamp { at: i64, id: i64 }
    struct Attempt: game::Attempt {
        wrong: Vec<Stamp>, right: Option<(Stamp, Option<String>)>, wrong_claim: Option<Stamp>, hints: u8,
        gives_up: bool,
        #[serde(default, skip_serializing_if = "is_default")] written: Option<i64>,
        #[serde(default, skip_serializing_if = "Option::is_none")] shown: Option<(Stamp, i64)>,
        #[serde(default, skip_serializing_if = "is_default")] missed: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")] lone_step: Option<Stamp>,
        #[serde(default, skip_serializing_if = "Option::is_none")] spoiled: Option<Stamp>,
    }
    struct PlayerResult: game::PlayerResult {
        player: Player, took: Option<i64>, answer: Option<String>, won: bool, scored: bool, hints: u8, mistakes: i64,
        points: i64, over_cap: i64, #[serde(default)] is_over_solo_cap: bool,
        #[serde(default)] is_late_repeat: bool,
    }
    enum Ending: game::Ending { Played, Idle, Stopped, Forfeit(player: i64), Broken }
    struct Finale: game::Finale {
        ending: Ending, #[serde(rename = "duel")] decided: Option<[Player; 2]>, ratings: Option<([i64; 2], i64)>,
        #[serde(default)] unrated: Option<Unrated>,
    }
    enum Unrated: game::Unrated { NoHandShown, Disturbed, TooOften }
    struct BoardLine: game::BoardLine { #[serde(rename = "place")] rank: i64, player: Player, value: i64 }
}

/// A player's export shows its `attempts` as they stand here.
#[derive(Serialize, Deserialize)]
pub struct DailyPlay {
    number: i64,
    dealt: Dealt,
    terms: DailyTerms,
    started_at: i64,
    cut_short: bool,
    attempts: Vec<PlayersAttempt>,
}

#[derive(Serialize, Deserialize)]
struct DailyTerms {
    timer: i64,
    operations: Operations,
}

#[derive(Serialize, Deserialize)]
struct PlayersAttempt {
    player: Player,
    #[serde(flatten)]
    attempt: Attempt,
}

impl DailyPlay {
    pub fn store(player: &game::Player, game::DailyPlay { round, attempt }: &game::DailyPlay) -> Self {
        let begun = *attempt != game::Attempt::default();
        let attempt = PlayersAttempt { player: Shape::store(player), attempt: Shape::store(attempt) };
        Self {
            number: round.number,
            dealt: Shape::store(&round.dealt),
            terms: DailyTerms { timer: round.terms.timer, operations: round.terms.operations },
            started_at: round.started_at,
            cut_short: round.cut_short,
            attempts: begun.then_some(attempt).into_iter().collect(),
        }
    }

    pub fn load(mut self) -> game::DailyPlay {
        let daily = game::Daily { dealt: self.dealt.load(), operations: self.terms.operations };
        let mut play =
            daily.open(game::Day(self.number), self.started_at, self.started_at + self.terms.timer);
        play.attempt = self.attempts.pop().map(|own| own.attempt.load()).unwrap_or_default();
        (play.round.solvers, play.round.quitters) = play.attempt.counts();
        play.round.cut_short = self.cut_short;
        play
    }
}
