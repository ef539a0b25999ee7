//! A player's puzzle rating, which is a Glicko-2 rating with each practice hand as an opponent.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

/// The Glicko-2 deviation of a hand's rating, which is an estimate just as a player's is.
const HAND_DEVIATION: f64 = 60.0;
const PROVISIONAL_FROM: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// How much of a solve a hand counts as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Credit {
    Full,
    Half,
    Nothing,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: 1500.0, deviation: 500.0, volatility: 0.06 }
    }
}

impl Rating {
    pub fn points(self) -> i64 {
        self.value.round() as i64
    }

    pub fn is_provisional(self) -> bool {
        self.deviation >= PROVISIONAL_FROM
    }

    pub(super) fn after(self, hand: f64, credit: Credit) -> Self {
        let own =
            Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility };
        let hand = Glicko2Rating { rating: hand, deviation: HAND_DEVIATION, ..Glicko2Rating::new() };
        let outcome = match credit {
            Credit::Full => Outcomes::WIN,
            Credit::Half => Outcomes::DRAW,
            Credit::Nothing => Outcomes::LOSS,
        };
        let (Glicko2Rating { rating, deviation, volatility }, _) =
            glicko2(&own, &hand, &outcome, &Glicko2Config::new());
        Self { value: rating, deviation, volatility }
    }
}
