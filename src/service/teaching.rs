//! What a host takes away from the chat: a match's register, and hands for a worksheet.

use super::{Result, Service, Visit, guard::Disclosure};
use crate::{
    game::{Graded, Refusal, Register, RegisterKey, Selection},
    store::{registers, servers::Server},
};

impl Service {
    pub async fn register(&self, visit: &Visit, key: RegisterKey) -> Result<Register> {
        if !visit.moderator && visit.player.id != key.host {
            return Err(Refusal::NotTheHost.into());
        }
        let server = self.server(visit.place.server()).await?;
        if visit.sees_only_own_record(&server.settings) {
            return Err(Refusal::OwnRecordOnly.into());
        }
        let read = registers::load(&self.store, visit.place, key.rounds);
        let mut register = self.traffic.aside(server.id, read).await?;
        let guard = Disclosure::asked_in(visit, false).guard(&self.store, &server, self.now()).await?;
        register.conceal(|hand| guard.conceals(hand));
        if register.lines.is_empty() { Err(Refusal::NoRegister.into()) } else { Ok(register) }
    }

    /// Passes over any hand whose answer would give away one that is in play.
    pub async fn pick_hands(
        &self,
        visit: &Visit,
        server: &Server,
        selection: Selection,
    ) -> Result<Vec<Graded>> {
        let guard = Disclosure::asked_in(visit, false).guard(&self.store, server, self.now()).await?;
        let pick = move || selection.pick(|hand| guard.conceals(hand));
        Ok(self.search(server.id, selection.is_costly(), pick).await??)
    }
}
