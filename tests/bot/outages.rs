//! Outages of the database.

use std::sync::Arc;

use crate::{
    database::{Database, Outage},
    lobby,
    relay::Relay,
    start_up::{fetch, metric},
    table::*,
};

/// Starts a bot that reaches Postgres through a relay, which the test can cut or silence.
async fn open_through_relay() -> (Table, Arc<Relay>) {
    let mut table = Table::lay(Database::new("table").await).await;
    let relay = table.relay_database().await.unwrap();
    table.start_bot().await;
    (table, relay)
}

/// Plays before, during and after an outage of the database.
async fn play_through<T>(
    table: &mut Table,
    take_away: impl AsyncFnOnce(&Table) -> T,
    bring_back: impl AsyncFnOnce(T),
) {
    let deal = table.run(RED, "/deal difficulty:easy").await;
    until("the deal is noted", async || {
        table.database.count(&format!("games WHERE state LIKE '%{}%'", deal.id())).await == 1
    })
    .await;
    table.settle().await;
    table.troubled = true;
    let outage = take_away(table).await;

    table.say(BLUE, &deal.solution()).await;
    table.expect_post("Keep typing your answers").await;
    // This command's reply is private, so it is the same message whether or not it has to be deferred.
    let mut refusal = table.run(GREEN.at(SIDE), "/practice").await;
    // The bot says that it is still trying if other work is ahead of the command, and the refusal then follows.
    while !refusal.text().contains("Please try again") {
        let command = refusal.interaction;
        refusal = table.expect("the refusal", |sent| sent.interaction == command).await;
    }
    table.say(GREEN, &deal.solution()).await;
    bring_back(outage).await;

    table.troubled = false;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins");
    table.run(GREEN.at(SIDE), "/deal").await.says("Make 24");
    table.expect_marks("✅");
    assert_eq!(
        table
            .database
            .pairs("SELECT player_id, points FROM totals WHERE scope = 'all' AND points <> 0 ORDER BY 1")
            .await,
        [(102, 10), (103, 5)]
    );
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn play_goes_on_when_the_database_is_back() {
    play_through(&mut Table::open().await, async |table| table.database.take_away().await, Outage::end).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_CTL, and stops the server under every other test"]
async fn play_goes_on_when_postgres_is_restarted() {
    let control = async |action: &str| {
        let line = format!("{} {action}", std::env::var("TEST_POSTGRES_CTL").unwrap());
        assert!(tokio::process::Command::new("sh").args(["-c", &line]).status().await.unwrap().success());
    };
    let mut table = Table::open().await;
    assert!(table.database.url.starts_with("postgres"));
    play_through(
        &mut table,
        async |_| control("stop --mode immediate").await,
        async |()| control("start").await,
    )
    .await;
}

/// A limit on the size of files makes SQLite's writes fail as they would on a full disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn play_goes_on_when_a_full_disk_has_room_again() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    use crate::process;

    let mut table = Table::for_binary(Database::sqlite()).await;
    let mut command = process::command("/bin/sh", table.database.folder.path());
    command.args(["-c", "trap '' XFSZ; exec \"$0\"", &process::binary()]).envs(table.variables.clone());
    let bot = table.spawn(&mut command).await;
    let limit = |bytes| {
        prlimit(Some(Pid::from_child(&bot.child)), Resource::Fsize, Rlimit { current: bytes, maximum: None })
            .unwrap()
    };
    play_through(&mut table, async |_| limit(Some(4096)), async |_| _ = limit(None)).await;
}

#[tokio::test]
async fn a_win_that_fails_half_way_is_not_written_at_all() {
    let (mut table, address) = Table::open_with_metrics().await;
    let deal = table.run(RED, "/deal").await;
    table.fill(RED, &deal, &deal.solution()).await;
    table.settle().await;
    table.troubled = true;
    table.database.execute("ALTER TABLE outbox RENAME TO away").await;
    table.wait(RESULT).await;
    until("the win has failed", async || metric(&address, "make24_database_errors_total").await >= 3.0).await;
    table.run(RED, "/leaderboard").await.says("Nobody");

    table.database.execute("ALTER TABLE away RENAME TO outbox").await;
    table.expect_result(&deal).await.says("**Red** wins");
    assert_eq!(table.database.count("results").await, 1);
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL, and waits out real time limits"]
async fn play_goes_on_when_postgres_falls_silent() {
    let (mut table, relay) = open_through_relay().await;
    let deal = table.run(RED, "/deal").await;
    table.settle().await;

    table.troubled = true;
    relay.fall_silent();
    table.world().say(BLUE, &deal.solution());
    until("the answer is saved", async || table.database.count("seats WHERE player_id = 102").await == 1)
        .await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins");
    table.expect_post("Keep typing your answers").await;
    table.expect_marks("✅");
}

#[tokio::test]
async fn the_three_seconds_count_from_the_interactions_own_stamp() {
    let mut table = Table::open().await;
    let answered_by =
        |table: &Table| table.world().requests.last().map(|request| request.method.clone()).unwrap();
    let deal = table.interact_late(2500, |world| world.command(RED, "/deal", &[])).await;
    assert_eq!(
        (deal.kind, deal.file_name().is_some(), answered_by(&table)),
        (Kind::Public, true, "PATCH".into())
    );

    let press = table.interact_late(2500, |world| world.press(RED, &deal.message, "Hint")).await;
    assert_eq!(press.kind, Kind::Acknowledged);
    table.expect("the hint", |sent| sent.kind == Kind::Private).await.says("aim for");
    let form = table.interact_late(2500, |world| world.press(RED, &deal.message, "Answer")).await;
    assert_eq!(form.kind, Kind::Form);
    table.win(RED, &deal).await.says("wins in 5.00 s");
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn all_sixty_answers_count_when_postgres_loses_one_connection() {
    let (mut table, relay) = open_through_relay().await;
    let deal = table.begin(RED, "/match rounds:1 mode:quiz").await;
    let form = table.press(RED, &deal, "Answer").await;
    table.troubled = true;
    // Answers that arrive together take two reads and a commit, so these cuts hit each of them.
    for ((nth, cuts_reply), wave) in itertools::iproduct!(1..=3, [true, false]).zip(0..) {
        relay.cut(nth, cuts_reply);
        for player in (10 * wave..10 * (wave + 1)).map(guest) {
            let event = table.world().submit(player, &deal.message, &form.message, &deal.solution());
            table.world().interact(&event);
        }
        for _ in 0..10 {
            table.expect("a verdict", |sent| sent.kind == Kind::Private).await.says("That's right");
        }
        until("a connection is cut", async || relay.has_cut()).await;
    }
    assert_eq!(table.database.count("seats WHERE state LIKE '%\"right\":[%'").await, 60);
    table.take_all();
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn a_hint_and_a_lobby_happen_once_when_postgres_loses_the_connection_at_any_point() {
    let (mut table, relay) = open_through_relay().await;
    let deal = table.run(RED, "/deal").await;
    table.settle().await;
    // A test that waits for the bot to be idle makes queries of its own, which would take the cuts.
    table.troubled = true;
    for ((nth, cuts_reply), id) in itertools::iproduct!(1..=6, [true, false]).zip(0..) {
        relay.cut(nth, cuts_reply);
        let hint = table.press(guest(id), &deal, "Hint").await;
        let hint = if hint.kind == Kind::Private {
            hint
        } else {
            table.expect("the hint", |sent| sent.kind == Kind::Private).await
        };
        hint.says("aim for").omits("Start with");
        relay.cut(nth, cuts_reply);
        table.run(guest(id).at(100 + id), "/match lobby:true").await.says("Players");
        let noted = format!("games WHERE channel_id = {} AND state NOT LIKE '%\"message\":null%'", 100 + id);
        until("the lobby is noted", async || table.database.count(&noted).await == 1).await;
    }
    assert_eq!(table.database.count("seats WHERE state LIKE '%\"hints\":1%'").await, 12);
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL, and waits out real time limits"]
async fn the_player_is_told_at_once_and_the_move_still_counts_when_postgres_falls_silent() {
    let (mut table, relay) = open_through_relay().await;
    let deal = table.run(RED, "/deal").await;
    let form = table.press(BLUE, &deal, "Answer").await;
    table.troubled = true;
    relay.fall_silent();
    let answer =
        table.interact(|world| world.submit(BLUE, &deal.message, &form.message, &deal.solution())).await;
    assert_eq!(answer.kind, Kind::Acknowledged);
    // The notice follows the deferral, which the stand-in accepts only within three seconds.
    for text in ["I will keep trying", "That's right"] {
        table.expect(text, |sent| sent.kind == Kind::Private).await.says(text);
    }
}

/// Lets `act` begin a commit that raises this `revision`, and silences the connection before the database
/// replies.
async fn lose_the_reply<T>(
    table: &mut Table,
    relay: &Relay,
    revision: &str,
    act: impl AsyncFnOnce(&mut Table) -> T,
) -> T {
    table.settle().await;
    table.troubled = true;
    let touch = format!(
        "INSERT INTO revisions VALUES ('{revision}', 0, 0) ON CONFLICT (name) DO UPDATE SET revision = 0"
    );
    let lock = table.database.hold(&format!("BEGIN; {touch}")).await;
    let acted = act(table).await;
    let waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid'";
    until("the commit waits", async || table.database.count(waiting).await == 1).await;
    relay.fall_silent();
    lock.end().await;
    acted
}

/// Opens a lobby whose commit goes through, but whose reply from the database never arrives. Returns the command's id.
async fn lose_the_reply_to_a_lobby(table: &mut Table, relay: &Relay, command: &str, stays_away: bool) -> u64 {
    let open = async |table: &mut Table| {
        let event = table.world().command(RED, command, &[]);
        table.world().interact(&event)
    };
    let id = lose_the_reply(table, relay, "channel:10", open).await;
    relay.refuse_connections(stays_away);
    until("the lobby is committed", async || table.database.count("games").await == 1).await;
    id
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL, and waits out real time limits"]
async fn a_result_is_posted_at_once_when_postgres_commits_it_and_its_reply_is_lost() {
    let (mut table, relay) = open_through_relay().await;
    let deal = table.run(RED, "/deal").await;
    table.fill(RED, &deal, &deal.solution()).await;
    lose_the_reply(&mut table, &relay, "channel:10", async |table| table.wait(RESULT).await).await;
    table.expect_result(&deal).await.says("**Red** wins");
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL, and waits out real time limits"]
async fn a_commit_of_several_statements_goes_through_when_postgres_falls_silent_half_way() {
    let (mut table, relay) = open_through_relay().await;
    table.run(RED, "/practice").await;
    assert_eq!(table.database.count("learners").await, 1);
    let privacy = table.run(RED, "/privacy").await;
    let question = table.press(RED, &privacy, "Delete my data").await;
    let confirm = async |table: &mut Table| {
        let event = table.world().press(RED, &question.message, "Delete it for good");
        table.world().interact(&event);
    };
    lose_the_reply(&mut table, &relay, "player:101", confirm).await;
    table.expect("the confirmation", |sent| sent.text().contains("is deleted")).await;
    assert_eq!(table.database.count("learners").await, 0);
    table.expect("the deferral", |sent| sent.kind == Kind::Acknowledged).await;
    table.expect("the notice", |sent| sent.text().contains("I will keep trying")).await;
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL, and waits out real time limits"]
async fn a_knockout_hand_puts_nobody_out_when_postgres_is_silent_for_its_last_seconds() {
    let mut table = Table::lay(Database::new("table").await).await;
    let (relay, address) = (table.relay_database().await.unwrap(), table.serve_metrics());
    table.start_bot().await;
    let deal = lobby::begin(&mut table, "/match mode:knockout", &[BLUE]).await;
    table.fill(RED, &deal, &deal.solution()).await;
    table.wait(80 * SECOND).await;
    table.troubled = true;
    relay.refuse_connections(true);
    relay.fall_silent();
    assert!(fetch(&address, "/healthz").await.1.contains("database: down"));
    table.wait(10 * SECOND + DELIVERY).await;
    relay.refuse_connections(false);
    table.expect_result(&deal).await.says("so it puts nobody out");
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL, and waits out real time limits"]
async fn a_lobby_is_shown_once_when_postgres_commits_it_and_its_reply_is_lost() {
    let (mut table, relay) = open_through_relay().await;
    lose_the_reply_to_a_lobby(&mut table, &relay, "/match lobby:true", false).await;
    table.expect_post("I will keep trying").await;
    table.troubled = false;
    let lobby = table.expect("the lobby", |sent| sent.labels().contains(&"Join")).await;
    table.wait(MINUTE).await;
    table.press(BLUE, &lobby, "Join").await.says("Blue");
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL, and waits out real time limits"]
async fn no_lobby_blocks_its_channel_unseen_when_postgres_commits_it_and_stays_away() {
    for command in ["/match lobby:true", "/duel"] {
        let (mut table, relay) = open_through_relay().await;
        let id = lose_the_reply_to_a_lobby(&mut table, &relay, command, true).await;
        table.expect("the failure", |sent| sent.text().contains("Please try again")).await;
        relay.refuse_connections(false);
        table.troubled = false;
        table.wait(10 * SECOND).await;
        if command == "/duel" {
            table.run(BLUE, "/deal").await.says("Make 24");
        } else {
            let lobby = table.expect_post("Players").await;
            table.press(BLUE, &lobby, "Join").await.says("Blue");
        }
        assert!(table.take_all().iter().all(|sent| sent.interaction == Some(id)));
    }
}
