//! A lobby's buttons, and what a host does during and after a match.

use super::{App, Button, Post, Reply, Request, download};
use crate::{
    discord::inbound::command::WorksheetOptions,
    game::{GameId, LobbyMove, ModeName, Refusal, ReportKey, Rules, Selection},
    service::Result,
    text::{Language, say, sheet},
};

pub async fn move_in_lobby(app: &App, request: &Request, game: GameId, wanted: LobbyMove) -> Result<Reply> {
    let (lobby, live) = app.service.move_in_lobby(&request.caller, game, wanted).await?;
    let language = Language::of(live.audience.language.as_deref());
    if live.game.hands > 0 {
        return Ok(Reply::private(say!(request.language, "lobby-late")));
    } else if lobby.mode.name != ModeName::Duel {
        return Ok(Reply::Update(Post::lobby(language, &lobby, live.audience.abilities.embed)));
    }
    let key = match wanted {
        LobbyMove::Join(_) => "duel-accepted",
        _ if live.game.host.is(request.caller.player.id) => "duel-lapsed",
        _ => "duel-declined",
    };
    Ok(Reply::Update(Post::new(language.closed_invitation(key, &lobby.lineup))))
}

pub async fn reveal(app: &App, request: &Request, round: i64) -> Result<Reply> {
    app.service.reveal(&request.caller, round).await?;
    Ok(Reply::Silent)
}

pub async fn hold(app: &App, request: &Request, game: GameId, is_held: bool) -> Result<Reply> {
    let live = app.service.hold(&request.caller, game, is_held).await?;
    let language = Language::of(live.audience.language.as_deref());
    let post = Post::new(language.held(&live.game, &request.caller.player));
    Ok(Reply::Public(post.buttons(language, is_held.then_some(Button::GoOn(game)))))
}

pub async fn report(app: &App, request: &Request, key: ReportKey) -> Result<Reply> {
    let report = app.service.report(&request.caller, key).await?;
    let csv = sheet::report(&report).expect("writing to memory cannot fail");
    download(request, request.language.report(&report), "report.csv", csv)
}

/// What is not chosen follows the channel's rules.
pub async fn worksheet(app: &App, request: &Request, options: WorksheetOptions) -> Result<Reply> {
    let (language, server) = (request.language, app.service.server(request.caller.place.server()).await?);
    let here = server.settings.rules_in(&request.caller.nesting);
    let (min, max) = (options.range.0.unwrap_or(here.min), options.range.1.unwrap_or(here.max));
    if min > max {
        return Err(Refusal::RangeSwapped { min, max }.into());
    }
    let fractions = options.fractions.unwrap_or(here.fractions || options.pattern.is_some());
    let rules = Rules { min, max, fractions, level: options.level.or(here.level), ..here };
    let selection = Selection::new(rules, options.pattern, options.hands.into(), options.seed);
    let hands = app.service.pick_hands(&request.caller, &server, selection).await?;
    let pdf =
        app.service.compute(server.id, move |_| language.worksheet(selection, hands, options.paper)).await;
    let (count, seed) = (language.hands(options.hands.into()), selection.seed.to_string());
    download(request, say!(language, "worksheet-ready", hands = count, seed = seed), "worksheet.pdf", pdf)
}
