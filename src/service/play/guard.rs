//! The one guard on solutions. Whatever shows one, or part of one, asks here first.

use crate::{
    game::{ChannelId, DAY, Day, Millis, PlayerId, Refusal, gives_away},
    puzzle::Hand,
    service::{Caller, Result},
    store::{
        Store,
        play::{hands, open_hands},
        settings::servers::{self, Server},
        solo::dailies,
    },
};

/// Who is to see a solution, and which round they see it for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disclosure {
    /// None if the whole channel sees it.
    pub to: Option<PlayerId>,
    pub for_round_in: Option<ChannelId>,
    pub for_daily: bool,
    /// Also guards the servers where this player plays.
    pub servers_of: Option<PlayerId>,
    /// Also guards the solo hands that this player has open.
    pub solo_of: Option<PlayerId>,
}

/// The hands that must not be given away, each with whether a hand that holds it counts too.
pub struct Guard(Vec<(Hand, bool)>);

impl Guard {
    pub fn conceals(&self, asked: &Hand) -> bool {
        self.0.iter().any(|(live, with_spares)| live == asked || (*with_spares && gives_away(asked, live)))
    }
}

impl Disclosure {
    pub fn result_in(channel: ChannelId) -> Self {
        Self { for_round_in: Some(channel), ..Self::default() }
    }

    /// For a hand that the player names.
    pub fn asked_in(caller: &Caller, shared: bool) -> Self {
        let player = Some(caller.player.id);
        let servers_of = player.filter(|_| !caller.place.is_in_server());
        Self { to: player.filter(|_| !shared), servers_of, solo_of: player, ..Self::default() }
    }

    pub fn after_solo(player: PlayerId) -> Self {
        Self { to: Some(player), servers_of: Some(player), ..Self::default() }
    }

    pub async fn check(self, store: &Store, server: &Server, hand: &Hand, now: Millis) -> Result<()> {
        if self.conceals(store, server, hand, now).await? { Err(Refusal::Guarded.into()) } else { Ok(()) }
    }

    pub async fn conceals(self, store: &Store, server: &Server, hand: &Hand, now: Millis) -> Result<bool> {
        Ok(self.gather(store, server, now, Some(hand)).await?.conceals(hand))
    }

    /// For many hands at once.
    pub async fn guard(self, store: &Store, server: &Server, now: Millis) -> Result<Guard> {
        self.gather(store, server, now, None).await
    }

    /// One server's hands. If only one hand is `asked` about, a daily that it cannot give away costs no query.
    async fn guard_of(
        self,
        store: &Store,
        server: &Server,
        now: Millis,
        asked: Option<&Hand>,
    ) -> Result<Guard> {
        let today = server.day(now);
        let hands = hands::guarded(store, server.id, today).await?;
        let others = hands.in_play.into_iter().filter(|live| Some(live.channel) != self.for_round_in);
        // A hand of one's own guards only itself, or dealing `3 8` would block every hand with those two.
        let mut guarded: Vec<_> = others.map(|live| (live.hand, live.ranked)).collect();
        for (day, daily) in hands.dailies {
            if day != today || self.for_daily || asked.is_some_and(|asked| !gives_away(asked, &daily)) {
                continue;
            }
            let play = match self.to {
                Some(player) => dailies::play(store, server.id, today, player).await?,
                None => None,
            };
            guarded.extend(play.is_none_or(|play| !play.is_finished()).then_some((daily, true)));
        }
        Ok(Guard(guarded))
    }

    async fn gather(
        self,
        store: &Store,
        server: &Server,
        now: Millis,
        asked: Option<&Hand>,
    ) -> Result<Guard> {
        let Guard(mut guarded) = self.guard_of(store, server, now, asked).await?;
        if let Some(player) = self.solo_of {
            let open = open_hands::load(store, player, None, now).await?;
            guarded.extend(open.iter().map(|open| (open.puzzle.hand().clone(), true)));
        }
        if let Some(player) = self.servers_of {
            // No zone is more than a day behind UTC.
            for id in hands::servers_in_play(store, player, Day(now / DAY - 1)).await? {
                guarded.extend(self.guard_of(store, &servers::load(store, id).await?, now, asked).await?.0);
            }
        }
        Ok(Guard(guarded))
    }
}
