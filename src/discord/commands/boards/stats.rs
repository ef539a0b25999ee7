//! `/stats`.

use itertools::Itertools;

use crate::{
    discord::{
        App,
        button::Button,
        commands::command::{Command, Reach},
        names,
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Day, Input, Millis, Parameter, Refusal, SECOND, SoloRecord, SprintHands, Stats, Values},
    picture,
    service::Result,
    text::say,
};

pub fn command() -> Command {
    Command::new("stats", "command-stats", run).reach(Reach::Anywhere).parameters([Parameter::new(
        "player",
        "option-player",
        Values::Player,
    )])
}

/// In a server, shows a player's record there. Players who ask about themselves also see their solo record. Outside a
/// server, players can see only their own solo record.
async fn run(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    let player = input.player("player").unwrap_or(&request.caller.player);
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
    let streak = if is_own { Some(app.service.everyones_streak(player.id).await?) } else { None };
    let text = language.stats(player, stats.as_ref(), language.solo_stats(&record, &sprints, streak));
    let drill = record.strongest_and_weakest().1.map(|weakest| {
        let label = say!(language, "button-drill", pattern = language.name(weakest.pattern));
        Button::Drill(weakest.pattern.into()).labelled(label, true)
    });
    let card = |text| Post::embed(text, None, request.may_embed()).row(drill);

    let seconds =
        |(monday, time): (Day, Option<Millis>)| (monday, time.map(|time| time as f64 / SECOND as f64));
    let times = stats.iter().flat_map(Stats::weeks).map(seconds).collect_vec();
    let ratings = record.milestones().map(|(day, rating)| (day, Some(rating as f64))).collect_vec();
    let lowest = ratings.iter().filter_map(|&(_, rating)| rating).fold(f64::MAX, f64::min);
    // The first of these charts that has at least two points is drawn.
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
