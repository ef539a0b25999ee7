//! `/daily` and its buttons.

use super::{App, Button, Post, Reply, Request, play};
use crate::{
    discord::button::Pad,
    game::{Answer, DailyView, Day, HINT_DELAY, Judged},
    puzzle::Keypad,
    service::Result,
    text::{Language, say},
};

pub fn card(request @ &Request { language, .. }: &Request, view: &DailyView) -> Post {
    let (post, day) =
        (Post::card(language.daily(view), view.play.round.dealt.level, request.may_embed()), view.play.day());
    if view.play.is_finished() {
        return post.buttons(language, [Button::DailyShare(day)]);
    }
    post.buttons(
        language,
        [Button::DailyKeypad, Button::DailyAnswer, Button::DailyHint, Button::DailyGiveUp].map(|of| of(day)),
    )
}

pub async fn open(app: &App, request: &Request) -> Result<Reply> {
    let view = app.service.open_daily(&request.caller).await?;
    let (post, hand) = (card(request, &view), view.play.round.dealt.puzzle.hand());
    Ok(Reply::Private(match request.may_attach() {
        true => post.picture(app, request.caller.place.server(), request.language, hand, view.faces).await,
        false => post,
    }))
}

pub async fn open_keypad(app: &App, request: &Request, day: Day) -> Result<Reply> {
    let keypad = Keypad::new(app.service.unfinished_daily(&request.caller, day).await?.round.dealt.puzzle);
    Ok(Reply::Private(Post::keypad(request.language, Pad::Daily(day), &keypad, None)))
}

pub async fn open_form(app: &App, request: &Request, day: Day) -> Result<Reply> {
    let play = app.service.unfinished_daily(&request.caller, day).await?;
    Ok(play::form(request, &Button::DailyAnswer(day), &play.round.dealt.puzzle))
}

/// A form names its `day`, and sits on the card that a right answer replaces.
pub async fn answer(app: &App, request: &Request, day: Option<Day>, text: &str) -> Result<Reply> {
    Ok(match app.service.answer_daily(&request.caller, day, Answer::Sent(text)).await? {
        (Judged::Right, view) if day.is_some() => Reply::Update(card(request, &view)),
        (Judged::Right, view) => Reply::Private(card(request, &view)),
        (judged, view) => Reply::private(request.language.verdict(&judged, view.play.round.stakes())),
    })
}

pub async fn hint(app: &App, request: &Request, day: Day) -> Result<Reply> {
    let (language, (hint, level)) = (request.language, app.service.hint_daily(&request.caller, day).await?);
    let cost = say!(language, "hint-delay", time = language.time(HINT_DELAY * i64::from(hint.taken)));
    Ok(Reply::private(format!("{}\n{cost}", language.hint(&hint, level))))
}

pub async fn give_up(app: &App, request: &Request, day: Day) -> Result<Reply> {
    Ok(Reply::Update(card(request, &app.service.give_up_daily(&request.caller, day).await?)))
}

pub async fn share(app: &App, request: &Request, day: Day) -> Result<Reply> {
    let view = app.service.share_daily(&request.caller, day).await?;
    let language = Language::of(view.language.as_deref());
    Ok(Reply::Public(Post::new(language.daily_shared(&view)).buttons(language, [Button::Daily])))
}
