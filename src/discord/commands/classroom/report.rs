//! The **Report** button under a finished match.

use crate::{
    discord::{App, commands::replies::download, outbound::reply::Reply, request::Request},
    game::ReportKey,
    service::Result,
    text::sheet,
};

pub async fn send(app: &App, request: &Request, key: ReportKey, is_race: bool) -> Result<Reply> {
    let report = app.service.report(&request.caller, key).await?;
    let csv = sheet::report(&report).expect("writing to memory cannot fail");
    download(request, request.language.report(&report, is_race), "report.csv", csv)
}
