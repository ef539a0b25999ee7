//! `/practice`, the buttons that deal a practice hand, and its **Hint**.

use super::range;
use crate::{
    discord::{
        App,
        commands::command::{Command, Reach},
        outbound::{Post, reply::Reply},
        pad::Pad,
        request::Request,
    },
    game::{Input, Parameter, Rules, Values},
    puzzle::{Keypad, Pattern},
    service::Result,
    text::say,
};

pub fn command() -> Command {
    Command::new("practice", "command-practice", run)
        .reach(Reach::Anywhere)
        .parameters([Parameter::new("pattern", "option-pattern", Values::of::<Pattern>())])
        .parameters(range::parameters())
}

async fn run(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    let (language, ends) = (request.language, range::read(input));
    let Rules { min, max, .. } = app.service.set_range(&request.caller, ends).await?.rules();
    let note = (ends != (None, None)).then(|| say!(language, "practice-range", min = min, max = max));
    let (hand, is_new) =
        app.service.practise(&request.caller, input.choice("pattern"), language.code()).await?;
    Ok(Reply::Private(Post::practice(language, &hand, is_new, note)))
}

pub async fn open(app: &App, request: &Request, drill: Option<Pattern>) -> Result<Post> {
    let (hand, is_new) = app.service.practise(&request.caller, drill, request.language.code()).await?;
    Ok(Post::practice(request.language, &hand, is_new, None))
}

pub async fn hint(app: &App, request: &Request, number: i64, keypad: &Keypad) -> Result<Reply> {
    let (advice, hand, keypad) = app.service.coach(&request.caller, number, keypad).await?;
    let note = request.language.advice(advice, &hand);
    Ok(Reply::Update(Post::keypad(request.language, Pad::of_practice(number, &hand), &keypad, Some(note))))
}
