//! Hints in practice, and the question before giving up.

use crate::{table::*, transcript};

const ME: Person = RED.in_private();

/// Opens 5 5 5 5, whose only solution is 5 × 5 − 5 ÷ 5.
async fn four_fives(table: &mut Table, who: Person) -> Sent {
    table.run(who, "/practice min:5 max:5").await
}

fn rating(result: &Sent) -> i64 {
    result.text().split("Puzzle rating: **").nth(1).unwrap().split('*').next().unwrap().parse().unwrap()
}

#[tokio::test]
async fn a_hint_checks_the_steps_and_then_gives_one() {
    let mut table = Table::open().await;
    let keypad = four_fives(&mut table, ME).await;
    table.tap(ME, &keypad, "Hint").await.says("rated as missed").omits("counts half");
    let checked = table.tap(ME, keypad.says("The hand then counts half"), "5 × 5 Hint").await;
    checked.says("You can still make 24").says("rated as missed, and comes back").omits("counts half");

    let astray = table.tap(ME, &checked, "+ 5 + 5").await;
    let checked = table.tap(ME, astray.says("❌ That makes 35").omits("still make"), "Hint").await;
    table.tap(ME, checked.says("Undo 2 steps"), "Undo").await.omits("Undo 2 steps");
    table.restart_bot().await;
    let helped = table.tap(ME, &checked, "Hint").await;
    helped.says("5 × 5 = 25\n↩️ I undid 2 steps.\n💡 Next: 5 ÷ 5 = 1");

    let halfway = table.tap(ME, &helped, "5 ÷").await;
    let taken = table.tap(ME, halfway.says("Next: 5 ÷ 5"), "5").await;
    let result = table.tap(ME, taken.omits("Next:"), "25 − 1").await;
    result.says("You solved 5 5 5 5").says("counted as missed").says("comes back");
    table.wait(DAY).await;
    four_fives(&mut table, ME).await.says("You missed this one").omits("counts half");
}

#[tokio::test]
async fn a_check_halves_the_solve_and_a_step_is_rated_as_a_miss() {
    let mut table = Table::open().await;
    let mut ratings = Vec::new();
    for (nth, taps) in (0..).zip(["Undo", "Hint", "5 + 5 Hint Undo Hint", "Hint Hint"]) {
        let keypad = four_fives(&mut table, guest(nth)).await;
        let keypad = table.tap(guest(nth), &keypad, taps).await;
        ratings.push(rating(&table.fill(guest(nth), &keypad, "5*5-5/5").await));
    }
    let keypad = four_fives(&mut table, ME).await;
    let missed = rating(&table.give_up(ME, &keypad).await);
    let [unaided, asked_too_early, checked, given_a_step] = ratings[..] else { unreachable!() };
    assert_eq!((asked_too_early, given_a_step), (unaided, missed));
    assert!(unaided > missed && (2 * checked - unaided - missed).abs() <= 2, "{ratings:?}");
}

#[tokio::test]
async fn a_doubled_tap_on_hint_gives_no_step() {
    let mut table = Table::open().await;
    let keypad = four_fives(&mut table, ME).await;
    let keypad = table.tap(ME, &keypad, "5 × 5").await;
    for _ in 0..2 {
        table.press(ME, &keypad, "Hint").await.omits("Next:");
    }
    table.fill(ME, &keypad, "5*5-5/5").await.says("half a solve").omits("comes back");
}

#[tokio::test]
async fn it_gives_away_no_hand_in_play_and_charges_nothing_then() {
    let mut table = Table::open().await;
    table.configure("range min:5 max:5").await;
    table.run(RED, "/deal").await;
    let keypad = four_fives(&mut table, ME).await;
    table.tap(ME, &keypad, "5 × 5 Hint").await.privately("would give away");
    table.run(ME, "/practice").await.says("counts half");
}

#[tokio::test]
async fn giving_up_asks_first_only_if_it_costs_rating_points() {
    let mut table = Table::open().await;
    let keypad = four_fives(&mut table, ME).await;
    let keypad = table.tap(ME, &keypad, "5 × 5").await;
    let question = table.press(ME, &keypad, "Give up").await;
    let again = table.press(ME, &question, "Keep playing").await;
    assert_eq!((again.text(), again.rows()), (keypad.text(), keypad.rows()));
    let lesson = table.press(ME, &question, "Give up").await;
    question.says(&format!("That costs {} rating points", 1500 - rating(&lesson)));

    table.wait(DAY).await;
    let unrated = four_fives(&mut table, ME).await;
    table.press(ME, &unrated, "Give up").await.says("You gave up");
}

/// With `MAKE24_TRANSCRIPT` set, this saves a week of practice and a sprint to be looked at.
#[tokio::test]
async fn a_week_of_practice_and_a_sprint() {
    let mut table = Table::open().await;
    let mut shown = Vec::new();
    for day in 0..6 {
        let keypad = table.run(ME, "/practice").await;
        table.wait(25 * SECOND).await;
        let checked = format!("{} − {} Hint", keypad.labels()[0], keypad.labels()[3]);
        let keypad = table.tap(ME, &keypad, ["Undo", &checked, "Undo", "Hint Hint"][day % 4]).await;
        let (last, result) = match day % 4 {
            2 => (table.press(ME, &keypad, "Give up").await, table.give_up(ME, &keypad).await),
            _ => (keypad.clone(), table.fill(ME, &keypad, &keypad.solution()).await),
        };
        shown.extend([last, result]);
        table.wait(DAY).await;
    }
    shown.push(table.run(ME, "/stats").await);
    assert_eq!(shown[12].says("Puzzle rating").file_name(), Some("rating.png"));
    transcript::save("practice", &shown);

    table.transcript.clear();
    let keypad = crate::sprint::begin(&mut table, RED).await;
    let keypad = table.fill(RED, &keypad, &keypad.solution()).await;
    table.press(RED, keypad.says("+10 s"), "Skip").await.says("−20 s");
    table.wait(2 * MINUTE).await;
    let end = table.expect("the sprint's end", |sent| sent.id() == keypad.id()).await;
    table.press(RED, &end, "Challenge").await;
    transcript::save("sprint", &table.transcript);
}
