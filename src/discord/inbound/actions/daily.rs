//! `/daily` and its buttons.

use super::{App, Button, Post, Reply, Request, play};
use crate::{
    game::{DailyView, Day, HINT_DELAY, Judged},
    service::Result,
    text::{Language, say},
};

fn card(language: Language, view: &DailyView) -> Post {
    let (post, day) = (Post::new(language.daily(view)), view.play.day());
    if view.play.is_finished() {
        post.buttons(language, [Button::DailyShare(day)])
    } else {
        post.buttons(language, [Button::DailyAnswer(day), Button::DailyHint(day), Button::DailyGiveUp(day)])
    }
}

pub async fn open(app: &App, request: &Request) -> Result<Reply> {
    let view = app.service.open_daily(&request.visit).await?;
    let post = card(request.language, &view);
    if request.abilities.as_ref().is_ok_and(|can| !can.attach) {
        return Ok(Reply::Private(post));
    }
    Ok(Reply::Private(
        post.picture(
            app,
            request.visit.place.server(),
            request.language,
            view.play.round.dealt.puzzle.hand(),
        )
        .await,
    ))
}

pub async fn open_form(app: &App, request: &Request, day: Day) -> Result<Reply> {
    let play = app.service.unfinished_daily(&request.visit, day).await?;
    Ok(play::form(request.language, &Button::DailyAnswer(day), &play.round.dealt.puzzle))
}

/// A form names its `day`, and sits on the card that a right answer replaces.
pub async fn answer(app: &App, request: &Request, day: Option<Day>, text: &str) -> Result<Reply> {
    Ok(match app.service.answer_daily(&request.visit, day, text).await? {
        (Judged::Right, view) if day.is_some() => Reply::Update(card(request.language, &view)),
        (Judged::Right, view) => Reply::Private(card(request.language, &view)),
        (judged, view) => Reply::private(request.language.verdict(&judged, view.play.round.stakes())),
    })
}

pub async fn hint(app: &App, request: &Request, day: Day) -> Result<Reply> {
    let (language, hint) = (request.language, app.service.hint_daily(&request.visit, day).await?);
    let cost = say!(language, "hint-delay", time = language.time(HINT_DELAY * i64::from(hint.taken)));
    Ok(Reply::private(format!("{}\n{cost}", language.hint(&hint, None))))
}

pub async fn give_up(app: &App, request: &Request, day: Day) -> Result<Reply> {
    Ok(Reply::Update(card(request.language, &app.service.give_up_daily(&request.visit, day).await?)))
}

pub async fn share(app: &App, request: &Request, day: Day) -> Result<Reply> {
    let view = app.service.share_daily(&request.visit, day).await?;
    let language = Language::of(view.language.as_deref());
    Ok(Reply::Public(Post::new(language.daily_shared(&view)).buttons(language, [Button::Daily])))
}
