//! The last 15 seconds that a quiz calls when everyone has solved its hand, or when it is stopped.

use crate::{lobby, table::*};

async fn solve(table: &mut Table, who: Person, deal: &Sent) -> Sent {
    table.fill(who, deal, &deal.solution()).await
}

/// Expects the hand to close after exactly `millis`, and returns its result.
async fn expect_end_in(table: &mut Table, deal: &Sent, millis: i64) -> Sent {
    table.wait(millis + DELIVERY - 1).await;
    table.expect_counts();
    table.expect_nothing_more().await;
    table.wait(1).await;
    table.expect_result(deal).await
}

#[tokio::test]
async fn it_comes_once_all_who_are_playing_are_done_and_they_count_on_the_next_hand() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:3 mode:quiz").await;
    for who in [BLUE, GREEN] {
        table.press(who, &deal, "Answer").await;
    }
    solve(&mut table, RED, &deal).await.omits("Last call");
    table.press(GREEN, &deal, "Give up").await;
    table.wait(5 * SECOND).await;
    solve(&mut table, BLUE, &deal).await.says("Last call");
    table.expect_counts().unwrap().says(&format!("**Last call!** Ends <t:{}:R>", START / SECOND + 30));
    table.restart_bot().await;
    expect_end_in(&mut table, &deal, LAST_CALL).await.says("2 of 3");

    let deal = table.next_hand().await;
    for who in [RED, BLUE] {
        solve(&mut table, who, &deal).await.omits("Last call");
    }
    expect_end_in(&mut table, &deal, 90 * SECOND).await;

    // Green did not play the second hand, so the third does not wait for them.
    let deal = table.next_hand().await;
    solve(&mut table, RED, &deal).await.omits("Last call");
    solve(&mut table, BLUE, &deal).await.says("Last call");
    expect_end_in(&mut table, &deal, LAST_CALL).await.says("The match is over");
}

#[tokio::test]
async fn a_newcomer_cancels_it_by_opening_the_hand() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:1 mode:quiz").await;
    solve(&mut table, RED, &deal).await;
    table.wait(LAST_CALL - 1).await;
    table.expect_counts().unwrap().says("Press **Keypad** for the full time");
    let full_time = format!("⏱️ Ends <t:{}:R>", START / SECOND + 100);
    let keypad = table.interact_late(1000, |world| world.press(BLUE, &deal.message, "Keypad")).await;
    keypad.says(&full_time);
    table.expect_counts().unwrap().says(&full_time).omits("Last call");

    table.wait(MINUTE + 5 * SECOND).await;
    table.tap_out(BLUE, &keypad, &deal.solution()).await.omits("Last call");
    expect_end_in(&mut table, &deal, 9 * SECOND + 1).await.says("2 of 2");
}

#[tokio::test]
async fn a_teachers_pace_stands() {
    let mut table = Table::open().await;
    table.configure("moderated enabled:true").await;
    let deal = table.begin(MODERATOR, "/match rounds:1 mode:quiz").await;
    solve(&mut table, RED, &deal).await.omits("Last call");
    expect_end_in(&mut table, &deal, 90 * SECOND).await;
}

#[tokio::test]
async fn a_host_who_has_solved_stops_after_a_call_that_nobody_can_cancel() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:5 mode:quiz").await;
    let keypad = table.press(BLUE, &deal, "Keypad").await;
    solve(&mut table, RED, &deal).await;
    table.press(RED, &deal, "Give up").await.privately("already solved");
    let ends = format!("<t:{}:R>", START / SECOND + 25);
    table.run(RED, "/stop").await.privately(&format!("The game stops {ends}"));
    table.expect_counts().unwrap().says(&format!("The game stops {ends}")).omits("full time");
    table
        .expect("Blue's warning", |sent| sent.kind == Kind::Private)
        .await
        .says(&format!("The game stops {ends}"));

    table.wait(10 * SECOND).await;
    table.run(RED, "/stop").await.privately(&ends);
    table.press(GREEN, &deal, "Keypad").await.says(&ends);
    let keypad = table.press(BLUE, &keypad, "Undo").await;
    table.tap_out(BLUE, keypad.says(&ends), &deal.solution()).await.says("That's right");
    expect_end_in(&mut table, &deal, 5 * SECOND).await.says("2 of 2").says("was stopped");
}

#[tokio::test]
async fn stopping_a_knockout_puts_nobody_out_and_saves_nobody() {
    let mut table = Table::open().await;
    let deal = lobby::begin(&mut table, "/match mode:knockout", &[BLUE]).await;
    solve(&mut table, RED, &deal).await;
    table.run(RED, "/stop").await;
    expect_end_in(&mut table, &deal, LAST_CALL).await.says("was stopped").omits("last one standing");

    let deal = lobby::begin(&mut table, "/match mode:knockout", &[BLUE]).await;
    solve(&mut table, BLUE, &deal).await;
    table.run(RED, "/stop").await.privately("after this hand");
    expect_end_in(&mut table, &deal, 90 * SECOND).await.says("Blue is the last one standing");
}

#[tokio::test]
async fn a_player_who_deletes_their_data_is_not_waited_for() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:1 mode:quiz").await;
    table.press(BLUE, &deal, "Keypad").await;
    solve(&mut table, RED, &deal).await;
    crate::privacy::delete(&mut table, BLUE).await;
    expect_end_in(&mut table, &deal, LAST_CALL).await;
}

#[tokio::test]
async fn a_player_who_holds_an_untouched_keypad_is_told_and_a_tap_brings_the_time_back() {
    let mut table = Table::open().await;
    let mut deal = table.begin(RED, "/match rounds:3 mode:quiz").await;
    let mut keypad = table.press(BLUE, &deal, "Keypad").await;
    for _ in 0..2 {
        solve(&mut table, RED, &deal).await.omits("Last call");
        expect_end_in(&mut table, &deal, 90 * SECOND).await;
        deal = table.next_hand().await;
        keypad = table.expect_keypad_in_place_of(&keypad).await;
    }
    solve(&mut table, RED, &deal).await.says("Last call");
    table
        .expect("Blue's warning", |sent| sent.kind == Kind::Private)
        .await
        .says("Tap any key for the full time");
    table.expect_counts().unwrap().says("Last call");

    assert_eq!(table.press(BLUE, &keypad, "Undo").await.text(), keypad.text());
    // The edit that cancels the call keeps its distance from the one that made it.
    assert!(table.expect_counts().is_none());
    table.wait(3 * SECOND).await;
    table.expect_counts().unwrap().omits("Last call");
    expect_end_in(&mut table, &deal, 87 * SECOND).await;
}
