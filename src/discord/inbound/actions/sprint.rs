//! `/sprint`, its buttons and its challenges.

use super::{App, Button, Post, Reply, Request, play};
use crate::{
    audience::Style,
    discord::button::Pad,
    game::{Answer, GameId, Judged, SECOND},
    puzzle::Keypad,
    service::{RangeEnds, Result, Screen, SprintView},
    text::Language,
};

fn show(request: &Request, view: SprintView) -> Post {
    match view {
        SprintView::Over(result) => Post::sprint_result(request.language, &result, request.may_embed()),
        SprintView::Running(sprint) => {
            let pad = Pad::Sprint(sprint.id, sprint.position, sprint.score(), sprint.ends_at / SECOND);
            let keypad = Keypad::new(sprint.hands.puzzles[sprint.position].clone());
            Post::keypad(request.language, pad, &keypad, None)
        }
    }
}

/// The rules and Start. A sprint that is running, or a challenge that was played, is shown instead.
pub async fn open(
    app: &App,
    request: &Request,
    challenge: Option<GameId>,
    range: RangeEnds,
) -> Result<Reply> {
    let (language, caller) = (request.language, &request.caller);
    let rules = app.service.set_range(caller, range).await?.rules();
    if app.service.own_sprint(caller, challenge).await?.is_some() {
        return start(app, request, challenge).await.map(Reply::Private);
    }
    let text = match challenge {
        Some(id) => language.challenge_intro(&app.service.sprint(caller.place, id).await?),
        None => language.sprint_intro(rules, caller.place.is_in_server()),
    };
    Ok(Reply::Private(
        Post::card(text, None, request.may_embed()).buttons(language, [Button::SprintStart(challenge)]),
    ))
}

pub async fn start(app: &App, request: &Request, challenge: Option<GameId>) -> Result<Post> {
    let style = Style { language: Some(request.language.code().to_owned()), embeds: request.may_embed() };
    let screen = Screen { token: request.token.clone(), style };
    Ok(show(request, app.service.start_sprint(&request.caller, challenge, &screen).await?))
}

/// Gives what the sprint shows next, or else the verdict on a miss.
pub async fn answer(
    app: &App,
    request: &Request,
    id: GameId,
    position: usize,
    answer: Answer<'_>,
) -> Result<Result<Post, Judged>> {
    let caller = &request.caller;
    Ok(
        match app
            .service
            .play_sprint(caller, id, |sprint| sprint.answer(position, caller.timestamp, answer))
            .await?
        {
            (None | Some(Judged::Right), view) => Ok(show(request, view)),
            (Some(judged), _) => Err(judged),
        },
    )
}

pub async fn skip(app: &App, request: &Request, id: GameId, position: usize) -> Result<Reply> {
    let caller = &request.caller;
    let ((), view) =
        app.service.play_sprint(caller, id, |sprint| sprint.skip(position, caller.timestamp)).await?;
    Ok(Reply::Update(show(request, view)))
}

/// The sprint as it stands.
pub async fn refresh(app: &App, request: &Request, id: GameId) -> Result<Reply> {
    let caller = &request.caller;
    let ((), view) =
        app.service.play_sprint(caller, id, |sprint| sprint.notice_time(caller.timestamp.at)).await?;
    Ok(Reply::Update(show(request, view)))
}

pub async fn open_form(app: &App, request: &Request, id: GameId) -> Result<Reply> {
    let sprint = app.service.sprint(request.caller.place, id).await?;
    match sprint.puzzle() {
        Some(puzzle) => Ok(play::form(request, &Button::SprintAnswer(id, sprint.position), puzzle)),
        None => refresh(app, request, id).await,
    }
}

pub async fn challenge(app: &App, request: &Request, id: GameId) -> Result<Reply> {
    let (sprint, chosen) = app.service.challenge(&request.caller, id).await?;
    let language =
        if request.caller.place.is_in_server() { Language::of(chosen.as_deref()) } else { request.language };
    let post = Post::card(language.challenge_post(&sprint), None, request.may_embed());
    Ok(Reply::Public(post.buttons(language, [Button::TakeChallenge(id)])))
}
