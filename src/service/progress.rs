//! What moves a game on without a player: its clock, its messages and its place.

use futures_util::FutureExt;

use super::{
    Heard, Opening, Result, Service, Typed, Wake,
    transaction::{Play, Seating},
};
use crate::{
    audience::{Announcement, Audience, Destination, LiveGame},
    game::{Ending, MINUTE, MessageId, Millis, Place, Scene, Stamp},
    store::{hands, outbox},
};

/// A round whose cards cannot be posted in this time is cancelled.
const SHOW_IN_POST: Millis = 5 * MINUTE;

impl Play<'_> {
    /// Notes the message that shows a scene, and says whether that is still on show.
    fn note_message(&mut self, scene: Scene, message: Stamp, via: &Destination) -> bool {
        if self.game.scene() == Some(scene) && self.audience.message.is_none() {
            self.audience.message = Some((MessageId(message.id), via.clone()));
            self.game.shown(Some(message.at));
        }
        self.audience.message_id() == Some(MessageId(message.id))
    }
}

impl Service {
    /// A change that no rule can refuse, to the game at a place if it has one.
    async fn update(&self, place: Place, change: impl Fn(Play) + Sync) -> Result<()> {
        let change = |play: Play| {
            change(play);
            Ok(())
        };
        self.change_game(place, Seating::Own, || Ok(()), change).await
    }

    /// The game at a place, which this process follows from now on.
    pub(super) async fn follow(&self, place: Place) -> Result<Option<LiveGame>> {
        let follow = async {
            let live = self.traffic.paced(self.look(place)).await?;
            self.watch.follow(place, live.as_ref(), false);
            Ok(live)
        };
        self.traffic.in_turn(place.server(), follow).await
    }

    /// Moves `seen` on if it is still due at `as_of`, the time up to which its place has been heard.
    pub(super) async fn advance(
        &self,
        LiveGame { game: seen, audience }: &LiveGame,
        as_of: Millis,
    ) -> Result<()> {
        let (place, mut drawn) = (audience.place, None);
        if seen.needs_hand() {
            let (server, hands) =
                hands::before_deal(&self.store, place.server(), Some(place.channel())).await?;
            drawn = self.draw(server.id, hands, seen.rules).await.ok();
        }
        let drawn = &drawn;
        self.transact(place, |transaction| {
            async move {
                let number = transaction.server.rounds + 1;
                let Some(Play { game, audience, seats, now, event }) = transaction.play(Seating::All).await?
                else {
                    return Ok(());
                };
                let due = game.due().unwrap_or_default();
                let has_moved_on = (game.id, game.hands, game.scene()) != (seen.id, seen.hands, seen.scene());
                if due > as_of || has_moved_on || (game.round().is_some() && !self.watch.is_complete(place)) {
                    self.wake(Wake::Game(place, due));
                } else if let Some(dealt) = drawn.clone().filter(|_| game.needs_hand()) {
                    let deal = game.deal(seats, number, dealt, now, now + SHOW_IN_POST);
                    let announcement = Announcement::Deal(deal, audience.abilities);
                    transaction.server.rounds = number;
                    transaction.announce(None, announcement);
                } else {
                    *event = game.advance(seats, now);
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }

    /// Starts a round's clock. If it has closed meanwhile, its buttons come off again.
    pub async fn shown(
        &self,
        audience: &Audience,
        opening: &Opening,
        message: Stamp,
        via: Destination,
    ) -> Result<()> {
        let (place, via) = (audience.place, &via);
        self.transact(place, |transaction| {
            async move {
                let play = transaction.play(Seating::Own).await?;
                if !play.is_some_and(|mut play| play.note_message(opening.scene(), message, via))
                    && let Opening::Deal(deal) = opening
                {
                    let retire = Announcement::Retire(MessageId(message.id), deal.clone());
                    transaction.send(place, audience.language.clone(), via.clone(), retire);
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }

    /// Stops waiting to learn a scene's message. Unless it was `sent`, the scene is due to be cancelled.
    pub async fn not_shown(&self, place: Place, scene: Scene, sent: bool) -> Result<()> {
        self.update(place, |Play { game, audience, now, .. }| match sent {
            _ if game.scene() != Some(scene) || audience.message.is_some() => {}
            true => game.shown(None),
            false => game.not_shown(now),
        })
        .await
    }

    /// Posts the hand in play once more, if it has not shown.
    pub(super) async fn show_again(&self, place: Place) -> Result<()> {
        self.transact(place, |transaction| {
            async move {
                if let Some(Play { game, audience, seats, .. }) = transaction.play(Seating::All).await?
                    && let Some(deal) = game.deal_in_play(seats).filter(|_| audience.message.is_none())
                {
                    let announcement = Announcement::Deal(deal, audience.abilities);
                    transaction.announce(None, announcement);
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }

    /// Takes in what was read back from a place: the message that shows a scene, and answers in their order.
    pub(super) async fn catch_up(
        &self,
        place: Place,
        cards: Option<(Scene, Stamp)>,
        typed: &[Typed],
    ) -> Result<Vec<Heard>> {
        let judge = |mut play: Play| {
            if let Some((scene, message)) = cards {
                play.note_message(scene, message, &play.audience.channel());
            }
            let has_shown = play.game.round().is_some_and(|round| round.seen);
            Ok(typed.iter().filter(|_| has_shown).map(|typed| play.hear(typed)).collect())
        };
        self.change_game(place, Seating::All, || Ok(Vec::new()), judge).await
    }

    pub async fn messages_deleted(&self, place: Place, deleted: &[MessageId]) -> Result<()> {
        self.update(place, |Play { game, audience, now, .. }| {
            if audience.message_id().is_some_and(|message| deleted.contains(&message)) {
                game.scene_removed(now);
            }
        })
        .await
    }

    /// Ends the game in a place that is out of reach. What was won still scores, unannounced.
    pub async fn place_lost(&self, place: Place) -> Result<()> {
        let mute = |Play { game, audience, now, .. }: Play| {
            (audience.abilities.post, audience.abilities.history) = (false, false);
            game.end(Ending::Broken, now, now);
        };
        self.update(place, mute).await?;
        Ok(outbox::clear(&self.store, place).await?)
    }
}
