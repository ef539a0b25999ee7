//! `/privacy` and its buttons.

use super::{
    command::{Command, Reach},
    replies::file,
};
use crate::{
    discord::{
        App,
        button::Button,
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::Input,
    service::Result,
    text::say,
};

pub fn command() -> Command {
    Command::new("privacy", "command-privacy", run).reach(Reach::Anywhere)
}

async fn run(_: &App, request: &Request, _: &Input) -> Result<Reply> {
    let post = Post::new(say!(request.language, "privacy-about"));
    Ok(Reply::Private(post.buttons(request.language, [Button::Export, Button::AskDelete])))
}

pub async fn export(app: &App, request: &Request) -> Result<Reply> {
    let data = app.service.export_player(request.caller.player.id, request.upload_limit).await?;
    let json = serde_json::to_vec_pretty(&data).expect("an export is plain JSON");
    Ok(Reply::Download(vec![file(request, say!(request.language, "privacy-export"), "my-data.json", json)?]))
}

pub fn ask_delete(request: &Request) -> Reply {
    let post = Post::new(say!(request.language, "privacy-delete-ask"));
    Reply::Update(post.buttons(request.language, [Button::Delete, Button::Cancel]))
}

pub async fn delete(app: &App, request: &Request) -> Result<Reply> {
    app.service.delete_player(request.caller.player.id).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "privacy-deleted"))))
}
