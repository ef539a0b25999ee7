//! `/sprint`, its **Start** button and its challenges.

use super::range;
use crate::{
    audience::Style,
    discord::{
        App,
        button::Button,
        commands::command::{Command, Reach},
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{GameId, Input, Refusal},
    service::{RangeEnds, Result},
    text::Language,
};

pub fn command() -> Command {
    Command::new("sprint", "command-sprint", run).reach(Reach::Anywhere).parameters(range::parameters())
}

async fn run(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    open(app, request, None, range::read(input)).await
}

/// Shows the sprint's rules and its Start button. If the player has a sprint running, or has already played this
/// challenge, that sprint is shown instead.
pub async fn open(
    app: &App,
    request: &Request,
    challenge: Option<GameId>,
    range: RangeEnds,
) -> Result<Reply> {
    let (language, caller) = (request.language, &request.caller);
    let rules = app.service.set_range(caller, range).await?.rules();
    if app.service.has_sprint(caller, challenge).await? {
        return start(app, request, challenge).await.map(Reply::Private);
    }
    let text = match challenge {
        Some(id) => language.challenge_intro(&app.service.sprint(caller.place, id).await?),
        None => language.sprint_intro(rules, caller.place.is_in_server()),
    };
    Ok(Reply::Private(
        Post::embed(text, None, request.may_embed()).buttons(language, [Button::SprintStart(challenge)]),
    ))
}

pub async fn start(app: &App, request: &Request, challenge: Option<GameId>) -> Result<Post> {
    let style = Style { language: Some(request.language.code().to_owned()), embeds: request.may_embed() };
    let state = app.service.start_sprint(&request.caller, challenge, &request.token, &style).await?;
    Ok(Post::solo(request.language, &state, style.embeds).ok_or(Refusal::SprintGone)?)
}

pub async fn challenge(app: &App, request: &Request, id: GameId) -> Result<Reply> {
    let (sprint, chosen) = app.service.challenge(&request.caller, id).await?;
    let language =
        if request.caller.place.is_in_server() { Language::of(chosen.as_deref()) } else { request.language };
    let style = Style { language: Some(language.code().to_owned()), embeds: request.may_embed() };
    Ok(Reply::Challenge(Post::challenge(language, &sprint, &[], style.embeds), id, style))
}
