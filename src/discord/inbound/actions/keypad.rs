//! The keypad. Only the tap that finishes an answer reaches the database.

use super::{App, Button, Post, Reply, Request, daily};
use crate::{
    discord::button::Pad,
    game::{Answer, Judged, Refusal},
    puzzle::{Keypad, Tap},
    service::{Answered, Ended, Error, Result},
};

/// Opens the keypad for round `number`, or else for the hand in play. From an old keypad, it takes that one's place.
pub async fn open(app: &App, request: &Request, number: Option<i64>) -> Result<Reply> {
    let language = request.language;
    let post = match app.service.open(&request.visit, number).await {
        Err(Error::Refused(Refusal::RoundOver)) => {
            let late = app.service.come_late(&request.visit, number, Answer::Sent("")).await?;
            let Ended { winner, goes_on } = late.ok_or(Refusal::RoundOver)?.ended;
            Post::new(language.ended(winner.as_ref())).buttons(language, onward(goes_on))
        }
        round => {
            let round = round?;
            let pad = Pad::Round(round.number, Some(round.deadline));
            Post::keypad(language, pad, &Keypad::new(round.dealt.puzzle), None)
        }
    };
    Ok(if request.on_public_message { Reply::Private(post) } else { Reply::Update(post) })
}

/// The keypad after a tap, unless that finishes an answer.
pub fn redraw(app: &App, request: &Request, pad: Pad, Tap(keypad, key): &Tap) -> Option<Reply> {
    let (language, mut keypad) = (request.language, keypad.clone());
    let tapped = keypad.tap(*key);
    if tapped == Ok(true) && keypad.answer().is_some() {
        return None;
    }
    let slip = tapped.err().map(|slip| language.slip(slip));
    let ended = match pad {
        Pad::Round(number, _) => app.service.watch.ended(request.visit.place, number),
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
    let expression = keypad.tap(*key).ok().and(keypad.answer()).ok_or(Refusal::UnknownRequest)?;
    let answer = Answer::Tapped(&expression);
    let missed = |pad, verdict| Post::keypad(language, pad, &keypad, Some(verdict));
    Ok(Reply::Update(match pad {
        Pad::Round(number, _) => {
            let answered = app.service.answer(&request.visit, Some(number), answer).await?;
            let (verdict, (judged, is_late, goes_on)) = (worded(request, &answered), parts(&answered));
            match judged {
                Judged::Right => Post::new(language.keypad(&keypad, None, Some(verdict)))
                    .buttons(language, onward(goes_on)),
                _ if is_late => missed(pad.without_clock(), verdict).buttons(language, onward(goes_on)),
                _ => missed(pad, verdict),
            }
        }
        Pad::Daily(day) => match app.service.answer_daily(&request.visit, Some(day), answer).await? {
            (Judged::Right, view) => daily::card(request, &view),
            (judged, view) => missed(pad, language.verdict(&judged, view.play.round.stakes())),
        },
    }))
}

/// The verdict, whether it came late, and whether the game goes on.
pub fn parts(answered: &Answered) -> (&Judged, bool, bool) {
    match answered {
        Answered::InTime { judged, goes_on, .. } => (judged, false, *goes_on),
        Answered::Late(late) => (&late.judged, true, late.ended.goes_on),
    }
}

pub fn worded(Request { language, .. }: &Request, answered: &Answered) -> String {
    match answered {
        Answered::InTime { judged, stakes, behind, .. } => language.timely_verdict(judged, *stakes, *behind),
        Answered::Late(late) => {
            language.late_verdict(&late.judged, late.target, late.ended.winner.as_ref(), late.behind)
        }
    }
}

pub fn onward(goes_on: bool) -> Option<Button> {
    goes_on.then_some(Button::KeypadInPlay)
}
