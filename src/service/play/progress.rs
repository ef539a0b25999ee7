//! Changes to a game that no player's move causes: a deadline passes, a message is posted or deleted, or the channel is
//! lost.

use futures_util::FutureExt;

use crate::{
    audience::{Announcement, Audience, Destination, LiveGame},
    game::{Dealt, Downtime, Ending, MINUTE, MessageId, Millis, Place, PlayerId, Scene, Timestamp},
    service::{
        Opening, Result, Service, Typed, TypedVerdict,
        runtime::transaction::{Seated, Seating, Transaction},
    },
    store::{
        play::hands,
        runtime::{jobs::Job, outbox},
    },
};

/// A round whose cards cannot be posted in this time is cancelled.
const SHOW_IN_POST: Millis = 5 * MINUTE;

/// The message that was posted to show a round or a lobby.
pub struct Shown {
    pub message: Timestamp,
    /// The channel or token through which the message can be edited.
    pub via: Destination,
    /// If set, only this player can see the message, although it was meant for the whole chat.
    pub only_to: Option<PlayerId>,
}

impl Seated<'_> {
    /// Stores `message` as the one that shows `scene`, if the game is still waiting for it. Returns true if `message`
    /// is now the game's current message.
    fn note_message(&mut self, scene: Scene, message: Timestamp, via: &Destination) -> bool {
        if self.game.scene() == Some(scene) && self.audience.message.is_none() {
            self.audience.message = Some((MessageId(message.id), via.clone()));
            self.game.shown(Some(message.at));
        }
        self.audience.message_id() == Some(MessageId(message.id))
    }
}

impl Transaction<'_> {
    fn deal_next_hand(&mut self, dealt: Dealt) {
        let number = self.next_round();
        if let Some(LiveGame { game, audience }) = &mut self.live {
            let deal = game.deal(&self.seats, number, dealt, self.now, self.now + SHOW_IN_POST);
            let announcement = Announcement::Deal(deal, audience.abilities);
            self.announce(None, announcement);
        }
    }
}

impl Service {
    /// Applies a change that cannot be refused to the game at a place. Does nothing if the place has no game.
    async fn update(&self, place: Place, change: impl Fn(Seated) + Sync) -> Result<()> {
        let change = |seated: Seated| {
            change(seated);
            Ok(())
        };
        self.change_game(place, Seating::Own, || Ok(()), change).await
    }

    /// Loads the game at a place, and brings this process's cache of its round up to date.
    pub async fn follow(&self, place: Place) -> Result<Option<LiveGame>> {
        // The read waits in the game's queue, so that it cannot put an older state into the cache than a commit has.
        let turn = self.queues.wait_for_turn(&place.into()).await;
        let live = turn.unless_database_failed(self.traffic.paced(self.load_game(place))).await?;
        self.cache.follow(place, live.as_ref(), false);
        Ok(live)
    }

    /// Advances a game if it is still due at `as_of`, which is the time up to which the channel's messages have been
    /// handled. If the game has changed or answers may be missing, the job is scheduled again instead.
    pub async fn advance(&self, LiveGame { game: read, audience }: &LiveGame, as_of: Millis) -> Result<()> {
        let (place, mut drawn) = (audience.place, None);
        if read.needs_hand() {
            // Nobody could answer a hand while the gateway is down. The sweep finds the game again.
            if !self.uptime.is_connected(place.in_server()) {
                return Ok(());
            }
            let (server, hands) =
                hands::before_deal(&self.store, place.server(), Some(place.channel())).await?;
            let game = read.clone();
            drawn = self.compute(server.id, move |rng| game.draw(&hands.all(), rng)).await.ok();
        }
        let downtime = match read.exposed_to_outages(as_of) {
            Some(span) => self.downtime(place.in_server(), span.start).await?,
            None => Downtime::default(),
        };
        let (drawn, downtime) = (&drawn, &downtime);
        self.transact(place, |transaction| {
            async move {
                let Some(Seated { game, seats, now, event, .. }) = transaction.seated(Seating::All).await?
                else {
                    // Another process has ended the game.
                    self.cache.follow(place, None, false);
                    return Ok(());
                };
                let due = game.due().unwrap_or_default();
                let has_moved_on = (game.id, game.hands, game.scene()) != (read.id, read.hands, read.scene());
                if due > as_of || has_moved_on || (game.round().is_some() && !self.cache.is_complete(place)) {
                    self.schedule(Job::AdvanceGame(place), due);
                    return Ok(());
                }
                game.note_downtime(seats, downtime, as_of);
                match drawn.clone().filter(|_| game.needs_hand()) {
                    Some(dealt) => transaction.deal_next_hand(dealt),
                    None => *event = game.advance(seats, now),
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }

    /// Records the message that shows a round or a lobby, and starts its clock. If the round has closed meanwhile, the
    /// message's buttons are removed.
    ///
    /// A game that only its dealer can see moves to a private place, which leaves the chat free for other games.
    pub async fn shown(&self, audience: &Audience, opening: &Opening, shown: &Shown) -> Result<()> {
        let (place, &Shown { message, ref via, only_to }) = (audience.place, shown);
        let note = &|mut seated: Seated| {
            let is_on_show = seated.note_message(opening.scene(), message, via);
            if let (true, Place::Away(chat), Some(dealer)) = (is_on_show, place, only_to) {
                seated.audience.place = Place::Private(chat, dealer);
            }
            is_on_show
        };
        self.transact(place, |transaction| {
            async move {
                if !transaction.seated(Seating::Own).await?.is_some_and(note)
                    && let Opening::Deal(deal) = opening
                {
                    let retire = Announcement::RemoveButtons(MessageId(message.id), deal.clone());
                    transaction.send(place, audience.style(), via.clone(), retire);
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }

    /// Handles a round or a lobby whose message's id could not be learned. If the message was `sent`, play goes on
    /// without the id. Otherwise the round or lobby becomes due to be cancelled.
    pub async fn not_shown(&self, place: Place, scene: Scene, sent: bool) -> Result<()> {
        self.update(place, |Seated { game, audience, now, .. }| match sent {
            _ if game.scene() != Some(scene) || audience.message.is_some() => {}
            true => game.shown(None),
            false => game.not_shown(now),
        })
        .await
    }

    /// Updates the round's message with the number of players who have answered, and with any last call.
    pub async fn recount(&self, place: Place) -> Result<()> {
        self.transact(place, |transaction| {
            async move {
                if let Some(Seated { game, audience, seats, now, .. }) =
                    transaction.seated(Seating::All).await?
                    && let Some((deal, (message, via))) =
                        game.recount(seats, now).zip(audience.message.clone())
                {
                    let recount = Announcement::Recount(message, deal, audience.abilities);
                    transaction.announce(Some(via), recount);
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }

    /// Queues the hand in play or the lobby for posting again, if no message is known to show it.
    pub async fn show_again(&self, place: Place) -> Result<()> {
        self.transact(place, |transaction| {
            async move {
                if let Some(Seated { game, audience, seats, .. }) = transaction.seated(Seating::All).await?
                    && game.scene().is_some()
                    && audience.message.is_none()
                {
                    game.show_by = None;
                    let announcement = match game.deal_in_play(seats) {
                        Some(deal) => Announcement::Deal(deal, audience.abilities),
                        None => Announcement::Lobby(game.lobby(seats), None),
                    };
                    transaction.announce(None, announcement);
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }

    /// Applies what was read back from a channel. `cards` is the message that shows a scene, and `typed` holds the
    /// answers in order. Returns a verdict for each answer, or no verdicts if no round has been shown.
    pub async fn catch_up(
        &self,
        place: Place,
        cards: Option<(Scene, Timestamp)>,
        typed: &[Typed],
    ) -> Result<Vec<TypedVerdict>> {
        let judge = |mut seated: Seated| {
            if let Some((scene, message)) = cards {
                seated.note_message(scene, message, &Destination::Channel(place.channel()));
            }
            let has_shown = seated.game.round().is_some_and(|round| round.seen);
            Ok(typed.iter().filter(|_| has_shown).map(|typed| seated.hear(typed)).collect())
        };
        self.change_game(place, Seating::All, || Ok(Vec::new()), judge).await
    }

    /// Tells a game that its message was deleted. Most deleted messages belong to no game, so a plain read checks for
    /// that before anything waits in the game's queue.
    pub async fn messages_deleted(&self, place: Place, deleted: &[MessageId]) -> Result<()> {
        let is_hit =
            |audience: &Audience| audience.message_id().is_some_and(|message| deleted.contains(&message));
        if !self.traffic.paced(self.load_game(place)).await?.is_some_and(|live| is_hit(&live.audience)) {
            return Ok(());
        }
        self.update(place, |Seated { game, audience, now, .. }| {
            _ = is_hit(audience).then(|| game.scene_removed(now))
        })
        .await
    }

    pub async fn place_deleted(&self, place: Place) -> Result<()> {
        if self.traffic.paced(self.load_game(place)).await?.is_some() {
            self.place_lost(place).await
        } else {
            Ok(())
        }
    }

    /// Ends the game in a place that the bot can no longer reach, and clears that place's outbox. Points that were
    /// already won are still recorded, but are not announced.
    pub async fn place_lost(&self, place: Place) -> Result<()> {
        let mute = |Seated { game, audience, now, .. }: Seated| {
            (audience.abilities.post, audience.abilities.history) = (false, false);
            game.end(Ending::Broken, now, now);
        };
        self.update(place, mute).await?;
        Ok(outbox::clear(&self.store, place).await?)
    }
}
