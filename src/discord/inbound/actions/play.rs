//! Starting games, and playing them.

use std::sync::Arc;

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::{App, Button, Post, Reply, Request, daily, practice, sprint};
use crate::{
    audience::{Abilities, Audience, Destination},
    discord::{membership, names},
    game::{
        Answer, Ending, Format, Judged, Mode, ModeName, Place, Player, PlayerId, Refusal, Round, Scoring,
        Sprint, Tip,
    },
    puzzle::{Hand, Level, Operations, Puzzle, Verdict},
    service::{Answered, Error, Opening, Plan, Result},
    text::{Language, say},
};

pub async fn deal(app: &App, request: &Request, level: Option<Level>, hand: Option<Hand>) -> Result<Reply> {
    let mode = match request.caller.place {
        Place::Direct(_) => Mode::ALONE,
        Place::Channel(..) if hand.is_none() => Mode::SINGLE,
        _ => Mode::UNRANKED,
    };
    start(app, request, Plan { level, hand, ..Plan::new(mode) }).await
}

pub async fn start_match(app: &App, request: &Request, format: Format) -> Result<Reply> {
    start(app, request, Plan { level: format.level, ..Plan::new(format.mode()?) }).await
}

/// With no opponent, anyone may accept.
pub async fn duel(app: &App, request: &Request, opponent: Option<Player>, is_rematch: bool) -> Result<Reply> {
    if opponent.as_ref().is_some_and(|opponent| opponent.id == request.caller.player.id) {
        return Err(Refusal::DuelSelf.into());
    }
    start(app, request, Plan { invited: opponent.into_iter().collect(), is_rematch, ..Plan::new(Mode::DUEL) })
        .await
}

pub async fn duel_again(app: &App, request: &Request, pair: [PlayerId; 2]) -> Result<Reply> {
    let own = pair.iter().position(|&id| id == request.caller.player.id).ok_or(Refusal::NotYourDuel)?;
    let id = pair[1 - own];
    let name = app.service.stored_name(request.caller.place.server(), id).await?;
    let opponent = Player { id, name: name.unwrap_or_else(|| id.to_string()) };
    duel(app, request, Some(names::in_place(app, request.caller.place, &opponent).await), true).await
}

/// What the bot can do for a game here, or else the reply that says what it lacks.
async fn abilities_for(
    app: &App,
    request @ &Request { language, .. }: &Request,
    plan: &Plan,
) -> Result<Abilities, Reply> {
    if let Some(refusal) = super::refuse_if_absent(app, language, request.caller.place).await {
        return request.as_visitor.filter(|_| plan.mode.is_casual).ok_or(refusal);
    }
    if membership::is_shut_out_of_thread(app, request).await {
        return Err(Reply::private(say!(language, "refuse-private-thread")));
    }
    let lacking =
        |lacking: Vec<_>| say!(language, "refuse-lacking", permissions = language.permissions(&lacking));
    request.abilities.clone().map_err(lacking).map_err(Reply::private)
}

async fn start(app: &App, request: &Request, mut plan: Plan) -> Result<Reply> {
    let (caller, place) = (&request.caller, request.caller.place);
    let abilities = match abilities_for(app, request, &plan).await {
        Ok(abilities) => abilities,
        Err(refusal) => return Ok(refusal),
    };
    let mut destination = Destination::Channel(place.channel());
    if abilities.is_visiting {
        (plan.mode.scoring, destination) = (Scoring::Nothing, Destination::Token(request.token.clone()));
    }
    let invited = plan.invited.first().map(|player| player.id);
    let language = (!place.is_in_server()).then(|| request.language.code().to_owned());
    let audience = Audience { place, destination, language, abilities, message: None };
    let (opening, audience) = app.service.start(caller, plan, audience).await?;
    app.rest.limiter.forgive(place.channel());
    let language = Language::of(audience.language.as_deref());
    let post = match &opening {
        Opening::Deal(deal) => Post::deal(app, place, language, deal, abilities).await,
        Opening::Lobby(lobby) if lobby.mode.name == ModeName::Duel => {
            let withdraw = say!(language, if invited.is_some() { "button-decline" } else { "button-cancel" });
            let buttons = [
                Button::Accept(lobby.game).draw(language),
                Button::Decline(lobby.game).labelled(withdraw, false),
            ];
            Post::new(language.invitation(lobby)).row(buttons).pinging(invited)
        }
        Opening::Lobby(lobby) => Post::lobby(language, lobby, abilities.embed),
    };
    Ok(Reply::Start(post, opening.into(), audience))
}

/// Notes that the player has opened a round, without keeping them waiting.
pub fn opened(app: &Arc<App>, request: &Request, (round, is_new): (Round, bool)) -> Round {
    let (caller, number) = (request.caller.clone(), round.number);
    if is_new {
        app.spawn(|app| async move { _ = app.service.note_opened(&caller, number).await });
    }
    round
}

pub async fn open_form(app: &Arc<App>, request: &Request, round: i64) -> Result<Reply> {
    let puzzle = opened(app, request, app.service.open(&request.caller, Some(round)).await?).dealt.puzzle;
    Ok(form(request, &Button::Answer(round), &puzzle))
}

/// On a phone the form hides the cards, so its title repeats them.
pub fn form(Request { language, access, .. }: &Request, button: &Button, puzzle: &Puzzle) -> Reply {
    let title = say!(language, "form-title", target = puzzle.target(), hand = puzzle.hand().to_string());
    let field = CreateInputText::new(InputTextStyle::Short, say!(language, "form-label"), "expression")
        .placeholder(say!(language, "form-placeholder"));
    Reply::Form(
        CreateModal::new(access.form_id(button), title).components(vec![CreateActionRow::InputText(field)]),
    )
}

pub async fn answer(app: &App, request: &Request, round: Option<i64>, answer: Answer<'_>) -> Result<Reply> {
    let answered = app.service.answer(&request.caller, round, answer).await?;
    let onward =
        (matches!(answered, Answered::Late(_)) && answered.leads_on()).then_some(Button::KeypadInPlay);
    Ok(Reply::Private(Post::new(worded(request, &answered)).buttons(request.language, onward)))
}

pub fn worded(Request { language, caller, .. }: &Request, answered: &Answered) -> String {
    match answered {
        Answered::InTime { judged, stakes, is_step: true, .. } if *judged != Judged::Right => {
            format!("{}\n{}", language.verdict(judged, *stakes), language.tip(Tip::StepsInOneMessage))
        }
        Answered::InTime { judged, stakes, behind, .. } => language.timely_verdict(judged, *stakes, *behind),
        Answered::ForFun(_) if answered.is_right() => say!(language, "verdict-for-fun"),
        Answered::ForFun(late) => language.miss(&late.judged, late.target),
        Answered::Late(late) => match &late.ended.winner {
            Some(winner) if winner.id == caller.player.id && answered.is_right() => {
                say!(language, "verdict-right")
            }
            winner => language.late_verdict(&late.judged, late.target, winner.as_ref(), late.behind),
        },
    }
}

/// Answers whichever of the player's open hands the text solves. If none, it goes to the first that there is of
/// the channel's, the daily, a sprint and practice.
pub async fn answer_anything(app: &App, request: &Request, text: &str) -> Result<Reply> {
    let (service, caller, sent) = (&app.service, &request.caller, Answer::Sent(text));
    if matches!(service.cache.judge(caller.place, text), Verdict::Right(_)) {
        return answer(app, request, None, sent).await;
    } else if service.is_for_daily(caller, text).await? {
        return daily::answer(app, request, None, text).await;
    }
    let solves = |puzzle: &Puzzle| matches!(puzzle.judge(text, Operations::Classic), Verdict::Right(_));
    let (running, exercise) =
        (service.own_sprint(caller, None).await?, service.open_exercise(caller.player.id).await?);
    let solves_practice = exercise.as_ref().is_some_and(|exercise| solves(&exercise.graded.dealt.puzzle));
    if !solves_practice && !running.as_ref().and_then(Sprint::puzzle).is_some_and(solves) {
        let answered = match answer(app, request, None, sent).await {
            Err(Error::Refused(Refusal::NoGame)) => daily::answer(app, request, None, text).await,
            answered => answered,
        };
        if !matches!(answered, Err(Error::Refused(Refusal::NoGame))) {
            return answered;
        }
    }
    let next = match (running.filter(|_| !solves_practice), exercise) {
        (Some(running), _) => sprint::answer(app, request, running.id, running.position, sent).await?,
        (None, exercise) => {
            practice::answer(app, request, exercise.ok_or(Refusal::NoGame)?.number, Some(sent)).await?
        }
    };
    Ok(super::after_solo(request, next, Reply::Private))
}

pub async fn hint(app: &App, request: &Request, round: i64) -> Result<Reply> {
    let (hint, stakes) = app.service.hint(&request.caller, round).await?;
    Ok(Reply::private(request.language.hint(&hint, stakes.level)))
}

pub async fn give_up(app: &App, request: &Request, round: i64) -> Result<Reply> {
    Ok(match app.service.give_up(&request.caller, round).await? {
        0 => Reply::Silent,
        count => Reply::private(say!(request.language, "stop-vote", count = count)),
    })
}

pub async fn stop(app: &App, request: &Request) -> Result<Reply> {
    let forfeit = matches!(app.service.stop(&request.caller).await?, Ending::Forfeit(_));
    Ok(Reply::private(say!(request.language, if forfeit { "stop-forfeit" } else { "stop-done" })))
}
