//! Right answers that come just after the winner's, and later still.

use crate::table::*;

const ONE_WAY: &str = "6+6+6+6";
const ANOTHER: &str = "6*6-6-6";

async fn sixes() -> Table {
    let mut table = Table::open().await;
    table.configure("range min:6 max:6").await;
    table
}

#[tokio::test]
async fn within_two_seconds_gets_half_and_a_copy_has_only_one() {
    let mut table = sixes().await;
    let deal = table.run(RED, "/deal").await;
    let keypad = table.press(guest(4), &deal, "Keypad").await;
    let (keypad, last) = table.tap_all_but_last(guest(4), &keypad, ONE_WAY).await;
    table.wait(5 * SECOND).await;
    table.say(RED, &format!("got it! {ONE_WAY}")).await;
    table.wait(SECOND).await;
    table.say(guest(1), ONE_WAY).await;
    table.wait(1).await;
    table.say(guest(2), ONE_WAY).await;
    table.fill(guest(3), &deal, ONE_WAY).await;
    table.run(RED, "/stop").await;
    table.wait(499).await;
    table.press(guest(4), &keypad, &last).await.says("You are 1.50 s behind");
    table.wait(500).await;
    table.world().write(guest(5), ANOTHER);
    table.wait(1).await;
    table.say(guest(6), "6+6+(6+6)").await;

    table.wait(SECOND - 2).await;
    let result = table.expect_result(&deal).await;
    result.says("**Red** wins in 5.00 s").says(
        "🥈 **Guest1** was 1.00 s behind · +5\n🥈 **Guest4** was 1.50 s behind · +5\n🥈 **Guest5** was 2.00 s behind · +5\n\
         **Guest2** was 1.00 s behind\n-# A copy of an answer above scores only within 1 s.\n**Guest3** was 1.00 s behind",
    );
    result.says("\n**Guest6** was 2.00 s behind");
    table.expect_marks("✅");
    assert_eq!(
        table.database.pairs("SELECT player_id, points FROM results WHERE points > 0 ORDER BY 1").await,
        [(101, 10), (1001, 5), (1004, 5), (1005, 5)]
    );
    table.run(guest(1), "/stats").await.says("5 points").omits("win").omits("time");
    table.run(RED, "/leaderboard by:fastest").await.omits("Guest");
}

#[tokio::test]
async fn repeating_an_answer_that_nobody_could_see_is_no_copy() {
    let mut table = sixes().await;
    let deal = table.begin(RED, "/match rounds:1").await;
    table.fill(RED, &deal, ONE_WAY).await;
    table.press(BLUE, &deal, "Hint").await;
    table.wait(1900).await;
    table.fill(BLUE, &deal, ONE_WAY).await;
    table.wait(SECOND).await;
    table.expect_result(&deal).await.says("**Blue** was 1.90 s behind · +4").says("🥈 **Blue** — 4 points");
}

#[tokio::test]
async fn a_duel_stays_winner_takes_all() {
    let mut table = sixes().await;
    let deal = crate::duel::begin(&mut table).await;
    table.fill(RED, &deal, ONE_WAY).await;
    table.wait(200).await;
    table.fill(BLUE, &deal, ANOTHER).await;
    table.wait(SECOND).await;
    table.expect_result(&deal).await.says("**Blue** was 0.20 s behind\n").omits("🥈");
    table.run(RED, "/leaderboard").await.omits("Blue");
}

#[tokio::test]
async fn whoever_finishes_later_gets_a_verdict_and_their_margin() {
    let mut table = sixes().await;
    let deal = table.run(RED, "/deal").await;
    let form = table.press(BLUE, &deal, "Answer").await;
    let delayed = table.world().submit(GREEN, &deal.message, &form.message, ANOTHER);
    table.win(RED, &deal).await;
    table.interact(|_| delayed).await;
    table.expect("the verdict", |sent| sent.kind == Kind::Private).await.says("reached me too late");
    table.run(RED, "/deal").await;
    table.restart_bot().await;
    table.wait(4 * SECOND).await;
    for (text, verdict) in
        [(ANOTHER, "**Red** beat you by 7.00 s"), ("6+6+6-6", "makes 12, not 24.\n🏆 **Red** won")]
    {
        table
            .interact(|world| world.submit(BLUE, &deal.message, &form.message, text))
            .await
            .privately(verdict);
    }
    table
        .interact(|world| world.submit(RED, &deal.message, &form.message, ANOTHER))
        .await
        .says("right!")
        .omits("beat");
    table.run(RED, "/leaderboard").await.omits("Blue").omits("Green");
}

#[tokio::test]
async fn close_behind_a_win_on_the_bell_still_counts() {
    let mut table = sixes().await;
    let deal = table.run(RED, "/deal").await;
    table.wait(90 * SECOND - 300).await;
    table.fill(RED, &deal, ONE_WAY).await;
    table.wait(800).await;
    table.fill(BLUE, &deal, ANOTHER).await.says("0.80 s behind");
    table.wait(2 * SECOND).await;
    table.expect_result(&deal).await.says("**Blue** was 0.80 s behind · +5");
}
