//! Which language a server, a player and a terminal get, and that every language fits Discord's limits.

use std::{io::Write, process::Stdio};

use itertools::Itertools;
use serde_json::json;

use crate::{
    process::{finish, make24},
    table::*,
};

const NEW_SERVER: u64 = 9 << 22;

fn join(table: &Table, server: u64, locale: &str) {
    let channels = json!([{ "id": "33", "type": 0 }]);
    table.world().servers.insert(server);
    table.world().dispatch(
        "GUILD_CREATE",
        &json!({ "id": server.to_string(), "preferred_locale": locale, "channels": channels }),
    );
}

#[tokio::test]
async fn a_new_server_gets_its_own_language_and_an_admin_changes_it_under_the_welcome() {
    let mut table = Table::open().await;
    let [player, admin] = [RED, ADMIN].map(|who| Person { server: Some(NEW_SERVER), ..who.at(33) });
    join(&table, NEW_SERVER, "zh-CN");
    let welcome = table.expect_post("算 24 点").await;
    assert_eq!(welcome.menus(), ["🌐 简体中文"]);
    table.run(player, "/deal").await.says("算出 24");

    table.choose(player, &welcome, "🌐 English").await.privately("Manage Server");
    assert_eq!(table.choose(admin, &welcome, "🌐 English").await.says("**Make 24**").kind, Kind::Edit);
    table.restart_bot().await;
    join(&table, NEW_SERVER, "zh-CN");
    table.run(player.at(34), "/deal").await.says("Make 24");
}

#[tokio::test]
async fn a_server_that_already_has_the_bot_keeps_its_language() {
    let mut table = Table::open().await;
    join(&table, SERVER, "zh-CN");
    table.run(RED, "/deal").await.says("Make 24");
}

#[tokio::test]
async fn latin_america_is_served_by_the_spanish_of_spain() {
    let mut table = Table::open().await;
    let descriptions = table.world().commands[0]["description_localizations"].clone();
    assert!(descriptions["es-419"].is_string() && descriptions["es-419"] == descriptions["es-ES"]);
    let mut help = async |locale| table.run(Person { locale, ..RED }, "/help").await.text().to_owned();
    let [latin_america, spain, england] = [help("es-419").await, help("es-ES").await, help("en-GB").await];
    assert!(latin_america == spain && spain != england);
}

#[tokio::test]
async fn answers_and_wishes_count_in_any_language_in_any_server() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal hand:๒ ๔ ๖ ๗").await;
    table.say(BLUE, "Tipp!").await;
    table.expect_post("press **Hint**").await;
    table.say(BLUE, "mal sehen, noch 2 oder 4 Runden").await;
    let answer = table.say(GREEN, "(๗ ลบ ๔) คูณ (๖ บวก ๒)").await;
    table.expect_mark(answer, "✅").await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("(7 − 4) × (6 + 2)");
}

/// The stand-in refuses whatever is over a limit, and a debug build of the bot fails rather than cut a message off.
#[tokio::test]
async fn a_crowd_with_the_longest_names_fits_in_every_language() {
    let mut table = Table::open().await;
    for (locale, channel) in languages().into_iter().zip(100..) {
        let longest = |who: Person| Person { locale, name: "_".repeat(32).leak(), ..who.at(channel) };
        let (host, crowd) = (longest(ADMIN), (0..24).map(guest).map(longest).collect_vec());
        table.configure(&format!("language language:{locale}")).await;
        let lobby = table.run(host, "/match rounds:3 mode:quiz teams:4").await;
        for &player in &crowd {
            table.press(player, &lobby, lobby.labels()[0]).await;
        }
        table.press(host, &lobby, lobby.label_of("start")).await;
        let mut podium = lobby;
        // Some solve one hand, some only try and some never answer, so that the report has names in every list.
        for (players, is_right) in [(&crowd[..11], true), (&crowd[11..13], false), (&crowd[..1], false)] {
            table.wait(10 * SECOND).await;
            let deal =
                table.expect("a hand", |sent| sent.kind == Kind::Public && sent.file_name().is_some()).await;
            for &player in players {
                table.fill(player, &deal, &if is_right { deal.solution() } else { deal.blunder() }).await;
            }
            table.wait(2 * MINUTE).await;
            podium = table.take_all().into_iter().rfind(|sent| sent.kind == Kind::Public).unwrap();
        }
        let report = table.press(host, &podium, podium.label_of("report")).await;
        table.second_file(&report).await;
        for command in
            ["/leaderboard", "/stats", "/help", "/privacy", "/config preset name:classroom", "/config reset"]
        {
            table.run(host, command).await;
        }
        table.configure("preset name:classic").await;
    }
}

#[tokio::test]
async fn the_terminal_game_takes_its_commands_in_its_own_language() {
    for (arguments, lang) in [(&["play"][..], "zh_CN.UTF-8"), (&["play", "--language", "zh-cn"], "de_DE")] {
        let mut command = make24(&std::env::temp_dir());
        let mut game = command
            .args(arguments)
            .env("LANG", lang)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        writeln!(game.stdin.take().unwrap(), "提示！\n跳过\nskip\n退出\nskip").unwrap();
        let screen = String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap();
        assert!(screen.contains("“提示”“跳过”或“退出”"), "{screen}");
        assert_eq!(["💡", "算出 24 ("].map(|text| screen.matches(text).count()), [1, 3], "{screen}");
    }
}

#[tokio::test]
async fn the_command_line_lists_the_languages_and_refuses_one_that_it_lacks() {
    let folder = std::env::temp_dir();
    let listed = finish(make24(&folder).arg("languages")).await.out;
    let codes = listed.lines().filter_map(|line| line.split(' ').next()).filter(|code| !code.is_empty());
    assert!(codes.eq(languages()) && listed.contains("简体中文 is complete"), "{listed}");
    let refused = finish(make24(&folder).args(["--language", "tlh", "play"])).await;
    assert!(
        refused.code == Some(2) && refused.err.contains(&languages().iter().join(", ")),
        "{}",
        refused.err
    );
}
