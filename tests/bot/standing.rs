//! `/leaderboard` and `/stats`.

use crate::table::*;

const EASY: &str = "/deal difficulty:easy";

#[tokio::test]
async fn boards_cover_today_the_week_the_season_and_all_time() {
    let mut table = Table::open().await;
    table.play(RED, "/deal difficulty:expert", 9).await;
    table.wait(5 * DAY).await;
    table.play(BLUE, EASY, 3).await;
    table.wait(DAY).await;
    table.play(BLUE, EASY, 4).await;

    for (options, board) in [
        ("period:today", "## Points · Today\n🥇 **Blue** — 10 points ◀"),
        ("period:week", "## Points · This week\n🥇 **Blue** — 20 points ◀"),
        ("period:season", "## Points · Season 1\n🥇 **Red** — 50 points\n🥈 **Blue** — 20 points ◀"),
        ("period:all by:wins", "## Wins · All time\n🥇 **Blue** — 2 wins ◀\n🥈 **Red** — 1 win"),
        ("by:fastest", "## Fastest solve\n🥇 **Blue** — 3.00 s ◀\n🥈 **Red** — 9.00 s"),
    ] {
        assert_eq!(table.run(BLUE, &format!("/leaderboard {options}")).await.text(), board);
    }
}

#[tokio::test]
async fn pages_share_ranks_and_always_show_the_askers_own() {
    let mut table = Table::open().await;
    let quiz = table.begin(RED, "/match rounds:1 mode:quiz difficulty:easy").await;
    let answer = format!("/answer expression:{}", quiz.solution());
    table.press(RED, &quiz, "Answer").await;
    for (guests, seconds) in [(0..8, 30), (8..12, 59), (12..13, 4)] {
        for nth in guests {
            table.run(guest(nth), &answer).await;
        }
        table.wait(seconds * SECOND).await;
    }

    table.expect_result(&quiz).await.says("`#13` Guest12 **10**");
    let first = table.run(guest(12), "/leaderboard").await;
    first
        .says("🥇 **Guest7** — 13 points\n`#9` **Guest8** — 12 points")
        .says("⋯\n`#13` **Guest12** — 10 points ◀")
        .omits("Guest10");
    let second = table.press(guest(12), &first, "Next").await;
    assert_eq!(
        (second.says("\n`#9` **Guest10** — 12 points").kind, second.rows()[0].as_str()),
        (Kind::Edit, "Previous")
    );
    table.press(guest(0), &first, "Next").await.privately("🥇 **Guest0** — 13 points ◀");
    table.run(RED, "/leaderboard").await.says("You are not on this board yet");
}

#[tokio::test]
async fn stats_sum_a_player_up_with_a_chart() {
    let mut table = Table::open().await;
    for (deal, seconds) in [(EASY, 4), (EASY, 10), ("/deal difficulty:hard", 40)] {
        table.play(RED, deal, seconds).await;
        table.wait(7 * DAY).await;
    }
    let deal = table.run(RED, EASY).await;
    table.fill(RED, &deal, &deal.blunder()).await;
    table.win(BLUE, &deal).await;

    let stats = table.run(BLUE, "/stats player:Red").await;
    stats.says("**50 points** · 3 wins\nSolved 3 of 4 hands").says("- Easy: 2 of 3\n- Hard: 1 of 1");
    stats.says("Accuracy: 75% (3 of 4 answers)").says("Best time: 4.00 s\nMedian time: 10.00 s");
    assert!(stats.file.starts_with(b"\x89PNG"));
    table.expect_nothing_more().await;
}
