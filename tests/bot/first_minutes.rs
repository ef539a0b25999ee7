#![cfg(target_os = "linux")]
//! The first run in a terminal.

use std::fs;

use crate::{database::Database, standin::TOKEN, table::*};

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
async fn help_shows_the_admins_and_teachers_commands_only_to_moderators() {
    let mut table = Table::open().await;
    table.run(RED, "/help").await.says("lobby:True").says("teams:2").omits("/config");
    for who in [MODERATOR, ADMIN] {
        table.run(who, "/help").await.says("For teachers: `/config preset`");
    }
}

#[tokio::test]
async fn a_servers_first_deal_is_easy_unless_a_level_is_chosen() {
    let mut table = Table::lay(Database::new("table").await).await;
    table.world().servers.extend((1..=6).map(|server| server << 24));
    table.start_bot().await;
    for server in 1..=6 {
        let newcomer = Person { server: Some(server << 24), channel: 600 + server, ..RED };
        table.run(newcomer, "/deal").await.says("Easy");
    }
    table.run(RED.abroad(), "/deal difficulty:hard").await.says("Hard");

    let (mut result, mut levels) = (table.play(RED, "/deal", 1).await, String::new());
    for _ in 0..5 {
        let deal = table.press(RED, &result, "Next hand").await;
        levels += deal.text();
        result = table.win(RED, &deal).await;
    }
    assert!(levels.matches("Easy").count() < 5, "{levels}");
}
