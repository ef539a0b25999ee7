//! What the bot stores, and how that data is deleted.

use std::fs;

use serde_json::{Value, json};
use sqlx::{Connection, Executor, SqliteConnection};

use crate::{backup::dump, database::Database, duel, table::*};

pub async fn delete(table: &mut Table, who: Person) {
    let about = table.run(who, "/privacy").await;
    let question = table.press(who, about.privately("Chat is never stored"), "Delete my data").await;
    table.press(who, &question, "Delete it for good").await.says("deleted");
}

#[tokio::test]
async fn a_player_exports_their_own_data_and_no_chat_is_stored() {
    let mut table = Table::open().await;
    table.play(RED, "/deal difficulty:easy", 2).await;
    table.play(BLUE, "/deal", 2).await;
    table.start_daily(RED).await;
    let deal = table.run(RED, "/deal").await;
    for answer in [deal.blunder(), deal.solution()] {
        table.say(RED, &format!("my diary: {answer}")).await;
    }
    table.expect_post("not 24").await;
    table.expect_marks("✅");

    let about = table.run(RED.in_private(), "/privacy").await;
    let export: Value =
        serde_json::from_slice(&table.press(RED.in_private(), &about, "Export my data").await.file).unwrap();
    let own = &export["servers"][SERVER.to_string()];
    assert_eq!(
        (&own["players"][0]["name"], &own["results"][0]["points"], &own["results"][1]),
        (&json!("Red"), &json!(10), &Value::Null)
    );
    assert_eq!(own["daily_plays"], json!([{ "day": START / DAY, "millis": null, "attempts": [] }]));
    assert!(!dump(&table.database).await.concat().contains("diary"));
}

#[tokio::test]
async fn deleting_forfeits_a_duel_and_leaves_no_name_behind() {
    let mut table = Table::open().await;
    table.play(RED.abroad(), "/deal", 1).await;
    let deal = duel::begin(&mut table).await;
    table.win(RED, &deal).await;
    delete(&mut table, RED).await;
    table.expect_post("**A former player** forfeits").await.says("Blue 1016");
    table.expect_nothing_more().await;
    assert!(!dump(&table.database).await.concat().contains("Red"));
    assert_eq!(table.database.count("totals WHERE player_id = 101").await, 0);
}

#[tokio::test]
async fn deleting_gives_no_second_try() {
    let mut table = Table::open().await;
    table.start_daily(RED).await;
    let deal = table.run(BLUE, "/deal").await;
    table.press(RED, &deal, "Hint").await;
    delete(&mut table, RED).await;
    table.run(RED, "/daily").await.privately("no second try");
    table.press(RED, &deal, "Answer").await.privately("You are out");

    table.wait(DAY).await;
    table.expect_result(&deal).await;
    // On Postgres, the commit that has just closed the round has a ticket of its own, which names nobody.
    assert_eq!(table.database.count("tickets WHERE name NOT LIKE 'commit:%'").await, 0);
    assert_eq!(table.database.count("seats").await, 0);
    table.start_daily(RED).await.says("Make 24");
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_removal_but_not_after_an_outage() {
    let mut table = Table::open().await;
    for who in [RED, RED.abroad()] {
        table.play(who, "/deal", 1).await;
        table.start_daily(who).await;
    }
    table.world().dispatch("GUILD_DELETE", &json!({ "id": SERVER.to_string() }));
    table.world().dispatch("GUILD_DELETE", &json!({ "id": OTHER_SERVER.to_string(), "unavailable": true }));
    table.wait(30 * DAY - HOUR).await;
    assert_eq!(table.database.count("results").await, 2);
    table.wait(HOUR).await;
    let rows = dump(&table.database).await.concat();
    assert!(!rows.contains(&SERVER.to_string()) && rows.contains(&OTHER_SERVER.to_string()));
}

#[tokio::test]
async fn leaving_and_returning_are_noticed_after_downtime() {
    let mut table = Table::open().await;
    for who in [RED, RED.abroad()] {
        table.play(who, "/deal", 1).await;
    }
    table.world().servers.clear();
    table.restart_bot().await;
    table.wait(29 * DAY).await;
    table.world().servers.insert(SERVER);
    table.restart_bot().await;
    table.wait(2 * DAY).await;
    assert_eq!(table.database.pairs("SELECT server_id, won FROM results").await, [(SERVER as i64, 1)]);
}

#[tokio::test]
async fn a_deleted_name_is_gone_from_the_bytes_of_the_file_once_the_bot_has_stopped() {
    let mut table = Table::lay(Database::sqlite()).await;
    table.start_bot().await;
    let who = Person { name: "Zebulon", ..RED };
    let sprint = crate::sprint::begin(&mut table, who).await;
    table.fill(who, &sprint, &sprint.solution()).await;
    table.play(who, "/match rounds:1", 1).await;
    // A term of lessons fills whole pages, which deleting it frees. The restart moves them from the log into the file.
    let columns = "server_id, player_id, name, tries, hints, points, is_out, expires_at";
    let lessons = format!(
        "WITH RECURSIVE rounds (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM rounds WHERE n < 900)
         INSERT INTO register_lines (round, {columns}) SELECT n, {columns} FROM register_lines, rounds"
    );
    table.database.execute(&lessons).await;
    table.restart_bot().await;
    let folder = table.database.folder.path().to_owned();
    let is_in_the_bytes = || {
        let mut files = fs::read_dir(&folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
        files.any(|bytes| String::from_utf8_lossy(&bytes).contains(who.name))
    };
    assert!(is_in_the_bytes());

    // While another program has the file open, SQLite keeps the log.
    let mut other = SqliteConnection::connect(&table.database.url).await.unwrap();
    other.execute("SELECT * FROM servers").await.unwrap();
    delete(&mut table, who).await;
    table.stop_bot().await;
    assert!(!is_in_the_bytes());
}
