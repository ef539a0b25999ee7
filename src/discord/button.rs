//! Buttons. Each carries all that it needs in its id, so it works after any restart.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateButton};

use crate::{
    game::{Board, Day, GameId, Period, PlayerId},
    puzzle::{Hand, Level},
    text::{Language, say},
};

/// Its JSON is the id of buttons in old messages, so no variant may be renamed or reshaped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Answer(i64),
    Hint(i64),
    NoSolution(i64),
    GiveUp(i64),
    NextHand(Option<Level>),
    Rematch {
        rounds: u8,
        quiz: bool,
        level: Option<Level>,
    },
    Accept(GameId),
    Decline(GameId),
    Daily,
    DailyAnswer(Day),
    DailyHint(Day),
    DailyGiveUp(Day),
    DailyShare(Day),
    /// The hand, the target and the page.
    Solutions(Hand, u16, usize),
    /// The parts of a `Query`, and whose rank it shows.
    Board(Board, Period, Option<i64>, u32, PlayerId),
    /// With the season that ends.
    NewSeason(i64),
    Void(i64),
    Clear(PlayerId),
    Cancel,
    Export,
    AskDelete,
    Delete,
}

impl Button {
    pub fn id(&self) -> String {
        serde_json::json!(self).to_string()
    }

    pub fn from_id(id: &str) -> Option<Self> {
        serde_json::from_str(id).ok()
    }

    pub fn draw(&self, language: Language) -> CreateButton {
        use ButtonStyle::{Danger, Primary, Secondary, Success};
        let (label, style) = match self {
            Self::Answer(_) | Self::DailyAnswer(_) => ("button-answer", Primary),
            Self::Hint(_) | Self::DailyHint(_) => ("button-hint", Secondary),
            Self::NoSolution(_) => ("button-claim", Secondary),
            Self::GiveUp(_) | Self::DailyGiveUp(_) => ("button-give-up", Secondary),
            Self::NextHand(_) => ("button-next-hand", Primary),
            Self::Rematch { .. } => ("button-rematch", Primary),
            Self::Accept(_) => ("button-accept", Success),
            Self::Decline(_) => ("button-decline", Secondary),
            Self::Daily => ("button-daily", Primary),
            Self::DailyShare(_) => ("button-share", Primary),
            Self::Solutions(..) | Self::Board(..) => ("button-next", Secondary),
            Self::NewSeason(_) => ("button-season", Primary),
            Self::Void(_) => ("button-void", Danger),
            Self::Clear(_) => ("button-clear", Danger),
            Self::Cancel => ("button-cancel", Secondary),
            Self::Export => ("button-export", Secondary),
            Self::AskDelete => ("button-delete", Secondary),
            Self::Delete => ("button-delete-confirm", Danger),
        };
        CreateButton::new(self.id()).label(say!(language, label)).style(style)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_ids_fit() {
        let board = Button::Board(Board::Fastest, Period::Season, Some(9999), 99_999, PlayerId(i64::MAX));
        let hand = "100 100 100 100 100 100".parse().unwrap();
        for button in [board, Button::Solutions(hand, 1000, 9999)] {
            assert!(button.id().len() <= 100, "{}", button.id());
            assert_eq!(Button::from_id(&button.id()), Some(button));
        }
    }
}
