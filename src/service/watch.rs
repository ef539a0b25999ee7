//! What this process knows of the rounds in play. Losing it loses nothing: they are then read back from the channels.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Mutex,
};

use super::lock;
use crate::{
    audience::{Announcement, LiveGame},
    game::{Answers, GameId, HOUR, MINUTE, Millis, Place, Player, ServerId, Sprint, Stamp},
    puzzle::{Operations, Puzzle, Verdict},
};

/// After this, only a keypad's last tap learns how its hand ended.
const KEEP_ENDED: Millis = 10 * MINUTE;

#[derive(Default)]
pub struct Watch {
    rounds: Mutex<HashMap<Place, Watched>>,
    /// The closed rounds that somebody may still have a keypad for, and since when.
    ended: Mutex<HashMap<(ServerId, i64), (Ended, Millis)>>,
    /// The hand that each sprint is on, and since when.
    sprints: Mutex<HashMap<GameId, (usize, Millis)>>,
}

/// How a round ended, as a keypad tells it.
#[derive(Clone, Debug)]
pub struct Ended {
    pub winner: Option<Player>,
    /// Its game has another hand in play or to come.
    pub goes_on: bool,
}

impl Ended {
    /// With the round's number.
    pub(super) fn told_by(announcement: &Announcement) -> Option<(i64, Self)> {
        let Announcement::Report(report) = announcement else { return None };
        let outcome = report.outcome.as_ref().filter(|outcome| !outcome.opened.is_empty())?;
        let winner = outcome.winner().map(|winner| winner.player.clone());
        Some((outcome.number, Self { winner, goes_on: report.finale.is_none() }))
    }
}

struct Watched {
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
    saved: BTreeSet<Stamp>,
    told_of_outage: bool,
}

impl Watch {
    /// Follows a game's round. One that is new here counts as complete only if it was `just_dealt`.
    pub(super) fn follow(&self, place: Place, live: Option<&LiveGame>, just_dealt: bool) {
        let mut rounds = lock(&self.rounds);
        let Some((audience, round)) = live.and_then(|live| Some((&live.audience, live.game.round()?))) else {
            rounds.remove(&place);
            return;
        };
        match rounds.get_mut(&place).filter(|watched| watched.round == round.number) {
            Some(watched) => watched.closes_at = round.closes_at,
            None => {
                let watched = Watched {
                    round: round.number,
                    puzzle: round.dealt.puzzle.clone(),
                    operations: round.terms.operations,
                    language: audience.language.clone(),
                    reads_back: round.terms.answers == Answers::Public && audience.abilities.history,
                    closes_at: round.closes_at,
                    complete: just_dealt,
                    saved: BTreeSet::new(),
                    told_of_outage: false,
                };
                rounds.insert(place, watched);
            }
        }
    }

    pub(super) fn is_complete(&self, place: Place) -> bool {
        lock(&self.rounds).get(&place).is_some_and(|watched| watched.complete)
    }

    pub(super) fn set_complete(&self, place: Place, complete: bool) {
        if let Some(watched) = lock(&self.rounds).get_mut(&place) {
            watched.complete = complete;
        }
    }

    pub(super) fn note_saved(&self, place: Place, stamp: Stamp) {
        lock(&self.rounds).get_mut(&place).map(|watched| watched.saved.insert(stamp));
    }

    pub fn is_saved(&self, place: Place, stamp: Stamp) -> bool {
        lock(&self.rounds).get(&place).is_some_and(|watched| watched.saved.contains(&stamp))
    }

    /// The rounds in some places may have missed answers.
    pub fn doubt(&self, places: impl Fn(Place) -> bool) {
        lock(&self.rounds)
            .iter_mut()
            .filter(|(place, _)| places(**place))
            .for_each(|(_, watched)| watched.complete = false);
    }

    /// Judges without the database, for when that is out of reach or too dear.
    pub fn judge(&self, place: Place, text: &str) -> Verdict {
        let round =
            lock(&self.rounds).get(&place).map(|watched| (watched.puzzle.clone(), watched.operations));
        round.map_or(Verdict::Chat, |(puzzle, operations)| puzzle.judge(text, operations))
    }

    /// The first time that a round meets an outage: its language, and whether typed answers will still count.
    pub fn tell_of_outage(&self, place: Place) -> Option<(Option<String>, bool)> {
        let mut rounds = lock(&self.rounds);
        let watched = rounds.get_mut(&place).filter(|watched| !watched.told_of_outage)?;
        watched.told_of_outage = true;
        Some((watched.language.clone(), watched.reads_back))
    }

    pub fn has_round(&self, place: Place) -> bool {
        lock(&self.rounds).contains_key(&place)
    }

    pub(super) fn note_ended(&self, place: Place, number: i64, ended: Ended, now: Millis) {
        lock(&self.ended).insert((place.server(), number), (ended, now));
    }

    pub fn ended(&self, place: Place, number: i64) -> Option<Ended> {
        lock(&self.ended).get(&(place.server(), number)).map(|(ended, _)| ended.clone())
    }

    pub(super) fn note_sprint(&self, sprint: &Sprint, now: Millis) {
        lock(&self.sprints).insert(sprint.id, (sprint.position, now));
    }

    /// A stray tap on the hand before must not draw that over the one in play.
    pub fn has_moved_on(&self, sprint: GameId, position: usize) -> bool {
        lock(&self.sprints).get(&sprint).is_some_and(|&(latest, _)| latest > position)
    }

    /// Drops old endings, and the rounds that another process has closed.
    pub(super) fn forget_old(&self, now: Millis) {
        lock(&self.sprints).retain(|_, (_, since)| *since > now - KEEP_ENDED);
        lock(&self.ended).retain(|_, (_, since)| *since > now - KEEP_ENDED);
        lock(&self.rounds).retain(|_, watched| watched.closes_at > now - HOUR);
    }
}
