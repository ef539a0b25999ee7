//! `/practice` and its buttons.

use super::{App, Button, Post, Reply, Request, play};
use crate::{
    discord::button::{Drill, Pad},
    game::{Answer, Judged, Rules},
    puzzle::{Keypad, Pattern},
    service::{Practised, RangeEnds, Result},
    text::say,
};

pub async fn open(app: &App, request: &Request, drill: Option<Pattern>, range: RangeEnds) -> Result<Post> {
    let language = request.language;
    let Rules { min, max, .. } = app.service.set_range(&request.caller, range).await?.rules();
    let (exercise, is_new) = app.service.practise(&request.caller, drill).await?;
    let range = range.0.or(range.1).map(|_| say!(language, "practice-range", min = min, max = max));
    let note = range.into_iter().chain(language.exercise(&exercise, is_new)).collect::<Vec<_>>().join("\n");
    Ok(Post::keypad(
        language,
        Pad::Practice(exercise.number),
        &Keypad::new(exercise.graded.dealt.puzzle),
        Some(note),
    ))
}

pub async fn open_form(app: &App, request: &Request, number: i64) -> Result<Reply> {
    let (_, exercise) = app.service.exercise(request.caller.player.id, number).await?;
    Ok(play::form(request, &Button::PracticeAnswer(number), &exercise.graded.dealt.puzzle))
}

/// Gives the lesson, or else the verdict on a miss. With no answer, the hand is given up.
pub async fn answer(
    app: &App,
    request: &Request,
    number: i64,
    answer: Option<Answer<'_>>,
) -> Result<Result<Post, Judged>> {
    Ok(match app.service.answer_practice(&request.caller, number, answer).await? {
        Practised::Missed(judged) => Err(judged),
        Practised::Finished(result) => {
            let (language, exercise) = (request.language, &result.exercise);
            let post = Post::card(
                language.practice_result(&result),
                exercise.graded.dealt.level,
                request.may_embed(),
            );
            Ok(post.buttons(language, [Button::Practise(exercise.drill.map(Drill::from))]))
        }
    })
}
