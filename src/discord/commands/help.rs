//! `/help`.

use super::command::{Command, Reach};
use crate::{
    discord::{App, outbound::reply::Reply, request::Request},
    game::Input,
    service::Result,
    text::say,
};

pub fn command() -> Command {
    Command::new("help", "command-help", run).reach(Reach::Anywhere)
}

async fn run(app: &App, request: &Request, _: &Input) -> Result<Reply> {
    let typing = if app.reads(request.caller.place) { "yes" } else { "no" };
    let place = if request.caller.place.is_in_server() { "server" } else { "elsewhere" };
    let mut text = say!(request.language, "help-text", typing = typing, place = place);
    if request.caller.place.is_in_server() && (request.caller.moderator || request.admin) {
        text = format!("{text}\n{}", say!(request.language, "help-moderators"));
    }
    Ok(Reply::private(text))
}
