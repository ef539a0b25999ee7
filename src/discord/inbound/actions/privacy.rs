//! `/privacy`.

use super::{App, Button, Post, Reply, Request, download};
use crate::{service::Result, text::say};

pub fn about(request: &Request) -> Reply {
    let post = Post::new(say!(request.language, "privacy-about"));
    Reply::Private(post.buttons(request.language, [Button::Export, Button::AskDelete]))
}

pub async fn export(app: &App, request: &Request) -> Result<Reply> {
    let data = app.service.export_player(request.caller.player.id).await?;
    download(
        request,
        say!(request.language, "privacy-export"),
        "my-data.json",
        format!("{data:#}").into_bytes(),
    )
}

pub fn ask_delete(request: &Request) -> Reply {
    let post = Post::new(say!(request.language, "privacy-delete-ask"));
    Reply::Update(post.buttons(request.language, [Button::Delete, Button::Cancel]))
}

pub async fn delete(app: &App, request: &Request) -> Result<Reply> {
    app.service.delete_player(request.caller.player.id).await?;
    Ok(Reply::Update(Post::new(say!(request.language, "privacy-deleted"))))
}
