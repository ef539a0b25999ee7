//! One hand, from the deal to its result.

use itertools::Itertools;

use crate::{standin::id_of, table::*};

#[tokio::test]
async fn friends_race_for_a_hand() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal difficulty:hard").await;
    deal.says("Hard · 30 points").says(&format!("<t:{}:R>", START / SECOND + 90));
    assert_eq!((deal.kind, deal.labels()), (Kind::Public, vec!["Keypad", "Answer", "Hint", "Give up"]));
    assert_eq!(deal.file_name().unwrap(), format!("hand-{}.png", deal.hand().replace(' ', "-")));
    assert_eq!(deal.message["attachments"][0]["description"], format!("Playing cards: {}", deal.hand()));
    assert!(deal.file.starts_with(b"\x89PNG"));

    table.wait(12_340).await;
    let result = table.win(BLUE, &deal).await;
    result.says("**Blue** wins in 12.34 s").says("+30 points").says("Round 1");
    table.run(RED, "/leaderboard").await.says("🥇 **Blue** — 30 points");
    table.press(RED, &result, "Next hand").await.says("Hard · 30 points");
}

#[tokio::test]
async fn a_round_survives_a_restart() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal hand:3 3 8 8").await;
    table.restart_bot().await;

    table.fill(RED, &deal, "8+8+3+3").await.privately("That makes 22, not 24.");
    table.fill(BLUE, &deal, "8/(3-8/3)").await.privately("That's right!");
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins").says("8 ÷ (3 − 8 ÷ 3) = 24").omits("points");
    table.run(BLUE, "/leaderboard").await.says("Nobody is on this board yet");
}

#[tokio::test]
async fn only_a_players_first_mistake_gets_a_reason() {
    let mut table = Table::open().await;
    table.run(RED, "/deal hand:3 3 8 8").await;
    let mut typed = Vec::new();
    for (who, text) in [(RED, "8+8+3+3"), (RED, "8*8-3*3"), (BLUE, "8*3*8")] {
        typed.push(table.say(who, text).await);
    }
    table.expect_mark(typed[1], "❌").await;
    let reason = table.expect_post("❌ That makes 22, not 24.").await;
    assert_eq!(id_of(&reason.message["message_reference"]["message_id"]), typed[0]);
    table.expect_post("You left out a 3.").await;
    table.run(GREEN, "/answer expression:hello").await.privately("does not look like an answer");
}

#[tokio::test]
async fn chat_blanks_and_bots_get_no_response() {
    let mut table = Table::open().await;
    table.say(RED, "8/(3-8/3)").await;
    table.run(RED, "/deal hand:3 3 8 8").await;
    for (who, text) in [
        (RED, "lol"),
        (RED, ""),
        (BLUE, "see you 2026-12-25"),
        (ROBOT, "8/(3-8/3)"),
        (BLUE.at(SIDE), "8/(3-8/3)"),
    ] {
        table.say(who, text).await;
    }
    table.wait(SECOND).await;
}

#[tokio::test]
async fn the_earliest_answer_wins_though_events_come_late_and_twice() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.wait(SECOND).await;
    let early = table.world().write(BLUE, &deal.solution());
    table.wait(120).await;
    let late = table.world().write(GREEN, &deal.solution());

    table.world().dispatch("MESSAGE_CREATE", &late);
    table.wait(250).await;
    for event in [&early, &late, &early] {
        table.world().dispatch("MESSAGE_CREATE", event);
    }
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins in 1.00 s").says("**Green** was 0.12 s behind");
    table.expect_marks("✅");
    assert_eq!(
        table.database.pairs("SELECT player_id, won FROM results ORDER BY 1").await,
        [(102, 1), (103, 0)]
    );
}

#[tokio::test]
async fn an_edit_counts_from_its_own_time() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal hand:3 3 8 8").await;
    let placeholder = table.say(RED, "8+8+3+3").await;
    table.expect_post("That makes 22").await;

    table.wait(5 * SECOND).await;
    let honest = table.say(BLUE, "8/(3-8/3)").await;
    table.wait(300).await;
    table.world().edit(RED, placeholder, "8/(3-8/3)");
    table.expect_mark(honest, "✅").await;
    table.expect_mark(placeholder, "✅").await;
    table.expect("the cross taken off", |sent| sent.kind == Kind::Unreacted).await.says("❌");
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins").says("**Red** was 0.30 s behind");
}

#[tokio::test]
async fn fifty_at_once_give_one_winner_and_one_full_score() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal difficulty:easy").await;
    let answers = (0..50).map(|nth| table.world().write(guest(nth), &deal.solution())).collect_vec();
    answers.iter().rev().for_each(|answer| table.world().dispatch("MESSAGE_CREATE", answer));
    table.wait(RESULT).await;
    table.expect_post("**Guest0** wins").await.says("**Guest30** was 0.000 s behind · +5");
    table.expect_result(&deal).await;
    table.expect_marks("✅");
    assert_eq!(
        table.database.pairs("SELECT player_id, points FROM results WHERE won = 1 OR points <> 5").await,
        [(1000, 10)]
    );
}

#[tokio::test]
async fn the_deadline_goes_by_discords_clock() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal hand:3 3 8 8").await;
    table.wait(90 * SECOND + 1).await;
    table.say(BLUE, "8/(3-8/3)").await;
    table.wait(DELIVERY).await;
    table
        .expect_result(&deal)
        .await
        .says("Time's up")
        .says("A solution: 8 ÷ (3 − 8 ÷ 3) = 24")
        .says("1 solution");
    table.press(BLUE, &deal, "Answer").await.privately("That round is over");

    let deal = table.run(RED, "/deal hand:3 3 8 8").await;
    table.wait(90 * SECOND).await;
    let in_time = table.world().write(BLUE, "8/(3-8/3)");
    table.wait(250).await;
    table.world().dispatch("MESSAGE_CREATE", &in_time);
    table.expect_mark(id_of(&in_time["id"]), "✅").await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins in 1 min 30 s");
}

#[tokio::test]
async fn giving_up_takes_the_dealer_a_moderator_or_two_players() {
    let mut table = Table::open().await;
    for quitters in [&[RED][..], &[MODERATOR], &[BLUE, BLUE, GREEN]] {
        let deal = table.run(RED, "/deal").await;
        let (last, before) = quitters.split_last().unwrap();
        for &who in before {
            table.press(who, &deal, "Give up").await.privately("one more player");
        }
        assert_eq!(table.press(*last, &deal, "Give up").await.kind, Kind::Acknowledged);
        table.wait(RESULT).await;
        table.expect_result(&deal).await.says("A solution:");
    }
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn a_channel_has_one_game_and_its_thread_another() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.run(BLUE, "/deal").await.privately(&format!("/channels/{SERVER}/{MAIN}/{}", deal.id()));
    let in_thread = table.run(Person { parent: Some(MAIN), ..BLUE.at(30) }, "/deal").await;
    assert_ne!(in_thread.hand(), deal.hand());
    table.run(RED.at(SIDE), "/answer expression:1+1").await.privately("No game is running here");
}

#[tokio::test]
async fn recent_hands_are_not_dealt_again() {
    let mut table = Table::open().await;
    table.configure("range min:3 max:4").await;
    let mut hands = Vec::new();
    for _ in 0..5 {
        let deal = table.run(RED, "/deal").await;
        table.win(RED, &deal).await;
        hands.push(deal.hand());
    }
    hands.sort();
    assert_eq!(hands, ["3 3 3 3", "3 3 3 4", "3 3 4 4", "3 4 4 4", "4 4 4 4"]);
}

#[tokio::test]
async fn a_result_shows_a_solution_that_the_winner_did_not_use() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal hand:6 6 6 6").await;
    table.run(RED, "/answer expression:(6+6)+(6+6)").await.privately("right");
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("Another way: 6 × 6 − 6 − 6 = 24").says("2 solutions");
}

#[tokio::test]
async fn a_hand_of_ones_own_must_be_a_hand_that_can_be_won() {
    let mut table = Table::open().await;
    table.run(RED, "/deal hand:1 1 1 1").await.privately("no solution that makes 24 from 1 1 1 1");
    table.run(RED, "/deal hand:3 3 8 @everyone").await.privately("“@\u{200b}everyone” is not a card");
    table.run(RED, "/deal hand:A 5 5 5").await.says("1 5 5 5").says("No points");
}

#[tokio::test]
async fn names_stay_text() {
    let mut table = Table::open().await;
    let prankster = Person { name: "@everyone **x** '); DROP--", ..RED };
    let shown = "@\u{200b}everyone \\*\\*x\\*\\* '\\); DROP\\-\\-";
    table.play(prankster, "/deal", 1).await.says(shown);
    table.run(BLUE, "/leaderboard").await.says(shown);
}

#[tokio::test]
async fn two_servers_share_nothing() {
    let mut table = Table::open().await;
    table.configure("range min:6 max:6").await;
    let deal = table.run(RED, "/deal").await;
    table.run(ADMIN.abroad(), "/config show").await.says("Cards from 1 to 13");
    table.run(RED.abroad(), "/solve cards:6 6 6 6").await.says("2 distinct ways");
    table.say(RED.abroad(), "6+6+6+6").await;
    table.win(RED, &deal).await;
    table.run(RED.abroad(), "/leaderboard").await.says("Nobody is on this board");
    table.run(RED.abroad(), "/stats").await.says("has not played");
}

#[tokio::test]
async fn a_direct_message_is_unranked_practice() {
    let mut table = Table::open().await;
    let alone = RED.in_private();
    let deal = table.run(alone, "/deal").await;
    deal.says("No points");
    table.win(alone, &deal).await.says("**Red** wins").omits("points");
    table.run(alone, "/leaderboard").await.says("only in a server");
    assert_eq!(table.database.count("results").await, 0);
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn the_example_in_the_help_is_right() {
    let mut table = Table::open().await;
    table
        .run(RED, "/help")
        .await
        .privately("For 2 4 6 7, one answer is `(7-4)x(6+2)`, or in steps `7-4=3, 6+2=8, 3x8=24`");
    table.run(RED, "/deal hand:2 4 6 7").await;
    for example in ["(7-4)x(6+2)", "7-4=3, 6+2=8, 3x8=24"] {
        table.run(RED, &format!("/answer expression:{example}")).await.says("That's right");
    }
}
