//! The rules that keep players from farming points on the leaderboards.

use serde_json::json;

use crate::{duel, table::*};

const EXPERT: &str = "/deal difficulty:expert";

#[tokio::test]
async fn an_answer_in_under_a_second_sets_no_record() {
    let mut table = Table::open().await;
    for millis in [999, 1000, 4000] {
        let deal = table.run(RED, "/deal").await;
        table.wait(millis).await;
        table.win(RED, &deal).await.says("points");
    }
    table.run(RED, "/leaderboard by:fastest").await.says("**Red** — 1.00 s");
    let question = table.run(ADMIN, "/admin void round:2").await;
    table.press(ADMIN, &question, "Void the round").await;
    table.run(RED, "/leaderboard by:fastest").await.says("**Red** — 4.00 s");
}

#[tokio::test]
async fn points_won_alone_count_up_to_500_a_day() {
    let mut table = Table::open().await;
    for _ in 0..10 {
        table.play(RED, EXPERT, 1).await.omits("alone");
    }
    table.play(RED, EXPERT, 1).await.says("50 of them are over today's limit for hands played alone");
    for button in ["Keypad", "Answer", "Hint"] {
        let deal = table.run(RED, EXPERT).await;
        for who in [RED, BLUE] {
            table.press(who, &deal, if who.id == RED.id { "Keypad" } else { button }).await;
        }
        table.win(RED, &deal).await.omits("alone");
    }
    table.run(RED, "/leaderboard").await.says("**Red** — 650 points");

    let question = table.run(ADMIN, "/admin void round:1").await;
    table.press(ADMIN, &question, "Void the round").await;
    table.play(RED, EXPERT, 1).await.omits("alone");
    table.configure("solo points:520").await;
    table.play(RED, EXPERT, 1).await.says("30 of them");
    table.configure("solo points:0").await;
    table.play(RED, EXPERT, 1).await.omits("alone");
    table.configure("solo points:50").await;
    table.wait(DAY).await;
    table.play(RED, EXPERT, 1).await.omits("alone");
}

#[tokio::test]
async fn a_duel_that_is_forfeited_unplayed_or_is_a_pairs_fourth_moves_no_rating() {
    let mut table = Table::open().await;
    let challenge = table.run(RED, "/duel opponent:Blue").await;
    table.press(BLUE, &challenge, "Accept").await;
    table.run(RED, "/stop").await;
    table.expect_post("No hand was shown, so no rating moves").await;
    for (wait, said) in [
        (MINUTE, "Blue 1016"),
        (MINUTE, "Blue 1031"),
        (MINUTE, "Blue 1044"),
        (MINUTE, "had 3 rated duels today"),
        (DAY, "Blue 1056"),
    ] {
        table.wait(wait).await;
        let deal = duel::begin(&mut table).await;
        table.run(RED, "/stop").await;
        table.wait(SECOND).await;
        table.expect_result(&deal).await.says(said);
    }
}

#[tokio::test]
async fn a_disturbed_duel_is_rated_only_if_its_leader_has_two_wins() {
    for (wins, deletes_channel) in [(1, true), (2, true), (1, false), (2, false)] {
        let mut table = Table::open().await;
        let mut deal = duel::begin(&mut table).await;
        for _ in 0..wins {
            table.win(RED, &deal).await;
            deal = table.next_hand().await;
        }
        table.settle().await;
        if deletes_channel {
            let channel = json!({ "id": MAIN.to_string(), "guild_id": SERVER.to_string() });
            table.world().dispatch("CHANNEL_DELETE", &channel);
        } else {
            table.world().delete(RED, deal.id());
        }
        for _ in 0..6 {
            table.wait(2 * MINUTE).await;
        }
        table.take_all();
        assert_eq!(table.database.count("games").await, 0);
        assert_eq!(table.database.count("players WHERE rating IS NOT NULL").await, 2 * (wins - 1));
    }
}

#[tokio::test]
async fn a_duel_can_be_open_to_anyone_and_offers_its_players_a_rematch() {
    let mut table = Table::open().await;
    let withdrawn = table.run(BLUE.at(SIDE), "/duel").await;
    table.press(BLUE.at(SIDE), &withdrawn, "Cancel").await.says("from **Blue** is no longer open");
    let open = table.run(RED, "/duel").await;
    table.press(RED, open.says("will duel anyone"), "Accept").await.privately("somebody else");
    table.press(GREEN, &open, "Accept").await.says("**Green** accepted");
    table.press(BLUE, &open, "Accept").await.privately("no longer open");
    let mut end = open;
    for _ in 0..3 {
        let deal = table.next_hand().await;
        end = table.win(RED, &deal).await;
    }
    table.press(BLUE, &end, "Rematch").await.privately("somebody else");
    let again = table.press(RED, &end, "Rematch").await;
    table.press(GREEN, again.says("<@103>"), "Decline").await.says("**Green** declined");
}

#[tokio::test]
async fn a_hidden_player_plays_on_and_is_on_no_board() {
    let mut table = Table::open().await;
    table.play(BLUE, "/deal difficulty:easy", 9).await;
    table.run(ADMIN, "/admin hide player:Red").await.privately("off the boards");
    let question = table.run(ADMIN, "/admin clear player:Red").await;
    table.press(ADMIN, &question, "Clear the scores").await;
    table.play(RED, EXPERT, 2).await.says("+50 points");
    crate::daily::solve(&mut table, RED, 1).await;
    for board in ["points", "wins", "fastest", "streak", "daily"] {
        table.run(RED, &format!("/leaderboard by:{board}")).await.omits("Red");
    }
    table.run(BLUE, "/leaderboard").await.says("🥇 **Blue**");
    table.run(ADMIN, "/admin hide player:Red hidden:false").await;
    table.run(BLUE, "/leaderboard").await.says("🥇 **Red** — 70 points");
}
