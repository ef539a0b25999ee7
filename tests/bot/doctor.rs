//! `make24 doctor`.

use std::fs;

use serde_json::json;

use crate::{
    backup::{FIXTURES, dump, succeed},
    database::Database,
    process::{Finished, finish},
    standin::TOKEN,
    table::*,
};

async fn doctor(table: &Table) -> Finished {
    let run = finish(table.binary().arg("doctor")).await;
    assert!(
        !run.out.contains(TOKEN) && !run.out.contains("hunter2") && run.err.is_empty(),
        "{}{}",
        run.out,
        run.err
    );
    run
}

#[track_caller]
fn expect_line(run: &Finished, start: &str, advice: &str) {
    assert!(
        run.out.lines().any(|line| line.starts_with(start) && line.contains(advice)),
        "{start}: {}",
        run.out
    );
}

#[tokio::test]
async fn the_doctor_passes_a_bot_that_has_never_started_and_changes_nothing() {
    let table = Table::for_binary(Database::new("table").await).await;
    table.world().servers.extend((10..460).map(|nth| nth << 22));
    let run = doctor(&table).await;
    let topics: Vec<_> =
        run.out.lines().filter_map(|line| line.strip_prefix("ok   ")?.split(':').next()).collect();
    let all = [
        "token",
        "intent",
        "install link",
        "user install",
        "endpoint URL",
        "privacy policy",
        "permissions",
        "gateway",
        "clock",
        "database",
        "disk",
    ];
    assert_eq!((run.code, topics.as_slice()), (Some(0), &all[..]), "{}", run.out);
    expect_line(&run, "ok   permissions", "452 of 452");
    expect_line(&run, "ok   database", "first start");

    assert_eq!(fs::read_dir(table.database.folder.path()).unwrap().count(), 0);
    assert!(table.world().requests.iter().all(|request| request.method == "GET"));
    assert_eq!(table.world().logins_used, 0);
}

#[tokio::test]
async fn the_doctor_warns_of_what_the_bot_can_run_with() {
    let mut table = Table::for_binary(Database::new("table").await).await;
    succeed(&table.database, "restore", format!("{FIXTURES}/schema-1.backup").as_ref()).await;
    let before = dump(&table.database).await;
    // The backup that the doctor advises must be readable by the old version, so that the operator can go back to it.
    assert!(before.iter().any(|line| line.contains(r#""format":1,"schema":1"#)));
    {
        let mut world = table.world();
        (world.lacks_message_content, world.date_error) = (true, -MINUTE);
        world.portal.insert("install_params".into(), json!({ "scopes": ["applications.commands"] }));
        world.portal.insert("privacy_policy_url".into(), json!(null));
        world.permissions.insert(OTHER_SERVER, 1 << 10 | 1 << 11 | 1 << 16 | 1 << 38);
    }
    let run = doctor(&table).await;
    expect_line(&run, "warn intent", "/applications/900/bot");
    expect_line(&run, "warn install link", "add the scope \"bot\"");
    expect_line(&run, "warn permissions", "\"Server 3\" lacks Embed Links, Attach Files, Add Reactions;");
    expect_line(&run, "warn privacy policy", "/applications/900/information");
    expect_line(&run, "warn clock", "s fast");
    expect_line(&run, "ok   database", "has schema 1, which the next start will upgrade");
    assert_eq!((run.code, dump(&table.database).await), (Some(0), before));

    table.variables.push(("DISCORD_TOKEN", String::new()));
    let run = doctor(&table).await;
    expect_line(&run, "FAIL token", "press Reset Token");
    expect_line(&run, "ok   database", "round trip");
}

#[tokio::test]
async fn the_doctor_fails_what_the_bot_cannot_run_with() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    table.world().portal.insert("interactions_endpoint_url".into(), "https://hunter2.invalid/".into());
    table.world().logins_used = 1000;
    table.variables.push(("DATABASE_URL", "sqlite://no/folder.db".into()));
    let run = doctor(&table).await;
    expect_line(&run, "FAIL endpoint URL", "clear it at");
    expect_line(&run, "FAIL gateway", "used up today's logins");
    expect_line(&run, "FAIL disk", "create the folder");
    assert_eq!(run.code, Some(1));

    table.variables.extend([
        ("DISCORD_TOKEN", "hunter2".into()),
        ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1:0/db".into()),
    ]);
    let run = doctor(&table).await;
    expect_line(&run, "FAIL token", "Discord refused the token");
    expect_line(&run, "FAIL database", "cannot open Postgres on 127.0.0.1");
}

#[tokio::test]
async fn the_doctor_finds_a_damaged_file_and_a_port_that_is_taken() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    let mut bytes = fs::read(format!("{FIXTURES}/schema-1.sqlite")).unwrap();
    bytes[5 * 4096..12 * 4096].fill(7);
    fs::write(table.database.folder.path().join("make24.db"), bytes).unwrap();
    table.variables.push(("METRICS_ADDR", table.discord.url.replace("http://", "")));
    let run = doctor(&table).await;
    expect_line(&run, "FAIL database", "restore a backup");
    expect_line(&run, "FAIL METRICS_ADDR", "in use");
}

#[tokio::test]
async fn the_doctor_names_every_bad_variable_and_each_check_that_it_skips() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    let harmless = ["LOG_LEVEL", "SHARD_COUNT", "DATABASE_POOL_SIZE", "METRICS_ADDR"];
    table.variables.extend(harmless.map(|name| (name, "hunter2".into())));
    let run = doctor(&table).await;
    harmless.iter().for_each(|name| expect_line(&run, "FAIL settings", name));
    expect_line(&run, "ok   gateway", "it answers");
    assert!(run.code == Some(1) && !run.out.contains("skip"), "{}", run.out);

    table.variables.extend([("DISCORD_TOKEN", "hunter2 x".into()), ("DATABASE_URL", "hunter2".into())]);
    let run = doctor(&table).await;
    assert_eq!(run.out.lines().filter(|line| line.starts_with("FAIL")).count(), 6, "{}", run.out);
    expect_line(&run, "skip intent", "gateway and clock");
    expect_line(&run, "skip database and disk", "DATABASE_URL");
}

#[tokio::test]
async fn the_doctor_names_every_bad_line_and_then_asks_nobody() {
    let table = Table::for_binary(Database::sqlite()).await;
    fs::write(table.database.folder.path().join(".env"), "hunter2\nLOG_LEVEL=loud\nDATABASE_URL hunter2\n")
        .unwrap();
    let run = doctor(&table).await;
    ["line 1", "LOG_LEVEL", "line 3"].iter().for_each(|fault| expect_line(&run, "FAIL settings", fault));
    expect_line(&run, "skip database and disk", "mend .env");
    assert_eq!(table.world().request_count, 0);
}

#[tokio::test]
async fn a_misspelt_name_gets_a_warning_from_the_doctor_the_start_and_a_backup() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    table.variables.extend([("SHARD_CONT", "2".into()), ("DATABASE_USER", "hunter2".into())]);
    let lines = "DATABSE_URL=hunter2\nMETRICS_ADDRESS=9090\nPOSTGRES_PASSWORD=hunter2\nHTTP_PROXY=hunter2\n";
    fs::write(table.database.folder.path().join(".env"), lines).unwrap();
    let log = table.spawn(&mut table.binary()).await.log();
    let backup = finish(table.binary().args(["backup", "copy"])).await;
    for said in [doctor(&table).await.out, log, backup.err] {
        assert!(said.contains("DATABSE_URL in .env is ignored; did you mean DATABASE_URL?"), "{said}");
        assert!(
            said.contains("did you mean METRICS_ADDR?")
                && said.matches("did you mean").count() == 3
                && said.contains("SHARD_CONT in the environment is ignored"),
            "{said}"
        );
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_doctor_names_the_package_of_a_font_that_is_missing() {
    let table = Table::for_binary(Database::new("table").await).await;
    let mut command = table.binary();
    crate::worksheet::hide_fonts(&mut command, table.database.folder.path());
    let run = finish(command.arg("doctor")).await;
    expect_line(&run, "warn fonts: worksheets in", "install the package fonts-noto-cjk");
    assert_eq!(run.code, Some(0));
}
