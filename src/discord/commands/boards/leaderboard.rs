//! `/leaderboard` with its buttons and menus.

use strum::VariantArray;

use crate::{
    discord::{
        App,
        button::Button,
        commands::{command::Command, replies::language_for},
        names,
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Board, Input, Parameter, Period, PlayerId, Query, Values},
    service::Result,
    text::say,
};

pub fn command() -> Command {
    Command::new("leaderboard", "command-leaderboard", run).public_if(is_public).parameters([
        Parameter::new("period", "option-period", Values::of::<Period>()),
        Parameter::new("by", "option-by", Values::of::<Board>()),
        Parameter::new("season", "option-season", Values::NumberFrom(1)),
        Parameter::new("private", "option-private", Values::Flag),
    ])
}

fn is_public(input: &Input) -> bool {
    input.flag("private") != Some(true)
}

async fn run(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    let (by, season) = (input.choice("by").unwrap_or(Board::Points), input.number("season"));
    let asked = season.map(|_| Period::Season).or(input.choice("period"));
    let query = Query { board: by, period: asked.unwrap_or(Period::Season), season, page: 0 };
    let ignores_period = asked.zip(by.fixed_period()).is_some_and(|(asked, fixed)| asked != fixed);
    let make_reply = if is_public(input) { Reply::Public } else { Reply::Private };
    board(app, request, query, is_public(input), ignores_period, make_reply).await
}

/// Shows another page, board or period. A leaderboard message shows the rank of its `owner`, so only the owner's press
/// changes it. Any other player gets a private copy.
pub async fn switch_view(app: &App, request: &Request, query: Query, owner: PlayerId) -> Result<Reply> {
    if owner == request.caller.player.id {
        board(app, request, query, request.pressed.is_public, false, Reply::Update).await
    } else {
        board(app, request, query, false, false, Reply::Private).await
    }
}

/// Builds the reply with one page of a leaderboard. `public` is true if the whole channel would see it, and
/// `ignores_period` is true if the player asked for a period that this board does not have. `make_reply` makes the reply,
/// except that a public one becomes private in a channel that keeps records private.
async fn board(
    app: &App,
    request: &Request,
    query: Query,
    public: bool,
    ignores_period: bool,
    make_reply: fn(Post) -> Reply,
) -> Result<Reply> {
    names::refresh(app, request.caller.place, &request.caller.player).await;
    let (mut lines, server) = app.service.board(&request.caller, query).await?;
    let records_are_private = server.settings.rules_in(&request.caller.channel_path).private_records;
    let must_hide = public && records_are_private;
    let (public, own_only) =
        (public && !records_are_private, request.caller.sees_only_own_record(&server.settings));
    if own_only {
        (lines.lines, lines.more) = (Vec::new(), false);
    }
    let (language, owner) = (language_for(request, public, &server.settings), request.caller.player.id);
    let Query { board, period, season, page } = query;
    let to_page = |page| Button::Board(board, period, season, page, owner);
    let boards = Board::VARIANTS.iter().map(|&other| {
        (Button::SwitchBoard(other, period, season, owner), language.name(other), other == board)
    });
    let periods = Period::VARIANTS.iter().map(|&other| {
        let is_shown = other == period && season.is_none_or(|season| season == server.season);
        (Button::SwitchPeriod(board, other, owner), language.name(other), is_shown)
    });
    let text = language.board(query, server.season, &lines, (ignores_period, own_only));
    let mut post = Post::embed(text, None, request.may_embed())
        .pages(language, page.checked_sub(1).map(to_page), lines.more.then(|| to_page(page + 1)))
        .menu(say!(language, "menu-board"), boards);
    if board.fixed_period().is_none() {
        post = post.menu(say!(language, "menu-period"), periods);
    }
    Ok(if must_hide { Reply::Private(post) } else { make_reply(post) })
}
