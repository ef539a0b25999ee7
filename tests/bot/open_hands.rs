//! Every way of answering reaches every kind of hand, and no move lands on the wrong one.

use serde_json::json;

use crate::{sprint, table::*};

const ME: Person = RED.in_private();

#[tokio::test]
async fn a_typed_answer_in_a_direct_message_plays_on_in_practice() {
    let mut table = Table::open().await;
    let first = table.run(Person { locale: "en-GB", ..ME }, "/practice pattern:3x8").await;
    // In a server, the same message is only chat.
    table.say(RED, &first.solution()).await;
    table.expect_nothing_more().await;

    let message = table.say(ME, &first.blunder()).await;
    table.expect_post("❌").await;
    table.wait(SECOND).await;
    table.world().edit(ME, message, &first.solution());
    table.expect_post("You solved").await.says("(provisional) · +");
    let second = table.expect_post("## Make 24").await;
    assert_ne!(second.says("Look for: 3 × 8").hand(), first.hand());

    let repeated = table.world().write(ME, &second.solution());
    (0..2).for_each(|_| table.world().dispatch("MESSAGE_CREATE", &repeated));
    table.expect_post("You solved").await.says(&second.hand());
    let third = table.expect_post("## Make 24").await;
    table.tap_out(ME, &third, &third.solution()).await.says("You solved");
}

#[tokio::test]
async fn a_typed_answer_in_a_direct_message_plays_on_in_a_sprint() {
    let mut table = Table::open().await;
    let first = sprint::begin(&mut table, ME).await;
    table.say(ME, &first.solution()).await;
    let second = table.expect_post("Solved: **1**").await;
    table.say(ME, &second.solution()).await;
    table.expect_post("Solved: **2**").await;

    table.wait(10 * MINUTE).await;
    table.expect_post("You solved 2 hands").await;
    table.expect("the first keypad's edit", |sent| sent.id() == first.id()).await.says("You solved 2 hands");
}

#[tokio::test]
async fn a_typed_answer_is_replied_to_in_the_language_of_its_hand() {
    let mut table = Table::open().await;
    let keypad = table.run(Person { locale: "zh-CN", ..ME }, "/practice").await;
    table.say(ME, &keypad.blunder()).await;
    table.expect_post("❌").await.says("不是");
}

#[tokio::test]
async fn a_direct_message_reaches_a_servers_daily_and_leaves_a_round_beside_it_alone() {
    let mut table = Table::open().await;
    let (daily, deal) = (table.start_daily(RED).await, table.run(ME, "/deal hand:6 6 6 6").await);
    table.say(ME, &daily.solution()).await;
    assert!(table.expect_post("You solved it").await.labels().is_empty());
    // The round reads the chat back as it closes, and must not mark that message as a mistake.
    table.win(ME, &deal).await.says("**Red** wins");
}

#[tokio::test]
async fn stop_ends_the_players_own_sprint_before_the_game_in_the_channel() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    let first = sprint::begin(&mut table, RED).await;
    let second = table.fill(RED, &first, &first.solution()).await;
    table.run(BLUE, "/stop").await.privately("Only");

    table.run(RED, "/stop").await.privately("You solved 1 hand").says(&format!("`{}`", second.hand()));
    table.expect("the keypad's edit", |sent| sent.id() == first.id()).await.says("You solved 1 hand");
    table.press(RED, &second, "Undo").await.says("You solved 1 hand");
    table.run(BLUE, "/leaderboard by:sprint").await.says("**Red** — 1 hand");

    table.run(RED, "/stop").await.privately("Stopping the game");
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("was stopped");
}

#[tokio::test]
async fn a_wrong_answer_goes_to_the_hand_whose_cards_it_uses_or_else_to_the_last_one_opened() {
    let mut table = Table::open().await;
    let daily = table.start_daily(RED).await;
    table.wait(SECOND).await;
    let practice = table.run(RED, "/practice").await;
    table.wait(SECOND).await;
    let deal = table.run(BLUE, "/deal").await;
    let answer =
        async |table: &mut Table, text: &str| table.run(RED, &format!("/answer expression:{text}")).await;

    answer(&mut table, &practice.blunder()).await.privately("not 24");
    answer(&mut table, &daily.blunder()).await.privately("not 24");
    answer(&mut table, "99+98+97+96").await.privately("There is no 99");
    table.wait(SECOND).await;
    table.run(RED, "/practice").await;
    answer(&mut table, "99+98+97+96").await.privately("There is no 99");

    let solved = answer(&mut table, &daily.solution()).await;
    table.press(RED, solved.says("You solved it"), "Share").await.says("\n🟥🟩");
    table.win(RED, &deal).await;
    assert_eq!(
        table.database.pairs("SELECT player_id, mistakes FROM results WHERE round = 1").await,
        [(101, 1)]
    );
}

#[tokio::test]
async fn a_missed_hand_waits_until_it_fits_the_range() {
    let mut table = Table::open().await;
    let missed = table.run(ME, "/practice min:11 max:13").await;
    table.give_up(ME, &missed).await;
    table.wait(DAY).await;
    let low = table.run(ME, "/practice min:1 max:5").await;
    assert!(low.puzzle().hand().cards().iter().all(|&card| card <= 5), "{}", low.hand());
    table.fill(ME, &low, &low.solution()).await;
    assert_eq!(table.run(ME, "/practice max:13").await.says("You missed this one").hand(), missed.hand());
}

#[tokio::test]
async fn a_button_from_before_the_players_data_was_deleted_acts_on_no_later_hand() {
    let mut table = Table::open().await;
    let old = table.run(ME, "/practice").await;
    let about = table.run(ME, "/privacy").await;
    let question = table.press(ME, &about, "Delete my data").await;
    table.press(ME, &question, "Delete it for good").await;

    let new = table.run(ME, "/practice").await;
    table.give_up(ME, &old).await.privately("is finished");
    assert_eq!(table.run(ME, "/practice").await.says("stays until").hand(), new.hand());
}

#[tokio::test]
async fn the_result_of_a_record_sprint_stays_as_it_was() {
    let mut table = Table::open().await;
    let first = sprint::begin(&mut table, RED).await;
    let second = table.fill(RED, &first, &first.solution()).await;
    table.wait(10 * MINUTE).await;
    let result = table.expect("the sprint's end", |sent| sent.id() == first.id()).await;
    for key in ["Undo", "Skip", "Answer"] {
        assert_eq!(table.press(RED, &second, key).await.text(), result.says("personal best!").text());
    }
}

#[tokio::test]
async fn a_forged_button_gets_no_free_hint_in_a_sprint_or_in_practice() {
    let mut table = Table::open().await;
    for keypad in [sprint::begin(&mut table, ME).await, table.run(ME, "/practice").await] {
        let mut message = keypad.message.clone();
        let answer = &mut message["components"][3]["components"][0];
        let hint = answer["custom_id"].as_str().unwrap().replace("answer", "hint");
        (answer["custom_id"], answer["label"]) = (json!(hint), json!("Forged"));
        table.interact(|world| world.press(ME, &message, "Forged")).await.privately("no hints");
    }
}

#[tokio::test]
async fn the_answer_command_reaches_a_chats_deal_from_beside_a_private_one() {
    let mut table = Table::open().await;
    let (red, blue) = (RED.in_group(), BLUE.in_group());
    table.world().external_apps_off.insert(red.channel);
    table.run(red, "/deal hand:6 6 6 6").await.privately("Make 24");
    table.world().external_apps_off.clear();
    table.run(blue, "/deal hand:3 3 8 8").await;
    table.run(red, "/answer expression:8/(3-8/3)").await.privately("That's right");
}

#[tokio::test]
async fn a_servers_sprint_goes_on_in_a_direct_message_and_is_stopped_from_anywhere() {
    let mut table = Table::open().await;
    let first = sprint::begin(&mut table, RED).await;
    table.say(ME, &first.solution()).await;
    let second = table.expect_post("Solved: **1**").await;
    let third = table.tap_out(ME, &second, &second.solution()).await;
    table.press(ME, third.says("Solved: **2**"), "Skip").await.says("Make 24");

    assert_eq!(table.run(RED.abroad(), "/stop").await.says("You solved 2 hands").labels(), ["New sprint"]);
    let result = table.expect("the first keypad's edit", |sent| sent.id() == first.id()).await;
    table.press(RED, &result, "Challenge").await.says("**Red** solved 2 hands");
}

#[tokio::test]
async fn a_daily_takes_no_stray_answer_from_outside_its_server_and_speaks_its_players_language() {
    let mut table = Table::open().await;
    let daily = table.start_daily(Person { locale: "zh-CN", ..RED }).await;
    table.say(ME, "99+98+97+96").await;
    table.run(RED.abroad(), "/answer expression:99+98+97+96").await.privately("No game is running");
    table.say(ME, &daily.blunder()).await;
    table.expect_post("❌").await.says("不是");
    let solved = table.run(RED, &format!("/answer expression:{}", daily.solution())).await;
    table.press(RED, &solved, "Share").await.says("\n🟥🟩");
}

#[tokio::test]
async fn a_late_answer_to_a_round_is_no_mistake_on_a_solo_hand() {
    let mut table = Table::open().await;
    table.run(ME, "/practice").await;
    let deal = table.run(ME, "/deal hand:3 3 8 8").await;
    table.win(ME, &deal).await;
    table.say(ME, &deal.solution()).await;
    table.expect_post("that's right, but the hand had ended").await;
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn a_player_who_chats_during_a_solo_hand_gets_tips_and_no_welcome() {
    let mut table = Table::open().await;
    let keypad = sprint::begin(&mut table, ME).await;
    let cards = keypad.puzzle().hand().cards().to_vec();
    let step = format!("{}+{}={}", cards[0], cards[1], cards[0] + cards[1]);
    for (text, tip) in
        [("hint", "no hints"), ("skip", "press **Skip**"), (&step, "all your steps in one message")]
    {
        table.say(ME, text).await;
        table.expect_post(tip).await;
    }
    table.say(ME, "ugh").await;
    table.expect_nothing_more().await;

    table.run(ME, "/practice").await;
    table.wait(10 * MINUTE).await;
    table.expect("the sprint's end", |sent| sent.id() == keypad.id()).await;
    table.wait(HOUR).await;
    table.say(ME, "hi").await;
    table.expect_post("Start with `/deal`").await;
}
