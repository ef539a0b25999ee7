//! The gateway stalls, hangs up, refuses the bot, or sends what it did not expect.

use serde_json::json;

use crate::{
    database::Database,
    process::finish,
    standin::id_of,
    start_up::{fetch, metric},
    table::*,
};

#[tokio::test]
async fn a_reconnect_that_stalls_shows_in_the_health_and_is_tried_again() {
    let mut table = Table::lay(Database::new("table").await).await;
    let address = table.serve_metrics();
    table.start_bot().await;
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
async fn an_event_needs_only_the_fields_that_are_used() {
    let mut table = Table::open().await;
    let mut command = table.world().command(RED, "/deal", &[]);
    for unused in ["entitlements", "version", "application_id", "attachment_size_limit", "locale", "channel"]
    {
        command.as_object_mut().unwrap().remove(unused);
    }
    command["member"] = json!({ "user": { "id": "101", "username": "red" }, "flags": "new kind of value" });
    let deal = table.interact(|_| command).await;

    let whole = table.world().write(BLUE, &deal.solution());
    let [id, channel, content] = ["id", "channel_id", "content"].map(|field| &whole[field]);
    let bare = json!({ "id": id, "channel_id": channel, "guild_id": SERVER.to_string(), "content": content, "author": { "id": "102", "username": "blue" }, "embeds": [7] });
    table.world().dispatch("MESSAGE_CREATE", &bare);
    table.expect_mark(id_of(id), "✅").await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**blue** wins");
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_counted_and_logged_without_its_text() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    let address = table.serve_metrics();
    let bot = table.spawn(&mut table.binary()).await;
    table.world().dispatch("MESSAGE_CREATE", &json!({ "id": "1", "content": "my diary" }));
    table.world().dispatch("MESSAGE_CREATE", &json!({ "id": "1", "channel_id": "10", "type": "my diary" }));
    table
        .world()
        .dispatch("INTERACTION_CREATE", &json!({ "id": "1", "type": 2, "token": "secret-1", "data": {} }));
    table.world().dispatch("SOME_NEW_EVENT", &json!([]));
    table.run(RED, "/help").await;

    let counted =
        async |event| metric(&address, &format!("make24_unreadable_events_total{{event=\"{event}\"}}")).await;
    assert_eq!((counted("MESSAGE_CREATE").await, counted("INTERACTION_CREATE").await), (2.0, 1.0));
    let log = bot.log();
    assert!(
        log.contains("missing field `channel_id`") && log.matches("could not read").count() == 3,
        "{log}"
    );
    assert!(!log.contains("diary") && !log.contains("secret-"));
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
