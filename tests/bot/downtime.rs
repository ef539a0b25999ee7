//! An outage of the bot, its gateway or its database decides nothing.

use crate::{daily, duel, lobby, sprint, start_up::fetch, table::*};

const TIMER: i64 = 90 * SECOND;

#[derive(Clone, Copy)]
enum Part {
    Bot,
    Gateway,
    Database,
    /// The process is paused, as when its virtual machine is moved.
    Processor,
}

async fn until_health(address: &str, text: &str) {
    until(text, async || fetch(address, "/healthz").await.1.contains(text)).await;
}

/// Takes a part away for `millis`, and brings it back.
async fn outage(table: &mut Table, address: &str, part: Part, millis: i64) {
    table.settle().await;
    match part {
        Part::Bot => {
            table.stop_bot().await;
            table.wait(millis).await;
            table.start_bot().await;
        }
        Part::Gateway => {
            table.troubled = true;
            table.world().refuses_connections = true;
            table.world().drop_connections(4000);
            until_health(address, "gateway: down").await;
            table.wait(millis).await;
            table.world().refuses_connections = false;
        }
        Part::Database => {
            table.troubled = true;
            let outage = table.database.take_away().await;
            until_health(address, "database: down").await;
            table.wait(millis).await;
            outage.end().await;
        }
        Part::Processor => {
            until_health(address, "database: ok").await;
            table.troubled = true;
            // The bot runs on this thread, so it stands still meanwhile.
            std::thread::sleep(std::time::Duration::from_millis(3100));
            table.wait(millis).await;
        }
    }
    until_health(address, "gateway: ok\ndatabase: ok").await;
    table.troubled = false;
}

async fn play_a_knockout_without(part: Part) {
    let (mut table, address) = Table::open_with_metrics().await;
    let mut deal = lobby::begin(&mut table, "/match mode:knockout", &[BLUE]).await;
    for (from, to, result) in [
        (10 * SECOND, 40 * SECOND, "so it puts nobody out"),
        (80 * SECOND, TIMER, "so it puts nobody out"),
        (10 * SECOND, 30 * SECOND, "Red is the last one standing"),
    ] {
        table.fill(RED, &deal, &deal.solution()).await;
        table.wait(from).await;
        outage(&mut table, &address, part, to - from).await;
        table.wait(TIMER - to + DELIVERY).await;
        if table.expect_result(&deal).await.says(result).text().contains("2 are left") {
            deal = table.next_hand().await;
        }
    }
}

#[tokio::test]
async fn a_knockout_hand_puts_nobody_out_if_the_bot_was_down() {
    play_a_knockout_without(Part::Bot).await;
}

#[tokio::test]
async fn a_knockout_hand_puts_nobody_out_if_the_gateway_was_down() {
    play_a_knockout_without(Part::Gateway).await;
}

#[tokio::test]
async fn a_knockout_hand_puts_nobody_out_if_the_database_was_down() {
    play_a_knockout_without(Part::Database).await;
}

#[tokio::test]
async fn a_knockout_hand_puts_nobody_out_if_the_bot_was_paused() {
    play_a_knockout_without(Part::Processor).await;
}

#[tokio::test]
async fn a_kill_counts_as_an_outage_too() {
    let mut table = Table::open().await;
    let deal = lobby::begin(&mut table, "/match mode:knockout", &[BLUE]).await;
    table.fill(RED, &deal, &deal.solution()).await;
    table.stop_bot().await;
    let bot = table.spawn(&mut table.binary()).await;
    drop(bot);
    table.world().lose_sessions();
    table.wait(TIMER + DELIVERY).await;
    table.start_bot().await;
    table.expect_result(&deal).await.says("so it puts nobody out");
}

#[tokio::test]
async fn a_connection_that_dies_in_silence_is_resumed_without_waiting_for_a_heartbeat() {
    let mut table = Table::open().await;
    until("the bot pings", async || table.world().pings_heard > 1).await;
    table.world().silences_a_connection = true;
    until("the bot resumes", async || table.world().paths_opened.contains(&"/resume".into())).await;
    assert_eq!(table.world().sessions_begun(), 1);
    assert_eq!(table.world().heartbeats_heard, 0);
    table.play(RED, "/deal", 1).await.says("**Red** wins");
}

#[tokio::test]
async fn a_duel_that_an_outage_ends_moves_no_rating() {
    for is_in_a_hand in [true, false] {
        let (mut table, address) = Table::open_with_metrics().await;
        let first = duel::begin(&mut table).await;
        table.win(RED, &first).await;
        let spoiled = if is_in_a_hand { Some(table.next_hand().await) } else { None };
        outage(&mut table, &address, Part::Bot, HOUR).await;
        if let Some(deal) = spoiled {
            table.expect_result(&deal).await.says("out of reach for part of this hand");
        }
        // By now both players have left.
        for ending in ["Next hand", "a player has not answered since, so no rating moves"] {
            let deal = table.next_hand().await;
            table.wait(TIMER + DELIVERY).await;
            table.expect_result(&deal).await.says(ending);
        }
        assert_eq!(table.database.count("players WHERE rating IS NOT NULL").await, 0);
    }
}

/// Plays a duel that the gateway leaves waiting for ten minutes after its first hand. Returns the last result.
async fn play_a_duel_on_after_an_outage(comes_back: Option<Person>) -> Sent {
    let (mut table, address) = Table::open_with_metrics().await;
    let first = duel::begin(&mut table).await;
    table.win(RED, &first).await;
    table.troubled = true;
    table.world().refuses_connections = true;
    table.world().drop_connections(4000);
    until_health(&address, "gateway: down").await;
    table.wait(10 * MINUTE).await;
    // A sweep starts its jobs in the order of their times, so the duel's job has run once this later one has.
    table.database.execute("UPDATE servers SET announce_at = (SELECT due_at + 1 FROM games)").await;
    until("a sweep has run", async || table.database.count("servers WHERE announce_at IS NULL").await == 1)
        .await;
    assert_eq!(table.database.count("games WHERE hand IS NULL").await, 1);

    table.world().refuses_connections = false;
    table.troubled = false;
    let second = table.expect_post("## Make").await;
    if let Some(player) = comes_back {
        table.fill(player, &second, &second.blunder()).await;
    }
    table.win(RED, &second).await;
    let third = table.next_hand().await;
    table.win(RED, &third).await
}

#[tokio::test]
async fn a_duel_waits_for_the_gateway_and_is_rated_if_both_players_come_back() {
    play_a_duel_on_after_an_outage(Some(BLUE)).await.says("Red 1016");
}

#[tokio::test]
async fn no_rating_is_won_from_a_player_who_left_during_an_outage() {
    play_a_duel_on_after_an_outage(None).await.says("no rating moves");
}

#[tokio::test]
async fn an_outage_through_the_last_hour_of_a_day_breaks_no_streak() {
    for (starts_before_midnight, length, streak) in
        [(HOUR, HOUR, "2 days"), (HOUR, 2 * DAY + HOUR, "2 days"), (3 * HOUR, 2 * HOUR, "1 day")]
    {
        let (mut table, address) = Table::open_with_metrics().await;
        daily::solve(&mut table, RED, 1).await;
        table.wait(36 * HOUR - SECOND - starts_before_midnight).await;
        outage(&mut table, &address, Part::Bot, length).await;
        table.wait(4 * HOUR).await;
        let board = table.run(RED, "/leaderboard by:streak").await;
        assert_eq!(board.text().contains("**Red**"), streak == "2 days");
        daily::solve(&mut table, RED, 1).await;
        table.run(RED, "/stats").await.says(&format!("Daily streak: {streak}"));
    }
}

#[tokio::test]
async fn a_sprint_says_so_if_an_outage_spoiled_it() {
    let (mut table, address) = Table::open_with_metrics().await;
    for (who, seconds, is_spoiled) in [(RED, 40, true), (BLUE, 2, false)] {
        let keypad = sprint::begin(&mut table, who).await;
        outage(&mut table, &address, Part::Bot, seconds * SECOND).await;
        table.wait(3 * MINUTE).await;
        let result = table.expect("the result", |sent| sent.id() == keypad.id()).await;
        assert_eq!(result.text().contains("out of reach"), is_spoiled);
        assert_eq!(result.text().contains("for about 40 s"), is_spoiled);
    }
}
