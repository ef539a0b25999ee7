//! Answers an interaction within Discord's three seconds, whatever its action does.

use std::{pin::pin, sync::Arc, time::Duration};

use tokio::time::{Instant, timeout};

use crate::{
    discord::{
        App, commands, membership, names,
        outbound::reply::{Reply, Responder},
        request::{Asked, Request},
    },
    game::{Millis, Refusal, SECOND},
    service::Error,
    store,
    text::say,
};

/// Counted from the interaction's own stamp, as Discord's three seconds are.
const DEFER_AFTER: Millis = 2 * SECOND;
/// A form must be the first response, so it gets this long even when the press came late.
const LEAST_FOR_A_FORM: Millis = 500;
const GIVE_UP_AFTER: Duration = Duration::from_secs(30);

pub async fn handle(app: &Arc<App>, request: Request) {
    let (began, caller) = (Instant::now(), &request.caller);
    app.service.clock.saw(caller.timestamp.at);
    if let Some(reply) = commands::at_once(app, &request) {
        let sent = Responder::new(app, &request).send(&reply).await;
        let _ = sent.inspect_err(|failure| failure.log("answer a tap"));
        return;
    }
    // Boxed, so that the task of a mere tap stays small.
    Box::pin(work_on(app, &request, began)).await
}

async fn work_on(app: &Arc<App>, request: &Request, began: Instant) {
    let caller = &request.caller;
    let least = if request.asked.needs_first_response() { LEAST_FOR_A_FORM } else { 0 };
    let patience = (caller.timestamp.at + DEFER_AFTER - app.service.now()).clamp(least, DEFER_AFTER);

    let mut responder = Responder::new(app, request);
    let mut work = pin!(async {
        let pass = app.service.traffic.admit(caller.place.server(), caller.player.id);
        // A flood loses its other taps, never the one that makes the target.
        if pass.is_none() && !request.asked.is_winning_tap() {
            return Err(Refusal::TooFast.into());
        }
        timeout(GIVE_UP_AFTER, commands::run(app, request))
            .await
            .unwrap_or_else(|_| Err(store::timed_out().into()))
    });
    let in_time = match patience {
        0 => None,
        _ => timeout(Duration::from_millis(patience as u64), &mut work).await.ok(),
    };
    let done = match in_time {
        Some(done) => done,
        None => tokio::join!(work, responder.defer(commands::is_public(request))).0,
    };
    let reply = match done {
        Ok(reply) => reply,
        Err(Error::Repeat) => return,
        // Suggestions can only be answered with suggestions.
        Err(_) if matches!(request.asked, Asked::Suggestions(_)) => Reply::Suggestions(Default::default()),
        Err(Error::Refused(refusal)) => Reply::private(request.language.refusal(&refusal)),
        Err(error) => {
            app.metrics.database_failed(&error);
            Reply::private(say!(request.language, "trouble-database"))
        }
    };
    let sent = responder.send(&reply).await.inspect_err(|failure| failure.log("answer an interaction"));
    app.metrics.answered(began.elapsed());
    if let Reply::Start(_, opening, audience) = reply {
        let noted = match responder.find_message(&sent).await {
            Some(shown) => app.service.shown(&audience, &opening, &shown).await,
            None => app.service.not_shown(caller.place, opening.scene(), sent.is_ok()).await,
        };
        let _ = noted.inspect_err(|error| app.metrics.database_failed(error));
    }
    if matches!(request.asked, Asked::Suggestions(_)) {
        return;
    }
    names::refresh(app, caller.place, &caller.player).await;
    // A server that has only the commands sends no word when it removes them, so its data lasts from their last use.
    if membership::is_absent(app, caller.place).await {
        let _ = app.service.set_member(caller.place.server(), false).await;
    }
}
