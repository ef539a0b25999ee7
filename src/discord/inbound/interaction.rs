//! Responds to an interaction within Discord's three seconds, however long its action takes.

use std::{pin::pin, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;

use crate::{
    discord::{
        App, commands, keypad_users, membership, names,
        outbound::{
            Failure, Sent,
            reply::{Reply, Responder},
        },
        request::{Asked, Request},
    },
    game::{Millis, Refusal, SECOND},
    service::Error,
    store,
    text::say,
};

/// A reply that is not ready after this time is deferred. Like Discord's three seconds, the time is counted from the
/// interaction's timestamp.
const DEFER_AFTER: Millis = 2 * SECOND;
/// The least time to wait for a form or suggestions, even if the interaction arrived late. They cannot follow a
/// deferral.
const LEAST_FOR_A_FORM: Millis = 500;
const GIVE_UP_AFTER: Duration = Duration::from_secs(30);

pub async fn handle(app: &Arc<App>, mut request: Request) {
    let (began, at) = (Instant::now(), &mut request.caller.timestamp.at);
    *at = app.service.clock.saw(*at);
    if let Some(reply) = commands::at_once(app, &request) {
        return match Responder::new(app, &request).send(&reply).await {
            Ok(_) => keypad_users::note_reply(app, &request, &reply, None),
            Err(failure) => failure.log("answer a tap"),
        };
    }
    // The future is boxed so that the task stays small for a tap that was answered above.
    Box::pin(work_on(app, &request, began)).await
}

async fn work_on(app: &Arc<App>, request: &Request, began: Instant) {
    let caller = &request.caller;
    let least = if request.asked.needs_first_response() { LEAST_FOR_A_FORM } else { 0 };
    let patience = (caller.timestamp.at + DEFER_AFTER - app.service.now()).clamp(least, DEFER_AFTER);

    let mut responder = Responder::new(app, request);
    let mut work = pin!(async {
        let pass = app.service.traffic.admit(caller.place, caller.player.id);
        // Requests are refused while too many are waiting, but a tap that makes the target is always let through.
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
        None => finish_late(app, work, &mut responder, commands::is_public(request)).await,
    };
    let reply = match done {
        Ok(reply) => reply,
        Err(Error::Repeat) => return,
        // Discord accepts only suggestions in reply to an autocomplete request, so an error becomes an empty list.
        Err(_) if matches!(request.asked, Asked::Suggestions(_)) => Reply::Suggestions(Default::default()),
        Err(Error::Refused(refusal)) => Reply::private(request.language.refusal(&refusal)),
        Err(error) => {
            app.metrics.database_failed(&error);
            Reply::private(say!(request.language, "trouble-database"))
        }
    };
    let sent = responder.send(&reply).await.inspect_err(|failure| failure.log("answer an interaction"));
    app.metrics.answered(began.elapsed());
    let noted = note_message(app, request, &responder, &reply, &sent).await;
    let _ = noted.inspect_err(|error| app.metrics.database_failed(error));
    if matches!(request.asked, Asked::Suggestions(_)) {
        return;
    }
    names::refresh(app, caller.place, &caller.player).await;
    // If a server has only the commands, Discord sends no event when it removes them. So the time for which its data is
    // kept is counted from the last use of a command.
    if membership::is_absent(app, caller.place).await {
        let _ = app.service.set_member(caller.place.server(), false).await;
    }
}

/// Remembers which message a reply became, if the bot will edit or remove that message later.
async fn note_message(
    app: &Arc<App>,
    request @ Request { caller, .. }: &Request,
    responder: &Responder<'_>,
    reply: &Reply,
    sent: &Result<Option<Sent>, Failure>,
) -> Result<(), Error> {
    match (reply, sent) {
        (Reply::Start(_, opening, audience), _) => match responder.find_message(sent).await {
            Some(shown) => app.service.shown(audience, opening, &shown).await?,
            None => app.service.not_shown(caller.place, opening.scene(), sent.is_ok()).await?,
        },
        (Reply::Challenge(_, sprint, style), _) => {
            if let Some(shown) = responder.find_message(sent).await {
                app.service.challenge_shown(caller, *sprint, &shown, style).await?;
            }
        }
        // After a button was deferred, the token's first response is the button's own message. That may be the cards,
        // so a keypad that was sent as a follow-up is remembered only with its id.
        (Reply::Private(_), Ok(sent)) if !responder.is_first_response() => {
            sent.inspect(|sent| keypad_users::note_reply(app, request, reply, Some(sent.id.into())));
        }
        (_, Ok(_)) => keypad_users::note_reply(app, request, reply, None),
        (_, Err(_)) => {}
    }
    Ok(())
}

/// Defers the reply while the work goes on. If the database has stalled, the player is told so at once. The work is not
/// given up then, because it may be a right answer.
async fn finish_late<T>(
    app: &App,
    work: impl Future<Output = T>,
    responder: &mut Responder<'_>,
    is_public: bool,
) -> T {
    let finished = CancellationToken::new();
    let work = work.inspect(|_| finished.cancel());
    let keep_informed = async {
        responder.defer(is_public).await;
        if finished.run_until_cancelled(app.service.store.stalled()).await.is_some() {
            responder.tell_of_stall().await;
        }
    };
    tokio::join!(work, keep_informed).0
}
