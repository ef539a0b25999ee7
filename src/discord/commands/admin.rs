//! `/admin`. Whatever cannot be undone asks first.

use std::io;

use super::{App, Button, Command, Post, Reply, Request, download, required};
use crate::{
    game::{PlayerId, Refusal, SECOND},
    service::Result,
    store::players::Summary,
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

pub async fn run(app: &App, request: &Request, command: &Command) -> Result<Reply> {
    let (language, server) = (request.language, request.visit.place.server);
    let (question, button) = match command.subcommand() {
        "season" => {
            let current = app.service.server(server).await?.season;
            (
                say!(language, "admin-season-ask", current = current, next = current + 1),
                Button::NewSeason(current),
            )
        }
        "void" => {
            let round = required(command.integer("round"))?;
            let (hand, players) = app.service.scored_round(server, round).await?;
            (
                say!(language, "admin-void-ask", round = round, hand = hand, players = players),
                Button::Void(round),
            )
        }
        "clear" => {
            let (player, _) = required(command.player("player"))?;
            (say!(language, "admin-clear-ask", name = language.player(&player)), Button::Clear(player.id))
        }
        "export" => return export(app, request).await,
        _ => return Err(Refusal::UnknownRequest.into()),
    };
    Ok(Reply::Private(Post::new(question).buttons(language, [button, Button::Cancel])))
}

pub async fn new_season(app: &App, request: &Request, ending: i64) -> Result<Reply> {
    let season = app.service.new_season(&request.visit, ending).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-season-done", number = season))))
}

pub async fn void(app: &App, request: &Request, round: i64) -> Result<Reply> {
    app.service.void_round(&request.visit, round).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-void-done", round = round))))
}

pub async fn clear(app: &App, request: &Request, player: PlayerId) -> Result<Reply> {
    app.service.clear_player(&request.visit, player).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-clear-done"))))
}

async fn export(app: &App, request: &Request) -> Result<Reply> {
    let mut players = app.service.scores(request.visit.place.server).await?;
    players.sort_by_key(|summary| -summary.totals[0]);
    let csv = to_csv(&players).expect("writing to memory cannot fail");
    download(request, say!(request.language, "admin-export-done", players = players.len()), "scores.csv", csv)
}

fn to_csv(players: &[Summary]) -> io::Result<Vec<u8>> {
    let mut sheet = sheet::writer(Vec::new())?;
    sheet.write_record(COLUMNS)?;
    for Summary { player, record, totals } in players {
        let fastest = record.fastest.map(|time| time as f64 / SECOND as f64);
        // As a number, an id would lose its last digits.
        let (name, id) = (sheet::text(&player.name), sheet::text(&player.id.to_string()));
        sheet.serialize((
            name,
            id,
            totals,
            fastest,
            record.streak.days,
            record.streak.best,
            record.rating,
        ))?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}
