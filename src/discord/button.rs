//! Buttons. Each carries all that it needs in its id, so it works after any restart.

use serde::{Deserialize, Serialize};
use serenity::all::{
    ButtonStyle::{self, Danger, Primary, Secondary, Success},
    CreateButton,
};

use crate::{
    game::{Board, Day, GameId, HandId, Host, MatchKind, Millis, Period, PlayerId},
    puzzle::{Hand, Level, Pattern},
    text::{Language, say},
};

/// Its JSON is the id of buttons in old messages, so no variant may be renamed or reshaped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Deal,
    /// A button under a hand of any kind.
    Play(HandId, Action),
    /// Opens the keypad for whichever round is in play.
    KeypadInPlay,
    /// With the code of a `Tap`.
    Key(Pad, String),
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
    /// The parts of a `ReportKey`.
    Report((i64, i64), Host),
    Accept(GameId),
    Decline(GameId),
    /// Another duel between these two.
    DuelAgain([PlayerId; 2]),
    /// With the challenge that it takes up.
    SprintStart(Option<GameId>),

    Challenge(GameId),
    TakeChallenge(GameId),
    Practise(Option<Drill>),

    Daily,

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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Keypad,
    /// Opens the form.
    Answer,
    Hint,
    NoSolution,
    GiveUp,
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

impl Pad {
    pub fn hand(self) -> HandId {
        match self {
            Self::Round(number, _) => HandId::Round(number),
            Self::Daily(day) => HandId::Daily(day),
            Self::Sprint(id, position, ..) => HandId::Sprint(id, position),
            Self::Practice(number) => HandId::Practice(number),
        }
    }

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
        serde_json::from_str(id).ok().or_else(|| serde_json::from_str(id).ok().map(Retired::upgrade))
    }

    pub fn draw(&self, language: Language) -> CreateButton {
        let (label, style) = match self {
            Self::Deal => ("button-deal", Primary),
            Self::Play(_, Action::Keypad) | Self::Key(..) => ("button-keypad", Primary),
            Self::Play(_, Action::Answer) => ("button-answer", Secondary),
            Self::Play(_, Action::Hint) => ("button-hint", Secondary),
            Self::Play(_, Action::NoSolution) => ("button-claim", Secondary),
            Self::Play(HandId::Sprint(..), Action::GiveUp) => ("button-skip", Secondary),
            Self::Play(_, Action::GiveUp) => ("button-give-up", Secondary),
            Self::NextHand(_) | Self::KeypadInPlay | Self::Practise(_) => ("button-next-hand", Primary),
            Self::SprintStart(_) | Self::Start(_) => ("button-start", Success),

            Self::Challenge(_) => ("button-challenge", Secondary),
            Self::TakeChallenge(_) => ("button-take-challenge", Primary),
            Self::VoidDaily(..) | Self::VoidSprint(..) => ("button-take-back", Danger),
            Self::Rematch { .. } | Self::AnotherLobby(..) | Self::DuelAgain(_) => ("button-rematch", Primary),
            Self::Join(..) => ("button-join", Primary),
            Self::Leave(_) => ("button-leave", Secondary),
            Self::Reveal(_) => ("button-reveal", Secondary),
            Self::Pause(_) => ("button-pause", Secondary),
            Self::GoOn(_) => ("button-go-on", Success),
            Self::Report(..) => ("button-report", Secondary),
            Self::Accept(_) => ("button-accept", Success),
            Self::Decline(_) => ("button-decline", Secondary),
            Self::Daily => ("button-daily", Primary),
            Self::DailyShare(_) => ("button-share", Primary),
            Self::Solutions(..) | Self::Board(..) | Self::SwitchBoard(..) | Self::SwitchPeriod(..) => {
                ("button-next", Secondary)
            }
            Self::NewSeason(_) => ("button-season", Primary),
            Self::Void(_) => ("button-void", Danger),
            Self::Clear(_) => ("button-clear", Danger),
            Self::Cancel => ("button-cancel", Secondary),
            Self::Export => ("button-export", Secondary),
            Self::AskDelete => ("button-delete", Secondary),
            Self::Delete => ("button-delete-confirm", Danger),
        };
        self.styled(say!(language, label), style)
    }

    /// For a button whose label depends on what it stands for.
    pub fn labelled(&self, label: String, is_lit: bool) -> CreateButton {
        self.styled(label, if is_lit { Primary } else { Secondary })
    }

    fn styled(&self, label: String, style: ButtonStyle) -> CreateButton {
        CreateButton::new(self.id()).style(style).label(label)
    }
}

/// The buttons that each kind of hand had for itself up to version 0.3. They live on in old messages.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Retired {
    Keypad(i64),
    Answer(i64),
    Hint(i64),
    NoSolution(i64),
    GiveUp(i64),
    DailyKeypad(Day),
    DailyAnswer(Day),
    DailyHint(Day),
    DailyGiveUp(Day),
    SprintAnswer(GameId, usize),
    SprintSkip(GameId, usize),
    PracticeAnswer(i64),
    PracticeGiveUp(i64),
}

impl Retired {
    fn upgrade(self) -> Button {
        match self {
            Self::Keypad(number) => Button::Play(HandId::Round(number), Action::Keypad),
            Self::Answer(number) => Button::Play(HandId::Round(number), Action::Answer),
            Self::Hint(number) => Button::Play(HandId::Round(number), Action::Hint),
            Self::NoSolution(number) => Button::Play(HandId::Round(number), Action::NoSolution),
            Self::GiveUp(number) => Button::Play(HandId::Round(number), Action::GiveUp),
            Self::DailyKeypad(day) => Button::Play(HandId::Daily(day), Action::Keypad),
            Self::DailyAnswer(day) => Button::Play(HandId::Daily(day), Action::Answer),
            Self::DailyHint(day) => Button::Play(HandId::Daily(day), Action::Hint),
            Self::DailyGiveUp(day) => Button::Play(HandId::Daily(day), Action::GiveUp),
            Self::SprintAnswer(id, position) => Button::Play(HandId::Sprint(id, position), Action::Answer),
            Self::SprintSkip(id, position) => Button::Play(HandId::Sprint(id, position), Action::GiveUp),
            Self::PracticeAnswer(number) => Button::Play(HandId::Practice(number), Action::Answer),
            Self::PracticeGiveUp(number) => Button::Play(HandId::Practice(number), Action::GiveUp),
        }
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
        let skip = Button::Play(HandId::Sprint(GameId(i64::MAX), 199), Action::GiveUp);
        let in_practice = Button::Key(Pad::Practice(i64::MAX), "100 100 100 100=24:0+1;2+3;0+2;0+u".into());
        for button in [skip, in_practice, board, Button::Solutions(hand, 1000, 9999), key, in_sprint] {
            assert!(button.id().len() <= 100, "{}", button.id());
            assert_eq!(Button::from_id(&button.id()), Some(button));
        }
    }
}
