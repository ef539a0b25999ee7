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
    text::{relative_time, say},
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
        Stopped::Game { ending: Ending::Forfeit(_), .. } => Reply::private(say!(language, "stop-forfeit")),
        Stopped::Game { after: Some(at), .. } => {
            Reply::private(say!(language, "stop-after-hand", when = relative_time(at)))
        }
        Stopped::Game { .. } => Reply::private(say!(language, "stop-done")),
    })
}
