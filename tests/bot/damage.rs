//! Rows that cannot be read.

use std::{fs, path::Path};

use crate::{
    backup::{FIXTURES, succeed},
    database::Database,
    table::*,
};

#[tokio::test]
async fn a_damaged_game_is_set_aside_and_its_channel_plays_on() {
    let mut table = Table::open().await;
    let (deal, other) = (table.run(RED, "/deal").await, table.run(RED.at(SIDE), "/deal").await);
    table.press(BLUE, &deal, "Hint").await;
    table.database.execute("UPDATE games SET state = '{\"game\": 5' WHERE channel_id = 10").await;

    table.play(BLUE, "/deal", 1).await.says("**Blue** wins");
    table.win(RED.at(SIDE), &other).await;
    assert_eq!(
        table.database.count("set_aside WHERE source = 'games' AND content = '{\"game\": 5'").await,
        1
    );
    assert_eq!((table.database.count("set_aside").await, table.database.count("seats").await), (3, 0));
    table.wait(DAY).await;
    table.wait(30 * DAY).await;
    assert_eq!(table.database.count("set_aside").await, 0);
}

#[tokio::test]
async fn damaged_mail_holds_up_neither_other_mail_nor_the_cards() {
    let mut table = Table::open().await;
    table.play(RED, "/match rounds:2", 1).await;
    table.troubled = true;
    table.inject("POST /channels", Effect::Refuse(500, 0), usize::MAX);
    table.wait(10 * SECOND).await;
    until("the post fails", async || table.answered_with(500) > 0).await;
    table.stop_bot().await;
    table.database.execute("UPDATE outbox SET notice = 'x'").await;
    table.world().faults.clear();

    table.troubled = false;
    table.start_bot().await;
    let deal = table.expect_post("Hand 2 of 2").await;
    table.win(RED, &deal).await.says("The match is over");
    assert_eq!(table.database.count("set_aside WHERE source = 'outbox'").await, 1);
}

#[tokio::test]
async fn no_other_damaged_row_jams_anything() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.press(RED, &deal, "Hint").await;
    table.start_daily(RED).await;
    for (name, column) in
        [("seats", "state"), ("dailies", "state"), ("daily_plays", "state"), ("servers", "settings")]
    {
        table.database.execute(&format!("UPDATE {name} SET {column} = '[1'")).await;
    }
    table.win(RED, &deal).await.says("**Red** wins");
    table.start_daily(BLUE).await.says("Make 24");
    table.run(RED, "/daily").await.privately("no second try");
    assert_eq!(table.database.count("set_aside").await, 4);
}

#[tokio::test]
async fn damaged_rows_stop_no_upgrade_and_are_logged_once_each() {
    let mut table = Table::for_binary(Database::new("table").await).await;
    let (whole, file) = (
        fs::read_to_string(Path::new(FIXTURES).join("schema-1.backup")).unwrap(),
        table.database.folder.path().join("old"),
    );
    fs::write(&file, whole.replacen("\\\"host\\\":101", "\\\"host\\\":", 1).replacen("Retire", "Retired", 1))
        .unwrap();
    succeed(&table.database, "restore", &file).await;

    let bot = table.spawn(&mut table.binary()).await;
    table.expect_post("**小明** wins").await;
    table.run(RED, "/deal").await.says("Make 24");
    assert_eq!(table.database.count("set_aside").await, 2);
    assert_eq!(bot.log().matches("moved to the table set_aside").count(), 2, "{}", bot.log());
    // The fixture's other games are long overdue.
    drop(bot);
    table.take_all();
}

#[tokio::test]
async fn settings_from_a_newer_version_are_followed_as_far_as_possible_and_never_overwritten() {
    for newer in [
        r#"{"rules":[{"Range":[6,6]}],"confetti":true}"#,
        r#"{"rules":[{"Confetti":true},{"Range":[6,6]}],"seasons":["Daily",10]}"#,
        r#"{"overrides":{"10":[{"Range":[6,6]},{"Confetti":true}]}}"#,
    ] {
        let mut table = Table::open().await;
        table.configure("timer seconds:30").await;
        table.database.execute(&format!("UPDATE servers SET settings = '{newer}'")).await;
        table.play(RED, "/deal", 1).await.says("6 6 6 6");
        table.run(ADMIN, "/config timer seconds:60").await.privately("A newer version");
        assert_eq!(table.database.count(&format!("servers WHERE settings = '{newer}'")).await, 1);
    }
}
