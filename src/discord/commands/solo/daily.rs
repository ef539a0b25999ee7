//! `/daily`, and its **Share** button.

use crate::{
    discord::{
        App,
        button::Button,
        commands::command::Command,
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Day, Input},
    service::Result,
    text::Language,
};

pub fn command() -> Command {
    Command::new("daily", "command-daily", run)
}

async fn run(app: &App, request: &Request, _: &Input) -> Result<Reply> {
    open(app, request).await
}

pub async fn open(app: &App, request: &Request) -> Result<Reply> {
    let (view, settings) = app.service.open_daily(&request.caller, request.language.code()).await?;
    let post = Post::daily(request.language, &view, request.may_embed());
    let (hand, faces) = (view.play.hand.round.dealt.puzzle.hand(), settings.daily_rules().faces);
    Ok(Reply::Private(match request.may_attach() {
        true => post.picture(app, request.caller.place.server(), request.language, hand, faces).await,
        false => post,
    }))
}

pub async fn share(app: &App, request: &Request, day: Day) -> Result<Reply> {
    let (view, settings) = app.service.share_daily(&request.caller, day).await?;
    let language = Language::of(settings.language.as_deref());
    Ok(Reply::Public(Post::new(language.daily_shared(&view)).buttons(language, [Button::Daily])))
}
