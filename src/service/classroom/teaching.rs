//! Builds what a teacher downloads: the reports on a match and on a term, and the hands for a worksheet.

use crate::{
    game::{ChannelId, Refusal, Report, ReportKey, ServerId, SheetHands, Term, Worksheet},
    service::{Caller, Result, Service, guard::Disclosure},
    store::{
        classroom::{lessons, reports},
        settings::servers::Server,
    },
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
        let read = reports::load(&self.store, caller.place, key.rounds, server.settings.calendar());
        let mut report = self.traffic.aside(server.id, read).await?;
        let disclosure = Disclosure { with_everyones_daily: false, ..Disclosure::asked_in(caller, false) };
        let guard = disclosure.guard(&self.store, &server, self.now()).await?;
        report.conceal(|hand| guard.conceals(hand));
        if report.lines.is_empty() { Err(Refusal::NoReport.into()) } else { Ok(report) }
    }

    /// Returns the term's report for one channel, or for the whole server if `channel` is None.
    pub async fn term(&self, server: ServerId, channel: Option<ChannelId>) -> Result<Term> {
        let term = self.traffic.aside(server, lessons::load(&self.store, server, channel)).await?;
        if term.lessons().is_empty() { Err(Refusal::NoLessons.into()) } else { Ok(term) }
    }

    /// Makes a worksheet that gives away no hand in play.
    pub async fn worksheet(
        &self,
        caller: &Caller,
        server: &Server,
        hands: SheetHands,
        title: Option<String>,
    ) -> Result<Worksheet> {
        let guard = || Disclosure::asked_in(caller, false).guard(&self.store, server, self.now());
        let listed = if let SheetHands::Listed(_, listed) = &hands { listed.clone() } else { Vec::new() };
        let (is_costly, before) = (hands.is_costly(), guard().await?);
        let make = move || Worksheet::new(hands, title.as_deref(), |hand| before.conceals(hand));
        let made = self.search(server.id, is_costly, make).await?;
        // A listed hand is checked after the search, which takes time, and before anything is said of any hand.
        guard().await?.check_all(&listed)?;
        Ok(made?)
    }
}
