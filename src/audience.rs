//! Where a game's messages go, what the bot may do there, and the announcements that wait in the outbox. The rules in
//! `game` know none of this.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    game::{
        BoardLine, ChannelId, Crowning, Day, Deal, Game, GameId, Lobby, MessageId, Millis, Mode, Place,
        PlayerId, PracticeHand, Results, RoleId, ServerId, Side, Sprint, SprintResult,
    },
    puzzle::Puzzle,
};

/// A game with its audience.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveGame {
    pub game: Game,
    pub audience: Audience,
}

/// A sprint, with the token that is needed to edit its private message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveSprint {
    pub sprint: Sprint,
    pub place: Place,
    pub token: Token,
    pub style: Style,
    /// The direct message channel in which the player has typed answers, if any. Typed answers push the keypad out of
    /// sight, so the result is also posted there as a new message.
    #[serde(default)]
    pub typed_in: Option<ChannelId>,
    /// The message that offers this sprint as a challenge, once it has been posted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub post: Option<ChallengePost>,
}

/// Where a challenge was posted, so that its message can be edited to show the standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChallengePost {
    pub place: Place,
    /// The message's channel, after its parent if it is a thread.
    pub channel_path: Vec<ChannelId>,
    pub message: MessageId,
    pub via: Destination,
    pub style: Style,
}

/// The practice hand that a player is on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LivePractice {
    /// The number that identifies the hand in its buttons. It is random, so that an old button cannot match a hand that
    /// is dealt after the player has deleted their data.
    pub number: i64,
    #[serde(flatten)]
    pub hand: PracticeHand,
    #[serde(default)]
    pub opened_at: Millis,
    /// The language for replies to typed answers. It is stored because a message does not say which language its author
    /// has set.
    #[serde(default)]
    pub language: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Audience {
    pub place: Place,
    /// Where the game's new messages go.
    pub destination: Destination,
    pub language: Option<String>,
    pub abilities: Abilities,
    /// The message that shows the game's lobby or round, and the destination through which it can be edited.
    pub message: Option<(MessageId, Destination)>,
}

/// What the bot can do in a place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Abilities {
    pub post: bool,
    pub attach: bool,
    pub react: bool,
    pub history: bool,
    #[serde(default)]
    pub embed: bool,
    /// Whether the bot may delete other people's messages.
    #[serde(default)]
    pub remove: bool,
    /// True if the bot is not a member of the chat. It then sees no messages there, and can post only through an
    /// interaction's token.
    #[serde(default, rename = "is_visiting")]
    pub is_away: bool,
}

/// The Discord permissions that an admin grants to give the bot its `Abilities`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Permission {
    View,
    Send,
    Threads,
    Embed,
    Attach,
    React,
    History,
    Connect,
    Manage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Destination {
    Channel(ChannelId),
    /// An interaction's token. It needs no access to the channel, and does not count towards the global rate limit.
    Token(Token),
    /// The server itself, for a change to a member's roles.
    Server,
}

/// A queue in the outbox. Its items are sent in order, and no queue waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mailbox {
    Place(Place),
    /// Roles have a queue of their own, so that a lost channel does not hold them up, and they hold up no message.
    Roles(ServerId),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub secret: String,
    pub expires_at: Millis,
}

/// An announcement in the outbox. It is stored in the same commit as the change that causes it, and is turned into
/// words when it is sent.
#[derive(Clone, Debug, PartialEq)]
pub struct Outgoing {
    /// Identifies the announcement. It is sent with a post to a channel, so that Discord does not show the message
    /// twice if the post is retried.
    pub nonce: i64,
    pub created_at: Millis,
    pub style: Style,
    pub destination: Destination,
    pub announcement: Announcement,
}

/// The language of an announcement, and whether it may use embeds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style {
    pub language: Option<String>,
    pub embeds: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Announcement {
    Deal(Deal, Abilities),
    #[serde(rename = "Report")]
    Results(Box<Results>),
    /// Takes the buttons and the deadline off a deal.
    #[serde(rename = "Retire")]
    RemoveButtons(MessageId, Deal),
    /// Version 0.3 and older stored this instead of `LobbyOver` for a duel that nobody accepted.
    Lapsed(MessageId, Vec<Side>),
    Daily {
        day: Day,
        /// Yesterday's fastest finishers.
        yesterday: Vec<BoardLine>,
        /// How many players solved yesterday's hand.
        #[serde(default)]
        finishers: i64,
        #[serde(default)]
        solution: Option<(Puzzle, String)>,
        /// The server's streak of days with a solved daily, as opposed to any one player's streak.
        #[serde(default)]
        streak: i64,
        #[serde(default)]
        role: Option<RoleId>,
    },
    /// A sprint's result. Sent through a token, it replaces the keypad. Sent to a channel, it is a new message.
    SprintOver(SprintResult),
    /// Brings the standings on a challenge's post up to date. They are read when this is sent, so that the last of
    /// several edits shows everyone.
    Standings(MessageId, GameId),
    Welcome,
    /// A lobby that is posted as a new message instead of as the reply to a command, such as the weekly match's. The
    /// role is pinged with it.
    Lobby(Lobby, Option<RoleId>),
    /// Takes the buttons off a lobby whose time is up.
    LobbyOver(MessageId, Lobby),
    /// Brings a deal's count of answers and its deadline up to date.
    Recount(MessageId, Deal, Abilities),
    Season {
        season: i64,
        podium: Vec<BoardLine>,
        /// Version 0.4 and older named the champion's role here. It is not shown, as it may not have been given.
        role: Option<RoleId>,
    },
    /// Gives the champion's role to a season's winners, and then queues `Crowned` for the channel.
    Crown {
        season: i64,
        role: RoleId,
        channel: ChannelId,
    },
    Crowned(Crowning),
    /// The message that opens a match without a lobby, if it is not the reply to a command.
    Countdown(Mode, Millis),
    Role {
        player: PlayerId,
        role: RoleId,
        is_given: bool,
    },
}

impl Audience {
    pub fn style(&self) -> Style {
        Style { language: self.language.clone(), embeds: self.abilities.embed }
    }

    pub fn message_id(&self) -> Option<MessageId> {
        self.message.as_ref().map(|&(id, _)| id)
    }
}

impl fmt::Display for Mailbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(place) => write!(f, "channel {}", place.channel()),
            Self::Roles(server) => write!(f, "the roles of server {server}"),
        }
    }
}

impl Abilities {
    /// Returns true if the bot can mark answers with reactions. Discord lets a bot react only where it may also read
    /// the history.
    pub fn marks(self) -> bool {
        self.react && self.history
    }
}

impl Announcement {
    /// Returns true for the announcements that always post a new message. A place counts as lost only if Discord
    /// refuses one of these.
    pub fn is_new_message(&self) -> bool {
        matches!(
            self,
            Self::Deal(..)
                | Self::Results(_)
                | Self::Daily { .. }
                | Self::Welcome
                | Self::Lobby(..)
                | Self::Season { .. }
                | Self::Crowned(_)
                | Self::Countdown(..)
        )
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token").finish_non_exhaustive()
    }
}
