//! The rules of play. Pure: the time and the generator are handed in, and what happened comes back as data.

mod calendar;
mod daily;
mod dealer;
mod format;
mod ids;
mod notice;
mod outcome;
mod refusal;
mod round;
mod rules;
mod settings;
mod standing;
mod table;

pub use calendar::{Calendar, DAY, Day, HOUR, MINUTE, Millis, SECOND};
pub use daily::{Daily, DailyView, HINT_DELAY, Streak};
pub use dealer::{Dealt, RECENT_HANDS, gives_away};
pub use format::{
    CHALLENGE_COOLDOWN, DUEL_WINS, Ending, Finale, Format, MATCH_ROUNDS, START_RATING, Score, rate_duel,
};
pub use ids::{ChannelId, MessageId, Place, Player, PlayerId, ServerId, Stamp};
pub use notice::{Deal, Notice, Report};
pub use outcome::{CLAIM_POINTS, Mark, Outcome, points};
pub use refusal::{Permission, Refusal};
pub use round::{Entry, Hint, Judged, Round, SETTLE, Stakes, Terms};
pub use rules::{CARD_COUNTS, Rule, Rules, TIMER_SECONDS};
pub use settings::{Change, Settings, Source};
pub use standing::{Board, PAGE_SIZE, Page, Period, Query, Ranked, Stats, Tally};
pub use table::{Abilities, Game, Need};
