//! The things that a game announces. They are data, which a front end turns into words.

use serde::{Deserialize, Serialize};

use crate::{
    game::{
        BoardLine, Game, GameId, LastCall, Lobby, Millis, Mode, Outcome, Player, PlayerId, ReportKey,
        ReportLine, Side, Terms,
    },
    puzzle::{Level, Puzzle},
};

/// If a duel's channel or one of its hands was deleted, the duel is rated only if its leader has at least this many
/// wins.
const CLEAR_LEAD: i64 = 2;

/// What happened when a phase of a game ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A round or the game has ended. The lines are for the match's report.
    Closed(Box<Results>, Vec<ReportLine>),
    /// A lobby's time ran out, and its game has either started or been cancelled.
    Lobby(Lobby),
}

/// The public information about a hand in play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub number: i64,
    pub puzzle: Puzzle,
    /// The hand's difficulty. It is None if the rules allow impossible hands, because it would show that this hand has
    /// a solution.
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
    /// How many players have answered, and the round's deadline. It is set only when a hand that is already posted is
    /// updated.
    #[serde(default)]
    pub progress: Option<(u32, Millis)>,
    #[serde(default)]
    pub last_call: Option<LastCall>,
}

/// The end of a round, of a game, or of both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub outcome: Option<Outcome>,
    pub mode: Mode,
    /// The difficulty that was asked for. If the players play again, the next game keeps it.
    pub level: Option<Level>,
    /// Every side, with the leader first.
    pub standings: Vec<Side>,
    /// When the next hand is dealt. It is None if the game is over or its host has paused it.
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
    /// True if records are private, so that players may see only their own.
    #[serde(default, rename = "is_discreet")]
    pub records_are_private: bool,
    /// A chat without the bot has no boards, so the hands that follow each other there are a *run*, with a tally of its
    /// own. These are the run's first round, and each player's wins since then.
    #[serde(default)]
    pub run_since: Option<i64>,
    #[serde(default)]
    pub run_wins: Vec<BoardLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finale {
    pub ending: Ending,
    /// The winner and the loser, in that order. It is None for a draw, and for a game that is unrated or was called
    /// off.
    #[serde(rename = "duel")]
    pub decided: Option<[Player; 2]>,
    /// The new ratings of the winner and the loser, and the number of points that the winner took from the loser.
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
    /// The cards could not be posted, or their message or channel was deleted.
    Broken,
}

/// The reason why a duel that has a winner changes no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unrated {
    NoHandShown,
    /// The duel's channel or one of its hands was deleted before the leader had `CLEAR_LEAD` wins.
    Disturbed,
    /// These two players have already played `RATED_DUELS_A_DAY` rated duels today.
    TooOften,
    /// An outage hit the duel, and one of the players has not taken part in a hand since.
    Outage,
}

impl Finale {
    /// Decides how a game came out. The leader of a rated game wins however it ends, unless they forfeit or a moderator
    /// calls it off.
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
            _ if !game.missing_since_outage.is_empty() => Some(Unrated::Outage),
            _ => {
                let was_disturbed = ending == Ending::Broken || game.has_lost_a_hand;
                (was_disturbed && winner.score.wins < CLEAR_LEAD).then_some(Unrated::Disturbed)
            }
        });
        let decided = decided.map(|sides| sides.map(|side| side.players[0].clone()));
        Self { ending, decided, ratings: None, unrated }
    }
}
