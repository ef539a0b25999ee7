//! The rules of play. Pure: the time and the generator are handed in, and what happened comes back as data.

mod agenda;
mod attempt;
mod calendar;
mod daily;
mod dealer;
mod event;
mod format;
mod hearing;
mod ids;
mod lobby;
mod mode;
mod moves;
mod outcome;
mod practice;
mod refusal;
mod register;
mod round;
mod rules;
mod scoring;
mod seat;
mod selection;
mod settings;
mod sprint;
mod standing;
mod state;
#[cfg(test)]
mod tests;
mod zone;

pub use agenda::{Schedule, SeasonLength, Weekday, time_of_day};
pub use attempt::{Answer, Attempt, Judged, Tip};
pub use calendar::{Calendar, DAY, Day, HOUR, MINUTE, Millis, SECOND};
pub use daily::{Daily, DailyPlay, DailyView, HINT_DELAY, Streak};
pub use dealer::{Dealt, Graded, RECENT_HANDS, gives_away};
pub use event::{Deal, Ending, Event, Finale, Report, Unrated};
pub use format::{Format, MATCH_ROUNDS, MatchKind, TEAMS};
pub use hearing::Said;
pub use ids::{ChannelId, GameId, MessageId, Place, Player, PlayerId, RoleId, ServerId, Stamp};
pub use lobby::{CHALLENGE_COOLDOWN, Door, LOBBY_SIZE, Lobby, LobbyMove};
pub use mode::{Answers, Closes, DUEL_WINS, Ends, Entry, Mode, ModeName, Starts};
pub use outcome::{Outcome, PastRound, PlayerResult};
pub use practice::{Exercise, Learner, Lesson, Meeting, Met, PatternRecord, Rating};
pub use refusal::{Refusal, RoleObjection};
pub use register::{Line, Register, RegisterKey};
pub use round::{DELIVERY, EndsEarly, Hint, Round, SETTLE_RACE, Stakes, Terms};
pub use rules::{CARD_COUNTS, Rule, Rules, TIMER_SECONDS};
pub use scoring::{
    CLAIM_POINTS, CLOSE_BEHIND, RATED_DUELS_A_DAY, SHORTEST_RECORD, START_RATING, Score, Scoring, points,
    rate_duel,
};
pub use seat::{Presence, Seat, Seats, Side};
pub use selection::{Selection, WORKSHEET_HANDS};
pub use settings::{Change, Preset, Settings, Source};
pub use sprint::{Course, SKIP_COST, SOLVE_BONUS, SPRINT_START, Sprint, SprintResult};
pub use standing::{Board, BoardLine, PAGE_SIZE, Page, Period, Query, Stats, Tally};
pub use state::{Game, Phase, Scene};
pub use zone::Zone;
