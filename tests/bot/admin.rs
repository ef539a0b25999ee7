//! Seasons, the cap, corrections and the export.

use crate::table::*;

const EASY: &str = "/deal difficulty:easy";

#[tokio::test]
async fn a_new_season_starts_empty_and_the_old_one_stays_readable() {
    let mut table = Table::open().await;
    table.play(RED, EASY, 1).await;
    let question = table.run(ADMIN, "/admin season").await;
    table.press(RED, &question, "Start a new season").await.says("Manage Server");
    for _ in 0..2 {
        table.press(ADMIN, &question, "Start a new season").await.says("Season 2 has begun");
    }
    table.expect_post("Season 1 is over").await.says("🥇 **Red** — 10 points");
    table.play(BLUE, EASY, 1).await;
    table.run(RED, "/leaderboard").await.says("Season 2").says("Blue").omits("Red");
    table.run(RED, "/leaderboard season:1").await.says("Season 1").says("Red").omits("Blue");
    table.run(RED, "/leaderboard period:all").await.says("Red").says("Blue");
    table.run(RED, "/leaderboard season:3").await.privately("in season 2");
}

#[tokio::test]
async fn a_cap_limits_one_days_points() {
    let mut table = Table::open().await;
    table.configure("cap points:15").await;
    table.play(RED, EASY, 1).await.omits("cap");
    table.play(RED, EASY, 1).await.says("5 of them are over today's cap");
    table.play(RED, EASY, 1).await.says("10 of them");
    table.wait(DAY).await;
    table.play(RED, EASY, 1).await.omits("cap");
    table.run(RED, "/stats").await.says("**25 points** · 4 wins");
}

#[tokio::test]
async fn a_round_is_voided_after_a_confirmation() {
    let mut table = Table::open().await;
    table.play(RED, EASY, 9).await;
    table.play(RED, "/deal difficulty:expert", 1).await.says("Round 2");
    let question = table.run(ADMIN, "/admin void round:2").await;
    table.press(ADMIN, &question, "Cancel").await.says("Nothing was changed");
    table.run(RED, "/leaderboard").await.says("60 points");

    table.press(ADMIN, &question, "Void the round").await.says("Round 2 is void");
    table.press(ADMIN, &question, "Void the round").await.says("no scores to void");
    for period in ["today", "week", "season", "all"] {
        table.run(RED, &format!("/leaderboard period:{period}")).await.says("**Red** — 10 points");
    }
    table
        .run(RED, "/stats")
        .await
        .says("1 win\nSolved 1 of 1 hand")
        .says("Best time: 9.00 s")
        .omits("Expert");
}

#[tokio::test]
async fn a_cheat_is_cleared_in_one_server_only() {
    let mut table = Table::open().await;
    for who in [RED, BLUE, RED.abroad()] {
        table.play(who, EASY, 1).await;
    }
    let question = table.run(ADMIN, "/admin clear player:Red").await;
    table.press(ADMIN, question.privately("**Red**"), "Clear the scores").await.says("cleared");
    for by in ["points", "wins", "fastest"] {
        table.run(BLUE, &format!("/leaderboard by:{by}")).await.says("Blue").omits("Red");
    }
    table.run(RED.abroad(), "/leaderboard").await.says("**Red** — 10 points");
}

#[tokio::test]
async fn the_export_keeps_names_as_text() {
    let mut table = Table::open().await;
    table.play(Person { name: "=SUM(A1,\"x\")", ..RED }, EASY, 2).await;
    table.play(Person { name: "小明", ..BLUE }, "/deal difficulty:hard", 3).await;
    table.play(GREEN.abroad(), EASY, 1).await;
    let export = table.run(ADMIN, "/admin export").await;
    assert_eq!(export.privately("2 players").file_name(), Some("scores.csv"));
    assert_eq!(
        String::from_utf8(export.file).unwrap().split("\r\n").collect::<Vec<_>>(),
        [
            "\u{feff}name,id,points,wins,season points,season wins,fastest seconds,streak,best streak,rating",
            "小明,'102,30,1,30,1,3.0,0,0,",
            "\"'=SUM(A1,\"\"x\"\")\",'101,10,1,10,1,2.0,0,0,",
            ""
        ]
    );
}
