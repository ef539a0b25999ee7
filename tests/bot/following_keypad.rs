//! The keypad that follows a match from hand to hand.

use crate::{table::*, thumbs, transcript};

/// Lets a hand run out or settle, and returns the next.
async fn move_on(table: &mut Table, deal: &Sent) -> Sent {
    table.wait(90 * SECOND + DELIVERY).await;
    table.expect_result(deal).await;
    table.next_hand().await
}

#[tokio::test]
async fn five_hands_take_no_tap_but_the_solutions_and_no_more_of_the_global_limit() {
    let mut table = Table::open().await;
    let mut deal = table.begin(RED, "/match rounds:5").await;
    let mut keypad = table.press(BLUE, &deal, "Keypad").await;
    for hand in 1..=5 {
        table.world().requests.clear();
        table.wait(12 * SECOND).await;
        let solved = table.tap_out(BLUE, &keypad, &deal.solution()).await;
        table.wait(RESULT).await;
        let result = table.expect_result(&deal).await;
        let taps = table.world().requests.iter().filter(|it| it.path.starts_with("/interactions")).count();
        assert!(taps <= 3 * thumbs::steps(&deal.solution()).len());
        if hand == 5 {
            result.says("🥇 **Blue**");
            break;
        }
        deal = table.next_hand().await;
        keypad = table.expect_keypad_in_place_of(&solved).await;
        assert!(keypad.puzzle() == deal.puzzle() && keypad.id() > deal.id());
        // These are the reading back, the result, the edit of the old cards, and the new cards.
        assert_eq!(table.world().requests.iter().filter(|it| it.path.starts_with("/channels")).count(), 4);
    }
    table.run(BLUE, "/stats").await.says("5 wins");
    let is_shown = |sent: &&Sent| sent.kind != Kind::Edit || sent.text().contains('✅');
    transcript::save("keypad-match", table.transcript.iter().filter(is_shown));

    // A rematch is another match.
    table.begin(RED, "/match rounds:2").await;
}

#[tokio::test]
async fn it_stops_after_two_hands_without_a_tap() {
    let mut table = Table::open().await;
    let mut deal = table.begin(RED, "/match rounds:9").await;
    let mut keypad = table.press(BLUE, &deal, "Keypad").await;
    for taps in [false, true, false, false] {
        table.win(RED, &deal).await;
        deal = table.next_hand().await;
        keypad = table.expect_keypad_in_place_of(&keypad).await;
        if taps {
            table.press(BLUE, &keypad, "Undo").await;
        }
    }
    table.win(RED, &deal).await;
    deal = table.next_hand().await;
    table
        .expect("the last keypad's removal", |sent| sent.kind == Kind::Deleted && sent.id() == keypad.id())
        .await;
    table.win(RED, &deal).await;
    table.next_hand().await;
}

#[tokio::test]
async fn it_counts_as_opening_the_hand_only_from_its_first_tap() {
    let mut table = Table::open().await;
    let mut deal = table.begin(RED, "/match rounds:4").await;
    let mut keypad = table.press(BLUE, &deal, "Keypad").await;
    table.win(RED, &deal).await;
    for (taps, restarts, played_alone) in [(false, false, 1), (true, false, 1), (true, true, 1)] {
        deal = table.next_hand().await;
        keypad = table.expect_keypad_in_place_of(&keypad).await;
        if restarts {
            table.restart_bot().await;
        }
        if taps {
            table.press(BLUE, &keypad, "Undo").await;
        }
        table.win(RED, &deal).await;
        assert_eq!(table.database.count("results WHERE alone = 1").await, played_alone);
    }
}

#[tokio::test]
async fn a_keypad_that_was_opened_slowly_is_removed_and_the_cards_are_not() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:2").await;
    table.interact_late(2500, |world| world.press(BLUE, &deal.message, "Keypad")).await;
    let keypad = table.expect("the keypad", |sent| sent.kind == Kind::Private).await;
    let next = move_on(&mut table, &deal).await;
    assert_eq!(table.expect_keypad_in_place_of(&keypad).await.puzzle(), next.puzzle());
}

#[tokio::test]
async fn a_token_that_has_expired_or_is_refused_costs_only_the_keypad() {
    let mut table = Table::open().await;
    table.configure("timer seconds:1200").await;
    let deal = table.begin(RED, "/match rounds:3").await;
    table.press(BLUE, &deal, "Keypad").await;
    table.wait(15 * MINUTE).await;
    table.win(RED, &deal).await;
    let deal = table.next_hand().await;
    assert_eq!(table.answered_with(401), 0);

    let keypad = table.press(BLUE, &deal, "Keypad").await;
    table.win(RED, &deal).await;
    table.inject("POST /webhooks", Effect::Refuse(404, 10015), 1);
    let deal = table.next_hand().await;
    let ended = table.press(BLUE, &keypad, "Undo").await;
    assert_eq!(table.press(BLUE, &ended, "Next hand").await.puzzle(), deal.puzzle());
}

#[tokio::test]
async fn opening_the_keypad_by_hand_removes_the_untouched_one() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:2").await;
    let keypad = table.press(BLUE, &deal, "Keypad").await;
    let deal = move_on(&mut table, &deal).await;
    let sent = table.expect_keypad_in_place_of(&keypad).await;
    table.press(BLUE, &deal, "Keypad").await;
    table.expect("its removal", |it| it.kind == Kind::Deleted && it.id() == sent.id()).await;
}
