//! Starting games, and playing them.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::{App, Button, Command, Post, Reply, Request, daily, required};
use crate::{
    game::{DUEL_WINS, Ending, Entry, Format, MATCH_ROUNDS, Refusal},
    puzzle::{Hand, Level, Puzzle},
    service::{Error, Plan, Result, Started},
    text::{Language, relative_time, say},
};

pub async fn deal(app: &App, request: &Request, level: Option<Level>, hand: Option<&str>) -> Result<Reply> {
    let hand = hand.map(str::parse::<Hand>).transpose().map_err(Refusal::from)?;
    let ranked = hand.is_none() && !request.visit.place.direct;
    start(app, request, Format::Single { ranked }, level, hand).await
}

pub async fn start_match(app: &App, request: &Request, command: &Command) -> Result<Reply> {
    let format = Format::Match {
        rounds: command.within("rounds", &MATCH_ROUNDS)?,
        quiz: command.text("mode") == Some("quiz"),
    };
    start(app, request, format, command.choice("difficulty"), None).await
}

pub async fn duel(app: &App, request: &Request, command: &Command) -> Result<Reply> {
    let challenger = request.visit.player.clone();
    match required(command.player("opponent"))? {
        (_, true) => Err(Refusal::DuelBot.into()),
        (opponent, _) if opponent.id == challenger.id => Err(Refusal::DuelSelf.into()),
        (opponent, _) => start(app, request, Format::Duel([challenger, opponent]), None, None).await,
    }
}

pub async fn start(
    app: &App,
    request: &Request,
    format: Format,
    level: Option<Level>,
    hand: Option<Hand>,
) -> Result<Reply> {
    let (visit, place) = (&request.visit, request.visit.place);
    let language = place.direct.then(|| request.language.code().to_owned());
    let plan = Plan { format, level, hand, abilities: request.abilities.clone()?, language };
    let (started, code) = app.service.start(visit, plan).await?;
    app.rest.limiter.forgive(place.channel);
    let language = Language::of(code.as_deref());
    let post = match &started {
        Started::Round(deal) => Post::deal(app, place, language, deal).await,
        Started::Challenge { players: [challenger, opponent], until } => {
            let (challenger, mention, when) =
                (language.player(challenger), format!("<@{}>", opponent.id), relative_time(*until));
            let text = say!(
                language,
                "duel-challenge",
                challenger = challenger,
                opponent = mention,
                wins = DUEL_WINS,
                when = when
            );
            let mut post = Post::new(text)
                .buttons(language, [Button::Accept(visit.stamp.id), Button::Decline(visit.stamp.id)]);
            post.ping = Some(opponent.id);
            post
        }
    };
    Ok(Reply::Start(post, started, code))
}

pub async fn answer_challenge(app: &App, request: &Request, challenge: i64, accept: bool) -> Result<Reply> {
    let (players, game) = app.service.answer_challenge(&request.visit, challenge, accept).await?;
    let key = match accept {
        true => "duel-accepted",
        false if request.visit.player.id == game.host => "duel-lapsed",
        false => "duel-declined",
    };
    Ok(Reply::Update(Post::closed_challenge(Language::of(game.language.as_deref()), key, &players)))
}

pub async fn open_form(app: &App, request: &Request, round: i64) -> Result<Reply> {
    let mut game = app.service.look(request.visit.place).await?.ok_or(Refusal::RoundOver)?;
    let puzzle = &game.round_for(request.visit.player.id, Some(round))?.dealt.puzzle;
    Ok(form(request.language, &Button::Answer(round), puzzle))
}

/// On a phone the form hides the cards, so its title repeats them.
pub fn form(language: Language, button: &Button, puzzle: &Puzzle) -> Reply {
    let title = say!(language, "form-title", target = puzzle.target(), hand = puzzle.hand().to_string());
    let field = CreateInputText::new(InputTextStyle::Short, say!(language, "form-label"), "expression")
        .placeholder(say!(language, "form-placeholder"));
    Reply::Form(CreateModal::new(button.id(), title).components(vec![CreateActionRow::InputText(field)]))
}

pub async fn answer(app: &App, request: &Request, round: Option<i64>, entry: Entry<'_>) -> Result<Reply> {
    let (judged, stakes) = app.service.answer(&request.visit, round, entry).await?;
    Ok(Reply::private(request.language.verdict(&judged, stakes)))
}

/// Answers the player's open daily if it solves that or the channel has no game, and else the game.
pub async fn answer_anything(app: &App, request: &Request, text: &str) -> Result<Reply> {
    if app.service.is_for_daily(&request.visit, text).await? {
        return daily::answer(app, request, None, text).await;
    }
    match answer(app, request, None, Entry::Text(text)).await {
        Err(Error::Refused(Refusal::NoGame)) => daily::answer(app, request, None, text).await,
        answered => answered,
    }
}

pub async fn hint(app: &App, request: &Request, round: i64) -> Result<Reply> {
    let (hint, stakes) = app.service.hint(&request.visit, round).await?;
    Ok(Reply::private(request.language.hint(&hint, stakes.level)))
}

pub async fn give_up(app: &App, request: &Request, round: i64) -> Result<Reply> {
    let ends = app.service.give_up(&request.visit, round).await?;
    Ok(if ends { Reply::Silent } else { Reply::private(say!(request.language, "stop-vote")) })
}

pub async fn stop(app: &App, request: &Request) -> Result<Reply> {
    let forfeit = matches!(app.service.stop(&request.visit).await?, Ending::Forfeit(_));
    Ok(Reply::private(say!(request.language, if forfeit { "stop-forfeit" } else { "stop-done" })))
}
