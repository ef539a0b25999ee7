//! What a player sees after a move.

use crate::{
    game::{
        DailyView, Effect, HandId, Judged, Millis, PastRound, Player, PracticeHand, PracticeResult, Round,
        Sprint, SprintResult,
    },
    puzzle::Puzzle,
};

pub struct View {
    pub effect: Effect,
    pub hand: HandState,
}

/// Where the player stands after a move. In a sprint, that may be on the next hand already.
pub enum HandState {
    Round {
        round: Box<Round>,
        /// How long after the first right answer the player's own came.
        behind: Option<Millis>,
        /// True if the game has another hand to come.
        goes_on: bool,
    },
    /// A round that is over, or one that the player cannot score in because they were knocked out. They may still solve
    /// it, for no points.
    PastRound {
        past: PastRound,
        ended: Ended,
        /// How long after the winner's answer the move came.
        behind: Option<Millis>,
        is_knocked_out: bool,
    },
    Daily(Box<DailyView>),
    Sprint(Sprint),
    SprintOver(SprintResult),
    /// A practice hand, with its number.
    Practice(i64, PracticeHand),
    PracticeOver(Box<PracticeResult>),
}

/// How a round ended.
#[derive(Clone, Debug)]
pub struct Ended {
    pub winner: Option<Player>,
    /// True if the game has another hand in play or to come.
    pub goes_on: bool,
}

impl View {
    pub fn is_right(&self) -> bool {
        matches!(self.effect, Effect::Judged(Judged::Right))
    }

    pub fn is_miss(&self) -> bool {
        matches!(self.effect, Effect::Judged(_)) && !self.is_right()
    }

    /// Whether the player is done with a round whose game has another hand.
    pub fn leads_to_next_round(&self) -> bool {
        match &self.hand {
            HandState::Round { goes_on, .. } => {
                *goes_on && (self.is_right() || matches!(self.effect, Effect::AlreadySolved))
            }
            HandState::PastRound { ended, is_knocked_out, .. } => {
                ended.goes_on && (self.is_right() || !is_knocked_out)
            }
            _ => false,
        }
    }
}

impl HandState {
    /// The hand that the player can answer now, if there is one.
    pub fn in_play(&self) -> Option<(HandId, &Puzzle)> {
        match self {
            Self::Round { round, .. } => Some((HandId::Round(round.number), &round.dealt.puzzle)),
            Self::Daily(daily) if !daily.play.is_finished() => {
                Some((HandId::Daily(daily.play.day()), &daily.play.hand.round.dealt.puzzle))
            }
            Self::Sprint(sprint) => Some((HandId::Sprint(sprint.id, sprint.position), sprint.puzzle()?)),
            Self::Practice(number, hand) => Some((HandId::Practice(*number), &hand.graded.dealt.puzzle)),
            Self::PastRound { .. } | Self::Daily(_) | Self::SprintOver(_) | Self::PracticeOver(_) => None,
        }
    }

    /// Whether this is a round that ended before the move.
    pub fn is_late(&self) -> bool {
        matches!(self, Self::PastRound { is_knocked_out: false, .. })
    }
}
