//! `/practice`.

use serde_json::Value;

use crate::{backup::dump, table::*};

const ME: Person = RED.in_private();

async fn solve(table: &mut Table, keypad: &Sent) -> Sent {
    table.fill(ME, keypad, &keypad.solution()).await
}

#[tokio::test]
async fn a_hand_stays_until_it_is_done_and_is_rated_once() {
    let mut table = Table::open().await;
    let keypad = table.run(ME, "/practice").await;
    assert_eq!((keypad.omits("Ends").kind, keypad.rows()[3].as_str()), (Kind::Private, "Answer Give up"));
    table.fill(ME, &keypad, &keypad.blunder()).await.privately("❌");
    table.wait(3 * DAY).await;
    table.restart_bot().await;
    for (who, command) in
        [(RED, "/practice"), (RED.in_group(), "/practice pattern:fractions"), (ME, "/practice max:9")]
    {
        assert_eq!(table.run(who, command).await.says("stays until").hand(), keypad.hand());
    }
    table.run(ME, &format!("/solve cards:{}", keypad.hand())).await.says("would give away");

    let (almost, last) = table.tap_all_but_last(ME, &keypad, &keypad.solution()).await;
    let lesson = table.press(ME, &almost, &last).await;
    let rating = lesson.says("(provisional) · +").text().split("**").nth(3).unwrap().to_owned();
    table.press(ME, &almost, &last).await.privately("is finished");
    table.give_up(ME, &keypad).await.privately("is finished");
    table.run(ME, "/stats").await.says(&format!("Puzzle rating: **{rating}** (provisional)"));
    let next = table.press(ME, &lesson, "Next hand").await;
    assert!(next.puzzle().hand().cards().iter().all(|&card| card <= 9) && next.hand() != keypad.hand());
}

#[tokio::test]
async fn a_solved_hand_shows_its_time_its_pattern_and_any_other_way() {
    let mut table = Table::open().await;
    let keypad = table.run(ME, "/practice min:6 max:6").await;
    table.wait(12 * SECOND).await;
    let solved = table.fill(ME, &keypad, "6*6-6-6").await;
    solved.says("You solved 6 6 6 6 in 12.00 s").says("Pattern: A product plus or minus the rest");
    table.press(ME, &solved, "Another way").await.privately("6 + 6 + 6 + 6");

    let keypad = table.run(ME, "/practice min:5 max:5").await;
    assert_eq!(solve(&mut table, &keypad).await.labels(), ["Next hand"]);
}

#[tokio::test]
async fn a_missed_hand_is_explained_and_comes_back_after_a_day_and_a_week_until_it_is_solved() {
    let mut table = Table::open().await;
    let missed = table.run(ME, "/practice pattern:3x8").await;
    let lesson = table.give_up(ME, missed.says("Look for: 3 × 8")).await;
    lesson.says("💡 **3 × 8**\nTwo of the cards do it already").says(" = 24\n").says("(provisional) · −");
    for (wait, gives_up) in [(DAY, true), (7 * DAY, true), (7 * DAY, false)] {
        table.wait(wait - 1).await;
        let other = table.run(ME, "/practice").await;
        assert_ne!(other.hand(), missed.hand());
        solve(&mut table, &other).await;
        table.wait(1).await;
        let again = table.run(ME, "/practice").await;
        assert_eq!(again.says("You missed this one").hand(), missed.hand());
        let lesson = if gives_up { table.give_up(ME, &again).await } else { solve(&mut table, &again).await };
        lesson.says("Your rating stays");
    }
    table.wait(8 * DAY).await;
    assert_ne!(table.run(ME, "/practice").await.hand(), missed.hand());
}

#[tokio::test]
async fn stats_name_the_strongest_and_weakest_patterns_and_chart_the_rating() {
    let mut table = Table::open().await;
    table.run(ME, "/stats").await.privately("no solo record yet");
    for (pattern, solves) in [("4x6", true), ("fractions", false)] {
        let mut keypad = table.run(ME, &format!("/practice pattern:{pattern}")).await;
        for nth in 0..3 {
            let lesson =
                if solves { solve(&mut table, &keypad).await } else { table.give_up(ME, &keypad).await };
            assert!(solves || lesson.text().contains('/'), "{}", lesson.text());
            if nth < 2 {
                keypad = table.press(ME, &lesson, "Next hand").await;
            }
        }
        assert_eq!(table.run(ME, "/stats").await.file_name(), (!solves).then_some("rating.png"));
        table.wait(DAY).await;
    }
    table
        .run(RED, "/stats")
        .await
        .says("Strongest: 4 × 6 (3 of 3)\nWeakest: Fractions (0 of 3)")
        .says("since 2026-03-25");
    let stats = table.run(ME, "/stats").await;
    table.press(ME, &stats, "Practise: Fractions").await.privately("## Make 24");
    assert!(table.run(BLUE, "/stats player:Red").await.omits("Puzzle rating").labels().is_empty());
    table.run(BLUE.in_private(), "/stats player:Red").await.says("only your own");
}

#[tokio::test]
async fn a_small_range_runs_out_of_rated_hands_and_of_patterns() {
    let mut table = Table::open().await;
    table
        .run(ME, "/practice min:6 max:6 pattern:fractions")
        .await
        .says("no such hand with cards from 6 to 6");
    for said in ["Puzzle rating", "Your rating stays"] {
        let keypad = table.run(ME, "/practice").await;
        solve(&mut table, &keypad).await.says(said);
    }
    table.configure("range min:6 max:6").await;
    let live = table.run(RED, "/deal").await;
    table.press(RED, &live, "Hint").await;
    let keypad = table.run(ME, "/practice").await;
    table.give_up(ME, &keypad).await.says("no solution is shown").omits("= 24");
}

#[tokio::test]
async fn solo_play_is_exported_deleted_and_expires() {
    let mut table = Table::open().await;
    for who in [ME, BLUE.in_private()] {
        let keypad = table.run(who, "/practice").await;
        table.give_up(who, &keypad).await;
        let sprint = crate::sprint::begin(&mut table, who).await;
        table.fill(who, &sprint, &sprint.solution()).await;
    }
    table.wait(5 * MINUTE).await;
    table.take_all();
    let about = table.run(ME, "/privacy").await;
    let export: Value =
        serde_json::from_slice(&table.press(ME, &about, "Export my data").await.file).unwrap();
    let (solo, sprints) = (&export["solo"], &export["servers"][ME.channel.to_string()]["sprints"]);
    assert!(solo["learners"][0]["record"]["rating"]["value"].as_f64().unwrap() < 1500.0);
    assert!(
        solo["practice_hands"][0]["hand"].is_string()
            && solo["sprint_bests"][0]["score"] == 1
            && sprints[0]["score"] == 1
    );

    let question = table.press(ME, &about, "Delete my data").await;
    table.press(ME, &question, "Delete it for good").await;
    let rows = dump(&table.database).await.concat();
    assert!(
        rows.contains("Blue")
            && !rows.contains("Red")
            && !["[101,", ",101,", ",101]"].iter().any(|id| rows.contains(id))
    );

    table.wait(300 * DAY).await;
    table.run(BLUE.in_private(), "/stats").await.says("Puzzle rating").says("Best sprint: 1 hand");
    table.wait(66 * DAY).await;
    for name in ["learners", "practice_hands", "sprint_bests", "sprints"] {
        assert_eq!(table.database.count(name).await, 0, "{name}");
    }
}

#[tokio::test]
async fn practice_deals_a_hand_in_play_only_if_there_is_no_other() {
    let mut table = Table::open().await;
    table.configure("range min:3 max:4").await;
    table.run(RED.at(SIDE), "/deal hand:3 3 3 3").await;
    let (mut hand, mut dealt) = (table.run(RED, "/practice").await, Vec::new());
    for _ in 0..8 {
        dealt.push(hand.hand());
        let solved = table.fill(RED, &hand, &hand.solution()).await;
        hand = table.press(RED, &solved, "Next hand").await;
    }
    assert!(!dealt.contains(&"3 3 3 3".into()), "{dealt:?}");
    assert_eq!(table.run(RED, "/practice min:3 max:3").await.hand(), hand.hand());
    let solved = table.fill(RED, &hand, &hand.solution()).await;
    assert_eq!(table.press(RED, &solved, "Next hand").await.hand(), "3 3 3 3");
}
