//! Hints, and hands that may have no solution.

use crate::table::*;

#[tokio::test]
async fn hints_give_the_last_step_and_then_the_first() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal hand:3 3 8 8").await;
    table.press(RED, &deal, "Hint").await.privately("aim for 8 ÷ (1/3)").omits("Start with");
    table.press(RED, &deal, "Hint").await.privately("Start with 8 ÷ 3 = 8/3");
    table.press(BLUE, &deal, "Hint").await.omits("Start with");
}

#[tokio::test]
async fn a_hint_lowers_only_the_askers_points_and_sets_no_record() {
    let mut table = Table::open().await;
    for (winner, gain) in [(RED, "+20 points · 2 hints"), (BLUE, "+50 points")] {
        let deal = table.run(RED, "/deal difficulty:expert").await;
        for worth in ["35 points", "20 points", "20 points"] {
            table.press(RED, &deal, "Hint").await.says(worth);
        }
        table.wait(SECOND).await;
        table.win(winner, &deal).await.says(gain);
    }
    table.run(RED, "/leaderboard by:fastest").await.says("**Blue**").omits("**Red**");
}

/// Deals until the hand is of the wanted kind.
async fn deal_where(table: &mut Table, solvable: bool) -> Sent {
    loop {
        let deal = table.run(GREEN, "/deal").await;
        assert_eq!(deal.labels(), ["Keypad", "Answer", "No solution", "Give up"]);
        assert!(deal.text().lines().nth(1).unwrap().starts_with("⏱️ Ends"), "{}", deal.text());
        if deal.puzzle().solutions().is_empty() != solvable {
            return deal;
        }
        table.press(GREEN, &deal, "Give up").await;
        table.wait(RESULT).await;
        table.expect_result(&deal).await;
    }
}

#[tokio::test]
async fn a_right_claim_wins_but_is_no_solving_time() {
    let mut table = Table::open().await;
    table.configure("impossible enabled:true").await;
    let deal = deal_where(&mut table, false).await;
    table.press(RED, &deal, "No solution").await.privately("right");
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("called “No solution”").says("+20 points");
    table.run(RED, "/leaderboard by:fastest").await.says("Nobody");
    table.run(RED, "/stats").await.says("1 win").omits("time");
}

#[tokio::test]
async fn a_wrong_claim_costs_points_and_puts_the_player_out() {
    let mut table = Table::open().await;
    table.configure("impossible enabled:true").await;
    let deal = deal_where(&mut table, true).await;
    table.press(RED, &deal, "No solution").await.privately("lose 20 points");
    table.restart_bot().await;
    table.press(RED, &deal, "No solution").await.privately("You are out");
    table.say(RED, &deal.solution()).await;
    table.win(BLUE, &deal).await.says("**Blue** wins").says("Red (-20)");
    table.run(RED, "/leaderboard").await.says("`#2` **Red** — -20 points");
}

#[tokio::test]
async fn a_wrong_claim_that_arrives_late_cancels_the_answer_and_not_the_round() {
    let mut table = Table::open().await;
    table.configure("impossible enabled:true").await;
    let deal = deal_where(&mut table, true).await;
    let claim = table.world().press(RED, &deal.message, "No solution");
    table.fill(RED, &deal, &deal.solution()).await;
    table.interact(|_| claim).await.says("You are out");
    table.wait(10 * SECOND).await;
    table.win(BLUE, &deal).await.says("**Blue** wins");
}
