//! The gateway stalls, hangs up or refuses the bot.

use std::{sync::Arc, time::Duration};

use serenity::all::{GatewayIntents, Shard, ShardId, ShardInfo};

use crate::{database::Database, process::finish, standin::World, start_up::fetch, table::*};

#[tokio::test]
async fn a_reconnect_that_stalls_shows_in_the_health_and_is_tried_again() {
    let (mut table, address) = Table::open_with_metrics().await;
    let deal = table.run(RED, "/deal").await;
    table.world().stalls = 1;
    table.world().drop_connections(4000);
    until("the reconnect stalls", async || table.world().stalls == 0).await;
    assert_eq!(fetch(&address, "/healthz").await, (503, "gateway: down\ndatabase: ok\n".into()));

    table.win(BLUE, &deal).await.says("**Blue** wins");
    assert_eq!((fetch(&address, "/healthz").await.0, table.world().sessions_begun()), (200, 1));
}

#[tokio::test]
async fn a_close_that_can_be_resumed_is_resumed_at_the_address_given_for_that() {
    for code in [4000, 4003, 1001] {
        let mut table = Table::open().await;
        let deal = table.run(RED, "/deal").await;
        table.world().drop_connections(code);
        table.win(BLUE, &deal).await.says("**Blue** wins");
        let world = table.world();
        assert_eq!(
            (world.sessions_begun(), world.paths_opened.as_slice()),
            (1, &["/ws".to_owned(), "/resume".into()][..])
        );
    }
}

#[tokio::test]
async fn a_login_that_can_never_work_is_tried_once_and_its_cause_is_named() {
    for (code, cause) in [
        (4010, "check SHARD_COUNT"),
        (4011, "raise SHARD_COUNT"),
        (4012, "upgrade make24"),
        (4013, "intents"),
    ] {
        let table = Table::for_binary(Database::sqlite()).await;
        table.world().refuses_logins = Some(code);
        let run = finish(table.binary().env("SHARD_COUNT", "1")).await;
        assert!(
            run.code == Some(1) && run.err.contains(&format!("code {code}")) && run.err.contains(cause),
            "{}",
            run.err
        );
        assert_eq!(table.world().logins_used, 1);
    }
}

#[tokio::test]
async fn a_bot_that_outgrows_its_shards_gets_more() {
    let mut table = Table::open().await;
    let deal = table.run(RED.abroad(), "/deal").await;
    table.world().shards_needed = 2;
    table.world().lose_sessions();
    table.world().drop_connections(4011);
    table.say(BLUE.abroad(), &deal.solution()).await;
    until("both shards connect", async || table.world().connections() == 2).await;

    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins");
    table.expect_marks("✅");
    table.play(RED, "/deal", 1).await;
    assert_eq!(table.world().logins_used, 3);
}

#[tokio::test]
async fn the_last_login_of_the_day_is_not_used_to_reconnect() {
    let table = Table::for_binary(Database::sqlite()).await;
    let mut bot = table.spawn(&mut table.binary()).await;
    table.world().logins_used = 999;
    table.world().drop_connections(4009);
    until("it exits", async || bot.child.try_wait().unwrap().is_some()).await;
    assert!(bot.log().contains("used up today's logins"));
    assert_eq!(table.world().logins_used, 999);
}

#[tokio::test]
async fn a_session_that_is_never_resumed_is_given_up_for_a_new_one() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.world().refuses_resumes = true;
    table.world().drop_connections(4000);
    table.win(BLUE, &deal).await.says("**Blue** wins");
    assert_eq!(table.world().paths_opened, ["/ws", "/resume", "/ws", "/resume", "/ws"]);
}

#[tokio::test]
async fn a_request_to_reconnect_and_a_close_without_a_code_are_resumed() {
    for interrupt in [World::ask_to_reconnect, World::drop_connections_without_a_code] {
        let mut table = Table::open().await;
        let deal = table.run(RED, "/deal").await;
        interrupt(&mut table.world());
        table.win(BLUE, &deal).await.says("**Blue** wins");
        assert_eq!(table.world().paths_opened, ["/ws", "/resume"]);
    }
}

#[tokio::test]
async fn a_resume_does_not_ask_again_for_chat_that_serenity_was_spared() {
    for interrupt in [World::ask_to_reconnect, World::drop_connections_without_a_code] {
        let mut table = Table::open().await;
        table.say(RED, "good evening").await;
        table.say(ROBOT, "(7 - 4) * 8").await;
        table.settle().await;
        let before = table.world().events_sent;
        interrupt(&mut table.world());
        until("the bot resumes", async || table.world().events_sent > before).await;
        assert_eq!(table.world().events_sent, before + 1);
    }
}

#[tokio::test]
async fn a_session_that_discord_ends_shows_in_the_health_until_the_next_login() {
    let mut table = Table::lay(Database::sqlite()).await;
    let address = table.serve_metrics();
    table.start_bot().await;
    let deal = table.run(RED, "/deal").await;
    table.world().ready_after = Duration::from_secs(1);
    table.world().invalidate_sessions();
    until("the gateway shows as down", async || fetch(&address, "/healthz").await.0 == 503).await;
    table.win(BLUE, &deal).await.says("**Blue** wins");
    assert_eq!((fetch(&address, "/healthz").await.0, table.world().logins_used), (200, 2));
}

#[tokio::test]
async fn a_slow_login_is_waited_for_with_heartbeats() {
    let mut table = Table::lay(Database::sqlite()).await;
    table.world().heartbeat = Some(Duration::from_secs(4));
    table.world().ready_after = Duration::from_secs(12);
    table.start_bot().await;
    assert!(table.world().heartbeats_heard > 0);
    table.play(RED, "/deal", 1).await;
    assert_eq!(table.world().paths_opened, ["/ws"]);
}

#[tokio::test]
async fn while_discord_does_not_count_the_logins_the_bot_logs_in_and_counts_them() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    table.world().logins_used = 997;
    let mut bot = table.spawn(&mut table.binary()).await;
    table.inject("/gateway/bot", Effect::Refuse(500, 0), usize::MAX);
    table.world().drop_connections(4009);
    until("it logs in again", async || table.world().sessions_begun() == 2).await;
    table.run(RED, "/help").await;

    table.world().drop_connections(4009);
    until("it exits", async || bot.child.try_wait().unwrap().is_some()).await;
    assert!(bot.log().contains("used up today's logins"));
    assert_eq!(table.world().logins_used, 999);
}

#[tokio::test]
async fn the_bot_starts_without_that_count_too() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    table.inject("/gateway/bot", Effect::Refuse(500, 0), usize::MAX);
    let bot = table.spawn(&mut table.binary()).await;
    table.run(RED, "/help").await;
    assert!(bot.log().contains("counts its own"));
}

#[tokio::test]
async fn discord_sees_the_handshake_that_serenity_would_send() {
    let table = Table::open().await;
    let url = format!("{}/ws", table.discord.url.replacen("http", "ws", 1));
    let info = ShardInfo { id: ShardId(0), total: 1 };
    Shard::new(Arc::new(url.into()), "", info, GatewayIntents::empty(), None).await.unwrap();
    let mut handshakes = table.world().handshakes.clone();
    for (_, headers) in &mut handshakes {
        headers.remove("sec-websocket-key").unwrap();
    }
    assert_eq!(handshakes[0], handshakes[1]);
}
