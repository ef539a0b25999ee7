//! Answering on the keypad.

use crate::table::*;

async fn open(table: &mut Table, command: &str) -> (Sent, Sent) {
    let deal = table.begin(RED, command).await;
    let keypad = table.press(BLUE, &deal, "Keypad").await;
    assert_eq!((keypad.kind, keypad.puzzle()), (Kind::Private, deal.puzzle()));
    (deal, keypad)
}

#[tokio::test]
async fn two_cards_become_one_key_and_the_last_step_is_the_answer() {
    let mut table = Table::open().await;
    let (deal, keypad) = open(&mut table, "/deal hand:3 3 8 8").await;
    let keypad = table.tap(BLUE, &keypad, "3 8").await;
    assert_eq!(keypad.lit(), ["8"]);
    let keypad = table.tap(BLUE, &keypad, "+ ÷").await;
    assert_eq!(keypad.lit(), ["8", "÷"]);
    let keypad = table.tap(BLUE, &keypad, "3").await;
    assert_eq!(keypad.says("\n8 ÷ 3 = 8/3").rows(), ["3 · 8 8/3", "+ − × ÷", "Undo Start over Hint"]);
    assert_eq!((keypad.kind, keypad.lit()), (Kind::Edit, vec!["8/3"]));

    table.restart_bot().await;
    let keypad = table.tap(BLUE, &keypad, "3 − 8/3 8 ÷").await;
    table.wait(7 * SECOND).await;
    let done = table.interact_late(900, |world| world.press(BLUE, &keypad.message, "1/3")).await;
    assert!(done.says("3 − 8/3 = 1/3\n8 ÷ (1/3) = 24\n✅").labels().is_empty());
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins in 7.00 s").says("8 ÷ (3 − 8 ÷ 3) = 24");
}

#[tokio::test]
async fn undo_start_over_and_slips() {
    let mut table = Table::open().await;
    let (_, fresh) = open(&mut table, "/deal hand:3 3 8 8").await;
    table.tap(BLUE, &fresh, "×").await.says("Tap a card first");
    let keypad = table.tap(BLUE, &fresh, "3 − 8").await;
    assert_eq!(keypad.says("3 − 8 = −5").rows()[0], "3 −5 8 ·");
    let keypad = table.tap(BLUE, &keypad, "Undo − 3 8 ÷ 0").await;
    assert_eq!(
        (keypad.says("cannot divide by zero").omits("−5").rows()[0].as_str(), keypad.lit()),
        ("· 0 8 8", vec!["8", "÷"])
    );
    let again = table.tap(BLUE, &keypad, "+").await;
    let again = table.press(BLUE, again.omits("zero"), "Start over").await;
    assert_eq!((again.text(), again.rows()), (fresh.text(), fresh.rows()));
}

#[tokio::test]
async fn a_doubled_or_early_tap_makes_no_step_that_was_not_seen() {
    let mut table = Table::open().await;
    let (_, keypad) = open(&mut table, "/deal hand:2 4 6 7").await;
    let selected = table.tap(BLUE, &keypad, "7").await;
    let with_sign = table.tap(BLUE, &selected, "−").await;
    assert_eq!(table.tap(BLUE, &selected, "4").await.omits("=").lit(), ["4"]);
    for _ in 0..2 {
        assert_eq!(table.tap(BLUE, &with_sign, "4").await.rows()[0], "2 · 6 3");
    }
}

#[tokio::test]
async fn taps_need_no_database_and_trip_no_flood_limit() {
    let mut table = Table::open().await;
    let (_, keypad) = open(&mut table, "/deal").await;
    let outage = table.database.take_away().await;
    table.troubled = true;
    let mut taps = Vec::new();
    for _ in 0..40 {
        let event = table.world().press(BLUE, &keypad.message, keypad.labels()[0]);
        taps.push(table.world().interact(&event));
    }
    for tap in taps {
        let redrawn = table.expect("a keypad", |sent| sent.interaction == Some(tap)).await;
        assert_eq!((redrawn.kind, redrawn.lit().len()), (Kind::Edit, 1));
    }
    outage.end().await;
}

#[tokio::test]
async fn each_player_has_a_keypad_of_their_own_and_a_spectator_has_none() {
    let mut table = Table::open().await;
    let deal = crate::duel::begin(&mut table).await;
    table.press(GREEN, &deal, "Keypad").await.privately("players who joined");
    let (reds, blues) = (table.press(RED, &deal, "Keypad").await, table.press(BLUE, &deal, "Keypad").await);
    assert_ne!(reds.id(), blues.id());
    // A spectator cannot answer on another player's keypad either.
    table.tap_out(GREEN, &reds, &deal.solution()).await.privately("players who joined");
}

#[tokio::test]
async fn a_miss_is_a_try_that_costs_nothing_and_counts_once_if_it_is_doubled() {
    let mut table = Table::open().await;
    table.configure("range min:6 max:6").await;
    let mut deal = table.begin(RED, "/match rounds:3").await;
    let mut keypad = table.press(BLUE, &deal, "Keypad").await;
    for _ in 0..2 {
        let (almost, last) = table.tap_all_but_last(BLUE, &keypad, "6+6+6-6").await;
        for _ in 0..2 {
            let missed = table.press(BLUE, &almost, &last).await;
            assert_eq!(missed.says("❌ That makes 12, not 24.").enabled(), ["Undo", "Start over", "Hint"]);
        }
        table.wait(90 * SECOND + DELIVERY).await;
        table.expect_result(&deal).await.says("Next hand");
        deal = table.next_hand().await;
        keypad = table.expect_keypad_in_place_of(&keypad).await;
    }
    let missed = table.tap_out(BLUE, &keypad, "6+6+6-6").await;
    table.tap(BLUE, &missed, "Undo + 6").await.says("That's right");
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("+10 points");
    table.run(BLUE, "/stats").await.says("1 of 4 answers");
}

#[tokio::test]
async fn it_serves_three_to_six_cards_up_to_100_and_any_target() {
    let mut table = Table::open().await;
    for (nth, (target, hand, answer, rows)) in [
        (24, "2 3 4", "2*3*4", vec!["2 3 4"]),
        (7, "1 2 3 4 5", "5+4-3+2-1", vec!["1 2 3", "4 5"]),
        (1000, "10 97 98 99 100 100", "(100+100-99-(98-97))*10", vec!["10 97 98", "99 100 100"]),
    ]
    .into_iter()
    .enumerate()
    {
        let (who, channel) = (RED.at(50 + nth as u64), 50 + nth);
        table.configure(&format!("range min:1 max:100 channel:{channel}")).await;
        table.configure(&format!("target number:{target} channel:{channel}")).await;
        let deal = table.run(who, &format!("/deal hand:{hand}")).await;
        let keypad = table.press(who, &deal, "Keypad").await;
        assert_eq!(keypad.rows()[..rows.len()], rows);
        table.tap_out(who, &keypad, answer).await.says(&format!("= {target}\n✅"));
    }
}

#[tokio::test]
async fn a_keypad_whose_hand_has_ended_says_who_won_and_offers_the_next() {
    let mut table = Table::open().await;
    let (deal, keypad) = open(&mut table, "/match rounds:2").await;
    table.win(RED, &deal).await;
    let (keypad, last) = table.tap_all_but_last(BLUE, &keypad, &deal.solution()).await;
    keypad.says("**Red** won this hand").omits("Ends");
    table.press(BLUE, &keypad, "Next hand").await.privately("No hand is on the table yet");

    table.restart_bot().await;
    let next = table.next_hand().await;
    let late = table.press(BLUE, &keypad, &last).await;
    let fresh = table.press(BLUE, late.says("**Red** beat you by 13.00 s"), "Next hand").await;
    assert_eq!((fresh.kind, fresh.puzzle()), (Kind::Edit, next.puzzle()));
    assert_eq!(
        table.press(GREEN, &deal, "Keypad").await.privately("**Red** won this hand").labels(),
        ["Next hand"]
    );
    assert!(table.tap_out(BLUE, &fresh, &next.solution()).await.says("That's right").labels().is_empty());
}

#[tokio::test]
async fn the_daily_and_a_quiz_have_it_too() {
    let mut table = Table::open().await;
    let (quiz, keypad) = open(&mut table, "/match rounds:2 mode:quiz").await;
    table.press(GREEN, &quiz, "Answer").await;
    let solved = table.tap_out(BLUE, &keypad, &quiz.solution()).await;
    let waiting = table.press(BLUE, solved.says("revealed when the hand ends"), "Next hand").await;
    assert_eq!(waiting.says("The others are still playing").labels(), ["Next hand"]);

    let (daily, keypad) = {
        let daily = table.start_daily(RED).await;
        (daily.clone(), table.press(RED, &daily, "Keypad").await)
    };
    let missed = table.tap_out(RED, &keypad, &daily.blunder()).await;
    let keypad = table.press(RED, missed.says("❌"), "Start over").await;
    table.wait(9 * SECOND).await;
    assert_eq!(
        table.tap_out(RED, &keypad, &daily.solution()).await.says("solved it in 9.00 s").labels(),
        ["Share"]
    );
    table.expect_counts();
}

#[tokio::test]
async fn a_hint_appears_on_the_keypad_and_stays_there() {
    let mut table = Table::open().await;
    let (_, keypad) = open(&mut table, "/deal hand:3 3 8 8").await;
    let hinted = table.tap(BLUE, &keypad, "3 + 8 Hint").await;
    assert_eq!(
        (hinted.says("3 + 8 = 11\n💡 For the last step").kind, hinted.id()),
        (Kind::Edit, keypad.id())
    );
    let again = table.tap(BLUE, &hinted, "Undo").await;
    let again = table.tap(BLUE, again.says("💡 For the last step"), "Hint").await;
    assert_eq!(again.says("💡 Start with").text().matches('💡').count(), 2);
    table.tap_out(BLUE, &again, "3+3+8+8").await.says("💡 Start with").says("❌");

    let daily = table.start_daily(RED).await;
    let keypad = table.press(RED, &daily, "Keypad").await;
    table.tap(RED, &keypad, "Hint").await.says("💡").says("Hints add 1 min");
}

#[tokio::test]
async fn a_duels_keypad_has_no_hint() {
    let mut table = Table::open().await;
    let deal = crate::duel::begin(&mut table).await;
    assert_eq!(table.press(RED, &deal, "Keypad").await.rows()[2], "Undo Start over");
}

#[tokio::test]
async fn a_miss_on_the_keypad_leaves_the_reason_for_the_first_typed_one() {
    let mut table = Table::open().await;
    let (_, keypad) = open(&mut table, "/deal hand:3 3 8 8").await;
    table.tap_out(BLUE, &keypad, "3+3+8+8").await.says("That makes 22");
    table.say(BLUE, "3*3+8+8").await;
    table.expect_post("That makes 25").await;
}
