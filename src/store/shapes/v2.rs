//! Games, seats and mail, as schema 2 and later ones store them.

use super::{
    Shape, by_vote, on,
    v1::{Attempt, BoardLine, Dealt, Ending, Finale, Player, PlayerResult, Rules},
    v3::{Lobby, RegisterKey, SprintResult},
    when_full,
};
use crate::{
    audience, game,
    puzzle::{Level, Operations, Puzzle},
};

shapes! {
    struct LiveGame: audience::LiveGame { game: Game, audience: Audience }
    struct Game: game::Game {
        id: i64, host: i64, mode: Mode, rules: Rules, phase: Phase, hands: u8, idle: u8, ending: Option<Ending>,
        #[serde(default)] has_replaced_a_hand: bool, #[serde(default)] has_lost_a_hand: bool,
        #[serde(default)] is_held: bool, #[serde(default)] rounds: Option<(i64, i64)>,
    }
    enum Phase: game::Phase { Lobby { until: i64 }, Pause { until: i64 }, Round(round: Box<Round>), Over }
    struct Round: game::Round {
        number: i64, dealt: Dealt, terms: Terms, seen: bool, started_at: i64, deadline: i64, closes_at: i64,
        cut_short: bool, solvers: u32, quitters: u32,
        #[serde(default)] first_solved_at: Option<i64>, #[serde(default)] opened: Vec<i64>,
        #[serde(default)] is_withdrawn: bool, #[serde(default)] contenders: u32, #[serde(default)] recount_at: Option<i64>,
    }
    struct Terms: game::Terms {
        timer: i64, operations: Operations, answers: Answers, closes: Closes, scoring: Scoring, hints: bool,
        claims: bool, #[serde(default)] close_behind: bool, #[serde(default = "on")] faces: bool,
        #[serde(default = "on")] speed_bonus: bool, #[serde(default = "by_vote")] ends_early: EndsEarly,
        #[serde(default)] keeps_misses: bool,
    }
    enum EndsEarly: game::EndsEarly { ByVote, ByHost, Never }

    struct Mode: game::Mode {
        name: ModeName, entry: Entry, answers: Answers, closes: Closes, scoring: Scoring, ends: Ends, hints: bool,
        rated: bool, pause: i64, #[serde(default)] close_behind: bool, #[serde(default = "when_full")] starts: Starts,
        #[serde(default)] hosted: bool, #[serde(default)] plays_out: bool, #[serde(default)] climbs: bool,
    }
    enum ModeName: game::ModeName { Single, Race, Quiz, Duel, Knockout }
    enum Starts: game::Starts { WhenFull, ByHost, ByItself }
    enum Entry: game::Entry { Anyone, Lobby { sides: u8, size: u8 } }
    enum Answers: game::Answers { Public, Private }
    enum Closes: game::Closes { OnFirstRight, AtDeadline }
    enum Scoring: game::Scoring { Nothing, Winner, Everyone }
    enum Ends: game::Ends { AfterHands(hands: u8), FirstTo { wins: u8, most_hands: u8 }, LastStanding(hands: u8) }

    struct Seat: game::Seat {
        player: Player, presence: Presence, side: Option<u8>, score: Option<Score>, attempt: Attempt,
        #[serde(default)] tips: Vec<Tip>, #[serde(default)] out_on: Option<u8>, #[serde(default)] has_looked: bool,
    }
    enum Tip: game::Tip { AnswerInPrivate, StepsInOneMessage, HintButton, NoHints, GiveUpButton }
    enum Presence: game::Presence { Invited, Present, Erased }
    struct Score: game::Score { points: i64, wins: i64 }

    struct Audience: audience::Audience {
        place: Place, destination: Destination, language: Option<String>, abilities: Abilities, message: Option<(i64, Destination)>,
    }
    enum Place: game::Place { Channel(server: i64, channel: i64), Direct(channel: i64), Away(channel: i64), Private(channel: i64, player: i64) }
    struct Abilities: audience::Abilities {
        post: bool, attach: bool, react: bool, history: bool,
        #[serde(default)] embed: bool, #[serde(default)] remove: bool, #[serde(default)] is_visiting: bool,
    }
    enum Destination: audience::Destination { Channel(channel: i64), Token(token: Token) }
    struct Token: audience::Token { secret: String, expires_at: i64 }

    enum Announcement: audience::Announcement {
        Deal(deal: Deal, abilities: Abilities),
        Report(report: Box<Report>),
        Retire(message: i64, deal: Deal),
        Lapsed(message: i64, lineup: Vec<Side>),
        Daily {
            day: i64, yesterday: Vec<BoardLine>, #[serde(default)] finishers: i64,
            #[serde(default)] solution: Option<(Puzzle, String)>, #[serde(default)] streak: i64,
            #[serde(default)] role: Option<i64>,
        },
        SprintOver(result: SprintResult),
        Welcome,
        Lobby(lobby: Lobby, role: Option<i64>),
        LobbyOver(message: i64, lobby: Lobby),
        Recount(message: i64, deal: Deal, abilities: Abilities),
        Season { season: i64, podium: Vec<BoardLine>, role: Option<i64> },
        Role { player: i64, role: i64, is_given: bool },
    }
    struct Deal: game::Deal {
        number: i64, puzzle: Puzzle, level: Option<Level>, terms: Terms, mode: Mode, hand: u8, lineup: Vec<Side>,
        #[serde(default)] game: Option<i64>, #[serde(default)] contenders: u32, #[serde(default)] progress: Option<(u32, i64)>,
    }
    struct Report: game::Report {
        outcome: Option<Outcome>, mode: Mode, level: Option<Level>, standings: Vec<Side>, next_hand_at: Option<i64>,
        finale: Option<Finale>, #[serde(default)] game: Option<i64>, #[serde(default)] hand: u8,
        #[serde(default)] best: Vec<BoardLine>, #[serde(default)] register: Option<RegisterKey>,
        #[serde(default)] is_discreet: bool,
    }
    struct Outcome: game::Outcome {
        number: i64, puzzle: Puzzle, level: Option<Level>, solutions: usize, scoring: Scoring, cut_short: bool,
        ended_at: i64, results: Vec<PlayerResult>, unused: Option<String>, concealed: bool,
        #[serde(default)] operations: Operations, #[serde(default)] opened: Vec<i64>,
        #[serde(default)] spoilers: Vec<Player>, #[serde(default)] is_withdrawn: bool, #[serde(default)] contenders: u32,
    }
    struct Side: game::Side {
        players: Vec<Player>, score: Score, #[serde(default)] total: i64, #[serde(default)] number: u8,
        #[serde(default)] out_on: Option<u8>,
    }
}

/// What `outbox.notice` holds.
pub type Notice = (Destination, Announcement);
