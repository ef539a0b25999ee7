//! Slash commands and buttons. Each command has one file, with its definition, its handler and its buttons.

mod boards;
mod buttons;
mod classroom;
mod command;
mod definition;
mod help;
mod play;
mod privacy;
mod replies;
mod settings;
mod solo;

use std::sync::{Arc, LazyLock};

use serenity::all::CreateCommand;

use self::command::Command;
use super::{
    App,
    outbound::reply::Reply,
    request::{Asked, Request},
};
use crate::{
    game::{HandId, Refusal},
    service::Result,
};

static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let others = vec![help::command(), privacy::command()];
    [
        play::commands(),
        solo::commands(),
        classroom::commands(),
        settings::commands(),
        boards::commands(),
        others,
    ]
    .into_iter()
    .flatten()
    .collect()
});

fn named(name: &str) -> Result<&'static Command, Refusal> {
    COMMANDS.iter().find(|command| command.name == name).ok_or(Refusal::UnknownRequest)
}

pub fn definitions(user_installs: bool) -> Vec<CreateCommand> {
    COMMANDS.iter().map(|command| command.definition(user_installs)).collect()
}

/// Returns true if the request is a command whose reply the whole channel sees.
pub fn is_public(request: &Request) -> bool {
    matches!(&request.asked, Asked::Command(name, input) if named(name).is_ok_and(|command| (command.is_public)(input)))
}

/// Answers a keypad tap that needs no database, and so waits in no queue. Returns `None` for any other request.
pub fn at_once(app: &App, request: &Request) -> Option<Reply> {
    let Asked::Tap(pad, tap) = &request.asked else { return None };
    play::keypad::redraw(app, request, *pad, tap)
}

pub async fn run(app: &Arc<App>, request: &Request) -> Result<Reply> {
    let round = request.asked.hand().and_then(HandId::round);
    let Some(place) = app.service.private_place(&request.caller, round).await? else {
        return route(app, request).await;
    };
    let mut request = request.clone();
    request.caller.place = place;
    Box::pin(route(app, &request)).await
}

async fn route(app: &Arc<App>, request: &Request) -> Result<Reply> {
    match &request.asked {
        Asked::Command(name, input) => named(name)?.run(app, request, input).await,
        Asked::Press(button) | Asked::Pick(button, _) | Asked::Fields(button, _) => {
            Box::pin(buttons::press(app, request, button)).await
        }
        Asked::Tap(pad, tap) => play::keypad::finish(app, request, *pad, tap).await,
        Asked::Form(hand, text) => play::hand::submit_form(app, request, *hand, text).await,
        Asked::Suggestions(typed) => Ok(settings::config::suggest_zones(request.language, typed)),
        Asked::Unknown => Err(Refusal::UnknownRequest.into()),
    }
}
