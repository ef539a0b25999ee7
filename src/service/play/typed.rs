//! Messages typed in a game's place.

use futures_util::FutureExt;

use crate::{
    audience::Audience,
    game::{Judged, Millis, Place, Player, Said, Timestamp},
    service::{
        Error, Result, Service,
        runtime::transaction::{Seated, Seating},
    },
    store::runtime::{jobs::Job, situation::Wanted},
};

/// A message that might be an answer.
#[derive(Clone, Debug)]
pub struct Typed {
    pub player: Player,
    pub sent_at: Millis,
    /// When the message was last edited, or else when it was sent.
    pub timestamp: Timestamp,
    pub text: String,
    pub is_forward: bool,
}

/// The verdict on a typed message, with what the front end needs to show it.
#[derive(Clone)]
pub struct TypedVerdict {
    pub judged: Judged,
    /// True if the message changed the game or is a spoiler. A message that is read back gets a verdict only then,
    /// because otherwise some process may have given the verdict before.
    pub is_new: bool,
    pub target: u16,
    pub audience: Audience,
}

impl Seated<'_> {
    pub fn hear(&mut self, typed: &Typed) -> TypedVerdict {
        let seat = self.seats.of(&typed.player);
        let before = seat.clone();
        let (&Typed { sent_at, timestamp, ref text, is_forward, .. }, can_be_removed) =
            (typed, self.audience.abilities.remove);
        let judged =
            self.game.hear(seat, Said { sent_at, timestamp, text, can_be_removed, is_forward }, self.now);
        TypedVerdict {
            is_new: *seat != before || judged == Judged::Spoiler,
            judged,
            target: self.game.rules.target,
            audience: self.audience.clone(),
        }
    }
}

impl Service {
    /// Judges a typed message.
    ///
    /// `respond` gets the verdict before it is saved. That is safe, as the channel keeps the message:
    /// if saving fails, it is read back from there before the round can close.
    pub async fn hear(
        &self,
        place: Place,
        typed: &Typed,
        respond: impl Fn(&TypedVerdict) + Sync,
    ) -> Result<Option<TypedVerdict>> {
        let (wanted, respond) = (Wanted { player: Some(typed.player.id), ..place.into() }, &respond);
        let heard = self.transact(wanted, |transaction| {
            async move {
                let heard = transaction.seated(Seating::Own).await?.map(|mut seated| seated.hear(typed));
                if let Some(heard) = heard.as_ref().filter(|_| transaction.is_first_try) {
                    respond(heard);
                    // Let the verdict go out first. The player is waiting for it, and nobody is waiting for the commit.
                    tokio::task::yield_now().await;
                }
                Ok(heard)
            }
            .boxed()
        });
        heard
            .await
            .inspect(|heard| {
                if heard.as_ref().is_some_and(|heard| heard.is_new) {
                    self.cache.mark_handled(place, typed.timestamp);
                }
            })
            .inspect_err(|error| {
                if matches!(error, Error::Database(_)) && self.cache.is_complete(place) {
                    self.cache.set_complete(place, false);
                    self.schedule_now(Job::AdvanceGame(place));
                }
            })
    }

    /// Records that the bot failed to delete a spoiler, so the other players may have read the answer.
    pub async fn spoiled(&self, place: Place, typed: &Typed) -> Result<()> {
        let spoil = |Seated { game, seats, now, .. }: Seated| {
            game.spoil(seats.of(&typed.player), typed.timestamp, now);
            Ok(())
        };
        self.change_game(
            Wanted { player: Some(typed.player.id), ..place.into() },
            Seating::Own,
            || Ok(()),
            spoil,
        )
        .await
    }
}
