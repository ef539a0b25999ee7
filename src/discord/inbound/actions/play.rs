//! Starting games, and playing them.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::{App, Button, Post, Reply, Request, daily, keypad};
use crate::{
    discord::membership,
    game::{Answer, Ending, GameId, Mode, Place, Player, Refusal},
    puzzle::{Hand, Level, Puzzle},
    service::{Error, Opening, Plan, Result},
    text::{Language, say},
};

pub async fn deal(app: &App, request: &Request, level: Option<Level>, hand: Option<Hand>) -> Result<Reply> {
    let mode = match request.visit.place {
        Place::Direct(_) => Mode::ALONE,
        Place::Channel(..) if hand.is_none() => Mode::SINGLE,
        _ => Mode::UNRANKED,
    };
    start(app, request, Plan { level, hand, ..Plan::new(mode) }).await
}

pub async fn start_match(app: &App, request: &Request, mode: Mode, level: Option<Level>) -> Result<Reply> {
    start(app, request, Plan { level, ..Plan::new(mode) }).await
}

pub async fn duel(app: &App, request: &Request, opponent: &Player) -> Result<Reply> {
    if opponent.id == request.visit.player.id {
        return Err(Refusal::DuelSelf.into());
    }
    start(app, request, Plan { invited: vec![opponent.clone()], ..Plan::new(Mode::DUEL) }).await
}

async fn start(app: &App, request: &Request, plan: Plan) -> Result<Reply> {
    let (visit, place) = (&request.visit, request.visit.place);
    if let Some(refusal) = super::refuse_if_absent(app, request.language, place).await {
        return Ok(refusal);
    }
    let abilities = match &request.abilities {
        Ok(abilities) => *abilities,
        Err(lacking) => {
            let permissions = request.language.permissions(lacking);
            return Ok(Reply::private(say!(request.language, "refuse-lacking", permissions = permissions)));
        }
    };
    if membership::is_shut_out_of_thread(app, request).await {
        return Ok(Reply::private(say!(request.language, "refuse-private-thread")));
    }
    let invited = plan.invited.first().map(|player| player.id);
    let language = (!place.is_in_server()).then(|| request.language.code());
    let (opening, audience) = app.service.start(visit, plan, abilities, language).await?;
    app.rest.limiter.forgive(place.channel());
    let language = Language::of(audience.language.as_deref());
    let post = match &opening {
        Opening::Deal(deal) => Post::deal(app, place, language, deal, abilities).await,
        Opening::Lobby { game, lineup, until } => {
            let buttons = [Button::Accept(*game), Button::Decline(*game)];
            Post::new(language.challenge(lineup, *until)).buttons(language, buttons).pinging(invited)
        }
    };
    Ok(Reply::Start(post, opening.into(), audience))
}

pub async fn answer_challenge(app: &App, request: &Request, game: GameId, accept: bool) -> Result<Reply> {
    let (lineup, live) = app.service.answer_lobby(&request.visit, game, accept).await?;
    let key = match accept {
        true => "duel-accepted",
        false if request.visit.player.id == live.game.host => "duel-lapsed",
        false => "duel-declined",
    };
    Ok(Reply::Update(Post::new(
        Language::of(live.audience.language.as_deref()).closed_challenge(key, &lineup),
    )))
}

pub async fn open_form(app: &App, request: &Request, round: i64) -> Result<Reply> {
    let puzzle = app.service.open(&request.visit, Some(round)).await?.dealt.puzzle;
    Ok(form(request.language, &Button::Answer(round), &puzzle))
}

/// On a phone the form hides the cards, so its title repeats them.
pub fn form(language: Language, button: &Button, puzzle: &Puzzle) -> Reply {
    let title = say!(language, "form-title", target = puzzle.target(), hand = puzzle.hand().to_string());
    let field = CreateInputText::new(InputTextStyle::Short, say!(language, "form-label"), "expression")
        .placeholder(say!(language, "form-placeholder"));
    Reply::Form(CreateModal::new(button.id(), title).components(vec![CreateActionRow::InputText(field)]))
}

pub async fn answer(app: &App, request: &Request, round: Option<i64>, answer: Answer<'_>) -> Result<Reply> {
    let answered = app.service.answer(&request.visit, round, answer).await?;
    let (_, is_late, goes_on) = keypad::parts(&answered);
    let post = Post::new(keypad::worded(request, &answered));
    Ok(Reply::Private(post.buttons(request.language, keypad::onward(is_late && goes_on))))
}

/// Answers the player's open daily if it solves that or the channel has no game, and else the game.
pub async fn answer_anything(app: &App, request: &Request, text: &str) -> Result<Reply> {
    if app.service.is_for_daily(&request.visit, text).await? {
        return daily::answer(app, request, None, text).await;
    }
    match answer(app, request, None, Answer::Sent(text)).await {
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
