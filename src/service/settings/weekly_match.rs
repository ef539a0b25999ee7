//! Opens a server's weekly match.

use futures_util::{FutureExt, future::ready};

use crate::{
    audience::{Abilities, Announcement, Audience, Destination, LiveGame},
    game::{Ending, Game, GameId, Millis, Mode, Place, PlayerId, SECOND, Starts},
    service::{Result, Service},
    store::runtime::situation::Wanted,
};

/// How often it looks whether another game has left the channel.
const RETRY: Millis = 5 * SECOND;
/// No user has this id, so only moderators run such a match.
const NO_HOST: PlayerId = PlayerId(0);

impl Service {
    /// Opens its lobby at `place` if it is due. With no `abilities` the bot cannot post there, and the week is skipped.
    pub async fn open_scheduled(&self, place: Place, abilities: Option<Abilities>) -> Result<()> {
        self.transact(Wanted::from(place), |transaction| {
            let mut open = || {
                let (settings, now) = (transaction.server.settings.clone(), transaction.now);
                let is_due = transaction.server.match_at.is_some_and(|due| due <= now);
                if !is_due || settings.schedule.is_some_and(|schedule| schedule.channel != place.channel()) {
                    return Ok(());
                }
                transaction.server.match_at = settings.next_match(now);
                let Some((schedule, abilities)) = settings.schedule.zip(abilities) else { return Ok(()) };
                let Some(show_by) = schedule.opens_by(&settings.calendar(), now) else { return Ok(()) };
                let (rules, mode) = (settings.rules_of(schedule), schedule.format.mode()?);
                if let Some(LiveGame { game, .. }) = &mut transaction.live {
                    // Or anybody could keep the channel by doing nothing, and pupils by dealing.
                    if game.is_waiting() || (rules.moderated && game.mode.is_single_deal()) {
                        game.end(Ending::Stopped, now, now);
                    }
                    transaction.server.match_at = Some(now + RETRY);
                    return Ok(());
                }
                let id = GameId(rand::random_range(1..i64::MAX));
                let mut game = Game::new(id, NO_HOST, Mode { starts: Starts::ByItself, ..mode }, rules, now);
                let lobby = game.open_lobby(&mut transaction.seats, None, &[], show_by)?;
                let destination = Destination::Channel(schedule.channel);
                let audience =
                    Audience { place, destination, language: settings.language, abilities, message: None };
                transaction.live = Some(LiveGame { game, audience });
                transaction.announce(None, Announcement::Lobby(lobby, schedule.role));
                Ok(())
            };
            ready(open()).boxed()
        })
        .await
    }
}
