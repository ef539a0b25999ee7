//! Answers an interaction within Discord's three seconds, whatever its handler does.

use std::{pin::pin, time::Duration};

use serde_json::{Value, json};
use serenity::{
    all::{CreateAutocompleteResponse, CreateInteractionResponse, CreateModal, InteractionId, MessageFlags},
    http::{self, LightMethod, Route},
};
use tokio::time::{Instant, timeout};
use tracing::warn;

use super::{
    App, commands,
    post::Post,
    request::{Asked, Request},
    rest::{Failure, message_id},
};
use crate::{
    game::{MessageId, Millis, Refusal, Stamp},
    service::{self, Error, Started},
    store,
    text::say,
};

const DEFER_AFTER: Duration = Duration::from_secs(2);
const GIVE_UP_AFTER: Duration = Duration::from_secs(30);

const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;

pub enum Reply {
    Private(Post),
    Public(Post),
    /// Replaces the message that the button sits on.
    Update(Post),
    /// The public message that opens a game, in this language.
    Start(Post, Started, Option<String>),
    Form(CreateModal),
    Suggestions(CreateAutocompleteResponse),
    /// What follows in the channel is answer enough.
    Silent,
}

impl Reply {
    pub fn private(text: String) -> Self {
        Self::Private(Post::new(text))
    }
}

pub async fn handle(app: &App, request: Request) {
    let (began, visit) = (Instant::now(), &request.visit);
    let responder = Responder { app, request: &request };
    let mut work = pin!(async {
        let _pass = app.service.traffic.admit(visit.place.server, visit.player.id).ok_or(Refusal::TooFast)?;
        timeout(GIVE_UP_AFTER, commands::run(app, &request))
            .await
            .unwrap_or_else(|_| Err(store::timed_out().into()))
    });
    let (done, deferred) = match timeout(DEFER_AFTER, &mut work).await {
        Ok(done) => (done, false),
        Err(_) => (tokio::join!(work, responder.defer()).0, true),
    };
    let reply = match done {
        Ok(reply) => reply,
        Err(Error::Repeat) => return,
        Err(Error::Refused(refusal)) => Reply::private(request.language.refusal(&refusal)),
        Err(error) => {
            app.metrics.database_failed(&error);
            Reply::private(say!(request.language, "trouble-database"))
        }
    };
    // A deferred message has its id from before it had any cards.
    let filled_at = deferred.then(|| app.service.now());
    let sent = responder
        .send(&reply, deferred)
        .await
        .inspect_err(|failure| warn!("could not answer an interaction: {failure}"));
    app.metrics.answered(began.elapsed());
    if let Reply::Start(_, started, language) = reply
        && let Err(error) = responder.report_start(sent, filled_at, started, language).await
    {
        app.metrics.database_failed(&error);
    }
}

struct Responder<'a> {
    app: &'a App,
    request: &'a Request,
}

impl Responder<'_> {
    /// A deferred command's privacy is fixed now. A button's reply can follow in any form.
    async fn defer(&self) {
        let body = match &self.request.asked {
            Asked::Command(command) if commands::is_public(command) => json!({ "type": DEFERRED_MESSAGE }),
            Asked::Command(_) => {
                json!({ "type": DEFERRED_MESSAGE, "data": { "flags": MessageFlags::EPHEMERAL } })
            }
            _ => json!({ "type": DEFERRED_UPDATE }),
        };
        if let Err(failure) = self.app.rest.call_with(self.callback(), &body, &Post::default()).await {
            warn!("could not defer an interaction: {failure}");
        }
    }

    /// Gives the new message's id, if Discord named it.
    async fn send(&self, reply: &Reply, deferred: bool) -> Result<Option<MessageId>, Failure> {
        let (kind, post) = match reply {
            Reply::Private(post) | Reply::Public(post) | Reply::Start(post, ..) => (MESSAGE, post),
            Reply::Update(post) => (UPDATE, post),
            Reply::Silent if deferred => return Ok(None),
            // A form must be the first response, so the player has to press again.
            _ if deferred => (MESSAGE, &Post::new(say!(self.request.language, "trouble-database"))),
            Reply::Silent => return self.send_plain(CreateInteractionResponse::Acknowledge).await,
            Reply::Form(form) => {
                return self.send_plain(CreateInteractionResponse::Modal(form.clone())).await;
            }
            Reply::Suggestions(choices) => {
                return self.send_plain(CreateInteractionResponse::Autocomplete(choices.clone())).await;
            }
        };
        let rest = &self.app.rest;
        let mut data = post.to_json();
        if deferred && (kind == UPDATE || matches!(self.request.asked, Asked::Command(_))) {
            return Ok(message_id(
                &rest.call_with(http::Request::new(self.original(), LightMethod::Patch), &data, post).await?,
            ));
        }
        if matches!(reply, Reply::Private(_) | Reply::Form(_)) {
            data["flags"] = json!(MessageFlags::EPHEMERAL);
        }
        if deferred {
            let route = Route::WebhookFollowupMessages {
                application_id: self.app.application,
                token: &self.request.token,
            };
            return Ok(message_id(
                &rest.call_with(http::Request::new(route, LightMethod::Post), &data, post).await?,
            ));
        }
        let wants_message =
            matches!(reply, Reply::Start(..)).then(|| vec![("with_response", "true".to_owned())]);
        let answer = rest
            .call_with(self.callback().params(wants_message), &json!({ "type": kind, "data": data }), post)
            .await?;
        Ok(message_id(&answer["resource"]["message"]))
    }

    async fn send_plain(&self, response: CreateInteractionResponse) -> Result<Option<MessageId>, Failure> {
        self.app.rest.call_with(self.callback(), &json!(response), &Post::default()).await.map(|_| None)
    }

    /// Tells the game whether its first message showed. A reply that seemed to fail may have gone through.
    async fn report_start(
        &self,
        sent: Result<Option<MessageId>, Failure>,
        filled_at: Option<Millis>,
        started: Started,
        language: Option<String>,
    ) -> service::Result<()> {
        let (service, visit) = (&self.app.service, &self.request.visit);
        let message = match sent {
            Ok(Some(message)) => Some(message),
            _ => {
                let original = self.app.rest.get::<Value>(self.original()).await.unwrap_or_default();
                // After a deferral the original is an older message, or an empty one.
                message_id(&original)
                    .filter(|message| message.0 > visit.stamp.id && original["content"] != "")
            }
        };
        let message = message.map(|MessageId(id)| Stamp { at: filled_at.unwrap_or(Stamp::of(id).at), id });
        match (started, message) {
            (Started::Round(deal), Some(message)) => {
                service.deal_shown(visit.place, &deal, language, message).await
            }
            (Started::Round(deal), None) => service.unshown(visit.place, deal.number, sent.is_ok()).await,
            (Started::Challenge { .. }, Some(message)) => {
                service.shown(visit.place, visit.stamp.id, message).await.map(drop)
            }
            (Started::Challenge { .. }, None) => {
                service.unshown(visit.place, visit.stamp.id, sent.is_ok()).await
            }
        }
    }

    fn callback(&self) -> http::Request<'_> {
        let interaction_id = InteractionId::new(self.request.visit.stamp.id as u64);
        http::Request::new(
            Route::InteractionResponse { interaction_id, token: &self.request.token },
            LightMethod::Post,
        )
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.app.application,
            token: &self.request.token,
        }
    }
}
