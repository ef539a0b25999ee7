//! Taps on a keypad. A tap reaches the database only if it finishes an answer or its sprint's keypad is out of date.

use super::hand;
use crate::{
    discord::{
        App,
        button::{Button, Pad},
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Answer, Ended, Move, Refusal, SECOND},
    puzzle::Tap,
    service::Result,
};

/// Returns the keypad as it looks after a tap. Returns `None` if the tap finishes an answer or the keypad is stale, and
/// `finish` must then handle the tap.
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
                .buttons(language, goes_on.then_some(Button::KeypadInPlay))
        }
        None => Post::keypad(language, pad, &keypad, slip),
    }))
}

/// Returns true if the keypad belongs to a sprint that has run out of time or is known to have moved to a later hand.
fn is_stale(app: &App, request: &Request, pad: Pad) -> bool {
    let Pad::Sprint(id, hand, _, ends) = pad else { return false };
    request.caller.timestamp.at / SECOND > ends || app.service.cache.has_moved_on(id, hand)
}

/// Plays a tap that `redraw` could not answer: one that finishes an answer, or one on a stale keypad.
pub async fn finish(app: &App, request: &Request, pad: Pad, Tap(keypad, key): &Tap) -> Result<Reply> {
    let (language, mut keypad) = (request.language, keypad.clone());
    let expression = keypad.tap(*key).ok().and(keypad.answer());
    let wanted =
        expression.as_ref().map_or(Move::Open, |expression| Move::Answer(Answer::Tapped(expression)));
    let view = app.service.play(&request.caller, pad.hand(), wanted).await?;
    let post = match language.effect(&view, request.caller.player.id) {
        None => Post::solo(language, &view.hand, request.may_embed()).ok_or(Refusal::UnknownRequest)?,
        verdict if view.is_right() => Post::new(language.keypad(&keypad, None, verdict)),
        verdict if view.hand.is_late() => Post::keypad(language, pad.without_clock(), &keypad, verdict),
        verdict => Post::keypad(language, pad, &keypad, verdict),
    };
    Ok(Reply::Update(post.buttons(language, hand::next_round(&view))))
}
