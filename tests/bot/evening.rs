//! A whole evening, in each language. With `MAKE24_TRANSCRIPT` set to a folder, it is saved there to be read.

use std::{fs, path::PathBuf};

use itertools::Itertools;
use serde_json::Value;

use crate::{
    lobby, seasons,
    standin::{BOT, Logged, OWNER},
    table::*,
    transcript,
};

/// Presses the `nth` button. It goes by position because the labels differ between languages.
async fn press(table: &mut Table, who: Person, message: &Sent, nth: usize) -> Sent {
    table.press(who, message, message.labels()[nth]).await
}

async fn next_hand(table: &mut Table) -> Sent {
    table.wait(10 * SECOND).await;
    table.expect("a hand", |sent| sent.kind == Kind::Public && sent.file_name().is_some()).await
}

async fn play_an_evening(locale: &'static str) -> Table {
    let mut table = Table::open().await;
    let [red, blue, green, admin] = [RED, BLUE, GREEN, ADMIN].map(|person| Person { locale, ..person });
    for setting in [
        format!("language language:{locale}"),
        format!("daily channel:{MAIN}"),
        "range min:1 max:13".into(),
        "show".into(),
    ] {
        table.run(admin, &format!("/config {setting}")).await;
    }
    table.run(red, "/help").await;

    let deal = table.run(red, "/deal").await;
    let typo = table.say(red, &deal.blunder()).await;
    table.expect("a reason", |sent| sent.kind == Kind::Public).await;
    press(&mut table, blue, &deal, 2).await;
    press(&mut table, blue, &deal, 2).await;
    let keypad = press(&mut table, blue, &deal, 0).await;
    table.wait(21_300).await;
    table.tap_out(blue, &keypad, &deal.solution()).await;
    table.wait(400).await;
    table.world().edit(red, typo, &deal.solution());
    table.wait(RESULT).await;
    let result = table.expect_result(&deal).await;
    let deal = press(&mut table, red, &result, 0).await;
    press(&mut table, red, &deal, 3).await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await;

    let quiz = table.begin(red, "/match rounds:2 mode:quiz").await;
    table.say(blue, &quiz.solution()).await;
    table.expect("a word on the spoiler", |sent| sent.kind == Kind::Public).await;
    let keypad = press(&mut table, green, &quiz, 0).await;
    table.fill(red, &quiz, &quiz.solution()).await;
    table.wait(20 * SECOND).await;
    let solved = table.tap_out(green, &keypad, &quiz.solution()).await;
    table.wait(LAST_CALL + DELIVERY).await;
    table.expect_result(&quiz).await;
    let quiz = next_hand(&mut table).await;
    let keypad = table.expect_keypad_in_place_of(&solved).await;
    table.tap_out(green, &keypad, &quiz.solution()).await;
    table.wait(90 * SECOND + DELIVERY).await;
    table.expect_result(&quiz).await;

    let challenge = table.run(red, "/duel opponent:Blue").await;
    press(&mut table, blue, &challenge, 0).await;
    for seconds in [14, 6, 33] {
        let deal = next_hand(&mut table).await;
        table.wait(seconds * SECOND).await;
        table.win(blue, &deal).await;
    }

    for command in ["/match rounds:1 mode:quiz teams:2", "/match mode:knockout"] {
        let lobby = table.run(red, command).await;
        press(&mut table, blue, &lobby, 0).await;
        press(&mut table, red, &lobby, 2).await;
        let deal = next_hand(&mut table).await;
        table.fill(red, &deal, &deal.solution()).await;
        let podium = lobby::play_out(&mut table, &deal, &[]).await;
        press(&mut table, red, &podium, 1).await;
    }

    let daily = table.start_daily(blue).await;
    table.wait(17 * SECOND).await;
    let solved = table.fill(blue, &daily, &daily.solution()).await;
    press(&mut table, blue, &solved, 0).await;
    let practice = table.run(blue, "/practice").await;
    let hinted = press(&mut table, blue, &practice, 10).await;
    let hinted = press(&mut table, blue, &hinted, 10).await;
    press(&mut table, blue, &hinted, 12).await;
    let daily = table.start_daily(blue.in_private()).await;
    press(&mut table, blue.in_private(), &daily, 3).await;
    for command in [
        "/solve cards:3 3 8 8",
        "/solve cards:1 1 1 1",
        "/solve cards:2 3 4 6 8",
        "/leaderboard",
        "/stats",
        "/privacy",
        "/worksheet",
        "/match list:3 3 8, 8",
        "/sprint",
        "/stop",
    ] {
        table.run(blue, command).await;
    }
    for setting in ["preset name:classroom", "schedule day:friday time:19:30 mode:quiz", "reset"] {
        table.run(admin, &format!("/config {setting}")).await;
    }
    let lesson = table.begin(admin, "/match rounds:1 mode:quiz").await;
    table.fill(blue, &lesson, &lesson.blunder()).await;
    table.fill(red, &lesson, &lesson.solution()).await;
    lobby::play_out(&mut table, &lesson, &[]).await;
    for command in ["report", "season", "void round:1", "clear player:Red", "export"] {
        table.run(admin, &format!("/admin {command}")).await;
    }
    table.wait(DAY).await;
    table.take_all();
    table
}

#[tokio::test]
async fn an_evening_is_played_in_every_language_and_wholly_so_in_chinese() {
    for locale in languages() {
        let mut table = play_an_evening(locale).await;
        transcript::save(&format!("evening-{locale}"), &table.transcript);
        let said = table
            .transcript
            .iter()
            .filter(|sent| matches!(sent.kind, Kind::Public | Kind::Private | Kind::Edit));
        for text in said.map(Sent::text) {
            let has_chinese = text.contains(|c| ('一'..='鿿').contains(&c));
            assert!(has_chinese == (locale == "zh-CN") || !["en-US", "zh-CN"].contains(&locale), "{text}");
            assert!(locale == "en-US" || !text.starts_with("## Make"), "{locale}: {text}");
        }
        table.expect_nothing_more().await;
    }
}

#[tokio::test]
#[ignore = "needs MAKE24_REFERENCE_DATA"]
async fn every_request_fits_discords_own_description() {
    let file = PathBuf::from(std::env::var("MAKE24_REFERENCE_DATA").unwrap()).join("discord-openapi.json");
    let mut description: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    // The API description leaves out media channels, which Discord's documentation lists and discord.py offers in
    // commands.
    let channel_types = description.pointer_mut("/components/schemas/ChannelTypes/oneOf").unwrap();
    channel_types.as_array_mut().unwrap().push(serde_json::json!({ "const": 16 }));
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:discord", description.clone()).unwrap();

    let mut table = play_an_evening("en-US").await;
    table.reset("").await;
    table.run(Person { locale: "zh-CN", ..RED }, "/deal hand:100 100 100 100 100 24").await;
    seasons::offer_crown(&mut table).await;
    seasons::turn(&mut table).await;
    table.expect_post("goes to").await;
    table.say(RED, &format!("<@{BOT}>")).await;
    table.expect_post("👋").await;
    for setting in ["Weekly match", "Daily post", "Channels for games", "Champion's role"] {
        table.setting(setting).await;
    }
    let range = table.setting("Card range").await;
    table.type_in(&range, &["1", "9"]).await;
    table.run(Person { id: OWNER, ..ADMIN }, "/config champion role:70").await;
    let mut checked = Vec::new();
    for Logged { method, path, mut body, .. } in table.world().requests.clone() {
        // The API description has the permissions as a number, but Discord's documentation and Serenity have a string.
        for permissions in body
            .as_array_mut()
            .into_iter()
            .flatten()
            .filter_map(|command| command.get_mut("default_member_permissions"))
        {
            *permissions = permissions.as_str().unwrap().parse::<u64>().unwrap().into();
        }
        // The API description has a new file's id as a string, but the documentation and Serenity have a number.
        // Serenity also writes the id of a menu's chosen role or channel as a number.
        let chosen = (0..5).map(|row| format!("/data/components/{row}/components/0/default_values/0/id"));
        for list in
            ["/attachments/0/id", "/data/attachments/0/id"].map(String::from).into_iter().chain(chosen)
        {
            if let Some(id) = body.pointer_mut(&list) {
                *id = id.as_u64().unwrap().to_string().into();
            }
        }
        let fits = |template: &&String| {
            let parts = template.split('/').zip_longest(path.split('/'));
            parts
                .map(|pair| pair.both())
                .all(|pair| pair.is_some_and(|(wanted, given)| wanted == given || wanted.starts_with('{')))
        };
        let template = description["paths"]
            .as_object()
            .unwrap()
            .keys()
            .filter(fits)
            .min_by_key(|template| template.matches('{').count());
        let (template, method) =
            (template.unwrap_or_else(|| panic!("no route {path}")), method.to_lowercase());
        let operation = &description["paths"][template][&method];
        assert!(operation.is_object(), "no {method} on {template}");
        assert_eq!(operation["requestBody"].is_object(), !body.is_null(), "{method} {template}");
        if !body.is_null() {
            let route = template.replace('/', "~1").replace('{', "%7B").replace('}', "%7D");
            let schema =
                format!("urn:discord#/paths/{route}/{method}/requestBody/content/application~1json/schema");
            let schema = compiler.compile(&schema, &mut schemas).unwrap();
            schemas
                .validate(&body, schema)
                .unwrap_or_else(|error| panic!("{method} {template}: {body}\n{error:#}"));
            assert!(
                schemas.validate(&Value::Bool(true), schema).is_err(),
                "the schema of {template} accepts anything"
            );
        }
        checked.push((method, template));
    }
    assert_eq!(checked.iter().unique().count(), 18);
}
