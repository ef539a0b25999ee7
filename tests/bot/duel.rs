//! `/duel`.

use serde_json::json;

use crate::table::*;

/// Red invites Blue to a duel, and Blue accepts. Returns the first hand.
pub async fn begin(table: &mut Table) -> Sent {
    let challenge = table.run(RED, "/duel opponent:Blue").await;
    assert!(table.press(BLUE, &challenge, "Accept").await.says("accepted").labels().is_empty());
    table.next_hand().await
}

#[tokio::test]
async fn a_duel_is_first_to_three_and_moves_the_ratings() {
    let mut table = Table::open().await;
    let mut deal = begin(&mut table).await;
    assert_eq!(deal.says("Duel: Red v Blue").labels(), ["Keypad", "Answer", "Give up"]);
    table.say(GREEN, &deal.blunder()).await;
    table.press(GREEN, &deal, "Answer").await.privately("players who joined");
    table.press(RED, &deal, "Give up").await.privately("one more player");
    table.restart_bot().await;

    for winner in [BLUE, RED, BLUE] {
        table.win(winner, &deal).await.says("Hands won:");
        deal = table.next_hand().await;
    }
    let end = table.win(BLUE, &deal).await;
    end.says("**Blue** wins the duel").says("Blue 1016 (+16)\nRed 984 (−16)").says("Blue **3**, Red **1**");
    table.run(RED, "/leaderboard by:rating").await.says("🥇 **Blue** — 1016\n🥈 **Red** — 984 ◀");
    table.run(RED, "/stats").await.says("Duel rating: 984").says("Against Blue: 0 won, 1 lost");
}

#[tokio::test]
async fn a_challenge_pings_only_its_opponent_and_has_a_cooldown() {
    let mut table = Table::open().await;
    table.run(RED, "/duel opponent:Red").await.privately("cannot duel yourself");
    table.run(RED, "/duel opponent:Robot").await.privately("Bots don't duel");

    let challenge = table.run(RED, "/duel opponent:Blue").await;
    assert_eq!(
        challenge.says("<@102>").message["allowed_mentions"],
        json!({ "parse": [], "roles": [], "users": ["102"] })
    );
    table.press(RED, &challenge, "Accept").await.privately("for somebody else");
    table.press(GREEN, &challenge, "Decline").await.privately("for somebody else");
    table.press(BLUE, &challenge, "Decline").await.says("**Blue** declined");
    table.run(RED.at(SIDE), "/duel opponent:Green").await.privately("You can send the next");

    table.wait(MINUTE).await;
    let challenge = table.run(RED, "/duel opponent:Blue").await;
    table.wait(MINUTE + DELIVERY).await;
    assert!(
        table
            .expect("the lapse", |sent| sent.kind == Kind::Edit)
            .await
            .says("no longer open")
            .labels()
            .is_empty()
    );
    table.press(BLUE, &challenge, "Accept").await.privately("no longer open");
}

#[tokio::test]
async fn stopping_forfeits_even_from_the_lead() {
    let mut table = Table::open().await;
    let deal = begin(&mut table).await;
    table.win(RED, &deal).await;
    table.run(Person { permissions: ADMIN.permissions, ..RED }, "/stop").await.privately("forfeited");
    table.expect_post("**Red** forfeits").await.says("Blue 1016");
}

#[tokio::test]
async fn walking_away_does_not_dodge_the_loss() {
    let mut table = Table::open().await;
    let deal = begin(&mut table).await;
    table.win(BLUE, &deal).await;
    for last in [false, true] {
        let deal = table.next_hand().await;
        table.wait(90 * SECOND + DELIVERY).await;
        assert_eq!(table.expect_result(&deal).await.text().contains("**Blue** wins the duel"), last);
    }
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn deleting_the_cards_does_not_end_a_duel_for_its_leader() {
    let mut table = Table::open().await;
    let deal = begin(&mut table).await;
    table.win(RED, &deal).await;
    for _ in 0..3 {
        let deal = table.next_hand().await;
        table.settle().await;
        table.world().delete(RED, deal.id());
        table.wait(SECOND).await;
        table.expect_post("was skipped").await.says("Next hand");
    }
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn a_moderator_calls_a_duel_off_unrated() {
    let mut table = Table::open().await;
    let deal = begin(&mut table).await;
    table.win(RED, &deal).await;
    table.run(MODERATOR, "/stop").await;
    table.expect_post("no rating moves").await;
    table.run(RED, "/leaderboard by:rating").await.says("Nobody is on this board");
}
