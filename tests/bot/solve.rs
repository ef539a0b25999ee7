//! `/solve`, and the guard on every path that shows a solution.

use crate::table::*;

const GUARDED: &str = "would give away a hand that is in play";

#[tokio::test]
async fn solutions_come_with_their_working() {
    let mut table = Table::open().await;
    for cards in ["3 3 8 8", "8,3,8,3"] {
        let solved = table.run(RED, &format!("/solve cards:{cards}")).await;
        solved
            .privately("in 1 way")
            .says("Difficulty: Expert")
            .says("> 8 ÷ 3 = 8/3\n> 3 − 8/3 = 1/3\n> 8 ÷ (1/3) = 24");
    }
    table.run(RED, "/solve cards:a 5 5 K target:22").await.privately("1 5 5 13 makes 22");
    table.run(RED, "/solve cards:1 1 1 1").await.privately("there is no solution").says("= 4.");
    table.run(RED, "/solve cards:1 2 3 4 5 6 7").await.privately("2 to 6 cards");
    table.run(RED, "/solve cards:1 2 target:1001").await.privately("target must be from 1 to 1000");
    assert_eq!(table.run(RED, "/solve cards:3 3 8 8 share:true").await.kind, Kind::Public);
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn many_solutions_come_in_pages() {
    let mut table = Table::open().await;
    let first = table.run(RED, "/solve cards:2 3 4 6 8").await;
    assert_eq!(first.says("\n10. ").omits("\n11. ").labels(), ["Next"]);
    table.restart_bot().await;
    let second = table.press(RED, &first, "Next").await;
    second.says("\n11. ").says("Page 2 of");
    assert_eq!(table.press(RED, &second, "Previous").await.text(), first.text());

    table.run(BLUE, "/deal hand:2 3 4 6 8").await;
    table.press(RED, &first, "Next").await.privately(GUARDED);
}

#[tokio::test]
async fn a_live_hand_is_guarded_in_the_whole_server() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    let (cheat, hand) = (BLUE.at(SIDE), deal.hand());
    for command in [
        format!("/solve cards:{hand}"),
        format!("/solve cards:1 {hand}"),
        format!("/solve cards:{hand} target:25"),
        format!("/deal hand:{hand}"),
    ] {
        table.run(cheat, &command).await.privately(GUARDED);
    }
    table.win(RED, &deal).await;
    table.run(cheat, &format!("/solve cards:{hand}")).await.says("makes 24");
}

#[tokio::test]
async fn a_result_or_a_hint_does_not_give_away_the_same_hand_elsewhere() {
    let mut table = Table::open().await;
    table.configure("range min:6 max:6").await;
    let (here, there) = (table.run(RED, "/deal").await, table.run(BLUE.at(SIDE), "/deal").await);
    table.press(BLUE.at(SIDE), &there, "Hint").await.privately(GUARDED);
    table.win(BLUE.at(SIDE), &there).await.says("**Blue** wins").says("no solution is shown").omits("6 + 6");
    table.win(RED, &here).await.says("6 + 6 + 6 + 6");
}

#[tokio::test]
async fn a_hand_of_ones_own_blocks_no_other() {
    let mut table = Table::open().await;
    table.run(BLUE.at(SIDE), "/deal hand:3 8").await;
    table.run(RED, "/solve cards:3 8").await.privately(GUARDED);
    table.run(RED, "/solve cards:3 3 8 8").await.says("makes 24");
}
