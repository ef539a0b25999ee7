//! `/solve`, `/leaderboard` and `/stats`.

use super::{App, Button, Post, Reply, Request};
use crate::{
    discord::inbound::names,
    game::{Player, PlayerId, Query, SECOND, Settings},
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

pub async fn leaderboard(app: &App, request: &Request, query: Query) -> Result<Reply> {
    board(app, request, query, true).await.map(Reply::Public)
}

/// Somebody else's board shows their rank, so whoever turns its page gets a private one.
pub async fn turn_board(app: &App, request: &Request, query: Query, owner: PlayerId) -> Result<Reply> {
    if owner == request.visit.player.id {
        board(app, request, query, request.on_public_message).await.map(Reply::Update)
    } else {
        board(app, request, query, false).await.map(Reply::Private)
    }
}

async fn board(app: &App, request: &Request, query: Query, public: bool) -> Result<Post> {
    names::refresh(app, request.visit.place, &request.visit.player).await;
    let (page, server) = app.service.board(&request.visit, query).await?;
    let language = language_for(request, public, &server.settings);
    let to_page =
        |page| Button::Board(query.board, query.period, query.season, page, request.visit.player.id);
    let (previous, next) =
        (query.page.checked_sub(1).map(to_page), page.more.then(|| to_page(query.page + 1)));
    Ok(Post::new(language.board(query, server.season, &page)).pages(language, previous, next))
}

pub async fn stats(app: &App, request: &Request, player: &Player) -> Result<Reply> {
    let (language, server) = (request.language, request.visit.place.server());
    names::refresh(app, request.visit.place, player).await;
    let stats = app.service.stats(&request.visit, player.id).await?;
    let text = language.stats(player, &stats);
    let (labels, weeks): (Vec<_>, Vec<_>) = (stats.weeks().into_iter())
        .map(|(monday, time)| {
            (monday.date().strftime("%m-%d").to_string(), time.map(|time| time as f64 / SECOND as f64))
        })
        .unzip();
    if weeks.iter().all(Option::is_none) || request.abilities.as_ref().is_ok_and(|can| !can.attach) {
        return Ok(Reply::private(text));
    }
    let (caption, chart) = (
        say!(language, "stats-chart"),
        app.service.compute(server, move |_| picture::chart(&weeks, &labels)).await,
    );
    Ok(Reply::Private(Post::new(format!("{text}\n-# {caption}")).png("times.png".into(), chart, caption)))
}
