//! Backups, and the data that released versions stored.

use std::{fs, path::Path};

use itertools::Itertools;

use crate::{
    database::Database,
    process::{Finished, finish, make24},
    table::*,
};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

async fn run(database: &Database, command: &str, file: &Path) -> Finished {
    finish(make24(database.folder.path()).env("DATABASE_URL", &database.url).arg(command).arg(file)).await
}

async fn succeed(database: &Database, command: &str, file: &Path) {
    let run = run(database, command, file).await;
    assert_eq!(run.code, Some(0), "{}", run.err);
}

/// All that a database holds, as the sorted lines of a backup.
pub async fn dump(database: &Database) -> Vec<String> {
    let file = database.folder.path().join("dump");
    succeed(database, "backup", &file).await;
    fs::read_to_string(file).unwrap().lines().map(str::to_owned).sorted().collect()
}

#[tokio::test]
async fn a_backup_of_a_running_bot_plays_on_in_either_kind_of_database() {
    let mut table = Table::open().await;
    table.configure("timezone zone:Asia/Shanghai").await;
    table.play(Person { name: "O'Neil \"$1\" 小明", ..RED }, "/deal difficulty:easy", 1).await;
    let deal = table.run(RED, "/deal difficulty:hard").await;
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
    table.run(RED, "/leaderboard").await.says("**Blue** — 30 points").says("小明** — 10 points");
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
        (whole.replacen("\"format\":1", "\"format\":2", 1), "newer version"),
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

/// The fixtures hold a match in play, a duel between hands, a challenge, a daily under way and unposted mail.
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
        table.wait(DAY).await;
        assert_eq!(table.database.count("games WHERE channel_id IN (14, 5101)").await, 0);
    }
}
