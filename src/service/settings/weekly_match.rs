//! Opens a server's weekly match.

use futures_util::{
    FutureExt,
    future::{ok, ready},
};

use crate::{
    audience::{Abilities, Announcement, Audience, Destination, LiveGame},
    game::{Game, GameId, Host, MINUTE, Millis, Mode, Place, ServerId, Starts},
    service::{Result, Service, runtime::transaction::Transaction},
};

/// A waiting match looks at its channel again after this long, as a game that is set aside as damaged ends without a commit.
const LONGEST_WAIT: Millis = 5 * MINUTE;

impl Service {
    /// Opens the weekly match's lobby if it is due. `abilities` is None if the bot cannot post at `place`, and this
    /// week's match is then skipped.
    pub async fn open_weekly_match(&self, place: Place, abilities: Option<Abilities>) -> Result<()> {
        self.transact(place, |transaction| ready(transaction.open_weekly_match(place, abilities)).boxed())
            .await
    }

    /// Clears the weekly match's due time if the server no longer has a schedule. That happens when damaged settings
    /// have been set aside.
    pub async fn cancel_weekly_match(&self, server: ServerId) -> Result<()> {
        self.transact(server, |Transaction { server, .. }| {
            server.match_at.take_if(|_| server.settings.schedule.is_none());
            ok(()).boxed()
        })
        .await
    }
}

impl Transaction<'_> {
    fn open_weekly_match(&mut self, place: Place, abilities: Option<Abilities>) -> Result<()> {
        let (settings, now) = (self.server.settings.clone(), self.now);
        let is_due = self.server.match_at.is_some_and(|due| due <= now);
        let Some(schedule) =
            settings.schedule.filter(|schedule| is_due && schedule.channel == place.channel())
        else {
            return Ok(());
        };
        self.server.match_at = settings.next_match(now);
        let abilities = abilities.filter(|_| settings.barred_match().is_none());
        let Some((abilities, opens_by)) = abilities.zip(schedule.opens_by(&settings.calendar(), now)) else {
            return Ok(());
        };
        let (id, mode) = (
            GameId(rand::random_range(1..i64::MAX)),
            Mode { starts: Starts::ByItself, ..schedule.format.mode()? },
        );
        let mut game = Game::new(id, Host::Schedule, mode, settings.rules_of(schedule), now);
        if let Some(running) = &mut self.live {
            running.game.give_way_to(&game, now);
            // Wait until the last moment at which the match may open. If the running game ends before then,
            // `wake_weekly_match` makes the match due at once.
            self.server.match_at = Some(opens_by.min(now + LONGEST_WAIT));
            return Ok(());
        }
        let lobby = game.open_lobby(&mut self.seats, None, &[], opens_by)?;
        let destination = Destination::Channel(schedule.channel);
        let audience = Audience { place, destination, language: settings.language, abilities, message: None };
        self.live = Some(LiveGame { game, audience });
        self.announce(None, Announcement::Lobby(lobby, schedule.role));
        Ok(())
    }
}
