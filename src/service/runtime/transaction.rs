//! Every change to a game, a score or a setting is a transaction. It loads the data, decides what changes, and commits
//! the new state, the points and the announcements together. `docs/architecture.md` lists the other writes.
//!
//! No database lock is held between the load and the commit. If another process has changed the server's data in
//! between, the commit fails and the transaction starts again.

use futures_util::{FutureExt, future::BoxFuture};
use itertools::Itertools;

use super::cache::Cache;
use crate::{
    audience::{Announcement, Audience, Destination, LiveGame, Mailbox, Outgoing, Style},
    game::{Ended, Event, Game, HOUR, Millis, Place, Refusal, Seat, Seats, Timestamp},
    service::{Caller, Error, Result, Service},
    store::{
        self, Statement, Store,
        classroom::reports,
        play::games,
        runtime::{
            jobs::Job,
            outbox,
            situation::{self, Owner, Situation, Wanted},
            tickets,
        },
        settings::servers::{self, Server},
    },
};

pub struct Transaction<'a> {
    pub store: &'a Store,
    pub cache: &'a Cache,
    pub now: Millis,
    /// The commit saves any change to `server`, `live` and `seats`.
    pub server: Server,
    pub live: Option<LiveGame>,
    pub seats: Seats,
    /// The statements for any other change, which are committed with the rest.
    pub writes: Vec<Statement>,
    /// False if the transaction is running again because another process changed the server first.
    pub is_first_try: bool,
    /// The data as it was loaded. The commit compares with it to find what has changed.
    pub before: Situation,
    event: Option<Event>,
    outgoing: Vec<(Mailbox, Outgoing)>,
    tickets: Vec<(String, Millis)>,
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
        Wanted { owner, player: Some(self.player.id), ticket: Some(format!("interaction:{id}:{at}")) }
    }
}

impl From<&Caller> for Wanted {
    fn from(caller: &Caller) -> Self {
        caller.changing(Owner::Place(caller.place))
    }
}

impl Service {
    /// Waits in the owner's queue, loads what is `wanted`, runs `decide`, and commits what it changed.
    ///
    /// `decide` runs again if another process changes the same data first, so any effect that it has outside the
    /// transaction must be safe to repeat.
    pub async fn transact<'a, T>(
        &'a self,
        wanted: impl Into<Wanted>,
        decide: impl for<'t> Fn(&'t mut Transaction<'a>) -> BoxFuture<'t, Result<T>>,
    ) -> Result<T> {
        let wanted = wanted.into();
        let transact = async {
            let mut is_first_try = true;
            loop {
                let mut transaction = self.begin(&wanted, is_first_try).await?;
                let decided = decide(&mut transaction).await?;
                if self.commit(transaction).await? {
                    return Ok(decided);
                }
                is_first_try = false;
            }
        };
        self.traffic.in_turn(wanted.owner.key(), Box::pin(transact)).await
    }

    /// Runs `decide` on the game at a place, in a transaction. If the place has no game, returns the result of `gone`.
    pub async fn change_game<T: Send>(
        &self,
        wanted: impl Into<Wanted>,
        seating: Seating,
        gone: impl Fn() -> Result<T, Refusal> + Sync,
        decide: impl Fn(Seated) -> Result<T, Refusal> + Sync,
    ) -> Result<T> {
        let (gone, decide) = (&gone, &decide);
        self.transact(wanted, |transaction| {
            async move { Ok(transaction.seated(seating).await?.map_or_else(gone, decide)?) }.boxed()
        })
        .await
    }

    async fn begin(&self, wanted: &Wanted, is_first_try: bool) -> Result<Transaction<'_>> {
        let before = situation::load(&self.store, wanted).await?;
        if before.ticket_is_taken {
            return Err(Error::Repeat);
        }
        let (now, mut server) = (self.now(), before.server.clone());
        match wanted.owner {
            // Only a change that a player asked for has a ticket, and only such a change counts as use. The bot's own
            // jobs, such as closing a round, leave `left_at` as it is.
            _ if wanted.ticket.is_none() => {}
            // An interaction from a server proves that the bot is in it, even if the event for joining was lost.
            // Clearing `left_at` keeps the server's data from being deleted.
            Owner::Place(Place::Channel(..)) => server.left_at = None,
            // Discord does not say when a chat or a player is gone. Setting `left_at` on every use makes their rows
            // expire some time after the last use.
            Owner::Place(_) | Owner::Player(_) => server.left_at = Some(now),
            Owner::Server(_) => {}
        }
        Ok(Transaction {
            store: &self.store,
            cache: &self.cache,
            now,
            server,
            live: before.live.clone(),
            seats: before.seats.clone(),
            writes: Vec::new(),
            is_first_try,
            before,
            event: None,
            outgoing: Vec::new(),
            tickets: wanted.ticket.iter().map(|name| (name.clone(), now + HOUR)).collect(),
        })
    }

    /// Commits the transaction, and then updates the cache and schedules the jobs that follow from it. Returns false if
    /// another process changed the server first. Nothing is written then.
    async fn commit(&self, mut transaction: Transaction<'_>) -> Result<bool> {
        let scores = transaction.record_event().await?;
        let game = transaction.save_game();
        let match_is_due = transaction.wake_weekly_match();
        let Transaction { server, live, writes, before, outgoing, tickets, .. } = transaction;
        let (saves_game, mailboxes) =
            (!game.is_empty(), outgoing.iter().map(|&(mailbox, _)| mailbox).dedup().collect_vec());
        let ended = outgoing.iter().find_map(|(_, outgoing)| Ended::told_by(&outgoing.announcement));
        let ticket = tickets.first().map(|(name, _)| name.clone());
        let writes = [tickets::take(tickets), game, outbox::push(&server, outgoing), scores, writes];
        if writes.iter().all(Vec::is_empty) && server == before.server {
            return Ok(true);
        }
        // The server's row is saved first. Saving it fails if another process has raised its revision since it was
        // loaded, and then none of the other writes is applied.
        let statements = [servers::save(&server)].into_iter().chain(writes.into_iter().flatten());
        if !self.write_once(statements.collect(), ticket).await? {
            return Ok(false);
        }
        if let Some(live) = live.filter(|_| saves_game) {
            if let Some(left) =
                before.live.map(|it| it.audience.place).filter(|&it| it != live.audience.place)
            {
                self.cache.follow(left, None, false);
            }
            self.cache.follow(live.audience.place, Some(&live), server.rounds > before.server.rounds);
            live.game.next_job_at().inspect(|&due| self.schedule(Job::AdvanceGame(live.audience.place), due));
        }
        if match_is_due {
            self.schedule_now(Job::OpenMatch(server.id));
        }
        if let Some((number, ended)) = ended {
            self.cache.note_ended(server.id, number, ended, self.now());
        }
        mailboxes.into_iter().for_each(|mailbox| self.schedule_now(Job::Deliver(mailbox)));
        Ok(true)
    }

    /// Writes a commit exactly once, even if its connection is cut. Returns false if the server was changed first.
    ///
    /// After a cut, the commit may or may not have happened. It is sent again, and its revision keeps it from happening
    /// twice. If it fails for that reason, its `ticket` tells whether the first try went through. A change without a ticket
    /// then decides again, and finds its work done, as it would after another process.
    async fn write_once(&self, statements: Vec<Statement>, ticket: Option<String>) -> Result<bool> {
        match self.store.commit(statements.clone()).await {
            Err(error) if store::is_worth_another_try(&error) => {}
            written => return Ok(written?),
        }
        Ok(match (self.store.commit(statements).await?, ticket) {
            (false, Some(ticket)) => tickets::taken_until(&self.store, &ticket, self.now()).await?.is_some(),
            (is_written, _) => is_written,
        })
    }
}

impl Transaction<'_> {
    /// Returns the game with the seats that `seating` asks for, or None if the place has no game.
    pub async fn seated(&mut self, seating: Seating) -> Result<Option<Seated<'_>>> {
        let Some(LiveGame { game, audience }) = &mut self.live else { return Ok(None) };
        if seating == Seating::All {
            self.seats = games::seats(self.store, game.id).await?;
            self.before.seats = self.seats.clone();
        }
        Ok(Some(Seated { game, audience, seats: &mut self.seats, now: self.now, event: &mut self.event }))
    }

    /// Drops this transaction's tickets, so that a later transaction can still handle the same interaction.
    pub fn keep_interaction_open(&mut self) {
        self.tickets.clear();
    }

    pub fn next_round(&mut self) -> i64 {
        self.server.rounds += 1;
        self.server.rounds
    }

    /// Takes a ticket that lasts until `expires_at`. If the ticket is already taken, the inner result is an error that
    /// holds the time at which it expires.
    pub async fn take_ticket(&mut self, name: String, expires_at: Millis) -> Result<Result<(), Millis>> {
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
        let (Some(event), Some(LiveGame { game, audience })) = (self.event.take(), &self.before.live) else {
            return Ok(Vec::new());
        };
        let (place, message, deal) =
            (audience.place, audience.message.clone(), game.deal_in_play(&self.seats));
        let (scores, edit) = match event {
            Event::Lobby(lobby) => {
                (Vec::new(), message.map(|(id, via)| (via, Announcement::LobbyOver(id, lobby))))
            }
            Event::Closed(mut results, lines) => {
                let mut scores = self.score(place, &mut results).await?;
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

    fn save_game(&mut self) -> Vec<Statement> {
        let (Some(live), before) = (&mut self.live, &self.before) else { return Vec::new() };
        if before.live.as_ref().is_some_and(|before| before.game.scene() != live.game.scene()) {
            live.audience.message = None;
        }
        let is_changed =
            |seat: &&Seat| before.seats.get(seat.player.id).map_or(!seat.is_blank(), |old| old != *seat);
        let seats: Vec<_> = self.seats.iter().filter(is_changed).collect();
        if seats.is_empty() && before.live.as_ref() == Some(live) {
            Vec::new()
        } else {
            games::save(live, seats)
        }
    }
}
