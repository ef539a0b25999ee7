//! The guard keeps a solution from giving away a hand that is in play. All code that shows a solution, or part of one,
//! checks here first.

use super::{Caller, Result};
use crate::{
    game::{ChannelId, DAY, Day, Millis, PlayerId, Refusal, ServerId, gives_away},
    puzzle::Hand,
    store::{
        Store,
        play::{hands, open_hands},
        settings::servers::{self, Server},
        solo::dailies,
    },
};

/// Describes who would see a solution and why. This decides which hands in play must be guarded.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disclosure {
    /// The only player who would see the solution, or None if the whole channel would.
    pub to: Option<PlayerId>,
    /// The channel whose round the solution belongs to. That channel's own hand is not guarded.
    pub for_round_in: Option<ChannelId>,
    /// The server whose daily the solution belongs to. That daily is not guarded.
    pub for_daily_of: Option<ServerId>,
    /// If set, the hands in every server where this player plays are guarded too.
    pub servers_of: Option<PlayerId>,
    /// If set, the solo hands that this player has open are guarded too.
    pub solo_of: Option<PlayerId>,
    /// If true, the daily for everyone is guarded too. That is not so for hands that the bot has dealt to a channel,
    /// because concealing their solutions would show its cards to people who never asked.
    pub with_everyones_daily: bool,
}

/// The hands that must not be given away. If a hand's flag is true, any larger hand that contains all its cards is
/// concealed too.
pub struct Guard(Vec<(Hand, bool)>);

impl Guard {
    pub fn conceals(&self, asked: &Hand) -> bool {
        self.0.iter().any(|(live, with_spares)| live == asked || (*with_spares && gives_away(asked, live)))
    }

    pub fn check_all(&self, asked: &[Hand]) -> Result<(), Refusal> {
        if asked.iter().any(|hand| self.conceals(hand)) { Err(Refusal::Guarded) } else { Ok(()) }
    }
}

impl Disclosure {
    pub fn result_in(channel: ChannelId) -> Self {
        Self { for_round_in: Some(channel), ..Self::default() }
    }

    /// Describes a solution that the caller asks for. `shared` is true if the whole channel would see it.
    pub fn asked_in(caller: &Caller, shared: bool) -> Self {
        let player = Some(caller.player.id);
        let servers_of = player.filter(|_| !caller.place.is_in_server());
        Self {
            to: player.filter(|_| !shared),
            servers_of,
            solo_of: player,
            with_everyones_daily: true,
            ..Self::default()
        }
    }

    pub fn after_solo(player: PlayerId) -> Self {
        Self { to: Some(player), servers_of: Some(player), with_everyones_daily: true, ..Self::default() }
    }

    /// Describes a hint or a solution for the daily of `server`.
    pub fn of_daily(server: ServerId, player: PlayerId) -> Self {
        let outside_servers = (server == ServerId::EVERYONE).then_some(player);
        Self {
            for_daily_of: Some(server),
            to: outside_servers,
            servers_of: outside_servers,
            ..Self::default()
        }
    }

    pub async fn check(self, store: &Store, server: &Server, hand: &Hand, now: Millis) -> Result<()> {
        if self.conceals(store, server, hand, now).await? { Err(Refusal::Guarded.into()) } else { Ok(()) }
    }

    pub async fn conceals(self, store: &Store, server: &Server, hand: &Hand, now: Millis) -> Result<bool> {
        Ok(self.gather(store, server, now, Some(hand)).await?.conceals(hand))
    }

    /// Loads all the guarded hands, so that many hands can be checked without further queries.
    pub async fn guard(self, store: &Store, server: &Server, now: Millis) -> Result<Guard> {
        self.gather(store, server, now, None).await
    }

    /// Loads the guarded hands of one server. If the check is for the single hand `asked`, and that hand cannot give
    /// the daily away, the query for the player's daily is skipped.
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
        // An unranked hand, which a player chose, guards only exactly the same cards. Otherwise dealing `3 8` would
        // block every hand that contains those two cards.
        let mut guarded: Vec<_> = others.map(|live| (live.hand, live.ranked)).collect();
        for (day, daily) in hands.dailies {
            if day != today
                || self.for_daily_of == Some(server.id)
                || asked.is_some_and(|asked| !gives_away(asked, &daily))
            {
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
            // Start from yesterday in UTC, because no time zone is more than a day behind UTC.
            for id in hands::servers_in_play(store, player, Day(now / DAY - 1)).await? {
                guarded.extend(self.guard_of(store, &servers::load(store, id).await?, now, asked).await?.0);
            }
        }
        if self.with_everyones_daily {
            guarded.extend(self.guard_of(store, &Server::everyone(), now, asked).await?.0);
        }
        Ok(Guard(guarded))
    }
}
