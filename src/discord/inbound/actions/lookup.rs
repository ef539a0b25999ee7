//! `/solve`, `/leaderboard` and `/stats`.

use itertools::Itertools;
use strum::VariantArray;

use super::{App, Button, Post, Reply, Request};
use crate::{
    discord::{membership, names},
    game::{
        Board, Day, Millis, Period, Player, PlayerId, Query, Refusal, SECOND, Settings, SoloRecord,
        SprintHands, Stats,
    },
    picture,
    puzzle::Hand,
    service::Result,
    text::{Language, say, solution_pages},
};

fn language_for(request: &Request, public: bool, settings: &Settings) -> Language {
    if public && request.caller.place.is_in_server() {
        Language::of(settings.language.as_deref())
    } else {
        request.language
    }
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
    solutions(app, request, hand, Some(target.into()), page, request.pressed.is_public)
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
    let is_absent = membership::is_absent(app, request.caller.place).await;
    let (analysis, server) = app.service.solve(&request.caller, hand, target, public, is_absent).await?;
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
    board(app, request, query, !private, ignores_period, if private { Reply::Private } else { Reply::Public })
        .await
}

/// Somebody else's board shows their rank, so whoever turns its page gets a private one.
pub async fn turn_board(app: &App, request: &Request, query: Query, owner: PlayerId) -> Result<Reply> {
    if owner == request.caller.player.id {
        board(app, request, query, request.pressed.is_public, false, Reply::Update).await
    } else {
        board(app, request, query, false, false, Reply::Private).await
    }
}

/// `shown` is the reply that it takes, unless the channel keeps records private and it would be public.
async fn board(
    app: &App,
    request: &Request,
    query: Query,
    public: bool,
    ignores_period: bool,
    shown: fn(Post) -> Reply,
) -> Result<Reply> {
    names::refresh(app, request.caller.place, &request.caller.player).await;
    let (mut lines, server) = app.service.board(&request.caller, query).await?;
    let is_discreet = server.settings.rules_in(&request.caller.nesting).private_records;
    let must_hide = public && is_discreet;
    let (public, own_only) = (public && !is_discreet, request.caller.sees_only_own_record(&server.settings));
    if own_only {
        (lines.lines, lines.more) = (Vec::new(), false);
    }
    let (language, owner) = (language_for(request, public, &server.settings), request.caller.player.id);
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
    let text = language.board(query, server.season, &lines, (ignores_period, own_only));
    let post = Post::card(text, None, request.may_embed())
        .pages(language, page.checked_sub(1).map(to_page), lines.more.then(|| to_page(page + 1)))
        .row(boards)
        .row(periods);
    Ok(if must_hide { Reply::Private(post) } else { shown(post) })
}

/// In a server, the record there. The asker's own also has their solo play, which is all there is elsewhere.
pub async fn stats(app: &App, request: &Request, player: &Player) -> Result<Reply> {
    let (language, place, is_own) =
        (request.language, request.caller.place, player.id == request.caller.player.id);
    if !is_own && !place.is_in_server() {
        return Err(Refusal::OwnRecordOnly.into());
    }
    names::refresh(app, place, player).await;
    let stats =
        if place.is_in_server() { Some(app.service.stats(&request.caller, player.id).await?) } else { None };
    let (record, sprints) = match is_own {
        true => app.service.solo_stats(player.id).await?,
        false => (
            SoloRecord::default(),
            stats.iter().filter_map(|stats| Some((SprintHands::STANDARD, stats.sprint?))).collect(),
        ),
    };
    let text = language.stats(player, stats.as_ref(), language.solo_stats(&record, &sprints));
    let card = |text| Post::card(text, None, request.may_embed());

    let seconds =
        |(monday, time): (Day, Option<Millis>)| (monday, time.map(|time| time as f64 / SECOND as f64));
    let times = stats.iter().flat_map(Stats::weeks).map(seconds).collect_vec();
    let ratings = record.milestones().map(|(day, rating)| (day, Some(rating as f64))).collect_vec();
    let lowest = ratings.iter().filter_map(|&(_, rating)| rating).fold(f64::MAX, f64::min);
    // One dot is no chart.
    let charts = [
        ("stats-chart", "times.png", times, 0.0),
        ("stats-rating-chart", "rating.png", ratings, lowest - 100.0),
    ];
    let chart =
        charts.into_iter().find(|(.., points, _)| points.iter().filter_map(|(_, value)| *value).count() > 1);
    let Some((caption, name, points, floor)) = chart.filter(|_| request.may_attach()) else {
        return Ok(Reply::Private(card(text)));
    };
    let (labels, values): (Vec<_>, Vec<_>) =
        points.into_iter().map(|(day, value)| (day.date().strftime("%m-%d").to_string(), value)).unzip();
    let chart = app.service.compute(place.server(), move |_| picture::chart(&values, &labels, floor)).await;
    let caption = say!(language, caption);
    Ok(Reply::Private(card(format!("{text}\n-# {caption}")).png(name.into(), chart, caption)))
}
