//! Buttons. Each carries all that it needs in its id, so it works after any restart.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Board, Day, GameId, MatchKind, Millis, Period, PlayerId},
    puzzle::{Hand, Level, Pattern},
    text::{Language, say},
};

/// Its JSON is the id of buttons in old messages, so no variant may be renamed or reshaped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Deal,
    Keypad(i64),
    KeypadInPlay,
    /// With the code of a `Tap`.
    Key(Pad, String),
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
    /// The same for a match with a lobby: its kind, hands, teams and level.
    AnotherLobby(MatchKind, u8, Option<u8>, Option<Level>),
    /// With a team of one's choice.
    Join(GameId, Option<u8>),
    Leave(GameId),
    Start(GameId),
    Reveal(i64),
    Pause(GameId),
    GoOn(GameId),
    /// The parts of a `RegisterKey`.
    Report((i64, i64), PlayerId),
    Accept(GameId),
    Decline(GameId),
    /// Another duel between these two.
    DuelAgain([PlayerId; 2]),
    /// With the challenge that it takes up.
    SprintStart(Option<GameId>),
    /// These two name the sprint and its hand.
    SprintAnswer(GameId, usize),
    SprintSkip(GameId, usize),
    Challenge(GameId),
    TakeChallenge(GameId),
    Practise(Option<Drill>),
    PracticeAnswer(i64),
    PracticeGiveUp(i64),
    Daily,
    DailyKeypad(Day),
    DailyAnswer(Day),
    DailyHint(Day),
    DailyGiveUp(Day),
    DailyShare(Day),
    /// The hand, the target and the page.
    Solutions(Hand, u16, usize),
    /// The parts of a `Query`, and whose rank it shows.
    Board(Board, Period, Option<i64>, u32, PlayerId),
    /// Goes to the first page of another board, or of another period. The two differ so that no two ids are the same.
    SwitchBoard(Board, Period, Option<i64>, PlayerId),
    SwitchPeriod(Board, Period, PlayerId),
    /// With the season that ends.
    NewSeason(i64),
    Void(i64),
    VoidDaily(PlayerId, Day),
    VoidSprint(PlayerId, GameId),
    Clear(PlayerId),
    Cancel,
    Export,
    AskDelete,
    Delete,
}

/// What a keypad is for. It is a part of its keys' ids.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pad {
    /// With its deadline, while it is in play.
    Round(i64, Option<Millis>),
    Daily(Day),
    /// With its hand, its score, and its end in seconds.
    Sprint(GameId, usize, i64, i64),
    Practice(i64),
}

/// A pattern by the name that its option has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill(String);

impl From<Pattern> for Drill {
    fn from(pattern: Pattern) -> Self {
        Self(<&str>::from(pattern).to_owned())
    }
}

impl Drill {
    pub fn pattern(&self) -> Option<Pattern> {
        self.0.parse().ok()
    }
}

/// A button as Discord takes it.
#[derive(Clone, Serialize)]
pub struct Drawn {
    r#type: u8,
    style: u8,
    label: String,
    custom_id: String,
}

const BUTTON: u8 = 2;
/// Discord's styles.
const PRIMARY: u8 = 1;
const GREY: u8 = 2;
const GREEN: u8 = 3;
const RED: u8 = 4;

impl Pad {
    pub fn without_clock(self) -> Self {
        match self {
            Self::Round(number, _) => Self::Round(number, None),
            other => other,
        }
    }
}

impl Button {
    pub fn id(&self) -> String {
        serde_json::to_string(self).expect("a button is plain JSON")
    }

    pub fn from_id(id: &str) -> Option<Self> {
        serde_json::from_str(id).ok()
    }

    pub fn draw(&self, language: Language) -> Drawn {
        let (label, style) = match self {
            Self::Deal => ("button-deal", PRIMARY),
            Self::Keypad(_) | Self::DailyKeypad(_) | Self::Key(..) => ("button-keypad", PRIMARY),
            Self::Answer(_) | Self::DailyAnswer(_) | Self::SprintAnswer(..) | Self::PracticeAnswer(_) => {
                ("button-answer", GREY)
            }
            Self::Hint(_) | Self::DailyHint(_) => ("button-hint", GREY),
            Self::NoSolution(_) => ("button-claim", GREY),
            Self::GiveUp(_) | Self::DailyGiveUp(_) | Self::PracticeGiveUp(_) => ("button-give-up", GREY),
            Self::NextHand(_) | Self::KeypadInPlay | Self::Practise(_) => ("button-next-hand", PRIMARY),
            Self::SprintStart(_) | Self::Start(_) => ("button-start", GREEN),
            Self::SprintSkip(..) => ("button-skip", GREY),
            Self::Challenge(_) => ("button-challenge", GREY),
            Self::TakeChallenge(_) => ("button-take-challenge", PRIMARY),
            Self::VoidDaily(..) | Self::VoidSprint(..) => ("button-take-back", RED),
            Self::Rematch { .. } | Self::AnotherLobby(..) | Self::DuelAgain(_) => ("button-rematch", PRIMARY),
            Self::Join(..) => ("button-join", PRIMARY),
            Self::Leave(_) => ("button-leave", GREY),
            Self::Reveal(_) => ("button-reveal", GREY),
            Self::Pause(_) => ("button-pause", GREY),
            Self::GoOn(_) => ("button-go-on", GREEN),
            Self::Report(..) => ("button-report", GREY),
            Self::Accept(_) => ("button-accept", GREEN),
            Self::Decline(_) => ("button-decline", GREY),
            Self::Daily => ("button-daily", PRIMARY),
            Self::DailyShare(_) => ("button-share", PRIMARY),
            Self::Solutions(..) | Self::Board(..) | Self::SwitchBoard(..) | Self::SwitchPeriod(..) => {
                ("button-next", GREY)
            }
            Self::NewSeason(_) => ("button-season", PRIMARY),
            Self::Void(_) => ("button-void", RED),
            Self::Clear(_) => ("button-clear", RED),
            Self::Cancel => ("button-cancel", GREY),
            Self::Export => ("button-export", GREY),
            Self::AskDelete => ("button-delete", GREY),
            Self::Delete => ("button-delete-confirm", RED),
        };
        self.styled(say!(language, label), style)
    }

    /// For a button whose label depends on what it stands for.
    pub fn labelled(&self, label: String, is_lit: bool) -> Drawn {
        self.styled(label, if is_lit { PRIMARY } else { GREY })
    }

    fn styled(&self, label: String, style: u8) -> Drawn {
        Drawn { r#type: BUTTON, style, label, custom_id: self.id() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_ids_fit() {
        let board = Button::Board(Board::Fastest, Period::Season, Some(9999), 99_999, PlayerId(i64::MAX));
        let hand = "100 100 100 100 100 100".parse().unwrap();
        let code = "100 100 100 100 100 100=1000:0+1;2+3;4+5;0+2;0+4;0+u";
        let key = Button::Key(Pad::Round(99_999_999, Some(9_999_999_999_999)), code.into());
        let sprint = Pad::Sprint(GameId(i64::MAX), 199, 199, 9_999_999_999);
        let in_sprint = Button::Key(sprint, "100 100 100 100=24:0+1;2+3;0+2;0+u".into());
        for button in [board, Button::Solutions(hand, 1000, 9999), key, in_sprint] {
            assert!(button.id().len() <= 100, "{}", button.id());
            assert_eq!(Button::from_id(&button.id()), Some(button));
        }
    }
}
