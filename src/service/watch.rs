//! What this process knows of the rounds in play. Losing it loses nothing: they are then read back from the channels.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Mutex,
};

use super::lock;
use crate::{
    audience::LiveGame,
    game::{Answers, Millis, Place, Stamp},
    puzzle::{Operations, Puzzle, Verdict},
};

#[derive(Default)]
pub struct Watch(Mutex<HashMap<Place, Watched>>);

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
        let mut rounds = lock(&self.0);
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
                    reads_back: round.terms.answers == Answers::Public && audience.abilities.reads_back(),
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
        lock(&self.0).get(&place).is_some_and(|watched| watched.complete)
    }

    pub(super) fn set_complete(&self, place: Place, complete: bool) {
        if let Some(watched) = lock(&self.0).get_mut(&place) {
            watched.complete = complete;
        }
    }

    pub(super) fn note_saved(&self, place: Place, stamp: Stamp) {
        lock(&self.0).get_mut(&place).map(|watched| watched.saved.insert(stamp));
    }

    pub(super) fn is_saved(&self, place: Place, stamp: Stamp) -> bool {
        lock(&self.0).get(&place).is_some_and(|watched| watched.saved.contains(&stamp))
    }

    /// The rounds in some places may have missed answers.
    pub fn doubt(&self, places: impl Fn(Place) -> bool) {
        lock(&self.0)
            .iter_mut()
            .filter(|(place, _)| places(**place))
            .for_each(|(_, watched)| watched.complete = false);
    }

    /// Judges without the database, for when that is out of reach or too dear.
    pub fn judge(&self, place: Place, text: &str) -> Verdict {
        let round = lock(&self.0).get(&place).map(|watched| (watched.puzzle.clone(), watched.operations));
        round.map_or(Verdict::Chat, |(puzzle, operations)| puzzle.judge(text, operations))
    }

    /// The first time that a round meets an outage: its language, and whether typed answers will still count.
    pub fn tell_of_outage(&self, place: Place) -> Option<(Option<String>, bool)> {
        let mut rounds = lock(&self.0);
        let watched = rounds.get_mut(&place).filter(|watched| !watched.told_of_outage)?;
        watched.told_of_outage = true;
        Some((watched.language.clone(), watched.reads_back))
    }

    /// Drops the rounds that another process has closed.
    pub(super) fn forget_before(&self, cutoff: Millis) {
        lock(&self.0).retain(|_, watched| watched.closes_at > cutoff);
    }
}
