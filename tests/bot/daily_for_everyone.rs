//! The daily outside servers, which is the same for all of the bot's users.

use serde_json::Value;

use crate::{backup::dump, daily::solve, privacy, table::*};

const ME: Person = RED.in_private();
const IN_A_STRANGE_SERVER: Person = Person { is_away: true, server: Some(77 << 22), channel: 7001, ..GREEN };

#[tokio::test]
async fn it_is_one_hand_in_every_chat_and_a_server_keeps_its_own() {
    let mut table = Table::open().await;
    let card = table.start_daily(ME).await;
    card.says("Everyone's daily for 2026-03-25").omits("points");
    for who in [BLUE.in_group(), IN_A_STRANGE_SERVER] {
        assert_eq!(table.start_daily(who).await.hand(), card.hand());
    }
    assert_eq!(table.run(RED.in_group(), "/daily").await.text(), card.text());
    let own = table.start_daily(RED).await;
    assert_ne!(own.omits("Everyone").hand(), card.hand());

    table.press(ME, &card, "Hint").await.privately("add 1 min").omits("points");
    table.wait(9 * SECOND).await;
    table.say(ME, &card.solution()).await;
    let solved = table.expect_post("You solved it in 1 min 9 s").await;
    let midnight = (START + 12 * HOUR) / SECOND;
    solved.says("🔥 Streak: 1 day").says(&format!("The next hand comes <t:{midnight}:R>")).omits("Rank");
    table.fill(RED, &own, &own.solution()).await.says("Rank 1");
    assert_eq!(table.database.count("results").await, 1);

    let in_group = table.run(RED.in_group(), "/daily").await;
    let shared = table.press(RED.in_group(), &in_group, "Share").await;
    assert_eq!(
        shared.text(),
        "🃏 **Red** solved everyone's daily for 2026-03-25 in 1 min 9 s\n💡🟩\n🔥 Streak: 1 day"
    );
    table.press(RED.in_group(), &in_group, "Share").await.privately("already shared");
    table.press(ME, &solved, "Share").await.says("solved everyone's daily");
    table.press(guest(1).in_group(), &shared, "Play today's hand").await.privately("Everyone's daily");
}

#[tokio::test]
async fn the_streak_is_personal_turns_in_utc_and_outlasts_restarts() {
    let mut table = Table::open().await;
    solve(&mut table, ME, 0).await;
    table.wait(12 * HOUR - 1).await;
    table.run(ME, "/daily").await.says("You solved it");
    table.wait(1).await;
    table.run(ME, "/daily").await.says("2026-03-26").says("🔥 Streak: 1 day");
    solve(&mut table, RED.in_group(), 1).await.says("Streak: 2 days");
    table.run(RED, "/stats").await.says("Streak in everyone's daily: 2 days");
    table.run(BLUE, "/stats player:Red").await.omits("everyone's");

    // A restart must not take its rows for those of a server that the bot has left.
    table.restart_bot().await;
    table.wait(40 * DAY).await;
    table.run(ME, "/stats").await.says("Best streak in everyone's daily: 2 days");
}

#[tokio::test]
async fn it_is_guarded_wherever_a_player_names_its_cards() {
    let mut table = Table::open().await;
    let card = table.start_daily(ME).await;
    let ask = format!("/solve cards:{}", card.hand());
    for who in [ME, BLUE, BLUE.in_private(), BLUE.in_group(), IN_A_STRANGE_SERVER] {
        table.run(who, &ask).await.privately("would give away");
        table.run(who, &format!("/deal hand:{}", card.hand())).await.privately("would give away");
    }
    table.give_up(ME, &card).await.says("A solution:");
    table.run(RED, &ask).await.says("makes 24");
    table.run(RED, &format!("{ask} share:true")).await.privately("would give away");
    table.wait(12 * HOUR).await;
    table.run(BLUE, &ask).await.says("makes 24");
}

#[tokio::test]
async fn it_is_exported_deleted_and_expires() {
    let mut table = Table::open().await;
    for who in [ME, BLUE.in_private()] {
        solve(&mut table, who, 3).await;
    }
    table.start_daily(GREEN.in_private()).await;
    let about = table.run(ME, "/privacy").await;
    let export: Value =
        serde_json::from_slice(&table.press(ME, &about, "Export my data").await.file).unwrap();
    let own = &export["daily_for_everyone"];
    assert!(own["players"][0]["streak"] == 1 && own["daily_plays"][0]["millis"] == 3000, "{export}");

    privacy::delete(&mut table, ME).await;
    assert!(!dump(&table.database).await.concat().contains("Red"));
    table.run(ME, "/daily").await.privately("no second try");

    for (days, players) in [(4, 1), (360, 1), (3, 0)] {
        table.wait(days * DAY).await;
        assert_eq!(table.database.count("players").await, players);
    }
    assert_eq!(table.database.count("daily_plays").await + table.database.count("dailies").await, 0);
}

#[tokio::test]
async fn giving_up_ends_the_streak_at_once_and_counts_as_played() {
    for who in [RED, RED.in_private()] {
        let mut table = Table::open().await;
        crate::daily::solve(&mut table, who, 0).await;
        table.wait(DAY).await;
        let daily = table.start_daily(who).await;
        table.give_up(who, &daily).await;
        table.run(who, "/stats").await.says("Best").omits("(best:");
    }
    let mut table = Table::open().await;
    let daily = table.start_daily(BLUE.in_private()).await;
    table.give_up(BLUE.in_private(), &daily).await;
    table.run(BLUE.in_private(), "/stats").await.says("played, but not solved yet");
}
