//! Starting the built binary, as an operator would.

use std::fs;

use serde_json::json;

use crate::{
    backup::{FIXTURES, succeed},
    database::Database,
    process::{finish, make24},
    standin::TOKEN,
    table::*,
};

pub async fn fetch(address: &str, path: &str) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.get(format!("http://{address}{path}")).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

pub async fn metric(address: &str, name: &str) -> f64 {
    fetch(address, "/metrics")
        .await
        .1
        .lines()
        .find_map(|line| line.strip_prefix(name)?.trim().parse().ok())
        .unwrap()
}

#[tokio::test]
async fn a_notepad_env_in_an_empty_folder_is_the_whole_set_up() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    let folder = table.database.folder.path().to_owned();
    fs::write(
        folder.join(".env"),
        format!("\u{feff}DISCORD_TOKEN = \"Bot {TOKEN}\" \r\nLOG_LEVEL=debug\r\n"),
    )
    .unwrap();
    let bot = table.spawn(make24(&folder).env("DISCORD_API_URL", &table.discord.url)).await;

    table.inject("callback", Effect::Refuse(404, 10062), 1);
    let lost = table.world().command(RED, "/help", &[]);
    table.world().interact(&lost);
    until("the failure is logged", async || bot.log().contains("could not answer")).await;
    table.play(RED, "/deal", 0).await.says("**Red** wins");

    let permissions = [6, 10, 11, 14, 15, 16, 38].iter().map(|bit| 1_u64 << bit).sum::<u64>();
    assert!(
        bot.log()
            .contains(&format!("client_id=900&scope=bot+applications.commands&permissions={permissions}\n"))
    );
    assert!(!bot.log().contains(TOKEN) && !bot.log().contains("secret-") && !bot.log().contains("/metrics"));
    assert_eq!(table.database.count("results").await, 1);
}

#[tokio::test]
async fn a_missing_or_refused_token_says_how_to_get_one() {
    let table = Table::for_binary(Database::sqlite()).await;
    for (token, cause) in [("", "DISCORD_TOKEN is not set"), ("wrong.token", "Discord refused the token")] {
        let run = finish(table.binary().env("DISCORD_TOKEN", token)).await;
        assert_eq!(run.code, Some(1));
        assert!(
            run.err.contains(cause) && run.err.contains("make24 play") && run.err.lines().count() <= 6,
            "{}",
            run.err
        );
        assert!(!run.err.contains("wrong.token"));
    }
    assert_eq!(fs::read_dir(table.database.folder.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn a_failed_start_names_its_cause_and_no_password() {
    let table = Table::for_binary(Database::sqlite()).await;
    for (url, cause) in [
        ("postgres://me:hunter2@127.0.0.1:0/db", "cannot open Postgres on 127.0.0.1"),
        ("sqlite://no/folder.db", "no/folder.db"),
    ] {
        let run = finish(table.binary().env("DATABASE_URL", url)).await;
        assert!(
            run.code == Some(1) && run.err.contains(cause) && run.err.contains("DATABASE_URL"),
            "{}",
            run.err
        );
        assert!(!run.err.contains("hunter2"));
    }
    table.inject("/gateway", Effect::Refuse(500, 0), usize::MAX);
    let run = finish(&mut table.binary()).await;
    assert!(
        run.code == Some(1) && run.err.contains("could not look up the gateway at DISCORD_API_URL"),
        "{}",
        run.err
    );
}

#[tokio::test]
async fn the_operator_is_told_where_to_switch_on_message_content() {
    let table = Table::for_binary(Database::sqlite()).await;
    table.world().lacks_message_content = true;
    let bot = table.spawn(&mut table.binary()).await;
    assert!(
        bot.log().contains("Message Content intent is off") && bot.log().contains("/applications/900/bot")
    );
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused() {
    let mut table = Table::open().await;
    table.stop_bot().await;
    let newer = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 SELECT 9999, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    table.database.execute(newer).await;
    for arguments in [&[][..], &["backup", "copy"]] {
        let run = finish(table.binary().args(arguments)).await;
        assert!(run.code == Some(1) && run.err.contains("made by a newer version"), "{}", run.err);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_finishes_the_work_in_hand() {
    use rustix::process::{Pid, Signal, kill_process};

    let mut table = Table::for_binary(Database::new("table").await).await;
    for signal in [Signal::TERM, Signal::INT] {
        let mut bot = table.spawn(&mut table.binary()).await;
        let deal = table.run(RED, "/deal").await;
        table.fill(RED, &deal, &deal.solution()).await;
        kill_process(Pid::from_child(&bot.child), signal).unwrap();
        until("it exits", async || bot.child.try_wait().unwrap().is_some()).await;
        assert!(bot.child.wait().unwrap().success());
        table.expect_result(&deal).await.says("**Red** wins");
    }
}

#[tokio::test]
async fn health_and_metrics_are_served_when_asked_for() {
    let (mut table, address) = Table::open_with_metrics().await;
    table.play(RED, "/deal", 1).await;
    assert_eq!(fetch(&address, "/healthz").await, (200, "gateway: ok\ndatabase: ok\n".into()));
    assert_eq!(metric(&address, "make24_typed_answers_total{verdict=\"right\"}").await, 1.0);
    until("the limiter has let go", async || metric(&address, "make24_rate_limit_buckets").await == 0.0)
        .await;

    let outage = table.database.take_away().await;
    assert_eq!(fetch(&address, "/healthz").await, (503, "gateway: ok\ndatabase: down\n".into()));
    outage.end().await;
    table.world().lose_sessions();
    table.world().drop_connections(4000);
    until("the gateway shows as down", async || {
        fetch(&address, "/healthz").await.1 == "gateway: down\ndatabase: ok\n"
    })
    .await;
}

#[tokio::test]
async fn a_login_that_would_cost_the_token_is_not_tried() {
    let table = Table::for_binary(Database::sqlite()).await;
    table.world().logins_used = 999;
    assert!(finish(&mut table.binary()).await.err.contains("used up today's logins"));
    table.world().servers.extend(1..5000);
    assert!(finish(table.binary().env("SHARD_COUNT", "2")).await.err.contains("SHARD_COUNT is too low"));
    assert_eq!(table.world().sessions_begun(), 0);
}

#[tokio::test]
async fn a_rate_limit_at_the_start_is_named_and_waited_out_unless_it_is_long() {
    let table = Table::for_binary(Database::sqlite()).await;
    table.inject("commands", Effect::RateLimit { seconds: 3000.0, global: false }, 1);
    let run = finish(&mut table.binary()).await;
    assert!(run.code == Some(1) && run.err.contains("asks it to wait 3000 s"), "{}", run.err);

    table.inject("/applications/@me", Effect::RateLimit { seconds: 2.1, global: true }, 1);
    assert!(table.spawn(&mut table.binary()).await.log().contains("waiting to reach Discord"));
}

#[tokio::test]
async fn discords_own_explanation_is_passed_on() {
    let table = Table::for_binary(Database::sqlite()).await;
    table.inject("commands", Effect::Refuse(400, 50035), 1);
    let run = finish(&mut table.binary()).await;
    assert!(
        run.err.contains("could not register the commands") && run.err.contains("(code 50035): injected"),
        "{}",
        run.err
    );
}

#[tokio::test]
async fn an_activitys_entry_point_is_kept() {
    let mut table = Table::lay(Database::sqlite()).await;
    let launch = json!({ "id": "7", "type": 4, "name": "launch", "description": "Launch", "handler": 2 });
    table.world().commands = vec![launch.clone(), json!({ "type": 1, "name": "old", "description": "Old" })];
    table.start_bot().await;
    table.run(RED, "/help").await;
    let commands = table.world().commands.clone();
    assert!(commands.contains(&launch) && commands.iter().all(|command| command["name"] != "old"));
}

#[tokio::test]
async fn settings_in_the_portal_that_keep_players_from_the_bot_get_a_warning() {
    let table = Table::for_binary(Database::sqlite()).await;
    let scopes = json!({ "0": { "oauth2_install_params": { "scopes": ["applications.commands"] } } });
    table.world().portal.insert("integration_types_config".into(), scopes);
    table.world().portal.insert("interactions_endpoint_url".into(), "https://example.invalid/".into());
    let log = table.spawn(&mut table.binary()).await.log();
    assert!(
        log.contains("Interactions Endpoint URL is set") && log.contains("commands without the bot"),
        "{log}"
    );
}

#[tokio::test]
async fn a_refused_token_is_traced_to_where_it_came_from() {
    let table = Table::for_binary(Database::sqlite()).await;
    let folder = table.database.folder.path();
    fs::write(folder.join("token"), "wrong").unwrap();
    for (file, in_environment, source) in [
        ("", "wrong", "DISCORD_TOKEN in the environment."),
        ("DISCORD_TOKEN=wrong", "", "DISCORD_TOKEN in .env."),
        (
            "DISCORD_TOKEN=other",
            "wrong",
            "DISCORD_TOKEN in the environment, which wins over the one in .env.",
        ),
        ("DISCORD_TOKEN_FILE=token", "", "the file named by DISCORD_TOKEN_FILE in .env."),
    ] {
        fs::write(folder.join(".env"), file).unwrap();
        let run = finish(table.binary().env("DISCORD_TOKEN", in_environment)).await;
        assert!(run.err.contains(&format!("which came from {source}")), "{}", run.err);
    }
}

#[tokio::test]
async fn the_log_has_the_version_a_migration_and_whatever_admins_delete() {
    let mut table = Table::for_binary(Database::new("table").await).await;
    table.spawn(&mut table.binary()).await;
    let bot = table.spawn(&mut table.binary()).await;
    assert!(
        bot.log().contains(concat!("starting make24 ", env!("CARGO_PKG_VERSION")))
            && !bot.log().contains("schema")
    );

    table.play(RED, "/deal", 0).await;
    for (command, button) in [
        ("/admin void round:1", "Void the round"),
        ("/admin clear player:Red", "Clear the scores"),
        ("/admin season", "Start a new season"),
    ] {
        let question = table.run(ADMIN, command).await;
        table.press(ADMIN, &question, button).await;
    }
    table.expect_post("Season 1 is over").await;
    table.configure("timer seconds:30").await;
    table.reset("").await;
    let (log, by_admin) = (bot.log(), format!("admin {} of server {SERVER} ", ADMIN.id));
    let deeds: Vec<_> = log.lines().filter_map(|line| Some(line.split_once(&by_admin)?.1)).collect();
    assert_eq!(
        deeds,
        ["voided round 1", "cleared the scores of player 101", "ended season 1", "reset all settings"]
    );

    // This start is refused after it has migrated the database, so it never advances the fixture's games.
    let old = Database::new("old").await;
    succeed(&old, "restore", format!("{FIXTURES}/schema-1.backup").as_ref()).await;
    table.inject("commands", Effect::Refuse(400, 50035), 1);
    let run = finish(table.binary().env("DATABASE_URL", &old.url)).await;
    assert!(run.err.contains("migrating the database from schema 1 to 6"), "{}", run.err);
}
