//! Solves a hand that a player names.

use crate::{
    game::Refusal,
    puzzle::{Analysis, Hand, Puzzle},
    service::{Caller, Result, Service, guard::Disclosure},
    store::settings::servers::Server,
};

impl Service {
    /// Solves a hand for the caller alone or, if `shared`, for the whole channel. The target is the channel's unless
    /// one is given.
    ///
    /// `is_absent` is true if the caller is in a server that the bot has not joined. As in any other chat without the
    /// bot, the hands in all the caller's servers are then guarded.
    pub async fn solve(
        &self,
        caller: &Caller,
        hand: Hand,
        target: Option<i64>,
        shared: bool,
        is_absent: bool,
    ) -> Result<(Analysis, Server)> {
        let server = self.server(caller.place.server()).await?;
        let rules = server.settings.rules_in(&caller.channel_path);
        let puzzle = Puzzle::new(hand, target.unwrap_or(rules.target.into())).map_err(Refusal::from)?;
        let costly = Analysis::is_costly(&puzzle, rules.operations);
        let analysis = self.search(server.id, costly, move || Analysis::of(puzzle, rules.operations)).await?;
        let disclosure = Disclosure::asked_in(caller, shared);
        Disclosure {
            servers_of: disclosure.servers_of.or(is_absent.then_some(caller.player.id)),
            ..disclosure
        }
        .check(&self.store, &server, analysis.puzzle.hand(), self.now())
        .await?;
        Ok((analysis, server))
    }
}
