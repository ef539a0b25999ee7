//! `/daily`.

use crate::table::*;

pub async fn solve(table: &mut Table, who: Person, seconds: i64) -> Sent {
    let card = table.start_daily(who).await;
    table.wait(seconds * SECOND).await;
    table.fill(who, &card, &card.solution()).await
}

#[tokio::test]
async fn the_clock_starts_at_first_sight_and_cannot_be_restarted() {
    let mut table = Table::open().await;
    let invitation = table.run(RED, "/daily").await;
    assert_eq!(invitation.privately("Daily hand for 2026-03-25").omits("Make 24").file_name(), None);
    table.wait(HOUR).await;
    let card = table.press(RED, &invitation, "Start").await;
    assert_eq!((card.id(), card.file_name().is_some()), (invitation.id(), true));
    table.wait(20 * SECOND).await;
    table.restart_bot().await;
    let again = table.run(RED.at(SIDE), "/daily").await;
    assert_eq!(again.text(), card.text());
    assert_eq!(table.press(RED, &invitation, "Start").await.text(), card.text());

    table.fill(RED, &again, &card.blunder()).await.privately("❌");
    table.wait(10 * SECOND).await;
    let solved = table.fill(RED, &again, &card.solution()).await;
    solved.says("You solved it in 30.00 s").says("Rank 1 today · 🔥 Streak: 1 day");
    assert_eq!((solved.kind, solved.file_name()), (Kind::Edit, card.file_name()));
    table.press(RED, &card, "Answer").await.privately("That daily is finished");

    assert_eq!(solve(&mut table, BLUE, 5).await.hand(), card.hand());
    table.run(RED, "/leaderboard by:daily").await.says("🥇 **Blue** — 5.00 s\n🥈 **Red** — 30.00 s ◀");

    let shared = table.press(RED, &solved, "Share").await;
    assert_eq!(
        shared.text(),
        "🃏 **Red** solved the daily for 2026-03-25 in 30.00 s\n🟥🟩\nRank 2 today · 🔥 Streak: 1 day"
    );
    assert_eq!((shared.kind, shared.file_name()), (Kind::Public, None));
    table.press(RED, &solved, "Share").await.privately("already shared");
}

#[tokio::test]
async fn todays_hand_is_guarded_from_all_who_have_not_finished_it() {
    let mut table = Table::open().await;
    let card = table.start_daily(RED).await;
    let ask = format!("/solve cards:{}", card.hand());
    table.run(RED, &ask).await.says("would give away");
    table.give_up(RED, &card).await.says("A solution:");

    table.run(RED, &ask).await.says("makes 24");
    table.run(RED, &format!("{ask} share:true")).await.privately("would give away");
    table.run(RED, &format!("/deal hand:{}", card.hand())).await.privately("would give away");
    table.run(BLUE, &ask).await.says("would give away");
    table.wait(DAY).await;
    table.run(BLUE, &ask).await.says("makes 24");
}

#[tokio::test]
async fn a_hint_costs_a_minute_and_the_command_answers_too() {
    let mut table = Table::open().await;
    let card = table.start_daily(RED).await;
    table.press(RED, &card, "Hint").await.privately("add 1 min");
    table.run(BLUE, "/deal").await;
    table.wait(5 * SECOND).await;
    table
        .run(RED, &format!("/answer expression:{}", card.solution()))
        .await
        .privately("solved it in 1 min 5 s");
}

#[tokio::test]
async fn a_streak_lives_until_a_whole_day_is_missed() {
    let mut table = Table::open().await;
    for streak in ["1 day", "2 days"] {
        solve(&mut table, RED, 1).await.says(streak);
        table.wait(DAY).await;
    }
    table.run(RED, "/leaderboard by:streak").await.says("**Red** — 2 days");
    let unanswered = table.start_daily(RED).await;
    table.wait(DAY).await;
    table.press(RED, &unanswered, "Answer").await.privately("That daily is finished");
    table.run(RED, "/leaderboard by:streak").await.says("Nobody");
    solve(&mut table, RED, 1).await.says("Streak: 1 day");
    table.run(RED, "/stats").await.says("Daily streak: 1 day (best: 2 days)");
}

#[tokio::test]
async fn the_day_turns_at_local_midnight_through_daylight_saving() {
    let mut table = Table::open().await;
    table.configure("timezone zone:berlin").await;
    table.wait(3 * DAY).await;
    table.configure(&format!("daily channel:{SIDE}")).await;
    solve(&mut table, RED, 7).await.says("2026-03-28");

    table.wait(11 * HOUR - 7 * SECOND - 1).await;
    table.expect_nothing_more().await;
    table.wait(1).await;
    let announcement = table.expect_post("2026-03-29 is ready").await;
    assert_eq!(announcement.says("🥇 **Red** — 7.00 s").channel, SIDE);
    let invitation = table.press(BLUE.at(SIDE), &announcement, "Play today's hand").await;
    table.press(BLUE.at(SIDE), invitation.privately("2026-03-29"), "Start").await;

    table.restart_bot().await;
    table.wait(23 * HOUR - 1).await;
    table.expect_nothing_more().await;
    table.wait(1).await;
    table.expect_post("2026-03-30 is ready").await.says("Nobody solved yesterday's");
    table.configure("daily").await;
    table.wait(2 * DAY).await;
}

#[tokio::test]
async fn a_streak_survives_a_change_of_time_zone_and_still_needs_keeping_up() {
    for (from, to) in [("UTC-11", "UTC+14"), ("UTC+14", "UTC-11"), ("UTC", "UTC+11:30")] {
        let mut table = Table::open().await;
        table.configure(&format!("timezone zone:{from}")).await;
        solve(&mut table, RED, 1).await;
        solve(&mut table, BLUE, 1).await;
        table.wait(DAY).await;
        table.configure(&format!("timezone zone:{to}")).await;
        table.run(RED, "/leaderboard by:streak").await.says("**Red** — 1 day");
        table.wait(if to == "UTC-11" { DAY } else { HOUR }).await;
        solve(&mut table, RED, 1).await.says("Streak: 2 days");

        for days in 3..5 {
            table.wait(DAY).await;
            solve(&mut table, RED, 1).await.says(&format!("Streak: {days} days"));
        }
        table.run(BLUE, "/stats").await.says("Best daily streak: 1 day");
        table.stop_bot().await;
    }
}

#[tokio::test]
async fn a_daily_that_was_given_up_counts_as_played() {
    let mut table = Table::open().await;
    let card = table.start_daily(RED).await;
    table.give_up(RED, &card).await;
    table.run(RED, "/stats").await.says("Solved 0 of 1 hand").omits("streak");
}

#[tokio::test]
async fn giving_up_asks_first_and_names_the_streak() {
    let mut table = Table::open().await;
    for _ in 0..2 {
        solve(&mut table, RED, 1).await;
        table.wait(DAY).await;
    }
    let card = table.start_daily(RED).await;
    let question = table.press(RED, &card, "Give up").await;
    let again = table.press(RED, question.says("ends your streak of 2 days"), "Keep playing").await;
    assert_eq!((again.text(), again.rows(), again.file_name()), (card.text(), card.rows(), card.file_name()));
    table.fill(RED, &again, &card.solution()).await.says("Streak: 3 days");
    table.press(RED, &question, "Give up").await.privately("That daily is finished");

    let card = table.start_daily(BLUE).await;
    table.press(BLUE, &card, "Give up").await.says("no second try").omits("A solution");
}
