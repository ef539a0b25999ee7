//! What one change sees and decides: a server's row, a game and its seats, and the announcements and writes to commit.

use std::sync::Arc;

use super::{
    batch::{Batch, Extras},
    queue::{ServerQueue, Turn},
};
use crate::{
    audience::{Announcement, Audience, Destination, LiveGame, Mailbox, Outgoing, Style},
    game::{Event, Game, HOUR, Millis, Place, Seats, Timestamp},
    service::{Caller, Result, Service},
    store::{
        Statement, Store,
        classroom::{lessons, reports},
        runtime::{
            revisions::{self, Revision},
            situation::{Owner, Wanted},
            tickets,
        },
        settings::servers::Server,
    },
};

pub struct Transaction<'a> {
    pub service: &'a Service,
    pub store: &'a Store,
    pub now: Millis,
    /// The commit saves any change to `live` and `seats`. Only `Owner::Server` may change all of `server`. Any other
    /// owner may change its `rounds`, `left_at` and `match_at`.
    pub server: Server,
    pub live: Option<LiveGame>,
    pub seats: Seats,
    /// The statements for any other change, which are committed with the rest.
    pub writes: Vec<Statement>,
    /// False if the transaction is running again because somebody else changed the same data first.
    pub is_first_try: bool,
    /// Holds the data as it was before this transaction. It stays so if the transaction is refused.
    pub(super) batch: Batch,
    server_queue: Arc<ServerQueue>,
    event: Option<Event>,
    outgoing: Vec<(Mailbox, Outgoing)>,
    tickets: Vec<(String, Millis)>,
    revisions: Vec<Revision>,
}

/// A transaction's game and seats, borrowed so that the rules can change them.
pub struct Seated<'t> {
    pub game: &'t mut Game,
    pub audience: &'t mut Audience,
    pub seats: &'t mut Seats,
    pub now: Millis,
    /// An event that is put here is scored and announced when the transaction commits.
    pub event: &'t mut Option<Event>,
}

/// Which of a game's seats a change needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Seating {
    /// Only the seat of the player who acts, if a player does.
    Own,
    All,
}

impl Caller {
    /// Describes what to load for the caller's change to the data of `owner`. This includes a ticket for the
    /// interaction, so the change happens only once even if several processes receive it. The ticket's name includes
    /// the time, because an edited message keeps its id.
    pub fn changing(&self, owner: Owner) -> Wanted {
        let Timestamp { at, id } = self.timestamp;
        let (player, ticket) = (Some(self.player.id), Some(format!("interaction:{id}:{at}")));
        Wanted { owner, player, ticket, asked_at: Some(self.place) }
    }

    /// Describes the caller's change to their server as a whole.
    pub fn changing_server(&self) -> Wanted {
        self.changing(Owner::Server(self.place.server()))
    }
}

impl From<&Caller> for Wanted {
    fn from(caller: &Caller) -> Self {
        caller.changing(Owner::Place(caller.place))
    }
}

impl Service {
    /// Begins a transaction on the queue's open batch, or else on a new one.
    pub(super) async fn begin(
        &self,
        turn: &Turn,
        open: &mut Option<Batch>,
        wanted: &Wanted,
        is_first_try: bool,
    ) -> Result<Transaction<'_>> {
        if let Some(batch) = open.as_mut().filter(|batch| !batch.has_loaded(wanted)) {
            turn.unless_database_failed(batch.load_more(&self.store, turn.moves())).await?;
        }
        let batch = match open.take() {
            Some(batch) => batch,
            None => turn.unless_database_failed(Batch::load(&self.store, wanted)).await?,
        };
        let (now, mut server) = (self.now(), batch.server.clone());
        // Only what a player asks for counts as use. The bot's own jobs, such as closing a round, leave `left_at` alone.
        match wanted.asked_at {
            // An interaction from a server proves that the bot is in it, even if the event for joining was lost.
            // Clearing `left_at` keeps the server's data from being deleted.
            Some(Place::Channel(id, _)) if id == server.id => server.left_at = None,
            // Discord does not say when a chat or a player is gone. Setting `left_at` on every use makes their rows
            // expire some time after the last use.
            Some(place) if place.server() == server.id || matches!(wanted.owner, Owner::Player(_)) => {
                server.left_at = Some(now)
            }
            _ => {}
        }
        Ok(Transaction {
            service: self,
            store: &self.store,
            now,
            server,
            live: batch.live.clone(),
            seats: batch.seat_of(wanted.player),
            writes: Vec::new(),
            is_first_try,
            batch,
            server_queue: Arc::clone(&turn.server),
            event: None,
            outgoing: Vec::new(),
            tickets: wanted.ticket.iter().map(|name| (name.clone(), now + HOUR)).collect(),
            revisions: Vec::new(),
        })
    }
}

impl Transaction<'_> {
    /// Returns the game with the seats that `seating` asks for, or None if the place has no game.
    pub async fn seated(&mut self, seating: Seating) -> Result<Option<Seated<'_>>> {
        let Some(LiveGame { game, audience }) = &mut self.live else { return Ok(None) };
        if seating == Seating::All {
            self.seats = self.batch.all_seats(self.store).await?;
        }
        Ok(Some(Seated { game, audience, seats: &mut self.seats, now: self.now, event: &mut self.event }))
    }

    pub fn has_changed_settings(&self) -> bool {
        self.server.settings != self.batch.server.settings
    }

    /// Call this before reading data that other owners change too, such as a player's points of the day. Of two
    /// transactions that overlap and name the same thing, one starts again.
    pub async fn depend_on(&mut self, names: impl IntoIterator<Item = String>) -> Result<()> {
        self.revisions.extend(revisions::load(self.store, names.into_iter().collect()).await?);
        Ok(())
    }

    /// Drops this transaction's tickets, so that a later transaction can still handle the same interaction.
    pub fn keep_interaction_open(&mut self) {
        self.tickets.clear();
    }

    pub fn next_round(&mut self) -> i64 {
        self.server.rounds = self.server_queue.next_round(self.server.rounds);
        // Nobody can have raised this revision, unless another process has given out the same number.
        self.revisions
            .push(Revision { name: format!("round:{}:{}", self.server.id, self.server.rounds), number: 0 });
        self.server.rounds
    }

    /// Takes a ticket that lasts until `expires_at`. If the ticket is already taken, the inner result is an error that
    /// holds the time at which it expires.
    pub async fn take_ticket(&mut self, name: String, expires_at: Millis) -> Result<Result<(), Millis>> {
        self.depend_on([name.clone()]).await?;
        let taken_until = tickets::taken_until(self.store, &name, self.now).await?;
        self.tickets.extend(taken_until.is_none().then_some((name, expires_at)));
        Ok(taken_until.map_or(Ok(()), Err))
    }

    pub fn send(&mut self, place: Place, style: Style, destination: Destination, announcement: Announcement) {
        self.queue(Mailbox::Place(place), style, destination, announcement);
    }

    /// Adds an announcement to the outbox. It is sent after the transaction commits.
    pub fn queue(
        &mut self,
        mailbox: Mailbox,
        style: Style,
        destination: Destination,
        announcement: Announcement,
    ) {
        let nonce = rand::random_range(0..i64::MAX);
        self.outgoing
            .push((mailbox, Outgoing { nonce, created_at: self.now, style, destination, announcement }));
    }

    /// Queues an announcement for the game's audience, unless the bot cannot post there. Without a `destination`, it
    /// goes where the game's new messages go.
    pub fn announce(&mut self, destination: Option<Destination>, announcement: Announcement) {
        if let Some(LiveGame { audience, .. }) =
            self.live.as_ref().filter(|live| live.audience.abilities.post)
        {
            let destination = destination.unwrap_or_else(|| audience.destination.clone());
            self.send(audience.place, audience.style(), destination, announcement);
        }
    }

    /// Scores and announces the round or lobby that this transaction ended, if any. Returns the statements that record
    /// the scores.
    async fn record_event(&mut self) -> Result<Vec<Statement>> {
        let (Some(event), Some(LiveGame { game, audience })) = (self.event.take(), &self.batch.live) else {
            return Ok(Vec::new());
        };
        let (place, message, deal) =
            (audience.place, audience.message.clone(), game.deal_in_play(&self.seats));
        let lesson = game.round().filter(|_| game.is_lesson());
        let lesson =
            lesson.map(|round| (game.parent_channel.unwrap_or(place.channel()), round.dealt.pattern));
        let (scores, edit) = match event {
            Event::Lobby(lobby) => {
                (Vec::new(), message.map(|(id, via)| (via, Announcement::LobbyOver(id, lobby))))
            }
            Event::Closed(mut results, lines) => {
                let mut scores = self.score(place, &mut results).await?;
                // A hand says nothing about the pupils if an outage hit it, or if it was ended before anyone answered.
                let was_tried = lines.iter().any(|line| line.tries > 0);
                let counts = results
                    .outcome
                    .as_ref()
                    .is_some_and(|it| !it.is_spoiled_by_outage && (was_tried || !it.cut_short));
                if let Some((channel, pattern)) = lesson.filter(|_| counts) {
                    scores.extend(lessons::record(&self.server, channel, pattern, &lines, self.now));
                }
                scores.extend(reports::record(self.server.id, lines, self.now));
                self.announce(None, Announcement::Results(results));
                (
                    scores,
                    message.zip(deal).map(|((id, via), deal)| (via, Announcement::RemoveButtons(id, deal))),
                )
            }
        };
        if let Some((via, edit)) = edit {
            self.announce(Some(via), edit);
        }
        Ok(scores)
    }

    /// Hands the batch back. It has this transaction's changes in it, unless the transaction was refused or has failed.
    pub(super) async fn finish<T>(mut self, decided: Result<T>) -> (Batch, Result<T>) {
        let scores = if decided.is_ok() { self.record_event().await } else { return (self.batch, decided) };
        let writes = match scores {
            Ok(scores) => [scores, std::mem::take(&mut self.writes)].into_iter().flatten().collect(),
            Err(error) => return (self.batch, Err(error)),
        };
        if let (Some(live), Some(before)) = (&mut self.live, &self.batch.live)
            && before.game.scene() != live.game.scene()
        {
            live.audience.message = None;
        }
        let match_is_due = self.wake_weekly_match();
        let Self { mut batch, server, live, seats, outgoing, tickets, revisions, .. } = self;
        (batch.server, batch.live) = (server, live);
        batch.put_seats(&seats);
        batch.put_tickets(tickets);
        batch.extras = Extras { revisions, outgoing, writes, match_is_due };
        (batch, decided)
    }
}
