//! `/admin`. Whatever cannot be undone asks first.

use std::io;

use super::{App, Button, Post, Reply, Request, download};
use crate::{
    discord::inbound::command::AdminCommand,
    game::{Day, GameId, PlayerId, SECOND},
    service::Result,
    store::boards::{players::Summary, results::ScoredRound},
    text::{say, sheet},
};

const COLUMNS: [&str; 10] = [
    "name",
    "id",
    "points",
    "wins",
    "season points",
    "season wins",
    "fastest seconds",
    "streak",
    "best streak",
    "rating",
];

pub async fn run(app: &App, request: &Request, command: &AdminCommand) -> Result<Reply> {
    let (language, server) = (request.language, request.caller.place.server());
    let (question, button) = match command {
        AdminCommand::Season => {
            let current = app.service.server(server).await?.season;
            (
                say!(language, "admin-season-ask", current = current, next = current + 1),
                Button::NewSeason(current),
            )
        }
        &AdminCommand::Void { round } => {
            let ScoredRound { hand, players } = app.service.scored_round(server, round).await?;
            (
                say!(language, "admin-void-ask", round = round, hand = hand, players = players),
                Button::Void(round),
            )
        }
        AdminCommand::VoidDaily(player) => {
            let ((day, time), name) =
                (app.service.daily_time(server, player.id).await?, language.player(player));
            let (date, time) = (day.date().to_string(), language.time(time));
            (
                say!(language, "admin-void-daily-ask", name = name, date = date, time = time),
                Button::VoidDaily(player.id, day),
            )
        }
        AdminCommand::VoidSprint(player) => {
            let ((best, _), name) =
                (app.service.ranked_sprints(server, player.id).await?, language.player(player));
            let question =
                say!(language, "admin-void-sprint-ask", name = name, hands = language.hands(best.score));
            (question, Button::VoidSprint(player.id, best.sprint_id))
        }
        &AdminCommand::Hide(ref player, hidden) => {
            app.service.hide_player(&request.caller, player.id, hidden).await?;
            let key = if hidden { "admin-hidden" } else { "admin-shown" };
            return Ok(Reply::private(say!(language, key, name = language.player(player))));
        }
        AdminCommand::Clear(player) => {
            (say!(language, "admin-clear-ask", name = language.player(player)), Button::Clear(player.id))
        }
        AdminCommand::Export => return export(app, request).await,
    };
    Ok(Reply::Private(Post::new(question).buttons(language, [button, Button::Cancel])))
}

pub async fn new_season(app: &App, request: &Request, ending: i64) -> Result<Reply> {
    let season = app.service.new_season(&request.caller, ending, request.may_embed()).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-season-done", number = season))))
}

pub async fn void(app: &App, request: &Request, round: i64) -> Result<Reply> {
    app.service.void_round(&request.caller, round).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-void-done", round = round))))
}

pub async fn void_daily(app: &App, request: &Request, player: PlayerId, day: Day) -> Result<Reply> {
    app.service.void_daily(&request.caller, player, day).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-taken-back"))))
}

pub async fn void_sprint(app: &App, request: &Request, player: PlayerId, sprint: GameId) -> Result<Reply> {
    app.service.void_sprint(&request.caller, player, sprint).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-taken-back"))))
}

pub async fn clear(app: &App, request: &Request, player: PlayerId) -> Result<Reply> {
    app.service.clear_player(&request.caller, player).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-clear-done"))))
}

async fn export(app: &App, request: &Request) -> Result<Reply> {
    let (players, keeps_streak) = app.service.scores(request.caller.place.server()).await?;
    let csv = to_csv(&players, keeps_streak).expect("writing to memory cannot fail");
    download(request, say!(request.language, "admin-export-done", players = players.len()), "scores.csv", csv)
}

fn to_csv(players: &[Summary], keeps_streak: Day) -> io::Result<Vec<u8>> {
    let mut sheet = sheet::writer(Vec::new())?;
    sheet.write_record(COLUMNS)?;
    for Summary { player_id, name, record, points, wins, season_points, season_wins } in players {
        let fastest = record.fastest.map(|time| time as f64 / SECOND as f64);
        // As a number, an id would lose its last digits.
        let (name, id) = (sheet::text(name), sheet::text(&player_id.to_string()));
        sheet.serialize((
            name,
            id,
            [points, wins, season_points, season_wins],
            fastest,
            record.streak().alive_from(keeps_streak),
            record.streak().best,
            record.rating,
        ))?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}
