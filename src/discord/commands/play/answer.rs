//! `/answer`, which answers whichever hand the player has open.

use super::hand;
use crate::{
    discord::{
        App,
        commands::command::{Command, Reach},
        outbound::reply::Reply,
        request::Request,
    },
    game::{Input, Parameter, Values, required},
    service::Result,
};

pub fn command() -> Command {
    Command::new("answer", "command-answer", run).reach(Reach::Anywhere).parameters([Parameter::new(
        "expression",
        "option-expression",
        Values::Text,
    )
    .required()])
}

async fn run(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    let text = required(input.text("expression"))?;
    Ok(hand::reply(request, &app.service.answer(&request.caller, text).await?, Some(text), Reply::Private))
}
