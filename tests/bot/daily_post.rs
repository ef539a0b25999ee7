//! The daily's scheduled post, its levels and its points.

use serde_json::json;

use crate::{daily::solve, schedule::is_posted_once_by_two, table::*};

#[tokio::test]
async fn the_post_comes_once_at_its_local_hour_with_yesterday_in_it() {
    let mut table = Table::open().await;
    table.configure("timezone zone:berlin").await;
    table.wait(2 * DAY).await;
    table.run(ADMIN, &format!("/config daily role:{SERVER}")).await.privately("not @everyone");
    table.configure(&format!("daily channel:{SIDE} hour:9 role:55")).await;
    solve(&mut table, RED, 4).await;
    table.wait(20 * HOUR - 4 * SECOND).await;
    table.expect_post("2026-03-28 is ready").await.says("streak: 1 day");

    let yesterday = solve(&mut table, BLUE, 5).await;
    for nth in 0..11 {
        solve(&mut table, guest(nth), 6).await;
    }
    // The clocks go forward tonight, and the new day begins before its post is due.
    table.wait(16 * HOUR - 71 * SECOND).await;
    table.start_daily(RED).await.says("2026-03-29");
    table.restart_bot().await;
    table.wait(7 * HOUR - 1).await;
    table.expect_nothing_more().await;
    table.wait(1).await;
    let post = table.expect_post("<@&55> 🃏 **The daily for 2026-03-29 is ready").await;
    post.says("streak: 2 days")
        .says(&format!("was {}:\n", yesterday.hand()))
        .says("🥇 **Blue** — 5.00 s")
        .says("and 2 more");
    assert_eq!(post.message["allowed_mentions"], json!({ "parse": [], "roles": ["55"], "users": [] }));

    table.configure("daily hour:10").await;
    table.wait(2 * HOUR).await;
    table.stop_bot().await;
    table.wait(3 * DAY).await;
    table.start_bot().await;
    // The outage has broken no streak, but a day that nobody plays does.
    assert_eq!(table.expect_post("2026-04-01 is ready").await.says("streak: 2 days").channel, SIDE);
    table.restart_bot().await;
    table.wait(DAY).await;
    table.expect_post("2026-04-02 is ready").await.omits("streak");
}

#[tokio::test]
async fn two_processes_post_it_once() {
    let mut table = Table::open().await;
    table.configure(&format!("daily channel:{SIDE} hour:9")).await;
    is_posted_once_by_two(table, DAY, "2026-03-26 is ready").await;
}

#[tokio::test]
async fn it_follows_its_channels_rules_and_gets_harder_through_the_week() {
    let mut table = Table::open().await;
    table.configure(&format!("range min:1 max:9 channel:{SIDE}")).await;
    table.configure(&format!("daily channel:{SIDE}")).await;
    for level in ["Medium", "Medium", "Hard", "Hard", "Expert", "Easy", "Easy"] {
        let daily = table.start_daily(RED).await;
        assert!(daily.says(&format!("· {level}")).puzzle().hand().cards()[3] <= 9);
        table.wait(DAY).await;
        table.expect_post("is ready").await;
    }
    table.configure(&format!("difficulty level:expert channel:{SIDE}")).await;
    table.start_daily(RED).await.says("· Expert");
}

#[tokio::test]
async fn it_earns_points_and_an_admin_can_take_one_back() {
    let mut table = Table::open().await;
    table.configure("solo points:1").await;
    solve(&mut table, RED, 3).await.says("+20 points");
    table.wait(DAY).await;
    let card = table.start_daily(RED).await;
    table.press(RED, &card, "Hint").await.says("worth 14 points").says("add 1 min to");
    table.fill(RED, &card, &card.solution()).await.says("+14 points");
    table.run(RED, "/stats").await.says("Dailies solved: 2 · 34 points").omits("win").omits("Best time");

    let question = table.run(ADMIN, "/admin void-daily player:Red").await;
    table.press(ADMIN, question.privately("2026-03-26 (1 min 1 s)"), "Take it back").await.says("taken back");
    table.press(ADMIN, &question, "Take it back").await.privately("nothing like that");
    table.run(RED, "/stats").await.says("**20 points**").says("Daily streak: 1 day (best: 1 day)");
    table.run(RED, "/leaderboard by:daily").await.says("Nobody");
    table.run(RED, "/daily").await.says("You solved it").omits("points").omits("Rank");
}

#[tokio::test]
async fn its_answer_in_a_channel_is_sent_to_private() {
    let mut table = Table::open().await;
    let card = table.start_daily(RED).await;
    table.say(RED, &card.blunder()).await;
    table.say(RED, &card.solution()).await;
    let told = table.expect_post("answered in private").await;
    table.press(RED, &told, "Play today's hand").await.says("Your clock started");
    table.wait(DAY).await;
    table.say(RED, &card.solution()).await;
    table.expect_nothing_more().await;
}
