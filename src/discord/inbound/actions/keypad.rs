//! The keypad. Only the tap that finishes an answer reaches the database.

use std::sync::Arc;

use super::{App, Button, Post, Reply, Request, daily, play, practice, sprint};
use crate::{
    discord::button::Pad,
    game::{Answer, Judged, Refusal, SECOND},
    puzzle::{Keypad, Tap},
    service::{Answered, Ended, Error, Result},
};

/// Opens the keypad for round `number`, or else for the hand in play.
///
/// A deal's button names its round, and opens a new message. An old keypad's button names none, and replaces that keypad.
pub async fn open(app: &Arc<App>, request: &Request, number: Option<i64>) -> Result<Reply> {
    let language = request.language;
    let reply = if number.is_some() || request.pressed.is_public { Reply::Private } else { Reply::Update };
    match app.service.open(&request.caller, number).await {
        Err(Error::Refused(Refusal::RoundOver)) => {
            let (_, Ended { winner, goes_on }) =
                app.service.past_round(&request.caller, number).await?.ok_or(Refusal::RoundOver)?;
            Ok(reply(Post::new(language.ended(winner.as_ref())).buttons(language, onward(goes_on))))
        }
        round => {
            let round = play::opened(app, request, round?);
            let pad = Pad::Round(round.number, Some(round.deadline));
            Ok(reply(Post::keypad(language, pad, &Keypad::new(round.dealt.puzzle), None)))
        }
    }
}

/// Whether a keypad is known to show a hand that its sprint has left.
fn is_stale(app: &App, request: &Request, pad: Pad) -> bool {
    let Pad::Sprint(id, hand, _, ends) = pad else { return false };
    request.caller.timestamp.at / SECOND > ends || app.service.cache.has_moved_on(id, hand)
}

/// The keypad after a tap, unless that finishes an answer.
pub fn redraw(app: &App, request: &Request, pad: Pad, Tap(keypad, key): &Tap) -> Option<Reply> {
    let (language, mut keypad) = (request.language, keypad.clone());
    let tapped = keypad.tap(*key);
    if (tapped == Ok(true) && keypad.answer().is_some()) || is_stale(app, request, pad) {
        return None;
    }
    let slip = tapped.err().map(|slip| language.slip(slip));
    let ended = match pad {
        Pad::Round(number, _) => app.service.cache.ended(request.caller.place, number),
        _ => None,
    };
    Some(Reply::Update(match ended {
        Some(Ended { winner, goes_on }) => {
            let note = slip.unwrap_or_else(|| language.ended_meanwhile(winner.as_ref()));
            Post::keypad(language, pad.without_clock(), &keypad, Some(note))
                .buttons(language, onward(goes_on))
        }
        None => Post::keypad(language, pad, &keypad, slip),
    }))
}

pub async fn finish(app: &App, request: &Request, pad: Pad, Tap(keypad, key): &Tap) -> Result<Reply> {
    let (language, mut keypad) = (request.language, keypad.clone());
    let expression = match (keypad.tap(*key).ok().and(keypad.answer()), pad) {
        (None, Pad::Sprint(id, ..)) => return sprint::refresh(app, request, id).await,
        (expression, _) => expression.ok_or(Refusal::UnknownRequest)?,
    };
    let answer = Answer::Tapped(&expression);
    let missed = |pad, verdict| Post::keypad(language, pad, &keypad, Some(verdict));
    let judged = |miss| missed(pad, language.miss(&miss, keypad.puzzle.target()));
    Ok(Reply::Update(match pad {
        Pad::Round(number, _) => {
            let answered = app.service.answer(&request.caller, Some(number), answer).await?;
            let verdict = play::worded(request, &answered);
            let post = match answered {
                _ if answered.is_right() => Post::new(language.keypad(&keypad, None, Some(verdict))),
                Answered::Late(_) => missed(pad.without_clock(), verdict),
                Answered::InTime { .. } | Answered::ForFun(_) => missed(pad, verdict),
            };
            post.buttons(language, onward(answered.leads_on()))
        }
        Pad::Sprint(id, hand, ..) => {
            sprint::answer(app, request, id, hand, answer).await?.unwrap_or_else(judged)
        }
        Pad::Practice(number) => {
            practice::answer(app, request, number, Some(answer)).await?.unwrap_or_else(judged)
        }
        Pad::Daily(day) => match app.service.answer_daily(&request.caller, Some(day), answer).await? {
            (Judged::Right, view) => daily::card(request, &view),
            (miss, _) => judged(miss),
        },
    }))
}

fn onward(goes_on: bool) -> Option<Button> {
    goes_on.then_some(Button::KeypadInPlay)
}
