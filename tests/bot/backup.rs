//! Backups, and the data that released versions stored.

use std::{fs, path::Path};

use itertools::Itertools;
use serde_json::json;

use crate::{
    database::Database,
    duel, lessons,
    process::{Finished, finish, make24},
    seasons, sprint,
    table::*,
};

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

async fn run(database: &Database, command: &str, file: &Path) -> Finished {
    finish(make24(database.folder.path()).env("DATABASE_URL", &database.url).arg(command).arg(file)).await
}

pub async fn succeed(database: &Database, command: &str, file: &Path) {
    let run = run(database, command, file).await;
    assert_eq!(run.code, Some(0), "{}", run.err);
}

/// Returns all that a database holds, as the sorted lines of a backup. The checksum is left out, because it depends on
/// the order of the lines.
pub async fn dump(database: &Database) -> Vec<String> {
    let file = database.folder.path().join("dump");
    succeed(database, "backup", &file).await;
    fs::read_to_string(file)
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with("{\"end\""))
        .map(str::to_owned)
        .sorted()
        .collect()
}

#[tokio::test]
async fn a_backup_of_a_running_bot_plays_on_in_either_kind_of_database() {
    let mut table = Table::open().await;
    table.configure("timezone zone:Asia/Shanghai").await;
    table.play(Person { name: "O'Neil \"$1\" 小明", ..RED }, "/deal difficulty:easy", 1).await;
    let deal = table.run(BLUE, "/deal difficulty:hard").await;
    table.settle().await;
    let original = dump(&table.database).await;

    let (file, through, target) =
        (table.database.folder.path().join("dump"), Database::sqlite(), Database::new("target").await);
    succeed(&through, "restore", &file).await;
    succeed(&through, "backup", &file).await;
    succeed(&target, "restore", &file).await;
    assert_eq!(dump(&target).await, original);

    table.variables.push(("DATABASE_URL", target.url.clone()));
    table.restart_bot().await;
    table.win(BLUE, &deal).await.says("Round 2");
    table.run(BLUE, "/leaderboard").await.says("**Blue** — 30 points").says("小明** — 10 points");
}

#[tokio::test]
async fn a_bad_backup_is_refused_with_its_cause_and_loads_nothing() {
    let (database, good) = (Database::new("target").await, Path::new(FIXTURES).join("schema-1.backup"));
    let (whole, file) = (fs::read_to_string(&good).unwrap(), database.folder.path().join("bad"));
    let lines = whole.lines().collect_vec();
    for (text, cause) in [
        (lines[..lines.len() - 1].join("\n"), "cut off"),
        (whole[..whole.len() - 30].to_owned(), "cut off"),
        ([&lines[..2], &lines[3..]].concat().join("\n"), "damaged"),
        (whole.replacen("\"format\":1", "\"format\":99", 1), "newer version"),
        (whole.replacen("\"schema\":1", "\"schema\":9999", 1), "newer version"),
        ("name,points".to_owned(), "not a make24 backup"),
        (String::new(), "not a make24 backup"),
    ] {
        fs::write(&file, text).unwrap();
        let refused = run(&database, "restore", &file).await;
        assert!(refused.code == Some(1) && refused.err.contains(cause), "{cause}: {}", refused.err);
    }
    succeed(&database, "restore", &good).await;
    assert!(run(&database, "restore", &good).await.err.contains("is not empty"));

    fs::write(&file, "my notes").unwrap();
    assert!(run(&database, "backup", &file).await.err.contains("left alone"));
    assert!(run(&Database::sqlite(), "backup", &file).await.err.contains("does not exist"));
}

/// The fixtures hold a match in play, a duel between hands, a duel's invitation, a daily under way and an announcement
/// in the outbox.
#[tokio::test]
async fn what_schema_1_stored_opens_whole() {
    let (file, restored) = (Database::sqlite(), Database::new("restored").await);
    fs::copy(Path::new(FIXTURES).join("schema-1.sqlite"), file.folder.path().join("make24.db")).unwrap();
    succeed(&restored, "restore", &Path::new(FIXTURES).join("schema-1.backup")).await;

    for database in [file, restored] {
        let mut table = Table::lay(database).await;
        table.wait(95 * SECOND).await;
        table.start_bot().await;
        table.expect_post("**小明** wins").await;
        table
            .run(ADMIN.at(12), "/config show")
            .await
            .says("Asia/Shanghai")
            .says("500 points")
            .says("factorials: on · *set for <#12>*");
        table.run(RED, "/leaderboard season:1").await.says("**Red** — 10 points");
        let stats = table.run(BLUE, "/stats").await;
        stats
            .says("Best time: 4.00 s")
            .says("Daily streak: 1 day")
            .says("Duel rating: 1016")
            .says("Against Red: 1 won");
        let daily = table.run(RED, "/daily").await;
        table.fill(RED, &daily, &daily.solution()).await.says("solved it in 1 min 3 s").says("Rank 2");
        table.run(GREEN, "/answer expression:6+6+6+6").await.says("right");
        table.wait(3 * SECOND).await;
        table.expect_post("**Green** wins").await.says("+7 points · 1 hint");
        table.expect_post("Duel: Red v Green").await;

        table.wait(DAY).await;
        table.expect_post("Yesterday's best times").await.says("🥈 **Red** — 1 min 3 s");
        table.expect_post("4 5 6 13").await.says("Time's up");
        let lapse = table
            .world()
            .requests
            .iter()
            .find(|request| request.path.ends_with("/1486334216634368058"))
            .cloned();
        assert!(lapse.unwrap().body["content"].as_str().unwrap().contains("from **Blue** to **Green**"));
        table.wait(DAY).await;
        // By now the games that the test did not continue have run out of time.
        table.take_all();
        assert_eq!(table.database.count("games WHERE channel_id IN (14, 5101)").await, 0);
    }
}

#[tokio::test]
async fn buttons_from_schema_1_still_work() {
    let database = Database::new("restored").await;
    succeed(&database, "restore", &Path::new(FIXTURES).join("schema-1.backup")).await;
    let mut table = Table::lay(database).await;
    table.wait(95 * SECOND).await;
    table.start_bot().await;
    table.expect_post("**小明** wins").await;
    let mut press = async |who: Person, id: &str| press_old_button(&mut table, who, id).await;
    press(GREEN, r#"{"hint":3}"#).await.privately("Start with");
    press(RED.at(14), r#"{"accept":1486334216634368057}"#).await.privately("for somebody else");
    press(GREEN.at(14), r#"{"accept":1486334216634368057}"#)
        .await
        .says("**Green** accepted the challenge from **Blue**");
    press(RED.at(15), r#"{"rematch":{"rounds":3,"quiz":true,"level":"hard"}}"#).await.says("Quiz of 3 hands");
    assert_eq!(press(RED, r#"{"daily_answer":20537}"#).await.kind, Kind::Form);
    assert_eq!(
        table.database.count("games WHERE channel_id = 15 AND state LIKE '%\"level\":\"hard\"%'").await,
        1
    );
}

/// The fixture holds a quiz in play, a running sprint and an open practice hand.
#[tokio::test]
async fn buttons_from_schema_3_still_work() {
    let database = Database::new("restored").await;
    succeed(&database, "restore", &Path::new(FIXTURES).join("schema-3.backup")).await;
    let sprint = database.pairs("SELECT sprint_id, score FROM sprints WHERE due_at IS NOT NULL").await[0].0;
    let mut table = Table::lay(database).await;
    table.wait(30 * SECOND).await;
    table.start_bot().await;
    table.expect_post("**Guest1** wins").await;
    let daily = table.start_daily(RED).await;
    let mut press = async |who: Person, id: &str| press_old_button(&mut table, who, id).await;

    press(RED, r#"{"keypad":5}"#).await.privately("Make 24 from 6 6 6 6");
    press(RED, r#"{"hint":5}"#).await.privately("last step");
    press(RED, r#"{"give_up":1}"#).await.privately("over");
    press(RED, r#"{"no_solution":1}"#).await.privately("over");
    let sprint_answer = format!(r#"{{"sprint_answer":[{sprint},1]}}"#);
    for (who, id) in [(RED, r#"{"answer":5}"#), (RED, r#"{"practice_answer":2}"#), (GREEN, &sprint_answer)] {
        assert_eq!(press(who, id).await.kind, Kind::Form, "{id}");
    }
    press(GREEN, &format!(r#"{{"sprint_skip":[{sprint},1]}}"#)).await.says("Solved: **1**");
    press(RED, r#"{"practice_give_up":1}"#).await.privately("is finished");
    press(RED, r#"{"practice_give_up":2}"#).await.says("That costs 194 rating points");
    press(RED, r#"{"daily_keypad":20537}"#).await.privately(&daily.hand());
    press(RED, r#"{"daily_hint":20537}"#).await.privately("last step");
    press(RED, r#"{"switch_board":["Wins","All",null,101]}"#).await.says("## Wins · All time");
    press(RED, r#"{"next_hand":null}"#).await.privately("already running");
    press(RED, r#"{"reveal":1}"#).await.privately("over");
    let question = press(RED, r#"{"daily_give_up":20537}"#).await;
    table.press(RED, &question, "Give up").await.says("gave up");
}

async fn press_old_button(table: &mut Table, who: Person, id: &str) -> Sent {
    let mut old = table.world().write(who, "An old message");
    old["components"] =
        json!([{ "type": 1, "components": [{ "type": 2, "style": 1, "label": "Old", "custom_id": id }] }]);
    table.interact(|world| world.press(who, &old, "Old")).await
}

/// Leaves a row in every table: games in every phase, sprints, dailies, a champion and an announcement in the outbox.
async fn fill_every_table() -> Table {
    let mut table = Table::open().await;
    table.configure("timezone zone:Asia/Shanghai").await;
    table.configure("range min:6 max:6 channel:10").await;
    duel::begin(&mut table).await;
    table.run(RED, "/stop").await;
    table.wait(SECOND).await;
    table.take_all();
    table.play(RED.at(SIDE), "/deal difficulty:easy", 9).await;
    seasons::offer_crown(&mut table).await;
    seasons::turn(&mut table).await;
    table.expect_post("goes to").await;
    table.configure("timer seconds:45 channel:19").await;
    table.configure("preset name:classroom channel:19").await;
    table.configure("channels channel:21 allowed:false").await;
    let lesson = lessons::begin_listed(&mut table, ADMIN.at(19), "3 3 8 8, 1 5 5 5", &[BLUE.at(19)]).await;
    table.fill(BLUE.at(19), &lesson, &lesson.solution()).await;
    table.wait(SECOND).await;
    table.expect_result(&lesson).await;
    table.configure("schedule day:friday time:19:30 mode:knockout").await;
    let daily = table.start_daily(BLUE).await;
    table.fill(BLUE, &daily, &daily.solution()).await;
    crate::daily::solve(&mut table, BLUE.in_private(), 0).await;
    let paused = table.begin(RED.at(17), "/match rounds:2").await;
    let result = table.win(BLUE.at(17), &paused).await;
    table.press(RED.at(17), &result, "Pause").await;
    let lobby = table.run(RED.at(18), "/match teams:2").await;
    table.press(BLUE.at(18), &lobby, "Join").await;

    let practice = table.run(RED, "/practice").await;
    let lesson = table.give_up(RED, &practice).await;
    table.press(RED, &lesson, "Next hand").await;
    for (who, skips) in [(BLUE, 7), (GREEN, 0)] {
        let mut sprint = sprint::begin(&mut table, who).await;
        sprint = table.fill(who, &sprint, &sprint.solution()).await;
        for _ in 0..skips {
            sprint = table.press(who, &sprint, "Skip").await;
        }
    }
    table.run(ADMIN, "/admin hide player:Moderator").await;

    table.run(RED.at(16), "/deal").await;
    table.database.execute("UPDATE games SET state = 'damaged' WHERE channel_id = 16").await;
    table.run(RED.at(16), "/stop").await;
    table.run(RED.in_private(), "/deal").await;
    table.world().external_apps_off.insert(RED.in_group().channel);
    table.run(RED.in_group(), "/deal").await;
    let quiz = table.begin(RED, "/match rounds:2 mode:quiz").await;
    table.fill(GREEN, &quiz, "6+6+6+6").await;
    table.expect_counts().unwrap().says("Last call");
    table.run(BLUE.at(14), "/duel opponent:Green").await;
    let unposted = table.run(RED.at(12), "/deal").await;
    table.fill(guest(1).at(12), &unposted, &unposted.solution()).await;
    table.troubled = true;
    table.inject("POST /channels", Effect::Refuse(500, 0), usize::MAX);
    table.wait(RESULT).await;
    until("the post fails", async || table.answered_with(500) > 0).await;
    table.stop_bot().await;
    table
}

/// With `MAKE24_FIXTURE`, the backup is also saved there, as the fixture for a new schema.
#[tokio::test]
async fn a_backup_holds_every_table_and_no_digit_of_it_can_change() {
    let (table, target) = (fill_every_table().await, Database::new("target").await);
    let (original, file) = (dump(&table.database).await, table.database.folder.path().join("dump"));
    let whole = fs::read_to_string(&file).unwrap();
    for name in table.database.tables().await {
        assert!(
            whole.contains(&format!("{{\"table\":{{\"name\":\"{name}\"")),
            "{name} is empty or not backed up"
        );
    }
    if let Ok(fixture) = std::env::var("MAKE24_FIXTURE") {
        fs::copy(&file, fixture).unwrap();
    }

    let (before_checksum, _) = whole.rsplit_once(",\"sha256\"").unwrap();
    for changed in [
        whole.replacen("9000", "9001", 1),
        whole.replacen("\"format\":2", "\"format\":1", 1),
        format!("{before_checksum}}}}}"),
    ] {
        fs::write(&file, changed).unwrap();
        let refused = run(&target, "restore", &file).await;
        assert!(refused.code == Some(1) && refused.err.contains("checksum"), "{}", refused.err);
    }
    fs::write(&file, whole.replace('\n', "\r\n")).unwrap();
    succeed(&target, "restore", &file).await;
    assert_eq!(dump(&target).await, original);
}

#[tokio::test]
async fn an_endless_line_is_refused_without_being_read() {
    let database = Database::new("target").await;
    let file = database.folder.path().join("long");
    for header in ["", "{\"make24_backup\":{\"format\":2,\"schema\":2}}\n"] {
        fs::write(&file, header).unwrap();
        // Extending the file this way makes it sparse, so it takes no room on the disk.
        fs::File::options().write(true).open(&file).unwrap().set_len(2 << 30).unwrap();
        let refused = run(&database, "restore", &file).await;
        assert!(refused.code == Some(1) && refused.err.contains("longer than 8 MB"), "{}", refused.err);
    }
}

#[tokio::test]
async fn what_schema_2_stored_opens_whole() {
    let database = Database::new("restored").await;
    succeed(&database, "restore", &Path::new(FIXTURES).join("schema-2.backup")).await;
    let mut table = Table::lay(database).await;
    table.wait(25 * SECOND).await;
    table.start_bot().await;
    table.expect_post("**Guest1** wins").await;
    table.run(ADMIN, "/config show").await.says("Asia/Shanghai").says("Cards from 6 to 6");
    table.run(BLUE, "/stats").await.says("Daily streak: 1 day").says("Against Red: 1 won");
    table.run(BLUE, "/daily").await.says("You solved it");
    table.run(BLUE, "/answer expression:6*6-6-6").await.says("right");
    table.run(RED.at(14), "/deal").await.privately("already running");
    table.wait(2 * MINUTE).await;
    table.expect_post("2 of 2 got it right").await.says("Green (+13)");
    table
        .expect("the practice's end", |sent| sent.channel == RED.in_private().channel)
        .await
        .says("Time's up");
}

#[tokio::test]
async fn what_schema_3_stored_opens_whole() {
    play_on_from("schema-3.backup", &[BLUE.id, guest(1).id]).await;
}

#[tokio::test]
async fn what_schema_4_stored_opens_whole() {
    play_on_with_a_private_deal_from("schema-4.backup", &[guest(1).id]).await;
}

#[tokio::test]
async fn what_schema_5_stored_opens_whole() {
    play_on_with_a_private_deal_from("schema-5.backup", &[guest(1).id]).await;
}

#[tokio::test]
async fn what_schema_6_stored_opens_whole() {
    let mut table = play_on_with_a_private_deal_from("schema-6.backup", &[BLUE.id, guest(1).id]).await;
    table.files(ADMIN, "/admin report channel:19").await[0].says("Blue: 100%");
    table.run(RED.at(21), "/deal").await.privately("switched off");
    table.run(ADMIN, "/config preset name:classic channel:19").await.says("→ 45 seconds");
    table.run(ADMIN.at(19), "/deal").await.privately("is paused");
}

async fn play_on_with_a_private_deal_from(fixture: &str, champions: &[u64]) -> Table {
    let mut table = play_on_from(fixture, champions).await;
    table.run(RED.in_group(), "/deal").await.privately("already running");
    table.run(BLUE.in_group(), "/deal").await.says("Make 24");
    table
}

/// Checks what the fixtures from schema 3 on have in common. `champions` lead the season that is in play.
async fn play_on_from(fixture: &str, champions: &[u64]) -> Table {
    let database = Database::new("restored").await;
    succeed(&database, "restore", &Path::new(FIXTURES).join(fixture)).await;
    let mut table = Table::lay(database).await;
    table.wait(30 * SECOND).await;
    table.start_bot().await;
    table.expect_post("**Guest1** wins").await;
    table.run(ADMIN, "/config show").await.says("each Friday at 19:30").says("<@&70>");
    table.run(BLUE, "/stats").await.says("Daily streak: 1 day").says("Best sprint: 1 hand");
    table.run(GREEN, "/sprint").await.says("Solved: **1**");
    table.run(RED, "/practice").await.says("Make 24");
    table.run(RED.at(18), "/deal").await.privately("already running");
    table.run(RED.at(17), "/stop").await;
    let podium = table.expect_post("was stopped").await;
    table.report(RED.at(17), podium.says("🥇 **Blue**")).await.says("100% solved");
    table.world().add_role(seasons::CROWN, 2, 0);
    table.world().held_roles.insert((RED.id, seasons::CROWN));
    seasons::turn(&mut table).await.says("Season 2 is over");
    table.expect_post("goes to").await;
    assert_eq!(table.world().holders_of(seasons::CROWN), champions);
    table
}

/// These are the steps of "Going back" in docs/operators.md.
#[tokio::test]
async fn an_upgrade_is_undone_by_setting_the_database_aside_and_restoring() {
    let (database, old) = (Database::new("table").await, Path::new(FIXTURES).join("schema-3.backup"));
    succeed(&database, "restore", &old).await;
    let (before, mut table) = (dump(&database).await, Table::lay(database).await);
    table.start_bot().await;
    table.stop_bot().await;
    table.take_all();

    let refused = run(&table.database, "restore", &old).await;
    assert!(refused.code == Some(1) && refused.err.contains("stop the bot"), "{}", refused.err);
    table.database.set_aside().await;
    succeed(&table.database, "restore", &old).await;
    assert_eq!(dump(&table.database).await, before);
}
