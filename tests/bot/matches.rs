//! `/match`, as a race and as a quiz.

use crate::table::*;

#[tokio::test]
async fn a_match_keeps_a_running_score_and_ends_with_a_podium() {
    let mut table = Table::open().await;
    let first = table.begin(RED, "/match rounds:3 difficulty:easy").await;
    table.win(RED, first.says("Hand 1 of 3")).await.says("Score: Red **10**").says("Next hand <t:");
    table.run(BLUE, "/answer expression:1+1").await.privately("No hand is on the table yet");

    table.restart_bot().await;
    let second = table.next_hand().await;
    table.press(BLUE, &first, "Answer").await.privately("That round is over");
    table.win(BLUE, second.says("Hand 2 of 3")).await;
    let third = table.next_hand().await;
    let podium = table.win(GREEN, &third).await;
    podium
        .says("The match is over")
        .says("🥇 **Red** — 10 points\n🥇 **Blue** — 10 points\n🥇 **Green** — 10 points");

    table.press(BLUE, &podium, "Rematch").await.says("Get ready").omits("Make 24");
    table.wait(5 * SECOND - 1).await;
    table.expect_nothing_more().await;
    table.wait(1).await;
    table.expect_post("Hand 1 of 3 · Easy").await;
}

#[tokio::test]
async fn a_match_stops_after_two_hands_in_which_nobody_tried() {
    let mut table = Table::open().await;
    let mut deal = table.begin(RED, "/match rounds:30").await;
    for tried in [false, true, false] {
        if tried {
            table.fill(RED, &deal, &deal.blunder()).await;
        }
        table.wait(90 * SECOND + DELIVERY).await;
        table.expect_result(&deal).await.says("Time's up").says("Next hand");
        deal = table.next_hand().await;
    }
    table.wait(90 * SECOND + DELIVERY).await;
    table.expect_result(&deal).await.says("Nobody tried for two hands");
    table.wait(HOUR).await;
}

#[tokio::test]
async fn stopping_is_for_the_starter_and_moderators() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:5").await;
    table.run(BLUE, "/stop").await.privately("Only whoever started");
    table.fill(BLUE, &deal, &deal.solution()).await;
    table.run(RED, "/stop").await.privately("Stopping");
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins").says("was stopped").says("🥇 **Blue**");

    let deal = table.begin(RED, "/match rounds:5").await;
    table.win(RED, &deal).await;
    table.run(MODERATOR, "/stop").await;
    table.expect_post("was stopped").await.says("🥇 **Red**");
    table.run(RED, "/stop").await.privately("No game is running");
    table.wait(HOUR).await;
}

#[tokio::test]
async fn in_a_quiz_every_right_answer_scores_and_all_are_revealed_together() {
    let mut table = Table::open().await;
    table.configure("range min:6 max:6").await;
    let deal = table.begin(RED, "/match rounds:1 mode:quiz").await;
    assert_eq!(deal.rows(), ["Keypad Answer Hint Give up"]);
    table.press(guest(1), &deal, "Answer").await;
    table.fill(RED, deal.says("Easy · 10 points"), "6+6+6+6").await.privately("revealed when the hand ends");
    table.wait(60 * SECOND).await;
    table.fill(BLUE, &deal, "6*6+6+6").await.privately("That makes 48");
    table.fill(BLUE, &deal, "6*6-6-6").await;
    table.run(GREEN, "/answer expression:(6+6)+(6+6)").await;
    table.press(GREEN, &deal, "Give up").await.privately("already solved");

    for _ in 0..2 {
        table.say(MODERATOR, "6+6+6-6").await;
    }
    table.expect_post("typed answers don't count").await;
    table.restart_bot().await;
    table.expect_counts().unwrap().says("1 has answered");
    table.expect_nothing_more().await;

    table.wait(30 * SECOND + DELIVERY).await;
    let reveal = table.expect_result(&deal).await;
    reveal
        .says("3 of 3 got it right")
        .says("**6 + 6 + 6 + 6** — Red (+13), Green (+11)\n**6 × 6 − 6 − 6** — Blue (+11)")
        .omits("Moderator");
    table.run(RED, "/leaderboard").await.says("🥈 **Blue** — 11 points\n🥈 **Green** — 11 points");
}

#[tokio::test]
async fn a_match_can_be_stopped_during_its_countdown() {
    let mut table = Table::open().await;
    table.run(RED, "/match").await;
    table.run(RED, "/stop").await;
    table.expect_post("was stopped").await;
    table.wait(MINUTE).await;
}

#[tokio::test]
async fn a_races_report_calls_only_an_unsolved_hand_hard_and_nobody_weak() {
    let mut table = Table::open().await;
    table.play(RED, "/deal", 1).await;
    let first = table.begin(RED, "/match rounds:3").await;
    table.win(RED, &first).await.says("-# Hand 1 · ").says(" · #2").omits("Round");
    table.run(GREEN, "/deal").await.privately("can `/stop` it").omits("Give up");
    let second = table.next_hand().await;
    table.win(BLUE, &second).await;
    let third = table.next_hand().await;
    table.wait(90 * SECOND + DELIVERY).await;
    let podium = table.expect_result(&third).await;
    let report = table.report(RED, &podium).await;
    report.says("**Hardest hands**\nHand 3").omits("Hand 1").omits("Hand 2").omits("May need help");
}

#[tokio::test]
async fn a_right_answer_that_is_typed_too_late_is_told_so_and_is_no_mistake() {
    let mut table = Table::open().await;
    let first = table.begin(RED, "/match rounds:2").await;
    table.win(RED, &first).await;
    table.say(BLUE, &first.solution()).await;
    table.expect_post("**Blue**, that's right, but the hand had ended").await;
    let second = table.next_hand().await;
    table.say(GREEN, &first.solution()).await;
    table.expect_post("**Green**, that's right, but the hand had ended").await;
    table.win(GREEN, &second).await;
    table.run(GREEN, "/stats").await.says("1 of 1 answer)");

    table.wait(MINUTE).await;
    table.say(BLUE, &second.solution()).await;
    table.expect_nothing_more().await;
}
