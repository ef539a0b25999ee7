//! Replies that commands of several topics give.

use crate::{
    discord::{
        App, membership,
        outbound::{Post, reply::Reply},
        permissions,
        request::Request,
    },
    game::{Place, Refusal, Settings},
    service::Result,
    text::{Language, say},
};

/// Returns a refusal with the invite link if the server has only the bot's commands, and the bot is not a member.
pub async fn absence(app: &App, language: Language, place: Place) -> Option<String> {
    let refusal = || say!(language, "refuse-absent", link = permissions::invite_link(app.rest.application));
    membership::is_absent(app, place).await.then(refusal)
}

pub async fn refuse_if_absent(app: &App, language: Language, place: Place) -> Option<Reply> {
    absence(app, language, place).await.map(Reply::private)
}

/// Makes a private message with a file, for `Reply::Download`. Fails if the file is larger than Discord accepts.
pub fn file(request: &Request, text: String, name: &str, bytes: Vec<u8>) -> Result<Post> {
    if bytes.len() > request.upload_limit {
        return Err(Refusal::ExportTooLarge.into());
    }
    Ok(Post::new(text).download(name, bytes).private())
}

/// Returns the server's language for a public message in a server, and otherwise the player's own language.
pub fn language_for(request: &Request, public: bool, settings: &Settings) -> Language {
    if public && request.caller.place.is_in_server() {
        Language::of(settings.language.as_deref())
    } else {
        request.language
    }
}
