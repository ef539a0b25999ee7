//! `/admin`. A subcommand that cannot be undone only asks for confirmation, and the button under its question acts.

use crate::{
    discord::{
        App,
        button::Button,
        commands::{
            classroom::report,
            command::{Command, Reach},
            replies::file,
        },
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Day, GameId, Input, Parameter, Player, PlayerId, SECOND, Values, required},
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

pub fn command() -> Command {
    let player = || Parameter::new("player", "option-player", Values::Player).required();
    let (round, hidden) = (
        Parameter::new("round", "option-round", Values::NumberFrom(1)).required(),
        Parameter::new("hidden", "option-hidden", Values::Flag),
    );
    let subcommands = vec![
        Command::new("season", "command-admin-season", ask_new_season),
        Command::new("void", "command-admin-void", ask_void).parameters([round]),
        Command::new("void-daily", "command-admin-void-daily", ask_void_daily).parameters([player()]),
        Command::new("void-sprint", "command-admin-void-sprint", ask_void_sprint).parameters([player()]),
        Command::new("hide", "command-admin-hide", hide).parameters([player(), hidden]),
        Command::new("clear", "command-admin-clear", ask_clear).parameters([player()]),
        Command::new("export", "command-admin-export", export),
        report::term_command(),
    ];
    Command::group("admin", "command-admin", subcommands).reach(Reach::Admins)
}

fn ask(request: &Request, question: String, confirmation: Button) -> Reply {
    Reply::Private(Post::new(question).buttons(request.language, [confirmation, Button::Cancel]))
}

async fn ask_new_season(
    app: &App,
    request @ Request { language, caller, .. }: &Request,
    _: &Input,
) -> Result<Reply> {
    let current = app.service.server(caller.place.server()).await?.season;
    Ok(ask(
        request,
        say!(language, "admin-season-ask", current = current, next = current + 1),
        Button::NewSeason(current),
    ))
}

pub async fn new_season(app: &App, request: &Request, ending: i64) -> Result<Reply> {
    let season = app.service.new_season(&request.caller, ending, request.may_embed()).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-season-done", number = season))))
}

pub async fn crown_again(app: &App, request: &Request, season: i64) -> Result<Reply> {
    app.service.crown_again(&request.caller, season).await?;
    Ok(Reply::private(say!(request.language, "crown-again")))
}

async fn ask_void(
    app: &App,
    request @ Request { language, caller, .. }: &Request,
    input: &Input,
) -> Result<Reply> {
    let round = required(input.number("round"))?;
    let ScoredRound { hand, players } = app.service.scored_round(caller.place.server(), round).await?;
    let question = say!(language, "admin-void-ask", round = round, hand = hand, players = players);
    Ok(ask(request, question, Button::Void(round)))
}

pub async fn void(app: &App, request: &Request, round: i64) -> Result<Reply> {
    app.service.void_round(&request.caller, round).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-void-done", round = round))))
}

async fn ask_void_daily(
    app: &App,
    request @ Request { language, caller, .. }: &Request,
    input: &Input,
) -> Result<Reply> {
    let player = required(input.player("player"))?;
    let (day, time) = app.service.daily_time(caller.place.server(), player.id).await?;
    let (name, date, time) = (language.player(player), language.date(day), language.time(time));
    let question = say!(language, "admin-void-daily-ask", name = name, date = date, time = time);
    Ok(ask(request, question, Button::VoidDaily(player.id, day)))
}

pub async fn void_daily(app: &App, request: &Request, player: PlayerId, day: Day) -> Result<Reply> {
    app.service.void_daily(&request.caller, player, day).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-taken-back"))))
}

async fn ask_void_sprint(
    app: &App,
    request @ Request { language, caller, .. }: &Request,
    input: &Input,
) -> Result<Reply> {
    let player = required(input.player("player"))?;
    let (best, _) = app.service.ranked_sprints(caller.place.server(), player.id).await?;
    let (name, hands) = (language.player(player), language.hands(best.score));
    let question = say!(language, "admin-void-sprint-ask", name = name, hands = hands);
    Ok(ask(request, question, Button::VoidSprint(player.id, best.sprint_id)))
}

pub async fn void_sprint(app: &App, request: &Request, player: PlayerId, sprint: GameId) -> Result<Reply> {
    app.service.void_sprint(&request.caller, player, sprint).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-taken-back"))))
}

async fn hide(app: &App, Request { language, caller, .. }: &Request, input: &Input) -> Result<Reply> {
    let player = required(input.player("player"))?;
    let hidden = input.flag("hidden") != Some(false);
    app.service.hide_player(caller, player.id, hidden).await?;
    let key = if hidden { "admin-hidden" } else { "admin-shown" };
    Ok(Reply::private(say!(language, key, name = language.player(player))))
}

async fn ask_clear(_: &App, request @ Request { language, .. }: &Request, input: &Input) -> Result<Reply> {
    let player = required(input.player("player"))?;
    let question = say!(language, "admin-clear-ask", name = language.player(player));
    Ok(ask(request, question, Button::Clear(player.id)))
}

pub async fn clear(app: &App, request: &Request, player: PlayerId) -> Result<Reply> {
    app.service.clear_player(&request.caller, player).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "admin-clear-done"))))
}

async fn export(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let (mut sheet, mut players) = (sheet::writer(Vec::new()).expect(IN_MEMORY), 0);
    sheet.write_record(COLUMNS).expect(IN_MEMORY);
    let write = |summary, streak| {
        players += 1;
        // A file that has outgrown the upload limit will be refused, so the rest of it is not needed.
        if sheet.get_ref().len() <= request.upload_limit {
            write_row(&mut sheet, summary, streak).expect(IN_MEMORY);
        }
    };
    app.service.scores(input.server, write).await?;
    let text = say!(request.language, "admin-export-done", players = players);
    Ok(Reply::Download(vec![file(request, text, "scores.csv", sheet.into_inner().expect(IN_MEMORY))?]))
}

fn write_row(sheet: &mut csv::Writer<Vec<u8>>, summary: Summary, streak: i64) -> csv::Result<()> {
    let Summary { player_id, name, record, points, wins, season_points, season_wins } = summary;
    let fastest = record.fastest.map(|time| time as f64 / SECOND as f64);
    sheet.serialize((
        sheet::player(&Player { id: player_id, name }),
        [points, wins, season_points, season_wins],
        fastest,
        streak,
        record.streak().best,
        record.rating,
    ))
}
