//! `/deal`.

use super::start::start;
use crate::{
    discord::{
        App,
        commands::command::{Command, Reach},
        outbound::reply::Reply,
        request::Request,
    },
    game::{Input, Mode, Parameter, Place, Refusal, Values},
    puzzle::{Hand, Level},
    service::{Plan, Result},
};

pub fn command() -> Command {
    Command::new("deal", "command-deal", run).reach(Reach::Anywhere).public_if(|_| true).parameters([
        Parameter::new("difficulty", "option-difficulty", Values::of::<Level>()),
        Parameter::new("hand", "option-hand", Values::Text),
    ])
}

async fn run(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    let hand = input.text("hand").map(str::parse).transpose().map_err(Refusal::Puzzle)?;
    deal(app, request, input.choice("difficulty"), hand).await
}

pub async fn deal(app: &App, request: &Request, level: Option<Level>, hand: Option<Hand>) -> Result<Reply> {
    let mode = match request.caller.place {
        Place::Direct(_) => Mode::ALONE,
        Place::Channel(..) if hand.is_none() => Mode::SINGLE,
        _ => Mode::UNRANKED,
    };
    start(app, request, Plan { level, hand, ..Plan::new(mode) }).await
}
