//! Taps on a keypad. A tap reaches the database only if it finishes an answer, asks for a hint, or is on a sprint's
//! keypad that is out of date.

use itertools::Itertools;

use super::hand;
use crate::{
    discord::{
        App,
        button::{Button, Pad},
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Answer, Ended, Move, Refusal, SECOND},
    puzzle::{Key, Tap},
    service::Result,
};

/// Returns the keypad as it looks after a tap. Returns `None` if the tap needs the database, and `finish` must then
/// handle it.
pub fn redraw(app: &App, request: &Request, pad: Pad, Tap(keypad, key): &Tap) -> Option<Reply> {
    let (language, mut keypad) = (request.language, keypad.clone());
    let tapped = keypad.tap(*key);
    if (tapped == Ok(true) && keypad.answer().is_some()) || *key == Key::Hint || is_stale(app, request, pad) {
        return None;
    }
    let slip = tapped.err().map(|slip| language.slip(slip));
    let ended = pad.hand().round().and_then(|number| app.service.cache.ended(request.caller.place, number));
    Some(Reply::Update(match ended {
        Some(Ended { winner, goes_on }) => {
            let note = slip.unwrap_or_else(|| language.ended_meanwhile(winner.as_ref()));
            Post::keypad(language, pad.without_clock(), &keypad, Some(note))
                .buttons(language, goes_on.then_some(Button::KeypadInPlay))
        }
        None => Post::keypad(language, pad, &keypad, under_the_hints(request, slip)),
    }))
}

/// Puts `note` under the hints that the keypad is showing. They stay for the whole hand, and a key's id has no room for
/// them.
fn under_the_hints(request: &Request, note: Option<String>) -> Option<String> {
    Some(request.pressed.hints.iter().chain(&note).join("\n"))
}

/// Returns true if the keypad belongs to a sprint that has run out of time or is known to have moved to a later hand.
fn is_stale(app: &App, request: &Request, pad: Pad) -> bool {
    let Pad::Sprint(id, hand, _, ends) = pad else { return false };
    request.caller.timestamp.at / SECOND > ends || app.service.cache.has_moved_on(id, hand)
}

/// Plays a tap that `redraw` could not answer: one that finishes an answer, asks for a hint, or is on a stale keypad.
pub async fn finish(app: &App, request: &Request, pad: Pad, Tap(keypad, key): &Tap) -> Result<Reply> {
    let (language, mut keypad) = (request.language, keypad.clone());
    let expression = keypad.tap(*key).ok().and(keypad.answer());
    let wanted = match &expression {
        _ if *key == Key::Hint => Move::Hint,
        Some(expression) => Move::Answer(Answer::Tapped(expression)),
        None => Move::Open,
    };
    let view = app.service.play(&request.caller, pad.hand(), wanted).await?;
    let post = match language.effect(&view, request.caller.player.id) {
        None => Post::solo(language, &view.hand, request.may_embed()).ok_or(Refusal::UnknownRequest)?,
        verdict if view.is_right() => Post::new(language.keypad(&keypad, None, verdict)),
        verdict if view.hand.is_late() => Post::keypad(language, pad.without_clock(), &keypad, verdict),
        hint if *key == Key::Hint => Post::keypad(language, pad, &keypad, hint),
        verdict => Post::keypad(language, pad, &keypad, under_the_hints(request, verdict)),
    };
    Ok(Reply::Update(post.buttons(language, hand::next_round(&view))))
}
