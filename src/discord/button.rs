//! Buttons. A button's id holds everything that is needed to handle it, so the button still works after a restart.

use serde::{Deserialize, Serialize};
use serenity::all::{
    ButtonStyle::{self, Danger, Primary, Secondary, Success},
    CreateButton,
};

use super::{pad::Pad, panel_step::PanelStep};
use crate::{
    game::{Board, ChannelId, Day, GameId, HandId, Host, MatchKind, Period, PlayerId},
    puzzle::{Hand, Level, Pattern},
    text::{Language, say},
};

/// A button's id is this value as JSON. Old messages keep their ids, so no variant may be renamed or change its fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Deal,
    /// A button under a hand of any kind.
    Play(HandId, Action),
    /// Opens the keypad for whichever round is in play.
    KeypadInPlay,
    /// A key of a keypad. The string is the code of a `Tap`.
    Key(Pad, String),
    /// Deals another hand, at the given difficulty if there is one.
    NextHand(Option<Level>),
    /// Like `NextHand`, in a chat without the bot. The second field is the first round of the run that it carries on.
    NextOfRun(Option<Level>, i64),
    /// Starts another race or quiz that has no lobby.
    Rematch {
        rounds: u8,
        quiz: bool,
        level: Option<Level>,
    },
    /// Starts another match that has a lobby. The fields are its kind, its number of hands, its number of teams and its
    /// difficulty.
    AnotherLobby(MatchKind, u8, Option<u8>, Option<Level>),
    /// Like `AnotherLobby`, for a match in teams. The last field is the last round of the match before.
    SameTeams(MatchKind, u8, u8, Option<Level>, i64),
    /// Joins a game. The second field is the team, if the player chose one.
    Join(GameId, Option<u8>),
    Leave(GameId),
    Start(GameId),
    /// The menu from which a host picks a player to remove from the lobby.
    Remove(GameId),
    /// Ends the round with this number early.
    Reveal(i64),
    Pause(GameId),
    GoOn(GameId),
    /// Sends the teacher's report on a match. The fields are those of `ReportKey`: the rounds and the host.
    Report((i64, i64), Host),
    /// Like `Report`, for a race.
    RaceReport((i64, i64), Host),
    /// Starts a match on the hardest hands of a report. The last field is true if that match was a race.
    Replay((i64, i64), Host, bool),
    Accept(GameId),
    Decline(GameId),
    /// Starts another duel between these two players.
    DuelAgain([PlayerId; 2]),
    /// Starts a sprint. The field names the challenge that the sprint takes up, if there is one.
    SprintStart(Option<GameId>),
    /// Posts this finished sprint as a challenge to other players.
    Challenge(GameId),
    /// Opens a posted challenge for the player who presses it.
    TakeChallenge(GameId),
    /// Deals the next practice hand, with the given pattern if there is one.
    Practise(Option<Drill>),
    /// Starts a drill in a message of its own.
    Drill(Drill),
    /// Shows the solutions of a practice hand that the player has solved.
    AnotherWay(Hand),
    Daily,
    /// Shows today's cards, and starts the player's clock.
    DailyStart,
    DailyShare(Day),
    /// Turns to a page of `/solve`. The fields are the hand, the target and the page, counted from 0.
    Solutions(Hand, u16, usize),
    /// Turns to a page of a leaderboard. The fields are the board, the period, the season and the page of a `Query`,
    /// and then the player whose rank is shown.
    Board(Board, Period, Option<i64>, u32, PlayerId),
    /// Goes to the first page of another board. The fields are those of `Board`, without the page. The two switches are
    /// the choices of menus, and were buttons in older messages.
    SwitchBoard(Board, Period, Option<i64>, PlayerId),
    /// Goes to the first page of another period. The last field is the player whose rank is shown.
    SwitchPeriod(Board, Period, PlayerId),
    /// A button or a menu of the settings panel. The first field is the channel whose rules it shows, or None for the
    /// server's.
    Panel(Option<ChannelId>, PanelStep),
    /// Sets the server's language to the one with this code. It is a choice in the welcome's menu.
    Language(String),
    /// Confirms a new season. The field is the number of the season that ends.
    NewSeason(i64),
    /// Tries again to give the champion's role for this season.
    CrownAgain(i64),
    /// Confirms that the round with this number is to be voided.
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
    /// Opens the form in which the player types an answer.
    Answer,
    Hint,
    NoSolution,
    /// Gives up. If that costs a streak or rating points, it only asks whether to.
    GiveUp,
    /// Gives up, after the player has been asked and told the cost.
    GiveUpAnyway,
    /// Shows the hand again, to a player who was asked whether to give up.
    Resume,
}

/// A pattern to practise, stored under the name that it has as a command's option.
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
            Self::Play(_, Action::GiveUpAnyway) => ("button-give-up", Danger),
            Self::Play(_, Action::Resume) => ("button-resume", Primary),
            Self::NextHand(_)
            | Self::NextOfRun(..)
            | Self::KeypadInPlay
            | Self::Practise(_)
            | Self::Drill(_) => ("button-next-hand", Primary),
            Self::SprintStart(_) | Self::DailyStart | Self::Start(_) => ("button-start", Success),
            Self::AnotherWay(_) => ("button-another-way", Secondary),
            Self::Challenge(_) => ("button-challenge", Secondary),
            Self::TakeChallenge(_) => ("button-take-challenge", Primary),
            Self::VoidDaily(..) | Self::VoidSprint(..) => ("button-take-back", Danger),
            Self::Rematch { .. } | Self::AnotherLobby(..) | Self::SameTeams(..) | Self::DuelAgain(_) => {
                ("button-rematch", Primary)
            }
            Self::Join(..) => ("button-join", Primary),
            Self::Leave(_) | Self::Remove(_) => ("button-leave", Secondary),
            Self::Reveal(_) => ("button-reveal", Secondary),
            Self::Pause(_) => ("button-pause", Secondary),
            Self::GoOn(_) => ("button-go-on", Success),
            Self::Report(..) | Self::RaceReport(..) => ("button-report", Secondary),
            Self::Replay(..) => ("button-replay", Primary),
            Self::Accept(_) => ("button-accept", Success),
            Self::Decline(_) => ("button-decline", Secondary),
            Self::Daily => ("button-daily", Primary),
            Self::DailyShare(_) => ("button-share", Primary),
            Self::Solutions(..) | Self::Board(..) | Self::SwitchBoard(..) | Self::SwitchPeriod(..) => {
                ("button-next", Secondary)
            }
            Self::Panel(_, PanelStep::AskReset) => ("button-reset", Secondary),
            Self::Panel(_, PanelStep::Reset) => ("button-reset", Danger),
            Self::Panel(..) | Self::Language(_) => ("button-all-settings", Secondary),
            Self::NewSeason(_) => ("button-season", Primary),
            Self::CrownAgain(_) => ("button-try-again", Secondary),
            Self::Void(_) => ("button-void", Danger),
            Self::Clear(_) => ("button-clear", Danger),
            Self::Cancel => ("button-cancel", Secondary),
            Self::Export => ("button-export", Secondary),
            Self::AskDelete => ("button-delete", Secondary),
            Self::Delete => ("button-delete-confirm", Danger),
        };
        self.styled(say!(language, label), style)
    }

    /// Draws the button with a label that the caller chooses. If `is_lit` is true, the button is highlighted.
    pub fn labelled(&self, label: String, is_lit: bool) -> CreateButton {
        self.styled(label, if is_lit { Primary } else { Secondary })
    }

    fn styled(&self, label: String, style: ButtonStyle) -> CreateButton {
        CreateButton::new(self.id()).style(style).label(label)
    }
}

/// Up to version 0.3, each kind of hand had its own buttons. Old messages still carry these ids.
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
        let code = "100 100 100 100 100 100=1000:0+1;2+3;4+5;0+2;0+4;0hu";
        let key = Button::Key(Pad::RoundWithHints(99_999_999, 9_999_999_999_999), code.into());
        let sprint = Pad::Sprint(GameId(i64::MAX), 199, 199, 9_999_999_999);
        let in_sprint = Button::Key(sprint, "100 100 100 100=24:0+1;2+3;0+2;0+u".into());
        let skip = Button::Play(HandId::Sprint(GameId(i64::MAX), 199), Action::GiveUp);
        let in_practice = Button::Key(Pad::Practice(i64::MAX), "100 100 100 100=24:0+1;2+3;0+2;0+u".into());
        let rematch = Button::SameTeams(MatchKind::Quiz, 30, 4, Some(Level::Expert), i64::MAX);
        let step = PanelStep::Set("private-records".into(), "difficulty".into(), "wednesday".into());
        let replay = Button::Replay((i64::MAX, i64::MAX), Host::Player(PlayerId(i64::MAX)), false);
        let panel = Button::Panel(Some(ChannelId(i64::MAX)), step);
        for button in [
            replay,
            panel,
            rematch,
            skip,
            in_practice,
            board,
            Button::Solutions(hand, 1000, 9999),
            key,
            in_sprint,
        ] {
            assert!(button.id().len() <= 100, "{}", button.id());
            assert_eq!(Button::from_id(&button.id()), Some(button));
        }
    }
}
