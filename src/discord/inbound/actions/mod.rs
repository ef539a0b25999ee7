//! One short function for each command and button.

mod admin;
mod config;
mod daily;
mod hosting;
mod keypad;
mod lookup;
mod play;
mod practice;
mod privacy;
mod sprint;

use std::sync::Arc;

use super::command::Command;
use crate::{
    discord::{
        App,
        button::{Button, Drill},
        membership,
        outbound::{Post, reply::Reply},
        permissions,
        request::{Asked, Request},
    },
    game::{Answer, Format, Judged, LobbyMove, MatchKind, Place, Query, Refusal, ReportKey, Rules},
    service::Result,
    text::{Language, say},
};

/// The reply to a request that needs no database, and so no turn in any queue.
pub fn at_once(app: &App, request: &Request) -> Option<Reply> {
    let Asked::Tap(pad, tap) = &request.asked else { return None };
    keypad::redraw(app, request, *pad, tap)
}

pub async fn run(app: &Arc<App>, request: &Request) -> Result<Reply> {
    let Some(place) = app.service.private_place(&request.caller, request.asked.round()).await? else {
        return route(app, request).await;
    };
    let mut request = request.clone();
    request.caller.place = place;
    Box::pin(route(app, &request)).await
}

async fn route(app: &Arc<App>, request: &Request) -> Result<Reply> {
    match &request.asked {
        Asked::Command(command) => {
            Box::pin(obey(app, request, command.as_ref().map_err(Clone::clone)?)).await
        }
        Asked::Press(button) => Box::pin(press(app, request, button)).await,
        Asked::Tap(pad, tap) => keypad::finish(app, request, *pad, tap).await,
        Asked::Form(Button::Answer(round), text) => {
            play::answer(app, request, Some(*round), Answer::Sent(text)).await
        }
        Asked::Form(Button::DailyAnswer(day), text) => daily::answer(app, request, Some(*day), text).await,
        &Asked::Form(Button::SprintAnswer(id, hand), ref text) => Ok(after_solo(
            request,
            sprint::answer(app, request, id, hand, Answer::Sent(text)).await?,
            Reply::Update,
        )),
        &Asked::Form(Button::PracticeAnswer(number), ref text) => Ok(after_solo(
            request,
            practice::answer(app, request, number, Some(Answer::Sent(text))).await?,
            Reply::Update,
        )),
        Asked::Suggestions(typed) => Ok(config::suggest_zones(request.language, typed)),
        Asked::Form(..) | Asked::Unknown => Err(Refusal::UnknownRequest.into()),
    }
}

async fn obey(app: &App, request: &Request, command: &Command) -> Result<Reply> {
    match command {
        Command::Deal { level, hand } => play::deal(app, request, *level, hand.clone()).await,
        &Command::Match(format) => play::start_match(app, request, format).await,
        &Command::Worksheet(options) => hosting::worksheet(app, request, options).await,
        Command::Duel { opponent } => play::duel(app, request, opponent.clone(), false).await,
        &Command::Sprint(range) => sprint::open(app, request, None, range).await,
        &Command::Practice(drill, range) => {
            practice::open(app, request, drill, range).await.map(Reply::Private)
        }
        Command::Answer(text) => play::answer_anything(app, request, text).await,
        Command::Stop => play::stop(app, request).await,
        Command::Daily => daily::open(app, request).await,
        Command::Solve { hand, target, share } => {
            lookup::solve(app, request, hand.clone(), *target, *share).await
        }
        &Command::Leaderboard { query, private, ignores_period } => {
            lookup::leaderboard(app, request, query, private, ignores_period).await
        }
        Command::Stats(player) => {
            lookup::stats(app, request, player.as_ref().unwrap_or(&request.caller.player)).await
        }
        Command::Privacy => Ok(privacy::about(request)),
        Command::Help => {
            let typing = if app.reads(request.caller.place) { "yes" } else { "no" };
            let place = if request.caller.place.is_in_server() { "server" } else { "elsewhere" };
            Ok(Reply::private(say!(request.language, "help-text", typing = typing, place = place)))
        }
        // A server can open these to anybody in its own settings, so the default on them is not enough.
        Command::ShowConfig | Command::Config(_) | Command::Admin(_) if !request.admin => {
            Err(Refusal::NotAdmin.into())
        }
        Command::ShowConfig => config::show(app, request).await,
        Command::Config(change) => config::change(app, request, change).await,
        Command::Admin(command) => admin::run(app, request, command).await,
    }
}

async fn press(app: &Arc<App>, request: &Request, button: &Button) -> Result<Reply> {
    match *button {
        Button::Deal => play::deal(app, request, None, None).await,
        Button::Keypad(round) => keypad::open(app, request, Some(round)).await,
        Button::KeypadInPlay => keypad::open(app, request, None).await,
        Button::Key(..) => Err(Refusal::UnknownRequest.into()),
        Button::Answer(round) => play::open_form(app, request, round).await,
        Button::Hint(round) => play::hint(app, request, round).await,
        Button::NoSolution(round) => play::answer(app, request, Some(round), Answer::Claim).await,
        Button::GiveUp(round) => play::give_up(app, request, round).await,
        Button::NextHand(level) => play::deal(app, request, level, None).await,
        Button::Rematch { rounds, quiz, level } => {
            let kind = if quiz { MatchKind::Quiz } else { MatchKind::Race };
            play::start_match(app, request, Format { kind, rounds, level, teams: None, lobby: false }).await
        }
        Button::AnotherLobby(kind, rounds, teams, level) => {
            play::start_match(app, request, Format { kind, rounds, level, teams, lobby: true }).await
        }
        Button::Accept(challenge) => {
            hosting::move_in_lobby(app, request, challenge, LobbyMove::Join(None)).await
        }
        Button::Decline(game) | Button::Leave(game) => {
            hosting::move_in_lobby(app, request, game, LobbyMove::Leave).await
        }
        Button::Join(game, team) => hosting::move_in_lobby(app, request, game, LobbyMove::Join(team)).await,
        Button::Start(game) => {
            hosting::move_in_lobby(
                app,
                request,
                game,
                LobbyMove::Start { moderator: request.caller.moderator },
            )
            .await
        }
        Button::Reveal(round) => hosting::reveal(app, request, round).await,
        Button::Pause(game) => hosting::hold(app, request, game, true).await,
        Button::GoOn(game) => hosting::hold(app, request, game, false).await,
        Button::Report(rounds, host) => hosting::report(app, request, ReportKey { rounds, host }).await,
        Button::DuelAgain(pair) => play::duel_again(app, request, pair).await,
        Button::SprintStart(challenge) => sprint::start(app, request, challenge).await.map(Reply::Update),
        Button::SprintAnswer(id, _) => sprint::open_form(app, request, id).await,
        Button::SprintSkip(id, hand) => sprint::skip(app, request, id, hand).await,
        Button::Challenge(id) => sprint::challenge(app, request, id).await,
        Button::TakeChallenge(id) => sprint::open(app, request, Some(id), (None, None)).await,
        Button::Practise(ref drill) => {
            practice::open(app, request, drill.as_ref().and_then(Drill::pattern), (None, None))
                .await
                .map(Reply::Update)
        }
        Button::PracticeAnswer(number) => practice::open_form(app, request, number).await,
        Button::PracticeGiveUp(number) => {
            Ok(after_solo(request, practice::answer(app, request, number, None).await?, Reply::Update))
        }
        Button::Daily => daily::open(app, request).await,
        Button::DailyKeypad(day) => daily::open_keypad(app, request, day).await,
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
        Button::SwitchBoard(board, period, season, owner) => {
            lookup::turn_board(app, request, Query { board, period, season, page: 0 }, owner).await
        }
        Button::SwitchPeriod(board, period, owner) => {
            lookup::turn_board(app, request, Query { board, period, season: None, page: 0 }, owner).await
        }
        Button::NewSeason(_)
        | Button::Void(_)
        | Button::VoidDaily(..)
        | Button::VoidSprint(..)
        | Button::Clear(_)
            if !request.admin =>
        {
            Err(Refusal::NotAdmin.into())
        }
        Button::NewSeason(ending) => admin::new_season(app, request, ending).await,
        Button::Void(round) => admin::void(app, request, round).await,
        Button::VoidDaily(player, day) => admin::void_daily(app, request, player, day).await,
        Button::VoidSprint(player, id) => admin::void_sprint(app, request, player, id).await,
        Button::Clear(player) => admin::clear(app, request, player).await,
        Button::Cancel => Ok(Reply::Update(Post::new(say!(request.language, "admin-cancelled")))),
        Button::Export => privacy::export(app, request).await,
        Button::AskDelete => Ok(privacy::ask_delete(request)),
        Button::Delete => privacy::delete(app, request).await,
    }
}

/// `shown` is the reply with what comes next in solo play. A miss leaves the keypad as it is.
fn after_solo(
    Request { language, .. }: &Request,
    next: Result<Post, Judged>,
    shown: fn(Post) -> Reply,
) -> Reply {
    next.map_or_else(|judged| Reply::private(language.miss(&judged, Rules::default().target)), shown)
}

/// For whatever needs the bot itself in a server, and not only its commands.
async fn refuse_if_absent(app: &App, language: Language, place: Place) -> Option<Reply> {
    let refusal = || {
        Reply::private(say!(language, "refuse-absent", link = permissions::invite_link(app.rest.application)))
    };
    membership::is_absent(app, place).await.then(refusal)
}

/// A private message with a file, unless that is more than Discord takes.
fn download(request: &Request, text: String, name: &str, bytes: Vec<u8>) -> Result<Reply> {
    if bytes.len() > request.upload_limit {
        return Err(Refusal::ExportTooLarge.into());
    }
    Ok(Reply::Download(Post::new(text).download(name, bytes)))
}
