//! Discord misbehaves.

use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use crate::{database::Database, standin::id_of, table::*};

const POSTS: &str = "POST /channels";

#[tokio::test]
async fn answers_typed_while_the_bot_was_down_count_by_their_time() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.stop_bot().await;
    for _ in 0..250 {
        table.say(GREEN, "is it down?").await;
    }
    table.wait(30 * SECOND).await;
    let first = table.say(BLUE, &deal.solution()).await;
    table.wait(HOUR).await;
    table.say(RED, &deal.solution()).await;

    table.start_bot().await;
    table.expect_mark(first, "✅").await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins in 30.00 s").omits("Red");
}

#[tokio::test]
async fn a_silent_gateway_loses_no_answer_at_the_deadline() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.world().lose_sessions();
    let unheard = table.say(BLUE, &deal.solution()).await;
    table.wait(90 * SECOND + DELIVERY).await;
    table.expect_mark(unheard, "✅").await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins");
}

#[tokio::test]
async fn a_new_session_reads_back_what_the_lost_one_missed() {
    let mut table = Table::lay(Database::new("table").await).await;
    table.world().heartbeat = Some(Duration::from_secs(1));
    table.start_bot().await;
    let deal = table.run(RED, "/deal").await;
    table.world().lose_sessions();
    table.world().ignores_heartbeats = true;
    let unheard = table.say(BLUE, &deal.solution()).await;
    table.expect_mark(unheard, "✅").await;
    assert_eq!(table.world().sessions_begun(), 2);
    table.win(RED, &deal).await.says("**Blue** wins");
}

#[tokio::test]
async fn a_repeated_interaction_changes_nothing() {
    let mut table = Table::open().await;
    let twice = |table: &Table, event| [(); 2].map(|()| table.world().interact(&event));
    let command = table.world().command(RED, "/deal", &[]);
    twice(&table, command);
    let deal = table.expect_post("Make 24").await;
    let press = table.world().press(RED, &deal.message, "Hint");
    twice(&table, press);
    table.expect("a hint", |sent| sent.kind == Kind::Private).await.omits("Start with");
    table.win(RED, &deal).await.says("1 hint");
}

#[tokio::test]
async fn a_result_is_posted_once_through_errors_hangs_and_lost_answers() {
    let mut table = Table::open().await;
    for (effect, times) in [
        (Effect::Refuse(503, 0), 4),
        (Effect::LoseAnswer, 4),
        (Effect::RateLimit { seconds: 0.05, global: false }, 2),
        (Effect::RateLimit { seconds: 0.05, global: true }, 1),
        (Effect::Hang, 1),
    ] {
        table.inject(POSTS, effect, times);
        table.play(RED, "/deal", 1).await.says("**Red** wins");
        table.expect_nothing_more().await;
        assert!(table.world().faults.iter().all(|fault| fault.times == 0));
    }
}

#[tokio::test]
async fn a_win_that_could_not_be_posted_is_announced_after_a_restart() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.fill(RED, &deal, &deal.solution()).await;
    table.settle().await;
    table.troubled = true;
    table.inject(POSTS, Effect::Refuse(500, 0), usize::MAX);
    table.wait(RESULT).await;
    until("the post fails", async || table.answered_with(500) > 0).await;
    table.stop_bot().await;

    table.world().faults.clear();
    table.start_bot().await;
    table.expect_result(&deal).await.says("**Red** wins");
}

#[tokio::test]
async fn a_late_hands_clock_starts_when_its_cards_show() {
    let mut table = Table::open().await;
    table.play(RED, "/match rounds:2", 1).await;
    table.settle().await;
    table.troubled = true;
    table.inject(POSTS, Effect::Refuse(500, 0), usize::MAX);
    table.wait(10 * SECOND).await;
    until("the post fails", async || table.answered_with(500) > 0).await;
    table.wait(2 * MINUTE).await;
    table.world().faults.clear();
    table.troubled = false;

    let late = table.expect_post("Hand 2 of 2").await;
    table.wait(3 * SECOND).await;
    table.win(RED, &late).await.says("wins in 3.00 s");
}

#[tokio::test]
async fn a_deal_whose_interaction_expired_is_cancelled() {
    let mut table = Table::open().await;
    table.inject("callback", Effect::Refuse(404, 10062), 1);
    let expired = table.world().command(RED, "/deal", &[]);
    table.world().interact(&expired);
    table.expect_nothing_more().await;
    table.run(RED, "/deal").await.says("Make 24");
}

#[tokio::test]
async fn a_deal_that_showed_although_discord_said_otherwise_is_played() {
    let mut table = Table::open().await;
    for can_fetch in [true, false] {
        table.inject("callback", Effect::LoseAnswer, 1);
        table.inject("GET /webhooks", Effect::Refuse(404, 10015), usize::from(!can_fetch));
        table.play(RED, "/deal", 30).await.says("wins in 30.00 s");
    }
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn a_permanent_refusal_ends_the_game_keeps_the_points_and_is_not_retried() {
    let mut table = Table::open().await;
    for (round, (status, code)) in
        (1..).zip([(403, 50013), (403, 50001), (404, 10003), (400, 50083), (403, 160_005)])
    {
        let deal = table.begin(RED, "/match rounds:5").await;
        table.fill(RED, &deal, &deal.solution()).await;
        let before = table.world().requests.len();
        table.inject("/channels", Effect::Refuse(status, code), usize::MAX);
        table.wait(SECOND).await;
        table.wait(HOUR).await;
        table.expect_nothing_more().await;
        let refused =
            table.world().requests[before..].iter().map(|request| request.method.clone()).collect_vec();
        // After a refusal for a missing permission, the bot posts once more, in case only Embed Links is missing.
        assert_eq!(refused, ["GET", "POST", "POST"][..2 + usize::from(code == 50013)]);
        assert_eq!(table.database.count("results WHERE won = 1").await, round);
        table.world().faults.clear();
    }
}

#[tokio::test]
async fn a_lost_permission_to_react_is_tried_once() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.inject("reactions", Effect::Refuse(403, 50013), usize::MAX);
    for who in [RED, BLUE, GREEN] {
        table.say(who, &deal.solution()).await;
    }
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Red** wins");
    assert_eq!(table.answered_with(403), 1);

    table.world().faults.clear();
    table.play(RED, "/deal", 1).await;
}

#[tokio::test]
async fn deleting_the_cards_ends_the_game_and_other_deletions_do_not() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:5").await;
    let chat = table.say(RED, "oops").await;
    table.world().delete(RED, chat);
    table.wait(SECOND).await;
    table.expect_nothing_more().await;

    table.world().delete(MODERATOR, deal.id());
    table.wait(SECOND).await;
    table.expect_post("cards were deleted").await;
    table.run(RED, "/deal").await.says("Make 24");
}

#[tokio::test]
async fn a_deleted_channel_or_a_kick_ends_the_game_without_a_request() {
    let mut table = Table::open().await;
    let (server, channel) = (SERVER.to_string(), MAIN.to_string());
    for (event, data) in [
        ("CHANNEL_DELETE", json!({ "id": channel, "guild_id": server, "type": 0, "name": "main" })),
        ("THREAD_DELETE", json!({ "id": channel, "guild_id": server, "type": 11, "parent_id": "1" })),
        ("GUILD_DELETE", json!({ "id": server })),
    ] {
        let deal = table.begin(RED, "/match rounds:5").await;
        table.fill(RED, deal.says("Make 24"), &deal.solution()).await;
        table.world().dispatch(event, &data);
        table.wait(HOUR).await;
        table.expect_nothing_more().await;
    }
    assert_eq!(
        (table.database.count("results WHERE won = 1").await, table.database.count("games").await),
        (3, 0)
    );
}

#[tokio::test]
async fn a_flood_loses_its_marks_but_no_right_answer_and_no_other_game() {
    let mut table = Table::open().await;
    let (flooded, calm) = (table.run(RED, "/deal").await, table.run(BLUE.abroad(), "/deal").await);
    table.settle().await;
    let blunder = flooded.blunder();
    let flood = (0..500).map(|_| table.world().write(RED, &blunder)).collect_vec();
    flood.iter().for_each(|message| table.world().dispatch("MESSAGE_CREATE", message));
    table.world().say(RED, &flooded.solution());
    table.world().say(BLUE.abroad(), &calm.solution());

    table.wait(RESULT).await;
    table.expect_result(&flooded).await.says("**Red** wins");
    table.expect_result(&calm).await.says("**Blue** wins");
    let in_flood = |sent: &&Sent| flood.iter().any(|message| id_of(&message["id"]) == sent.id());
    assert!((1..=10).contains(&table.take_all().iter().filter(in_flood).count()));
}

#[tokio::test]
async fn a_hand_that_was_posted_just_before_a_long_outage_is_not_posted_again() {
    let mut table = Table::open().await;
    table.play(RED, "/match rounds:2", 1).await;
    table.settle().await;
    table.troubled = true;
    table.inject(POSTS, Effect::LoseAnswer, usize::MAX);
    table.wait(10 * SECOND).await;
    let deal = table.expect_post("Hand 2 of 2").await;
    table.stop_bot().await;
    table.wait(20 * SECOND).await;
    table.say(BLUE, &deal.solution()).await;
    table.wait(3 * MINUTE).await;
    table.world().faults.clear();
    table.world().nonces.clear();

    table.troubled = false;
    table.start_bot().await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins in 20.00 s");
    table.expect_marks("✅");
}

#[tokio::test]
async fn a_deal_is_played_even_if_its_message_is_never_named() {
    let mut table = Table::open().await;
    table.world().terse = true;
    table.play(RED, "/deal", 30).await.says("wins in 30.00 s");

    table.inject("GET /", Effect::Refuse(404, 0), usize::MAX);
    table.run(RED, "/deal").await;
    table.wait(90 * SECOND).await;
    table.expect_nothing_more().await;
    table.wait(DELIVERY).await;
    table.expect_post("Time's up").await;
}

#[tokio::test]
async fn a_mistake_that_is_read_back_before_its_event_gets_its_reason_once() {
    let mut table = Table::open().await;
    table.run(RED, "/deal hand:3 3 8 8").await;
    let mistake = table.world().write(BLUE, "8+8+3+3");
    table.restart_bot().await;
    table.world().dispatch("MESSAGE_CREATE", &mistake);
    table.expect_post("❌ That makes 22, not 24.").await;
}

#[tokio::test]
async fn a_403_that_is_no_lost_permission_ends_no_game() {
    let mut table = Table::open().await;
    let mut deal = table.begin(RED, "/match rounds:4").await;
    // A block by Cloudflare, paused sending and an error page without a code are all temporary failures.
    for code in [40333, 40004, 0] {
        table.inject(POSTS, Effect::Refuse(403, code), 1);
        table.win(RED, &deal).await.says("Next hand");
        deal = table.next_hand().await;
    }
    table.win(RED, &deal).await.says("The match is over");
    assert_eq!(table.answered_with(403), 3);
}

#[tokio::test]
async fn where_uploads_are_limited_the_cards_come_without_their_picture() {
    let mut table = Table::open().await;
    table.inject("callback", Effect::Refuse(403, 400_001), 1);
    let first = table.run(RED, "/deal").await;
    table.win(RED, &first).await;
    table.inject(POSTS, Effect::Refuse(403, 400_001), 1);
    let second = table.begin(RED, "/match rounds:1").await;
    assert_eq!([first.file_name(), second.file_name()], [None, None]);
    table.win(RED, &second).await.says("The match is over");
}

#[tokio::test]
async fn a_follow_up_is_repeated_only_if_it_cannot_have_gone_through() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    for effect in [Effect::LoseAnswer, Effect::RateLimit { seconds: 0.05, global: false }] {
        table.inject("POST /webhooks", effect, 1);
        table.interact_late(2500, |world| world.press(RED, &deal.message, "Hint")).await;
        table.expect("the hint", |sent| sent.kind == Kind::Private).await.says("aim for");
        table.expect_nothing_more().await;
    }
}

#[tokio::test]
async fn a_deal_is_edited_through_its_token_while_that_lasts() {
    let mut table = Table::open().await;
    table.configure("timer seconds:3600").await;
    for (seconds, route) in [(60, "/webhooks"), (16 * 60, "/channels")] {
        table.play(RED, "/deal", seconds).await;
        let edit = table.world().requests.iter().rfind(|request| request.method == "PATCH").cloned();
        assert!(edit.unwrap().path.starts_with(route));
    }
    assert_eq!(table.answered_with(401), 0);
}

#[tokio::test]
async fn a_game_whose_destination_is_a_token_needs_no_access_to_the_channel() {
    let mut table = Table::open().await;
    let countdown = table.run(RED, "/match rounds:2").await;
    let token = json!({ "Token": { "secret": format!("secret-{}", countdown.interaction.unwrap()), "expires_at": START + MINUTE } });
    table
        .database
        .execute(&format!("UPDATE games SET state = REPLACE(state, '{{\"Channel\":10}}', '{token}')"))
        .await;
    table.inject(POSTS, Effect::Refuse(403, 50001), usize::MAX);

    let deal = table.next_hand().await;
    table.win(RED, &deal).await.says("**Red** wins");
    assert_eq!(table.next_hand().await.says("Hand 2 of 2").interaction, countdown.interaction);
}
