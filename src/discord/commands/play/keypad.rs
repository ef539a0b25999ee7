//! Taps on a keypad. A tap reaches the database only if it finishes an answer, asks for a hint, gives up, or is on a
//! sprint's keypad that is out of date.

use itertools::Itertools;

use super::hand;
use crate::{
    discord::{
        App,
        button::Button,
        commands::solo::practice,
        outbound::{Post, reply::Reply},
        pad::Pad,
        request::Request,
    },
    game::{Answer, Ended, HandId, Move, Refusal, SECOND},
    puzzle::{Key, Tap},
    service::Result,
};

/// Returns the keypad as it looks after a tap. Returns `None` if the tap needs the database, and `finish` must then
/// handle it.
pub fn redraw(app: &App, request: &Request, pad: Pad, Tap(before, key): &Tap) -> Option<Reply> {
    let (language, mut keypad) = (request.language, before.clone());
    let tapped = keypad.tap(*key);
    let is_a_move =
        (tapped == Ok(true) && keypad.answer().is_some()) || matches!(key, Key::Hint | Key::GiveUp);
    if is_a_move || is_stale(app, request, pad) {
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
        // A hint in practice is about the steps so far, so it goes when they change.
        None if pad.is_practice() && keypad.working().len() != before.working().len() => {
            Post::keypad(language, pad, &keypad, slip)
        }
        None => {
            Post::keypad(language, with_deadline(app, request, pad), &keypad, under_the_hints(request, slip))
        }
    }))
}

/// Brings the deadline of a round's keypad up to date, because a last call may have moved it.
fn with_deadline(app: &App, request: &Request, pad: Pad) -> Pad {
    let deadline =
        pad.hand().round().and_then(|number| app.service.cache.deadline(request.caller.place, number));
    let is_restored =
        || app.keypad_users.tap_restores_the_time(request.caller.place, request.caller.player.id);
    deadline.filter(|_| !is_restored()).map_or(pad, |deadline| pad.ending_at(deadline))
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

/// Plays a tap that `redraw` could not answer: one that is a move, or is on a stale keypad.
pub async fn finish(app: &App, request: &Request, pad: Pad, Tap(keypad, key): &Tap) -> Result<Reply> {
    match (pad.hand(), key) {
        (HandId::Practice(number), Key::Hint) => return practice::hint(app, request, number, keypad).await,
        (hand, Key::GiveUp) => {
            let resume = Button::Key(pad, format!("{}{}", keypad.code(), Key::Resume));
            return hand::give_up(app, request, hand, resume).await;
        }
        _ => {}
    }
    let (language, mut keypad) = (request.language, keypad.clone());
    let expression = keypad.tap(*key).ok().and(keypad.answer());
    let wanted = match &expression {
        _ if *key == Key::Hint => Move::Hint,
        Some(expression) => Move::Answer(Answer::Tapped(expression)),
        None => Move::Open,
    };
    let view = app.service.play(&request.caller, pad.hand(), wanted).await?;
    let pad = with_deadline(app, request, pad);
    let post = match language.effect(&view, request.caller.player.id) {
        None => Post::solo(language, &view.hand, request.may_embed()).ok_or(Refusal::UnknownRequest)?,
        verdict if view.is_right() => Post::new(language.keypad(&keypad, None, verdict)),
        verdict if view.hand.is_late() => Post::keypad(language, pad.without_clock(), &keypad, verdict),
        note if *key == Key::Hint || pad.is_practice() => Post::keypad(language, pad, &keypad, note),
        verdict => Post::keypad(language, pad, &keypad, under_the_hints(request, verdict)),
    };
    Ok(Reply::Update(post.buttons(language, hand::next_round(&view))))
}
