//! What moves a game on without a player: its clock, its messages and its channel.

use super::{Result, Service, Typed, Wake};
use crate::{
    game::{Deal, Ending, Game, Judged, MessageId, Millis, Need, Notice, Place, Stamp},
    store::outbox,
};

impl Service {
    /// Changes the channel's game, if it has one.
    async fn update<T>(
        &self,
        place: Place,
        change: impl FnOnce(&mut Game, Millis) -> T,
    ) -> Result<Option<T>> {
        let update = async {
            let mut locked = self.lock(place.server).await?;
            let Some(mut game) = locked.game(place).await? else { return Ok(None) };
            let changed = change(&mut game, locked.now);
            locked.save(game, Vec::new()).await?;
            locked.commit().await?;
            Ok(Some(changed))
        };
        self.traffic.in_turn(place.server, update).await
    }

    /// The channel's game, which this process follows from now on.
    pub async fn follow(&self, place: Place) -> Result<Option<Game>> {
        let follow = async {
            let game = self.traffic.paced(self.look(place)).await?;
            self.watch.follow(place, game.as_ref(), false);
            Ok(game)
        };
        self.traffic.in_turn(place.server, follow).await
    }

    /// Moves `seen` on if it is still due at `as_of`, the time up to which its channel has been heard.
    pub async fn advance(&self, seen: &Game, as_of: Millis) -> Result<()> {
        let place = seen.place;
        let drawn = match seen.need() {
            Need::Hand => Some(self.draw(place.server, Some(place.channel), seen.rules).await?),
            _ => None,
        };
        let advance = async {
            let mut locked = self.lock(place.server).await?;
            let Some(mut game) = locked.game(place).await? else { return Ok(()) };
            let (now, due) = (locked.now, game.due().unwrap_or_default());
            let unheard = game.round().is_some() && !self.watch.is_complete(place);
            let notices = match (game.need(), drawn) {
                (need, _) if due > as_of || unheard || (need != Need::Nothing && need != seen.need()) => {
                    self.wake(Wake::Game(place, due));
                    return Ok(());
                }
                (Need::Hand, Some(Ok(dealt))) => {
                    vec![Notice::Deal(game.deal(locked.next_round().await?, dealt, now, now))]
                }
                (Need::Hand, _) => {
                    game.end(Ending::Broken, now, now);
                    game.advance(now)
                }
                _ => game.advance(now),
            };
            locked.save(game, notices).await?;
            locked.commit().await
        };
        self.traffic.in_turn(place.server, advance).await
    }

    /// Starts a round's clock. If it has closed meanwhile, its buttons come off again.
    pub async fn deal_shown(
        &self,
        place: Place,
        deal: &Deal,
        language: Option<String>,
        message: Stamp,
    ) -> Result<()> {
        if self.shown(place, deal.number, message).await? {
            return Ok(());
        }
        let retire = async {
            let mut locked = self.lock(place.server).await?;
            locked.post(place, language, Notice::Retire(MessageId(message.id), deal.clone())).await?;
            locked.commit().await
        };
        self.traffic.in_turn(place.server, retire).await
    }

    /// Says whether round or challenge `key` is still open.
    pub async fn shown(&self, place: Place, key: i64, message: Stamp) -> Result<bool> {
        Ok(self.update(place, |game, _| game.shown(key, message)).await? == Some(true))
    }

    pub async fn unshown(&self, place: Place, key: i64, sent: bool) -> Result<()> {
        self.update(place, |game, now| game.unshown(key, sent, now)).await.map(drop)
    }

    /// Judges messages read back from the channel, and gives the verdicts that are news.
    pub async fn catch_up<'a>(&self, place: Place, history: &'a [Typed]) -> Result<Vec<(&'a Typed, Judged)>> {
        let judge = |game: &mut Game, now| {
            let news = history.iter().filter_map(|typed| {
                let before = game.clone();
                let judged = game.hear(&typed.player, typed.stamp, &typed.text, now);
                (*game != before).then_some((typed, judged))
            });
            news.collect()
        };
        Ok(self.update(place, judge).await?.unwrap_or_default())
    }

    pub async fn messages_deleted(&self, place: Place, deleted: &[MessageId]) -> Result<()> {
        let shows_game = |game: &Game| game.message().is_some_and(|message| deleted.contains(&message));
        if self.look(place).await?.is_some_and(|game| shows_game(&game)) {
            self.update(place, |game, now| shows_game(game).then(|| game.message_deleted(now))).await?;
        }
        Ok(())
    }

    /// Ends the game in a channel that is out of reach. What was won still scores, unannounced.
    pub async fn channel_lost(&self, place: Place) -> Result<()> {
        let mute = |game: &mut Game, now| {
            (game.abilities.post, game.abilities.history) = (false, false);
            game.end(Ending::Broken, now, now);
        };
        self.update(place, mute).await?;
        Ok(outbox::clear(&mut *self.store.write().await?, place.channel).await?)
    }

    /// Most channels that are deleted never had a game, and leave no row behind.
    pub async fn channel_deleted(&self, place: Place) -> Result<()> {
        if self.look(place).await?.is_some() { self.channel_lost(place).await } else { Ok(()) }
    }

    pub async fn mail(&self, place: Place) -> Result<Vec<outbox::Mail>> {
        self.traffic
            .paced(async { Ok(outbox::waiting(&mut *self.store.read().await?, place.channel).await?) })
            .await
    }

    pub async fn delivered(&self, nonce: i64) -> Result<()> {
        Ok(outbox::remove(&mut *self.store.write().await?, nonce).await?)
    }
}
