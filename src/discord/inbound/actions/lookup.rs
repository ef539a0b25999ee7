//! `/solve`, `/leaderboard` and `/stats`.

use strum::VariantArray;

use super::{App, Button, Post, Reply, Request};
use crate::{
    discord::inbound::names,
    game::{Board, Period, Player, PlayerId, Query, SECOND, Settings},
    picture,
    puzzle::Hand,
    service::Result,
    text::{Language, say, solution_pages},
};

fn language_for(request: &Request, public: bool, settings: &Settings) -> Language {
    if public { Language::of(settings.language.as_deref()) } else { request.language }
}

pub async fn solve(
    app: &App,
    request: &Request,
    hand: Hand,
    target: Option<i64>,
    public: bool,
) -> Result<Reply> {
    let post = solutions(app, request, hand, target, 0, public).await?;
    Ok(if public { Reply::Public(post) } else { Reply::Private(post) })
}

pub async fn turn_solutions(
    app: &App,
    request: &Request,
    hand: Hand,
    target: u16,
    page: usize,
) -> Result<Reply> {
    solutions(app, request, hand, Some(target.into()), page, request.on_public_message)
        .await
        .map(Reply::Update)
}

async fn solutions(
    app: &App,
    request: &Request,
    hand: Hand,
    target: Option<i64>,
    page: usize,
    public: bool,
) -> Result<Post> {
    let (analysis, server) = app.service.solve(&request.visit, hand, target, public).await?;
    let language = language_for(request, public, &server.settings);
    let to_page = |page| Button::Solutions(analysis.puzzle.hand().clone(), analysis.puzzle.target(), page);
    let next = (page + 1 < solution_pages(&analysis)).then(|| to_page(page + 1));
    Ok(Post::new(language.solutions(&analysis, page)).pages(language, page.checked_sub(1).map(to_page), next))
}

pub async fn leaderboard(
    app: &App,
    request: &Request,
    query: Query,
    private: bool,
    ignores_period: bool,
) -> Result<Reply> {
    let post = board(app, request, query, !private, ignores_period).await?;
    Ok(if private { Reply::Private(post) } else { Reply::Public(post) })
}

/// Somebody else's board shows their rank, so whoever turns its page gets a private one.
pub async fn turn_board(app: &App, request: &Request, query: Query, owner: PlayerId) -> Result<Reply> {
    if owner == request.visit.player.id {
        board(app, request, query, request.on_public_message, false).await.map(Reply::Update)
    } else {
        board(app, request, query, false, false).await.map(Reply::Private)
    }
}

async fn board(
    app: &App,
    request: &Request,
    query: Query,
    public: bool,
    ignores_period: bool,
) -> Result<Post> {
    names::refresh(app, request.visit.place, &request.visit.player).await;
    let (lines, server) = app.service.board(&request.visit, query).await?;
    let (language, owner) = (language_for(request, public, &server.settings), request.visit.player.id);
    let Query { board, period, season, page } = query;
    let to_page = |page| Button::Board(board, period, season, page, owner);
    let boards = Board::VARIANTS.iter().map(|&other| {
        Button::SwitchBoard(other, period, season, owner)
            .labelled(language.board_label(other), other == board)
    });
    let periods = Period::VARIANTS.iter().filter(|_| board.fixed_period().is_none()).map(|&other| {
        let is_shown = other == period && season.is_none_or(|season| season == server.season);
        Button::SwitchPeriod(board, other, owner).labelled(language.name(other), is_shown)
    });
    Ok(Post::card(language.board(query, server.season, &lines, ignores_period), None, request.may_embed())
        .pages(language, page.checked_sub(1).map(to_page), lines.more.then(|| to_page(page + 1)))
        .row(boards)
        .row(periods))
}

pub async fn stats(app: &App, request: &Request, player: &Player) -> Result<Reply> {
    let (language, server) = (request.language, request.visit.place.server());
    names::refresh(app, request.visit.place, player).await;
    let stats = app.service.stats(&request.visit, player.id).await?;
    let card = |text| Post::card(text, None, request.may_embed());
    let text = language.stats(player, &stats);
    let (labels, weeks): (Vec<_>, Vec<_>) = (stats.weeks().into_iter())
        .map(|(monday, time)| {
            (monday.date().strftime("%m-%d").to_string(), time.map(|time| time as f64 / SECOND as f64))
        })
        .unzip();
    // One dot is no chart.
    if weeks.iter().flatten().count() < 2 || !request.may_attach() {
        return Ok(Reply::Private(card(text)));
    }
    let (caption, chart) = (
        say!(language, "stats-chart"),
        app.service.compute(server, move |_| picture::chart(&weeks, &labels)).await,
    );
    Ok(Reply::Private(card(format!("{text}\n-# {caption}")).png("times.png".into(), chart, caption)))
}
