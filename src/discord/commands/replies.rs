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

/// For whatever needs the bot itself in a server, and not only its commands.
pub async fn refuse_if_absent(app: &App, language: Language, place: Place) -> Option<Reply> {
    let refusal = || {
        Reply::private(say!(language, "refuse-absent", link = permissions::invite_link(app.rest.application)))
    };
    membership::is_absent(app, place).await.then(refusal)
}

/// A private message with a file, unless that is more than Discord takes.
pub fn download(request: &Request, text: String, name: &str, bytes: Vec<u8>) -> Result<Reply> {
    if bytes.len() > request.upload_limit {
        return Err(Refusal::ExportTooLarge.into());
    }
    Ok(Reply::Download(Post::new(text).download(name, bytes)))
}

/// The server's language for a message that the whole channel sees, and otherwise the player's own.
pub fn language_for(request: &Request, public: bool, settings: &Settings) -> Language {
    if public && request.caller.place.is_in_server() {
        Language::of(settings.language.as_deref())
    } else {
        request.language
    }
}
