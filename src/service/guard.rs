//! The one guard on solutions. Whatever shows one, or part of one, asks here first.

use super::Result;
use crate::{
    game::{ChannelId, Millis, PlayerId, Refusal, gives_away},
    puzzle::Hand,
    store::{Store, dailies, hands, servers::Server},
};

/// Who is to see a solution, and which round they see it for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Disclosure {
    /// None if the whole channel sees it.
    pub to: Option<PlayerId>,
    pub for_round_in: Option<ChannelId>,
    pub for_daily: bool,
}

impl Disclosure {
    pub fn result_in(channel: ChannelId) -> Self {
        Self { for_round_in: Some(channel), ..Self::default() }
    }

    pub async fn check(self, store: &Store, server: &Server, hand: &Hand, now: Millis) -> Result<()> {
        if self.conceals(store, server, hand, now).await? { Err(Refusal::Guarded.into()) } else { Ok(()) }
    }

    /// Whether solving `hand` would give away any other hand that is live in the server.
    pub async fn conceals(self, store: &Store, server: &Server, hand: &Hand, now: Millis) -> Result<bool> {
        let today = server.day(now);
        let hands = hands::guarded(store, server.id, today).await?;
        let mut others = hands.in_play.iter().filter(|live| Some(live.channel) != self.for_round_in);
        // A hand of one's own guards only itself, or dealing `3 8` would block every hand with those two.
        if others.any(|live| live.hand == *hand || (live.ranked && gives_away(hand, &live.hand))) {
            return Ok(true);
        }
        if self.for_daily
            || !hands.dailies.iter().any(|(day, daily)| *day == today && gives_away(hand, daily))
        {
            return Ok(false);
        }
        let Some(player) = self.to else { return Ok(true) };
        Ok(!dailies::play(store, server.id, today, player).await?.is_some_and(|play| play.is_finished()))
    }
}
