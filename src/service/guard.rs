//! The one guard on solutions. Whatever shows one, or part of one, asks here first.

use super::Result;
use crate::{
    game::{ChannelId, Daily, Millis, PlayerId, Refusal, gives_away},
    puzzle::Hand,
    store::{Db, dailies, games, servers::Server},
};

/// Who is to see a solution, and which round they see it for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Showing {
    /// None if the whole channel sees it.
    pub to: Option<PlayerId>,
    pub for_round_in: Option<ChannelId>,
    pub for_daily: bool,
}

impl Showing {
    pub fn result_in(channel: ChannelId) -> Self {
        Self { for_round_in: Some(channel), ..Self::default() }
    }

    pub async fn check(self, db: &mut Db, server: &Server, hand: &Hand, now: Millis) -> Result<()> {
        if self.conceals(db, server, hand, now).await? { Err(Refusal::Guarded.into()) } else { Ok(()) }
    }

    /// Whether solving `hand` would give away any other hand that is live in the server.
    pub async fn conceals(self, db: &mut Db, server: &Server, hand: &Hand, now: Millis) -> Result<bool> {
        let mut live = games::live_hands(db, server.id, self.for_round_in).await?;
        let today = server.day(now);
        if !self.for_daily
            && let Some(daily) = dailies::load(db, server.id, today).await?
        {
            let play = match self.to {
                Some(player) => dailies::play(db, server.id, today, player).await?,
                None => None,
            };
            if !play.is_some_and(|round| Daily::is_finished(&round)) {
                live.push((daily.dealt.puzzle.hand().clone(), true));
            }
        }
        // A hand of one's own guards only itself, or dealing `3 8` would block every hand with those two.
        Ok(live.iter().any(|(live, ranked)| live == hand || (*ranked && gives_away(hand, live))))
    }
}
