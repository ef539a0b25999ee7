//! `/solve`, and the buttons that turn its pages.

use crate::{
    discord::{
        App,
        button::Button,
        commands::{
            command::{Command, Reach},
            replies::language_for,
        },
        membership,
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Input, Parameter, Refusal, Rules, Values, required},
    puzzle::{Hand, TARGETS},
    service::Result,
    text::solution_pages,
};

pub fn command() -> Command {
    Command::new("solve", "command-solve", run).reach(Reach::Anywhere).public_if(is_shared).parameters([
        Parameter::new("cards", "option-cards", Values::Text).required(),
        Parameter::new("target", "option-target", Values::within(TARGETS)),
        Parameter::new("share", "option-share", Values::Flag),
    ])
}

fn is_shared(input: &Input) -> bool {
    input.flag("share") == Some(true)
}

async fn run(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    let hand = required(input.text("cards"))?.parse().map_err(Refusal::Puzzle)?;
    let post = solutions(app, request, hand, input.number("target"), 0, is_shared(input)).await?;
    Ok(if is_shared(input) { Reply::Public(post) } else { Reply::Private(post) })
}

pub async fn turn_page(app: &App, request: &Request, hand: Hand, target: u16, page: usize) -> Result<Reply> {
    solutions(app, request, hand, Some(target.into()), page, request.pressed.is_public)
        .await
        .map(Reply::Update)
}

/// Lists the solutions of a practice hand. Practice has the usual target, whatever the channel's is.
pub async fn another_way(app: &App, request: &Request, hand: Hand) -> Result<Reply> {
    solutions(app, request, hand, Some(Rules::default().target.into()), 0, false).await.map(Reply::Private)
}

/// Builds one page of a hand's solutions. `public` is true if the whole channel will see the page.
async fn solutions(
    app: &App,
    request: &Request,
    hand: Hand,
    target: Option<i64>,
    page: usize,
    public: bool,
) -> Result<Post> {
    let is_absent = membership::is_absent(app, request.caller.place).await;
    let (analysis, server) = app.service.solve(&request.caller, hand, target, public, is_absent).await?;
    let language = language_for(request, public, &server.settings);
    let to_page = |page| Button::Solutions(analysis.puzzle.hand().clone(), analysis.puzzle.target(), page);
    let next = (page + 1 < solution_pages(&analysis)).then(|| to_page(page + 1));
    Ok(Post::new(language.solutions(&analysis, page)).pages(language, page.checked_sub(1).map(to_page), next))
}
