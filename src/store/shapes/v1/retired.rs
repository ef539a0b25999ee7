//! Games and mail as schema 1 stored them. They are only read, to be upgraded.

use serde::Deserialize;

use super::{BoardLine, Dealt, Ending, Finale, Player, PlayerResult, PlayersAttempt, Rules, Shape};
use crate::{
    audience::{Announcement, Audience, Destination, LiveGame},
    game::{self, GameId, MessageId, Mode, PlayerId, Presence, Seat, Seats, Side},
    puzzle::{Level, Operations, Puzzle},
    store::shapes::v2::{Abilities, Score},
};

#[derive(Deserialize)]
pub struct Game {
    host: PlayerId,
    format: Format,
    rules: Rules,
    language: Option<String>,
    abilities: Abilities,
    phase: Phase,
    hands: u8,
    idle: u8,
    scores: Vec<PlayersScore>,
    ending: Option<Ending>,
    reminded: Vec<PlayerId>,
    forfeited: Vec<PlayerId>,
}

#[derive(Deserialize)]
enum Format {
    Single { ranked: bool },
    Match { rounds: u8, quiz: bool },
    Duel([Player; 2]),
}

#[derive(Deserialize)]
enum Phase {
    Challenge { id: GameId, until: i64, message: Option<MessageId> },
    Pause { until: i64 },
    Round(Box<Round>),
}

#[derive(Deserialize)]
struct Round {
    number: i64,
    dealt: Dealt,
    terms: Terms,
    seen: bool,
    message: Option<MessageId>,
    started_at: i64,
    deadline: i64,
    closes_at: i64,
    cut_short: bool,
    attempts: Vec<PlayersAttempt>,
}

#[derive(Deserialize)]
struct Terms {
    timer: i64,
    operations: Operations,
    hints: bool,
    claims: bool,
}

#[derive(Deserialize)]
struct PlayersScore {
    player: Player,
    #[serde(flatten)]
    score: Score,
}

#[derive(Deserialize)]
pub enum Notice {
    Deal(Deal),
    Retire(MessageId, Deal),
    Report(Box<Report>),
    Lapsed(MessageId, [Player; 2]),
    Daily { day: i64, yesterday: Vec<BoardLine> },
}

#[derive(Deserialize)]
pub struct Deal {
    number: i64,
    puzzle: Puzzle,
    level: Option<Level>,
    terms: Terms,
    format: Format,
    hand: u8,
    abilities: Abilities,
}

#[derive(Deserialize)]
pub struct Report {
    outcome: Option<Outcome>,
    format: Format,
    level: Option<Level>,
    scores: Vec<PlayersScore>,
    next_hand_at: Option<i64>,
    finale: Option<Finale>,
}

#[derive(Deserialize)]
struct Outcome {
    number: i64,
    puzzle: Puzzle,
    level: Option<Level>,
    solutions: usize,
    cut_short: bool,
    ended_at: i64,
    marks: Vec<PlayerResult>,
    unused: Option<String>,
    concealed: bool,
}

impl Game {
    /// A challenge's id is on its buttons, and becomes the game's. Any other game keeps `id`.
    pub fn upgrade(self, mut id: GameId, place: game::Place) -> (LiveGame, Seats) {
        let (mode, lineup) = self.format.upgrade();
        let sides = lineup.into_iter().flat_map(|side| side.players).zip(0..);
        let mut seats: Seats =
            sides.map(|(player, side)| Seat { side: Some(side), ..Seat::new(player) }).collect();
        for PlayersScore { player, score } in self.scores {
            seats.of(&player.load()).score = Some(score.load());
        }
        let (phase, message) = match self.phase {
            Phase::Challenge { id: challenge, until, message } => {
                id = challenge;
                let opponent =
                    seats.iter().map(|seat| seat.player.clone()).find(|player| player.id != self.host);
                opponent.inspect(|opponent| seats.of(opponent).presence = Presence::Invited);
                (game::Phase::Lobby { until }, message)
            }
            Phase::Pause { until } => (game::Phase::Pause { until }, None),
            Phase::Round(round) => {
                let message = round.message;
                (game::Phase::Round(round.upgrade(mode, &mut seats).into()), message)
            }
        };
        let unnamed = |id| game::Player { id, name: String::new() };
        for id in self.reminded {
            let player = seats.get(id).map_or(unnamed(id), |seat| seat.player.clone());
            seats.of(&player).tips.push(game::Tip::AnswerInPrivate);
        }
        self.forfeited.into_iter().for_each(|id| seats.of(&unnamed(id)).presence = Presence::Erased);

        let fresh = game::Game::new(id, self.host, mode, self.rules.load(), 0);
        let game =
            game::Game { phase, hands: self.hands, idle: self.idle, ending: self.ending.load(), ..fresh };
        let destination = Destination::Channel(place.channel());
        let message = message.map(|message| (message, destination.clone()));
        let audience = Audience {
            place,
            destination,
            language: self.language,
            abilities: self.abilities.load(),
            message,
        };
        (LiveGame { game, audience }, seats)
    }
}

impl Format {
    fn upgrade(self) -> (Mode, Vec<Side>) {
        match self {
            Self::Single { ranked } => (if ranked { Mode::SINGLE } else { Mode::UNRANKED }, Vec::new()),
            Self::Match { rounds, quiz } => {
                (if quiz { Mode::quiz(rounds) } else { Mode::race(rounds) }, Vec::new())
            }
            Self::Duel(players) => {
                let side = |player: Player| Side::alone(player.load(), game::Score::default());
                (Mode::DUEL, players.map(side).into())
            }
        }
    }
}

impl Round {
    fn upgrade(self, mode: Mode, seats: &mut Seats) -> game::Round {
        let Self { number, seen, started_at, deadline, closes_at, cut_short, .. } = self;
        let fresh = game::Round::new(number, self.dealt.load(), self.terms.upgrade(mode), started_at);
        let mut round = game::Round { seen, deadline, closes_at, cut_short, ..fresh };
        for PlayersAttempt { player, attempt } in self.attempts {
            let seat = seats.of(&player.load());
            seat.attempt = attempt.load();
            let (solves, quits) = seat.attempt.counts();
            (round.solvers, round.quitters) = (round.solvers + solves, round.quitters + quits);
        }
        round
    }
}

impl Terms {
    fn upgrade(self, Mode { answers, closes, scoring, close_behind, .. }: Mode) -> game::Terms {
        let Self { timer, operations, hints, claims } = self;
        game::Terms {
            timer,
            operations,
            answers,
            closes,
            scoring,
            hints,
            claims,
            close_behind,
            faces: true,
            speed_bonus: true,
            ends_early: game::EndsEarly::ByVote,
            keeps_misses: false,
        }
    }
}

impl Notice {
    pub fn upgrade(self) -> Announcement {
        match self {
            Self::Deal(deal) => {
                let (deal, abilities) = deal.upgrade();
                Announcement::Deal(deal, abilities.load())
            }
            Self::Retire(message, deal) => Announcement::Retire(message, deal.upgrade().0),
            Self::Report(report) => Announcement::Report(report.upgrade().into()),
            Self::Lapsed(message, players) => {
                Announcement::Lapsed(message, Format::Duel(players).upgrade().1)
            }
            Self::Daily { day, yesterday } => Announcement::Daily {
                day: day.load(),
                yesterday: yesterday.load(),
                finishers: 0,
                solution: None,
                streak: 0,
                role: None,
            },
        }
    }
}

impl Deal {
    fn upgrade(self) -> (game::Deal, Abilities) {
        let Self { number, puzzle, level, terms, format, hand, abilities } = self;
        let (mode, lineup) = format.upgrade();
        (
            game::Deal {
                number,
                puzzle,
                level,
                terms: terms.upgrade(mode),
                mode,
                hand,
                lineup,
                game: None,
                contenders: 0,
                progress: None,
            },
            abilities,
        )
    }
}

impl Report {
    fn upgrade(self) -> game::Report {
        let Self { outcome, format, level, scores, next_hand_at, finale } = self;
        let (mode, _) = format.upgrade();
        let side = |PlayersScore { player, score }| Side::alone(player.load(), score.load());
        let outcome = outcome.map(|outcome| {
            let Outcome { number, puzzle, level, solutions, cut_short, ended_at, marks, unused, concealed } =
                outcome;
            let (scoring, results) = (mode.scoring, marks.load());
            game::Outcome {
                contenders: 0,
                number,
                puzzle,
                level,
                solutions,
                scoring,
                cut_short,
                ended_at,
                results,
                unused,
                concealed,
                operations: Operations::Classic,
                opened: Vec::new(),
                spoilers: Vec::new(),
                is_withdrawn: false,
            }
        });
        let standings = scores.into_iter().map(side).collect();
        game::Report {
            outcome,
            mode,
            level,
            standings,
            next_hand_at,
            finale: finale.load(),
            game: None,
            hand: 0,
            best: Vec::new(),
            register: None,
            is_discreet: false,
        }
    }
}
