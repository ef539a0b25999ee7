//! One short function for each command and button.

mod admin;
mod config;
mod daily;
mod definitions;
mod lookup;
mod play;
mod privacy;

pub use definitions::definitions;

use super::{
    App,
    button::Button,
    interaction::Reply,
    post::Post,
    request::{Asked, Command, Request, required},
};
use crate::{
    game::{Entry, Format, Query, Refusal},
    service::Result,
    text::say,
};

/// The commands that also work in a direct message.
const DIRECT: [&str; 5] = ["deal", "answer", "stop", "help", "privacy"];

/// Whether the whole channel sees a command's reply.
pub fn is_public(command: &Command) -> bool {
    ["deal", "match", "duel", "leaderboard"].contains(&command.name()) || command.flag("share") == Some(true)
}

pub async fn run(app: &App, request: &Request) -> Result<Reply> {
    match &request.asked {
        Asked::Command(command) => Box::pin(command_of(app, request, command)).await,
        Asked::Press(button) => Box::pin(press(app, request, button)).await,
        Asked::Form(Button::Answer(round), text) => {
            play::answer(app, request, Some(*round), Entry::Text(text)).await
        }
        Asked::Form(Button::DailyAnswer(day), text) => daily::answer(app, request, Some(*day), text).await,
        Asked::Suggestions(typed) => Ok(config::suggest_zones(typed)),
        Asked::Form(..) | Asked::Unknown => Err(Refusal::UnknownRequest.into()),
    }
}

async fn command_of(app: &App, request: &Request, command: &Command) -> Result<Reply> {
    let place = request.visit.place;
    match command.name() {
        name if place.direct && !DIRECT.contains(&name) => Err(Refusal::ServersOnly.into()),
        // A server can open these to anybody in its own settings, so the default on them is not enough.
        "config" | "admin" if !request.admin => Err(Refusal::NotAdmin.into()),
        "deal" => play::deal(app, request, command.choice("difficulty"), command.text("hand")).await,
        "match" => play::start_match(app, request, command).await,
        "duel" => play::duel(app, request, command).await,
        "answer" => play::answer_anything(app, request, required(command.text("expression"))?).await,
        "stop" => play::stop(app, request).await,
        "daily" => daily::open(app, request).await,
        "solve" => lookup::solve(app, request, command).await,
        "leaderboard" => lookup::leaderboard(app, request, command).await,
        "stats" => lookup::stats(app, request, command).await,
        "config" => config::run(app, request, command).await,
        "admin" => admin::run(app, request, command).await,
        "privacy" => Ok(privacy::about(request)),
        "help" => Ok(Reply::private(say!(
            request.language,
            "help-text",
            typing = if app.reads(place) { "yes" } else { "no" }
        ))),
        _ => Err(Refusal::UnknownRequest.into()),
    }
}

async fn press(app: &App, request: &Request, button: &Button) -> Result<Reply> {
    match *button {
        Button::Answer(round) => play::open_form(app, request, round).await,
        Button::Hint(round) => play::hint(app, request, round).await,
        Button::NoSolution(round) => play::answer(app, request, Some(round), Entry::NoSolution).await,
        Button::GiveUp(round) => play::give_up(app, request, round).await,
        Button::NextHand(level) => play::deal(app, request, level, None).await,
        Button::Rematch { rounds, quiz, level } => {
            play::start(app, request, Format::Match { rounds, quiz }, level, None).await
        }
        Button::Accept(challenge) => play::answer_challenge(app, request, challenge, true).await,
        Button::Decline(challenge) => play::answer_challenge(app, request, challenge, false).await,
        Button::Daily => daily::open(app, request).await,
        Button::DailyAnswer(day) => daily::open_form(app, request, day).await,
        Button::DailyHint(day) => daily::hint(app, request, day).await,
        Button::DailyGiveUp(day) => daily::give_up(app, request, day).await,
        Button::DailyShare(day) => daily::share(app, request, day).await,
        Button::Solutions(ref hand, target, page) => {
            lookup::turn_solutions(app, request, hand.clone(), target, page).await
        }
        Button::Board(board, period, season, page, owner) => {
            lookup::turn_board(app, request, Query { board, period, season, page }, owner).await
        }
        Button::NewSeason(_) | Button::Void(_) | Button::Clear(_) if !request.admin => {
            Err(Refusal::NotAdmin.into())
        }
        Button::NewSeason(ending) => admin::new_season(app, request, ending).await,
        Button::Void(round) => admin::void(app, request, round).await,
        Button::Clear(player) => admin::clear(app, request, player).await,
        Button::Cancel => Ok(Reply::Update(Post::new(say!(request.language, "admin-cancelled")))),
        Button::Export => privacy::export(app, request).await,
        Button::AskDelete => Ok(privacy::ask_delete(request)),
        Button::Delete => privacy::delete(app, request).await,
    }
}

/// A private message with a file, unless that is more than Discord takes.
fn download(request: &Request, text: String, name: &str, bytes: Vec<u8>) -> Result<Reply> {
    if bytes.len() > request.upload_limit {
        return Err(Refusal::ExportTooLarge.into());
    }
    Ok(Reply::Private(Post::new(text).file(name.to_owned(), bytes, None)))
}
