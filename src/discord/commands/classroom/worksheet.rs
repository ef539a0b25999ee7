//! `/worksheet`.

use crate::{
    discord::{
        App,
        commands::{
            command::{Command, Reach},
            replies::download,
        },
        outbound::reply::Reply,
        request::Request,
    },
    game::{Input, Parameter, Refusal, Rules, Selection, Values, WORKSHEET_HANDS},
    picture::Paper,
    puzzle::{CARD_VALUES, Level, Pattern},
    service::Result,
    text::say,
};

const USUAL_HANDS: u8 = 12;

pub fn command() -> Command {
    Command::new("worksheet", "command-worksheet", run).reach(Reach::DirectMessages).parameters([
        Parameter::new("hands", "option-hands", Values::within(WORKSHEET_HANDS)),
        Parameter::new("min", "option-min", Values::within(CARD_VALUES)),
        Parameter::new("max", "option-max", Values::within(CARD_VALUES)),
        Parameter::new("difficulty", "option-difficulty", Values::of::<Level>()),
        Parameter::new("fractions", "option-fractions", Values::Flag),
        Parameter::new("pattern", "option-pattern", Values::of::<Pattern>()),
        Parameter::new("paper", "option-paper", Values::of::<Paper>()),
        Parameter::new("seed", "option-seed", Values::NumberFrom(0)),
    ])
}

/// Makes the worksheet. Where an option is left out, the channel's rules apply.
async fn run(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    let (language, server) = (request.language, app.service.server(request.caller.place.server()).await?);
    let here = server.settings.rules_in(&request.caller.channel_path);
    let (min, max) = (input.number("min").unwrap_or(here.min), input.number("max").unwrap_or(here.max));
    if min > max {
        return Err(Refusal::RangeSwapped { min, max }.into());
    }
    let (pattern, count) = (input.choice("pattern"), input.number("hands").unwrap_or(USUAL_HANDS));
    let fractions = input.flag("fractions").unwrap_or(here.fractions || pattern.is_some());
    let rules = Rules { min, max, fractions, level: input.choice("difficulty").or(here.level), ..here };
    let selection = Selection::new(rules, pattern, count.into(), input.number("seed").map(i64::unsigned_abs));
    let hands = app.service.pick_hands(&request.caller, &server, selection).await?;
    let paper = input.choice("paper").unwrap_or_default();
    let pdf = app.service.compute(server.id, move |_| language.worksheet(selection, hands, paper)).await;
    let (count, seed) = (language.hands(count.into()), selection.seed.to_string());
    download(request, say!(language, "worksheet-ready", hands = count, seed = seed), "worksheet.pdf", pdf)
}
