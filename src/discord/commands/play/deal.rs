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
    start(app, request, plan(request, input.choice("difficulty"), hand)).await
}

/// Deals the hand that a button asks for. `run_since` is the first round of the run that it carries on.
pub async fn next(
    app: &App,
    request: &Request,
    level: Option<Level>,
    run_since: Option<i64>,
) -> Result<Reply> {
    start(app, request, Plan { run_since, ..plan(request, level, None) }).await
}

fn plan(request: &Request, level: Option<Level>, hand: Option<Hand>) -> Plan {
    let mode = match request.caller.place {
        Place::Direct(_) => Mode::ALONE,
        Place::Channel(..) if hand.is_none() => Mode::SINGLE,
        _ => Mode::UNRANKED,
    };
    Plan { level, hand, ..Plan::new(mode) }
}
