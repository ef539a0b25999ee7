//! What this process knows of the rounds in play. Losing it loses nothing: they are then read back from the channels.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Mutex,
};

use tokio::sync::watch;

use crate::{
    audience::{Announcement, LiveGame},
    game::{Answers, Ended, GameId, HOUR, HandId, MINUTE, Millis, Place, ServerId, Sprint, Timestamp},
    puzzle::{Operations, Puzzle, Verdict},
    service::lock,
};

/// After this, only a keypad's last tap learns how its hand ended.
const KEEP_ENDED: Millis = 10 * MINUTE;

#[derive(Default)]
pub struct Cache {
    rounds: Mutex<HashMap<Place, CachedRound>>,
    /// The closed rounds that somebody may still have a keypad for, and since when.
    ended: Mutex<HashMap<(ServerId, i64), (Ended, Millis)>>,
    /// The hand that each sprint is on, and since when.
    sprints: Mutex<HashMap<GameId, (usize, Millis)>>,
}

impl Ended {
    /// With the round's number.
    pub(super) fn told_by(announcement: &Announcement) -> Option<(i64, Self)> {
        let Announcement::Results(results) = announcement else { return None };
        let outcome = results.outcome.as_ref().filter(|outcome| !outcome.opened.is_empty())?;
        let winner = outcome.winner().map(|winner| winner.player.clone());
        Some((outcome.number, Self { winner, goes_on: results.finale.is_none() }))
    }
}

struct CachedRound {
    round: i64,
    puzzle: Puzzle,
    operations: Operations,
    language: Option<String>,
    /// Typed answers count, and can be read back.
    reads_back: bool,
    closes_at: Millis,
    /// Every answer typed so far has reached the database.
    complete: bool,
    /// The typed answers that are saved, and need no judging when they are read back.
    saved: BTreeSet<Timestamp>,
    told_of_outage: bool,
    /// Is dropped with this entry, which wakes whoever waits for the round to close.
    is_open: watch::Sender<()>,
}

impl Cache {
    /// Follows a game's round. One that is new here counts as complete only if it was `just_dealt`.
    pub fn follow(&self, place: Place, live: Option<&LiveGame>, just_dealt: bool) {
        let mut rounds = lock(&self.rounds);
        let Some((audience, round)) = live.and_then(|live| Some((&live.audience, live.game.round()?))) else {
            rounds.remove(&place);
            return;
        };
        match rounds.get_mut(&place).filter(|cached| cached.round == round.number) {
            Some(cached) => cached.closes_at = round.closes_at,
            None => {
                let cached = CachedRound {
                    round: round.number,
                    puzzle: round.dealt.puzzle.clone(),
                    operations: round.terms.operations,
                    language: audience.language.clone(),
                    reads_back: round.terms.answers == Answers::Public && audience.abilities.history,
                    closes_at: round.closes_at,
                    complete: just_dealt,
                    saved: BTreeSet::new(),
                    told_of_outage: false,
                    is_open: watch::Sender::new(()),
                };
                rounds.insert(place, cached);
            }
        }
    }

    pub fn is_complete(&self, place: Place) -> bool {
        lock(&self.rounds).get(&place).is_some_and(|cached| cached.complete)
    }

    pub fn set_complete(&self, place: Place, complete: bool) {
        if let Some(cached) = lock(&self.rounds).get_mut(&place) {
            cached.complete = complete;
        }
    }

    pub fn note_saved(&self, place: Place, timestamp: Timestamp) {
        lock(&self.rounds).get_mut(&place).map(|cached| cached.saved.insert(timestamp));
    }

    pub fn is_saved(&self, place: Place, timestamp: Timestamp) -> bool {
        lock(&self.rounds).get(&place).is_some_and(|cached| cached.saved.contains(&timestamp))
    }

    /// The rounds in some places may have missed answers.
    pub fn doubt(&self, places: impl Fn(Place) -> bool) {
        lock(&self.rounds)
            .iter_mut()
            .filter(|(place, _)| places(**place))
            .for_each(|(_, cached)| cached.complete = false);
    }

    /// Judges without the database, for when that is out of reach or too dear.
    pub fn judge(&self, place: Place, text: &str) -> Verdict {
        let round = lock(&self.rounds).get(&place).map(|cached| (cached.puzzle.clone(), cached.operations));
        round.map_or(Verdict::Chat, |(puzzle, operations)| puzzle.judge(text, operations))
    }

    /// The round at this place, if `text` solves it.
    pub fn round_solved_by(&self, place: Place, text: &str) -> Option<HandId> {
        let number = lock(&self.rounds).get(&place)?.round;
        matches!(self.judge(place, text), Verdict::Right(_)).then_some(HandId::Round(number))
    }

    /// The first time that a round meets an outage: its language, and whether typed answers will still count.
    pub fn tell_of_outage(&self, place: Place) -> Option<(Option<String>, bool)> {
        let mut rounds = lock(&self.rounds);
        let cached = rounds.get_mut(&place).filter(|cached| !cached.told_of_outage)?;
        cached.told_of_outage = true;
        Some((cached.language.clone(), cached.reads_back))
    }

    /// Waits until the round at this place has closed. Returns at once if none is known.
    pub async fn round_closed(&self, place: Place) {
        let is_open = lock(&self.rounds).get(&place).map(|cached| cached.is_open.subscribe());
        if let Some(mut is_open) = is_open {
            let _ = is_open.changed().await;
        }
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
        // A sprint that is over has left its last hand too.
        lock(&self.sprints).insert(sprint.id, (sprint.position + usize::from(sprint.is_over), now));
    }

    /// A stray tap on the hand before must not draw that over the one in play.
    pub fn has_moved_on(&self, sprint: GameId, position: usize) -> bool {
        lock(&self.sprints).get(&sprint).is_some_and(|&(latest, _)| latest > position)
    }

    /// Drops old endings, and the rounds that another process has closed.
    pub(super) fn forget_old(&self, now: Millis) {
        lock(&self.sprints).retain(|_, (_, since)| *since > now - KEEP_ENDED);
        lock(&self.ended).retain(|_, (_, since)| *since > now - KEEP_ENDED);
        lock(&self.rounds).retain(|_, cached| cached.closes_at > now - HOUR);
    }
}
