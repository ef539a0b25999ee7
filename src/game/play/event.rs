//! What a game has to announce, as data that a front end words.

use serde::{Deserialize, Serialize};

use crate::{
    game::{
        BoardLine, Game, GameId, Lobby, Millis, Mode, Outcome, Player, PlayerId, ReportKey, ReportLine, Side,
        Terms,
    },
    puzzle::{Level, Puzzle},
};

/// The wins with which the leader of a duel that was disturbed still takes the rating.
const CLEAR_LEAD: i64 = 2;

/// What ends a phase.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// With the lines for a match's register.
    Closed(Box<Results>, Vec<ReportLine>),
    /// A lobby ran out of time, and has started or lapsed.
    Lobby(Lobby),
}

/// What everyone may know of a hand in play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub number: i64,
    pub puzzle: Puzzle,
    /// Hidden where the hand may be impossible.
    pub level: Option<Level>,
    pub terms: Terms,
    pub mode: Mode,
    /// Which hand of the game this is, from 1.
    pub hand: u8,
    /// The two sides of a rated game.
    pub lineup: Vec<Side>,
    #[serde(default)]
    pub game: Option<GameId>,
    #[serde(default)]
    pub contenders: u32,
    /// How many have answered, and the deadline, once the hand has shown.
    #[serde(default)]
    pub progress: Option<(u32, Millis)>,
}

/// The end of a round, of a game, or of both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub outcome: Option<Outcome>,
    pub mode: Mode,
    /// The level that was asked for, which the next game keeps.
    pub level: Option<Level>,
    /// The leader first.
    pub standings: Vec<Side>,
    /// None at the end, and while the host holds the game.
    pub next_hand_at: Option<Millis>,
    pub finale: Option<Finale>,
    #[serde(default)]
    pub game: Option<GameId>,
    /// Which hand of the game this was.
    #[serde(default)]
    pub hand: u8,
    /// The best players, at the end of a game of teams.
    #[serde(default)]
    pub best: Vec<BoardLine>,
    #[serde(default, rename = "register")]
    pub report: Option<ReportKey>,
    /// Players are to see no record but their own.
    #[serde(default)]
    pub is_discreet: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finale {
    pub ending: Ending,
    /// The winner and the loser of a rated game that has them.
    #[serde(rename = "duel")]
    pub decided: Option<[Player; 2]>,
    /// Their new ratings, and what the winner took from the loser.
    pub ratings: Option<([i64; 2], i64)>,
    #[serde(default)]
    pub unrated: Option<Unrated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Played,
    Idle,
    Stopped,
    Forfeit(PlayerId),
    /// The cards never showed, or they or their place are gone.
    Broken,
}

/// Why a duel that has a winner moves no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unrated {
    NoHandShown,
    /// Its channel or a hand was deleted, and the leader was not yet far ahead.
    Disturbed,
    TooOften,
}

impl Finale {
    /// However a rated game ends, its leader wins, unless they forfeit or a moderator calls it off.
    pub fn new(game: &Game, ending: Ending, standings: &[Side]) -> Self {
        let ends = game.mode.ends;
        let decided = match (standings, ending) {
            _ if !game.mode.rated => None,
            ([first, second], Ending::Forfeit(leaver)) if first.players[0].id == leaver => {
                Some([second, first])
            }
            ([first, second], Ending::Forfeit(_)) => Some([first, second]),
            ([first, second], Ending::Played | Ending::Idle | Ending::Broken) => {
                (first.score.under(ends) > second.score.under(ends)).then_some([first, second])
            }
            _ => None,
        };
        let unrated = decided.and_then(|[winner, _]| match ending {
            Ending::Forfeit(_) => {
                (game.hands == 0 && !game.has_replaced_a_hand).then_some(Unrated::NoHandShown)
            }
            _ => ((ending == Ending::Broken || game.has_lost_a_hand) && winner.score.wins < CLEAR_LEAD)
                .then_some(Unrated::Disturbed),
        });
        let decided = decided.map(|sides| sides.map(|side| side.players[0].clone()));
        Self { ending, decided, ratings: None, unrated }
    }
}
