//! `make24 doctor`, and the first run in a terminal.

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
    // The advised backup must suit the old version too, for going back.
    assert!(before.iter().any(|line| line.contains(r#""format":1,"schema":1"#)));
    {
        let mut world = table.world();
        (world.lacks_message_content, world.date_error) = (true, -MINUTE);
        world.portal.insert("install_params".into(), json!({ "scopes": ["applications.commands"] }));
        world.permissions.insert(OTHER_SERVER, 1 << 10 | 1 << 11 | 1 << 16 | 1 << 38);
    }
    let run = doctor(&table).await;
    expect_line(&run, "warn intent", "/applications/900/bot");
    expect_line(&run, "warn install link", "add the scope \"bot\"");
    expect_line(&run, "warn permissions", "\"Server 3\" lacks Embed Links, Attach Files, Add Reactions;");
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

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_first_run_in_a_terminal_asks_for_the_token_unseen_and_saves_it() {
    use std::{
        io::{Read, Write},
        sync::{Arc, Mutex},
    };

    use rustix::{
        pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt},
        termios::{LocalModes, tcgetattr},
    };

    let mut table = Table::for_binary(Database::sqlite()).await;
    table.variables.push(("DISCORD_TOKEN", String::new()));
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut keys = fs::File::from(openpt(flags).unwrap());
    unlockpt(&keys).unwrap();
    let terminal = || ioctl_tiocgptpeer(&keys, flags).unwrap();
    let mut first = crate::process::Process::on_terminal(table.binary().stdin(terminal()).stderr(terminal()));
    let (screen, mut output) = (Arc::new(Mutex::new(String::new())), keys.try_clone().unwrap());
    let shown = Arc::clone(&screen);
    std::thread::spawn(move || {
        let mut bytes = [0; 1024];
        while let Ok(length @ 1..) = output.read(&mut bytes) {
            shown.lock().unwrap().push_str(&String::from_utf8_lossy(&bytes[..length]));
        }
    });

    let pasted = format!(" Bot {TOKEN} ");
    for (prompt, typed, is_secret) in
        [("developers/applications", "wrong.token", true), ("refused", &pasted, true), ("Save it", "", false)]
    {
        until(prompt, async || {
            let is_hidden = !tcgetattr(&keys).unwrap().local_modes.contains(LocalModes::ECHO);
            screen.lock().unwrap().contains(prompt) && is_hidden == is_secret
        })
        .await;
        writeln!(keys, "{typed}").unwrap();
    }
    until("it connects", async || table.world().sessions_begun() == 1).await;
    assert!(!screen.lock().unwrap().contains(TOKEN) && !screen.lock().unwrap().contains("wrong.token"));
    first.child.kill().unwrap();

    assert_eq!(
        fs::read_to_string(table.database.folder.path().join(".env")).unwrap(),
        format!("DISCORD_TOKEN={TOKEN}\n")
    );
    let _second = table.spawn(&mut table.binary()).await;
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
    expect_line(&run, "warn METRICS_ADDR", "in use");
}
