//! An in-memory cache of the rounds in play. Losing the cache loses no data, because the rounds are in the database and
//! their typed answers can be read back from the channels.

use std::{
    collections::{BTreeSet, HashMap, hash_map::Entry},
    sync::Mutex,
};

use tokio::sync::watch;

use crate::{
    audience::{Announcement, LiveGame},
    game::{Answers, Ended, GameId, HOUR, HandId, MINUTE, Millis, Place, ServerId, Sprint, Timestamp},
    puzzle::{Operations, Puzzle, Verdict},
    service::lock,
};

/// How long the cache remembers a closed round, or a sprint's position. After that, a player who still has a keypad
/// open learns that the hand has ended only on the tap that finishes an answer.
const KEEP_ENDED: Millis = 10 * MINUTE;
/// An answer that names no round may be meant for one that ended up to this long ago.
pub const JUST_ENDED: Millis = MINUTE;

#[derive(Default)]
pub struct Cache {
    rounds: Mutex<HashMap<Place, CachedRound>>,
    /// The latest round that has closed in each place.
    previous: Mutex<HashMap<Place, PreviousRound>>,
    /// The closed rounds for which somebody may still have a keypad open, by server and round number. Each has the time
    /// at which it was cached.
    ended: Mutex<HashMap<(ServerId, i64), (Ended, Millis)>>,
    /// The position of the hand that each sprint is on, and the time at which that was cached.
    sprints: Mutex<HashMap<GameId, (usize, Millis)>>,
}

impl Ended {
    /// If the announcement has the results of a round that somebody opened, returns the round's number and how it
    /// ended.
    pub(super) fn told_by(announcement: &Announcement) -> Option<(i64, Self)> {
        let Announcement::Results(results) = announcement else { return None };
        let outcome = results.outcome.as_ref().filter(|outcome| !outcome.opened.is_empty())?;
        let winner = outcome.winner().map(|winner| winner.player.clone());
        Some((outcome.number, Self { winner, goes_on: results.finale.is_none() }))
    }
}

#[derive(Clone)]
struct PreviousRound {
    puzzle: Puzzle,
    operations: Operations,
    language: Option<String>,
    closed_at: Millis,
}

struct CachedRound {
    round: i64,
    puzzle: Puzzle,
    operations: Operations,
    language: Option<String>,
    /// True if typed answers count in this round and the bot may read the channel's history.
    reads_back: bool,
    /// The round's game, if that has more than one hand.
    series: Option<GameId>,
    deadline: Millis,
    closes_at: Millis,
    /// True if every answer typed so far is known to have reached the database.
    complete: bool,
    /// The timestamps of the typed answers that are already saved. These are skipped when the channel is read back.
    handled: BTreeSet<Timestamp>,
    told_of_outage: bool,
    /// Nothing is sent on this channel. Dropping it with the entry wakes the tasks that wait in `round_closed`.
    is_open: watch::Sender<()>,
}

impl Cache {
    /// Caches the round that `live` has in play, or removes the place's entry if there is no round. A round that is new
    /// to the cache is marked complete only if it was `just_dealt`, because this process may have missed answers to an
    /// older one.
    pub fn follow(&self, place: Place, live: Option<&LiveGame>, just_dealt: bool) {
        let mut rounds = lock(&self.rounds);
        let in_play = live.and_then(|live| Some((live, live.game.round()?)));
        if let Entry::Occupied(cached) = rounds.entry(place)
            && in_play.is_none_or(|(_, round)| round.number != cached.get().round)
        {
            let CachedRound { puzzle, operations, language, closes_at: closed_at, .. } = cached.remove();
            lock(&self.previous).insert(place, PreviousRound { puzzle, operations, language, closed_at });
        }
        let Some((LiveGame { game, audience }, round)) = in_play else { return };
        match rounds.get_mut(&place) {
            Some(cached) => (cached.deadline, cached.closes_at) = (round.deadline, round.closes_at),
            None => {
                let cached = CachedRound {
                    round: round.number,
                    puzzle: round.dealt.puzzle.clone(),
                    operations: round.terms.operations,
                    language: audience.language.clone(),
                    reads_back: round.terms.answers == Answers::Public && audience.abilities.history,
                    series: (game.mode.ends.most_hands() > 1).then_some(game.id),
                    deadline: round.deadline,
                    closes_at: round.closes_at,
                    complete: just_dealt,
                    handled: BTreeSet::new(),
                    told_of_outage: false,
                    is_open: watch::Sender::new(()),
                };
                rounds.insert(place, cached);
            }
        }
    }

    /// Returns true if every answer typed in this place's round is known to have reached the database.
    pub fn is_complete(&self, place: Place) -> bool {
        lock(&self.rounds).get(&place).is_some_and(|cached| cached.complete)
    }

    pub fn set_complete(&self, place: Place, complete: bool) {
        if let Some(cached) = lock(&self.rounds).get_mut(&place) {
            cached.complete = complete;
        }
    }

    pub fn mark_handled(&self, place: Place, timestamp: Timestamp) {
        lock(&self.rounds).get_mut(&place).map(|cached| cached.handled.insert(timestamp));
    }

    pub fn is_handled(&self, place: Place, timestamp: Timestamp) -> bool {
        lock(&self.rounds).get(&place).is_some_and(|cached| cached.handled.contains(&timestamp))
    }

    /// Marks the rounds in the selected places as possibly missing answers, so that their channels are read back.
    pub fn doubt(&self, places: impl Fn(Place) -> bool) {
        lock(&self.rounds)
            .iter_mut()
            .filter(|(place, _)| places(**place))
            .for_each(|(_, cached)| cached.complete = false);
    }

    /// Judges a text against the cached round, for when the database is down or a flood makes a query too costly.
    /// Returns `Verdict::Chat` if no round is cached.
    pub fn judge(&self, place: Place, text: &str) -> Verdict {
        let round = lock(&self.rounds).get(&place).map(|cached| (cached.puzzle.clone(), cached.operations));
        round.map_or(Verdict::Chat, |(puzzle, operations)| puzzle.judge(text, operations))
    }

    /// Returns the cached round at this place, if `text` solves it.
    pub fn round_solved_by(&self, place: Place, text: &str) -> Option<HandId> {
        let number = lock(&self.rounds).get(&place)?.round;
        matches!(self.judge(place, text), Verdict::Right(_)).then_some(HandId::Round(number))
    }

    /// If `text` solves the round that has just closed in this place, and not the one in play, returns that round's
    /// language.
    pub fn solves_previous_round(&self, place: Place, text: &str, at: Millis) -> Option<Option<String>> {
        // A message from before the close is only an event that came late, and reading back has judged it.
        let is_late = |round: &&PreviousRound| (round.closed_at..round.closed_at + JUST_ENDED).contains(&at);
        let previous = lock(&self.previous).get(&place).filter(is_late)?.clone();
        let is_right = matches!(previous.puzzle.judge(text, previous.operations), Verdict::Right(_));
        (is_right && self.round_solved_by(place, text).is_none()).then_some(previous.language)
    }

    /// Records that a round's players are being told of a database outage. Returns the round's language, and whether
    /// typed answers will still count. Returns None if the players were told before, or if no round is cached.
    pub fn tell_of_outage(&self, place: Place) -> Option<(Option<String>, bool)> {
        let mut rounds = lock(&self.rounds);
        let cached = rounds.get_mut(&place).filter(|cached| !cached.told_of_outage)?;
        cached.told_of_outage = true;
        Some((cached.language.clone(), cached.reads_back))
    }

    /// Waits until the round at this place has closed. Returns at once if no round is cached.
    pub async fn round_closed(&self, place: Place) {
        let is_open = lock(&self.rounds).get(&place).map(|cached| cached.is_open.subscribe());
        if let Some(mut is_open) = is_open {
            let _ = is_open.changed().await;
        }
    }

    /// Returns the deadline of round `number`, if that round is in play at this place.
    pub fn deadline(&self, place: Place, number: i64) -> Option<Millis> {
        lock(&self.rounds).get(&place).filter(|cached| cached.round == number).map(|cached| cached.deadline)
    }

    /// Returns the game of round `number`, if that round is in play at this place and its game has several hands.
    pub fn series(&self, place: Place, number: i64) -> Option<GameId> {
        lock(&self.rounds).get(&place).filter(|cached| cached.round == number)?.series
    }

    pub fn has_round(&self, place: Place) -> bool {
        lock(&self.rounds).contains_key(&place)
    }

    pub(super) fn note_ended(&self, server: ServerId, number: i64, ended: Ended, now: Millis) {
        lock(&self.ended).insert((server, number), (ended, now));
    }

    pub fn ended(&self, place: Place, number: i64) -> Option<Ended> {
        lock(&self.ended).get(&(place.server(), number)).map(|(ended, _)| ended.clone())
    }

    pub fn note_sprint(&self, sprint: &Sprint, now: Millis) {
        // A sprint that is over counts as having moved past its last hand.
        lock(&self.sprints).insert(sprint.id, (sprint.position + usize::from(sprint.is_over), now));
    }

    /// Returns true if the sprint is known to be past the hand at `position`. A late tap on that hand's keypad must not
    /// redraw the old hand over the one in play.
    pub fn has_moved_on(&self, sprint: GameId, position: usize) -> bool {
        lock(&self.sprints).get(&sprint).is_some_and(|&(latest, _)| latest > position)
    }

    /// Removes old entries, including rounds that stayed in the cache because another process closed them.
    pub(super) fn forget_old(&self, now: Millis) {
        lock(&self.sprints).retain(|_, (_, since)| *since > now - KEEP_ENDED);
        lock(&self.ended).retain(|_, (_, since)| *since > now - KEEP_ENDED);
        lock(&self.previous).retain(|_, round| round.closed_at > now - JUST_ENDED);
        lock(&self.rounds).retain(|_, cached| cached.closes_at > now - HOUR);
    }
}
