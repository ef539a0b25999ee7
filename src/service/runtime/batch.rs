//! A batch is what one commit saves: a single change, or several moves on the same game.
//!
//! Each move is decided on the state that the moves before it left in the batch. So a crowd costs a few round trips to
//! the database, instead of a few for each player.

use std::collections::{BTreeSet, HashMap, HashSet};

use itertools::Itertools;
use tokio::sync::watch;

use crate::{
    audience::{LiveGame, Mailbox, Outgoing},
    game::{Ended, MINUTE, Millis, PlayerId, Seat, Seats},
    service::{Result, Service},
    store::{
        self, Commit, Committed, Statement, Store,
        play::games,
        runtime::{
            jobs::Job,
            outbox,
            revisions::{self, Revision},
            situation::{self, Owner, Situation, Wanted},
            tickets,
        },
        settings::servers::{self, Server},
    },
};

pub(super) struct Batch {
    owner: Owner,
    /// The data as it was loaded. The commit compares with it to find what has changed.
    stored: Situation,
    pub server: Server,
    pub live: Option<LiveGame>,
    /// The seats that have been loaded or changed.
    seats: Seats,
    /// The players whose seats have been looked for, or None once all seats are loaded.
    looked_for: Option<HashSet<PlayerId>>,
    changed_seats: BTreeSet<PlayerId>,
    /// Whether each interaction's ticket that has been looked for is taken.
    is_taken: HashMap<String, bool>,
    pub tickets: Vec<(String, Millis)>,
    pub extras: Extras,
    saved: watch::Sender<Option<Saved>>,
}

/// What a change writes besides its game, its seats and its tickets.
#[derive(Default)]
pub(super) struct Extras {
    /// The revisions of what the change has read, other than its owner's data.
    pub revisions: Vec<Revision>,
    pub outgoing: Vec<(Mailbox, Outgoing)>,
    pub writes: Vec<Statement>,
    pub match_is_due: bool,
}

/// How a batch's commit went.
#[derive(Clone)]
pub(super) enum Saved {
    Yes,
    /// Somebody else changed the same data first, and nothing was written.
    LostRace,
    /// The database failed with this message. The commit may or may not have happened.
    Unknown(String),
}

impl Batch {
    pub async fn load(store: &Store, wanted: &Wanted) -> Result<Self> {
        let stored = situation::load(store, wanted).await?;
        Ok(Self {
            owner: wanted.owner,
            server: stored.server.clone(),
            live: stored.live.clone(),
            seats: stored.seats.clone(),
            looked_for: Some(wanted.player.into_iter().collect()),
            changed_seats: BTreeSet::new(),
            is_taken: wanted.ticket.iter().map(|name| (name.clone(), stored.ticket_is_taken)).collect(),
            tickets: Vec::new(),
            extras: Extras::default(),
            saved: watch::Sender::new(None),
            stored,
        })
    }

    fn lacks_seat(&self, player: &PlayerId) -> bool {
        self.looked_for.as_ref().is_some_and(|known| !known.contains(player))
    }

    pub fn has_loaded(&self, Wanted { player, ticket, .. }: &Wanted) -> bool {
        player.is_none_or(|player| !self.lacks_seat(&player))
            && ticket.as_ref().is_none_or(|name| self.is_taken.contains_key(name))
    }

    /// Loads the seats and the tickets of these moves, unless the batch has them.
    pub async fn load_more(&mut self, store: &Store, moves: Vec<Wanted>) -> Result<()> {
        let players = moves.iter().filter_map(|it| it.player).filter(|it| self.lacks_seat(it)).collect_vec();
        let names = moves.into_iter().filter_map(|it| it.ticket).filter(|it| !self.is_taken.contains_key(it));
        let (names, game) = (names.collect_vec(), self.live.as_ref().map(|live| live.game.id));
        let (seats, taken) = situation::load_more(store, game, &players, &names).await?;
        self.seats.extend(seats);
        self.looked_for.iter_mut().for_each(|known| known.extend(&players));
        self.is_taken.extend(names.into_iter().map(|name| (name, false)));
        self.is_taken.extend(taken.into_iter().map(|name| (name, true)));
        Ok(())
    }

    pub fn is_taken(&self, ticket: &str) -> bool {
        self.is_taken.get(ticket) == Some(&true)
    }

    pub fn seat_of(&self, player: Option<PlayerId>) -> Seats {
        player.and_then(|player| self.seats.get(player)).cloned().into_iter().collect()
    }

    pub async fn all_seats(&mut self, store: &Store) -> Result<Seats> {
        if let Some(live) = self.live.as_ref().filter(|_| self.looked_for.is_some()) {
            let mut all = games::seats(store, live.game.id).await?;
            all.extend(self.seats.iter().cloned());
            (self.seats, self.looked_for) = (all, None);
        }
        Ok(self.seats.clone())
    }

    pub fn put_seats(&mut self, seats: &Seats) {
        let is_changed =
            |seat: &&Seat| self.seats.get(seat.player.id).map_or(!seat.is_blank(), |old| old != *seat);
        let changed = seats.iter().filter(is_changed).cloned().collect_vec();
        self.changed_seats.extend(changed.iter().map(|seat| seat.player.id));
        self.seats.extend(changed);
    }

    pub fn put_tickets(&mut self, tickets: Vec<(String, Millis)>) {
        self.is_taken.extend(tickets.iter().map(|(name, _)| (name.clone(), true)));
        self.tickets.extend(tickets);
    }

    /// Returns true if another move can be decided on this batch. That is so while all that it has changed is in memory,
    /// where the next move sees it.
    pub fn takes_more(&self) -> bool {
        let Extras { revisions, outgoing, writes, match_is_due } = &self.extras;
        let is_still_here =
            |live: &LiveGame| live.game.due().is_some() && Some(live.audience.place) == self.owner.place();
        let has_extras = !revisions.is_empty() || !outgoing.is_empty() || !writes.is_empty() || *match_is_due;
        !has_extras && self.live.as_ref().is_some_and(is_still_here)
    }

    /// Returns a receiver that learns how the batch's commit went. Its sender is dropped if the commit is cancelled.
    pub fn subscribe(&self) -> watch::Receiver<Option<Saved>> {
        self.saved.subscribe()
    }

    fn changes_game(&self) -> bool {
        self.live != self.stored.live || !self.changed_seats.is_empty()
    }

    /// Returns None if nothing has changed.
    fn take_commit(&mut self, store: &Store, now: Millis) -> Option<Commit> {
        // Jobs follow from such a commit, so the bot must be able to find out whether it went through. Only a
        // connection to Postgres can be lost and leave that open.
        let has_sequel = !self.extras.outgoing.is_empty() || (self.changes_game() && !self.takes_more());
        if has_sequel && self.tickets.is_empty() && !store.is_sqlite {
            self.tickets.push((format!("commit:{}", rand::random::<u64>()), now + 10 * MINUTE));
        }
        let (outgoing, writes) = (self.extras.outgoing.clone(), std::mem::take(&mut self.extras.writes));
        // A move that changes only its game leaves the server's row alone, as other games are writing that.
        let writes_server = !outgoing.is_empty() || !writes.is_empty() || self.server != self.stored.server;
        let seats = self.changed_seats.iter().filter_map(|&player| self.seats.get(player));
        let game = self
            .live
            .as_ref()
            .filter(|_| self.changes_game())
            .map(|live| games::save(live, self.stored.live.as_ref(), seats));
        let writes = [
            tickets::take(&self.tickets),
            game.unwrap_or_default(),
            outbox::push(&self.server, outgoing),
            writes,
        ];
        let writes = writes.into_iter().flatten().collect_vec();
        if writes.is_empty() && !writes_server {
            return None;
        }
        let read = self.extras.revisions.drain(..).chain([self.stored.revision.clone()]);
        let mut checks = revisions::raise(read.collect(), now);
        match self.owner {
            Owner::Server(_) => checks.push(servers::save(&self.server)),
            _ => checks.extend(
                (writes_server || self.server.is_new())
                    .then(|| servers::save_use(&self.server, &self.stored.server)),
            ),
        }
        Some(Commit { checks, writes })
    }
}

impl Service {
    /// Commits a batch, and tells every change in it how that went.
    pub(super) async fn commit(&self, mut batch: Batch) -> Result<()> {
        let is_written = match batch.take_commit(&self.store, self.now()) {
            Some(commit) => self.write_once(commit, &batch.tickets).await,
            None => Ok(true),
        };
        let saved = match &is_written {
            Ok(true) => Saved::Yes,
            Ok(false) => Saved::LostRace,
            Err(error) => Saved::Unknown(error.to_string()),
        };
        if matches!(saved, Saved::Yes) {
            self.follow_commit(&batch);
        }
        batch.saved.send_replace(Some(saved));
        Ok(is_written.map(drop)?)
    }

    /// Writes a commit exactly once, even if its connection is cut. Returns false if it has lost a race.
    ///
    /// After a cut, the commit may or may not have happened. It is sent again, and its checks keep it from happening
    /// twice. If they fail, its tickets tell whether the first try went through. A change without a ticket then decides
    /// again, and finds its work done, as it would after another process.
    async fn write_once(&self, commit: Commit, tickets: &[(String, Millis)]) -> store::Result<bool> {
        match self.store.commit(commit).await? {
            Committed::Yes => Ok(true),
            Committed::Perhaps if !tickets.is_empty() => {
                tickets::are_all_taken(&self.store, tickets, self.now()).await
            }
            Committed::No | Committed::Perhaps => Ok(false),
        }
    }

    /// Updates the cache, and schedules the jobs that follow from a commit.
    fn follow_commit(&self, batch @ Batch { stored, server, live, extras, .. }: &Batch) {
        if let Some(live) = live.as_ref().filter(|_| batch.changes_game()) {
            let place = live.audience.place;
            if let Some(left) = batch.owner.place().filter(|&left| left != place) {
                self.cache.follow(left, None, false);
            }
            self.cache.follow(place, Some(live), server.rounds > stored.server.rounds);
            live.game.next_job_at().inspect(|&due| self.schedule(Job::AdvanceGame(place), due));
        }
        if extras.match_is_due {
            self.schedule_now(Job::OpenMatch(server.id));
        }
        if let Some((number, ended)) =
            extras.outgoing.iter().find_map(|(_, it)| Ended::told_by(&it.announcement))
        {
            self.cache.note_ended(server.id, number, ended, self.now());
        }
        for mailbox in extras.outgoing.iter().map(|&(mailbox, _)| mailbox).dedup() {
            self.schedule_now(Job::Deliver(mailbox));
        }
    }
}
