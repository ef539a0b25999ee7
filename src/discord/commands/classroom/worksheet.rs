//! `/worksheet`.

use itertools::{Itertools, izip};

use crate::{
    discord::{
        App,
        commands::{
            command::{Command, Reach},
            replies::file,
        },
        outbound::reply::Reply,
        request::Request,
    },
    game::{Input, Parameter, Refusal, Rules, Selection, SheetHands, Values, WORKSHEET_HANDS, read_list},
    picture::{Paper, Part},
    puzzle::{CARD_VALUES, Level, Pattern},
    service::Result,
    text::{Printed, say},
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
        Parameter::new("list", "option-list", Values::Text),
        Parameter::new("title", "option-title", Values::Text),
    ])
}

async fn run(app: &App, request @ &Request { language, .. }: &Request, input: &Input) -> Result<Reply> {
    let server = app.service.server(request.caller.place.server()).await?;
    let hands = hands(input, server.settings.rules_in(&request.caller.channel_path))?;
    let worksheet = app
        .service
        .worksheet(&request.caller, &server, hands, input.text("title").map(str::to_owned))
        .await?;
    let ready = say!(language, "worksheet-ready", hands = language.hands(worksheet.exercises.len() as i64));
    let again = worksheet.seed.map(|seed| say!(language, "worksheet-again", seed = seed.to_string()));
    let paper = input.choice("paper").unwrap_or_default();
    let print = move |_: &mut _| language.print(&worksheet, &[&[Part::Exercises], &[Part::Key]], paper);
    let Printed { files, notes } = app.service.compute(server.id, print).await;
    let texts = [[ready].into_iter().chain(again).chain(notes).join("\n"), say!(language, "worksheet-key")];
    let posts = izip!(texts, ["worksheet.pdf", "answer-key.pdf"], files)
        .map(|(text, name, pdf)| file(request, text, name, pdf));
    Ok(Reply::Download(posts.try_collect()?))
}

/// Reads which hands the sheet is to have. Where an option is left out, the channel's rules apply.
fn hands(input: &Input, here: Rules) -> Result<SheetHands, Refusal> {
    if let Some(list) = input.list(&["hands", "min", "max", "difficulty", "fractions", "pattern", "seed"])? {
        return Ok(SheetHands::Listed(here, read_list(list, here.cards, *WORKSHEET_HANDS.end())?));
    }
    let (pattern, count) = (input.choice("pattern"), input.number("hands").unwrap_or(USUAL_HANDS));
    let rules = Rules {
        fractions: input.flag("fractions").unwrap_or(here.fractions || pattern.is_some()),
        level: input.choice("difficulty").or(here.level),
        ..here.with_ends(input.number("min"), input.number("max"))?
    };
    Ok(SheetHands::Selected(Selection::new(
        rules,
        pattern,
        count.into(),
        input.number("seed").map(i64::unsigned_abs),
    )))
}
