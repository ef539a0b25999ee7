//! What schema 3 added: solo play, lobbies for crowds, and what a server has scheduled.

use super::{
    Shape,
    v1::{BoardLine, Dealt, Player},
    v2::{Mode, Place, Side, Token},
};
use crate::{
    audience, game,
    puzzle::{self, Level, Puzzle},
};

shapes! {
    struct Learner: game::Learner {
        rating: Rating, history: Vec<(i64, i64)>, patterns: Vec<PatternRecord>, range: Option<(u8, u8)>, hands: i64,
    }
    struct Rating: game::Rating { value: f64, deviation: f64, volatility: f64 }
    struct PatternRecord: game::PatternRecord { pattern: Pattern, tried: i64, solved: i64 }
    enum Pattern: puzzle::Pattern { ThreeTimesEight, FourTimesSix, TwoTimesTwelve, Product, Sum, Quotient, Fractions }
    struct Exercise: game::Exercise { number: i64, graded: Graded, meeting: Meeting, drill: Option<Pattern> }
    struct Graded: game::Graded { dealt: Dealt, pattern: Option<Pattern>, search_seconds: f64 }
    enum Meeting: game::Meeting { First, Return, Repeat }

    struct LiveSprint: audience::LiveSprint { sprint: Sprint, place: Place, token: Token, style: Style }
    struct Style: audience::Style { language: Option<String>, embeds: bool }
    struct Sprint: game::Sprint {
        id: i64, player: Player, course: Course, challenge: Option<i64>, is_ranked: bool, position: usize,
        skipped: Vec<usize>, started_at: i64, ends_at: i64, is_over: bool, was_cut_off: bool,
    }
    struct Course: game::Course { range: (u8, u8), puzzles: Vec<Puzzle> }
    struct SprintResult: game::SprintResult {
        id: i64, score: i64, best: Option<i64>, challenge: Option<i64>, field: Vec<BoardLine>, is_ranked: bool,
        review: Vec<(Puzzle, Option<String>)>, has_company: bool,
    }

    struct Lobby: game::Lobby { game: i64, mode: Mode, lineup: Vec<Side>, door: Door }
    enum Door: game::Door { Open { until: i64 }, Started { first_hand_at: i64 }, Closed }
    struct RegisterKey: game::RegisterKey { rounds: (i64, i64), host: i64 }
    struct Schedule: game::Schedule { channel: i64, day: Weekday, time: (u8, u8), format: Format, role: Option<i64> }
    enum Weekday: game::Weekday { Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday }
    struct Format: game::Format { kind: MatchKind, rounds: u8, level: Option<Level>, teams: Option<u8>, lobby: bool }
    enum MatchKind: game::MatchKind { Race, Quiz, Knockout }
    enum SeasonLength: game::SeasonLength { Weekly, Monthly }
}
