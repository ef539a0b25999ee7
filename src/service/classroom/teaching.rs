//! Builds what a teacher downloads: the report on a match, and the hands for a worksheet.

use crate::{
    game::{Graded, Refusal, Report, ReportKey, Selection},
    service::{Caller, Result, Service, guard::Disclosure},
    store::{classroom::reports, settings::servers::Server},
};

impl Service {
    pub async fn report(&self, caller: &Caller, key: ReportKey) -> Result<Report> {
        if !caller.moderator && !key.host.is(caller.player.id) {
            return Err(Refusal::NotTheHost.into());
        }
        let server = self.server(caller.place.server()).await?;
        if caller.sees_only_own_record(&server.settings) {
            return Err(Refusal::OwnRecordOnly.into());
        }
        let read = reports::load(&self.store, caller.place, key.rounds);
        let mut report = self.traffic.aside(server.id, read).await?;
        let disclosure = Disclosure { with_everyones_daily: false, ..Disclosure::asked_in(caller, false) };
        let guard = disclosure.guard(&self.store, &server, self.now()).await?;
        report.conceal(|hand| guard.conceals(hand));
        if report.lines.is_empty() { Err(Refusal::NoReport.into()) } else { Ok(report) }
    }

    /// Picks the hands for a worksheet. Skips any hand whose solution would give away a hand that is in play.
    pub async fn pick_hands(
        &self,
        caller: &Caller,
        server: &Server,
        selection: Selection,
    ) -> Result<Vec<Graded>> {
        let guard = Disclosure::asked_in(caller, false).guard(&self.store, server, self.now()).await?;
        let pick = move || selection.pick(|hand| guard.conceals(hand));
        Ok(self.search(server.id, selection.is_costly(), pick).await??)
    }
}
