//! `/match`, the buttons of its lobby, and those of its host.

use super::start::start;
use crate::{
    audience::LiveGame,
    discord::{
        App,
        button::Button,
        commands::command::Command,
        outbound::{Post, lobby_message::LobbyEdit, reply::Reply},
        request::{Asked, Request},
    },
    game::{
        Format, GameId, Input, LobbyMove, Mode, Parameter, PlayerId, Refusal, ReportKey, Values, required,
    },
    puzzle::Pattern,
    service::{Choice, Plan, Result},
    text::{Language, say},
};

pub fn command() -> Command {
    Command::new("match", "command-match", run)
        .public_if(|input| input.text("list").is_none())
        .parameters(Format::parameters())
        .parameters([
            Parameter::new("lobby", "option-lobby", Values::Flag),
            Parameter::new("list", "option-list", Values::Text),
            Parameter::new("pattern", "option-match-pattern", Values::of::<Pattern>()),
        ])
}

async fn run(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    let format = Format::read(input, input.flag("lobby") == Some(true));
    let choice = match input.list(&["difficulty", "pattern"])? {
        Some(list) => Some(Choice::List(list.to_owned(), input.number("rounds"))),
        None => input.choice("pattern").map(|pattern| Choice::Pattern(pattern, format.rounds)),
    };
    start(app, request, Plan { level: format.level, choice, ..Plan::new(format.mode()?) }).await
}

/// Starts a match on the hands that a report lists as the hardest. It has no lobby, as the class is already there.
pub async fn replay(app: &App, request: &Request, key: ReportKey, is_race: bool) -> Result<Reply> {
    let report = app.service.report(&request.caller, key).await?;
    let hands: Vec<_> = report.hardest(is_race).filter_map(|(_, cards, _)| cards.parse().ok()).collect();
    if hands.is_empty() {
        return Err(Refusal::NoHardHand.into());
    }
    let mode = if is_race { Mode::race } else { Mode::quiz }(hands.len() as u8);
    start(app, request, Plan { choice: Some(Choice::Hands(hands)), ..Plan::new(mode) }).await
}

pub async fn open(app: &App, request: &Request, format: Format) -> Result<Reply> {
    start(app, request, Plan { level: format.level, ..Plan::new(format.mode()?) }).await
}

/// Opens a rematch in which the players of the match that ended with `last_round` get their teams again.
pub async fn open_with_teams_of(
    app: &App,
    request: &Request,
    format: Format,
    last_round: i64,
) -> Result<Reply> {
    start(app, request, Plan { level: format.level, teams_of: Some(last_round), ..Plan::new(format.mode()?) })
        .await
}

pub async fn move_in_lobby(app: &App, request: &Request, game: GameId, wanted: LobbyMove) -> Result<Reply> {
    let message = app.lobby_messages.get(game, Default::default);
    let (lobby, LiveGame { game, audience }, as_of) =
        app.service.move_in_lobby(&request.caller, game, wanted).await?;
    if game.hands > 0 {
        return Ok(Reply::private(say!(request.language, "lobby-late")));
    }
    let post = Post::lobby(Language::of(audience.language.as_deref()), &lobby, audience.abilities.embed);
    Ok(Reply::Lobby(LobbyEdit { message, as_of, post }))
}

pub async fn remove(app: &App, request: &Request, game: GameId) -> Result<Reply> {
    let Asked::Pick(_, picked) = &request.asked else { return Err(Refusal::UnknownRequest.into()) };
    let (player, moderator) = (PlayerId(*required(picked.first())?), request.caller.moderator);
    move_in_lobby(app, request, game, LobbyMove::Remove { player, moderator }).await
}

pub async fn reveal(app: &App, request: &Request, round: i64) -> Result<Reply> {
    app.service.reveal(&request.caller, round).await?;
    Ok(Reply::Silent)
}

/// Pauses the match if `is_paused` is true, and otherwise resumes it.
pub async fn set_paused(app: &App, request: &Request, game: GameId, is_paused: bool) -> Result<Reply> {
    let live = app.service.set_paused(&request.caller, game, is_paused).await?;
    let language = Language::of(live.audience.language.as_deref());
    let post = Post::new(language.pause_notice(&live.game, &request.caller.player));
    Ok(Reply::Public(post.buttons(language, is_paused.then_some(Button::GoOn(game)))))
}
