//! The **Report** button under a finished match, and `/admin report` for a term.

use crate::{
    discord::{
        App,
        button::Button,
        commands::{command::Command, replies::file},
        outbound::reply::Reply,
        request::Request,
    },
    game::{Input, Parameter, ReportKey, Values},
    service::Result,
    text::{say, sheet},
};

const IN_MEMORY: &str = "a report fits in a sheet, and writing to memory cannot fail";

pub fn term_command() -> Command {
    let channel = Parameter::new("channel", "option-scope", Values::ChannelWithGames);
    Command::new("report", "command-admin-report", send_term).parameters([channel])
}

pub async fn send(
    app: &App,
    request @ &Request { language, .. }: &Request,
    key: ReportKey,
    is_race: bool,
) -> Result<Reply> {
    let report = app.service.report(&request.caller, key).await?;
    let (name, summary) = (format!("report-{}", report.day().date()), language.report(&report, is_race));
    let replay = report.hardest(is_race).next().map(|_| Button::Replay(key.rounds, key.host, is_race));
    let write = move |_: &mut _| {
        (sheet::report(&report).expect(IN_MEMORY), language.report_workbook(&report).expect(IN_MEMORY))
    };
    let (csv, workbook) = app.service.compute(request.caller.place.server(), write).await;
    Ok(Reply::Download(vec![
        file(request, summary, &format!("{name}.csv"), csv)?.buttons(language, replay),
        file(request, say!(language, "report-workbook"), &format!("{name}.xlsx"), workbook)?,
    ]))
}

async fn send_term(app: &App, request @ &Request { language, .. }: &Request, input: &Input) -> Result<Reply> {
    let (term, channel) = (app.service.term(input.server, input.channel()).await?, input.channel());
    let name = format!("term-{}", app.service.server(input.server).await?.day(app.service.now()).date());
    let write = move |_: &mut _| {
        (
            language.term(&term, channel),
            sheet::term(&term).expect(IN_MEMORY),
            language.term_workbook(&term).expect(IN_MEMORY),
        )
    };
    let (summary, csv, workbook) = app.service.compute(input.server, write).await;
    Ok(Reply::Download(vec![
        file(request, summary, &format!("{name}.csv"), csv)?,
        file(request, say!(language, "term-workbook"), &format!("{name}.xlsx"), workbook)?,
    ]))
}
