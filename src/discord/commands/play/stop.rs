//! `/stop`.

use crate::{
    discord::{
        App,
        commands::command::{Command, Reach},
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Ending, Input},
    service::{Result, Stopped},
    text::say,
};

pub fn command() -> Command {
    Command::new("stop", "command-stop", run).reach(Reach::DirectMessages)
}

async fn run(app: &App, request: &Request, _: &Input) -> Result<Reply> {
    let language = request.language;
    Ok(match app.service.stop(&request.caller).await? {
        Stopped::Sprint(result) => {
            Reply::Private(Post::sprint_result(language, &result, request.may_embed()))
        }
        Stopped::Game(Ending::Forfeit(_)) => Reply::private(say!(language, "stop-forfeit")),
        Stopped::Game(_) => Reply::private(say!(language, "stop-done")),
    })
}
