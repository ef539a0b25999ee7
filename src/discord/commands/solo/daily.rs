//! `/daily`, with its **Start** and **Share** buttons.

use crate::{
    discord::{
        App,
        button::Button,
        commands::{
            command::{Command, Reach},
            replies::language_for,
        },
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Day, Input},
    service::Result,
};

pub fn command() -> Command {
    Command::new("daily", "command-daily", run).reach(Reach::Anywhere)
}

async fn run(app: &App, request: &Request, _: &Input) -> Result<Reply> {
    open(app, request).await
}

/// Shows the Start button, or today's hand if the player has already started.
pub async fn open(app: &App, request @ &Request { language, .. }: &Request) -> Result<Reply> {
    Ok(Reply::Private(match app.service.daily_invitation(&request.caller).await? {
        Some(invitation) => Post::embed(language.daily_invitation(&invitation), None, request.may_embed())
            .buttons(language, [Button::DailyStart]),
        None => start(app, request).await?,
    }))
}

pub async fn start(app: &App, request: &Request) -> Result<Post> {
    let (view, settings) = app.service.open_daily(&request.caller, request.language.code()).await?;
    let post = Post::daily(request.language, &view, request.may_embed());
    let (hand, faces) = (view.play.hand.round.dealt.puzzle.hand(), settings.daily_rules().faces);
    Ok(match request.may_attach() {
        true => post.picture(app, request.caller.place.server(), request.language, hand, faces).await,
        false => post,
    })
}

pub async fn share(app: &App, request: &Request, day: Day) -> Result<Reply> {
    let (view, settings) = app.service.share_daily(&request.caller, day).await?;
    let language = language_for(request, true, &settings);
    Ok(Reply::Public(Post::new(language.daily_shared(&view)).buttons(language, [Button::Daily])))
}
