//! Play with a distant database. A SQLite file is never distant, so on SQLite these tests check only the outcome and
//! the bytes written.

use crate::{database::Database, relay::Relay, table::*};

const LONGEST_GAME: &str = "SELECT CAST(COUNT(*) AS BIGINT), CAST(MAX(LENGTH(state)) AS BIGINT) FROM games";

/// Adds triggers that record how much JSON is written for games and seats, because no relay can count SQLite's bytes.
async fn count_writes(database: &Database) {
    database.execute("CREATE TABLE written (bytes BIGINT)").await;
    for (name, change) in itertools::iproduct!(["games", "seats"], ["INSERT", "UPDATE"]) {
        let count = "INSERT INTO written VALUES (LENGTH(NEW.state))";
        database
            .execute(&format!("CREATE TRIGGER {name}_{change} AFTER {change} ON {name} BEGIN {count}; END"))
            .await;
    }
}

/// Returns how many bytes have gone to the database since the last call.
async fn take_bytes(database: &Database, relay: Option<&Relay>) -> i64 {
    let Some(relay) = relay else {
        let written = database.pairs("SELECT COUNT(*), COALESCE(SUM(bytes), 0) FROM written").await[0].1;
        database.execute("DELETE FROM written").await;
        return written;
    };
    relay.take_counts().1 as i64
}

#[tokio::test]
async fn a_deal_takes_few_round_trips_and_works_from_far_away() {
    let mut table = Table::lay(Database::new("table").await).await;
    let relay = table.relay_database().await;
    table.start_bot().await;
    if let Some(relay) = relay {
        table.troubled = true;
        let mut trips = Vec::new();
        for channel in 100..105 {
            relay.take_counts();
            let deal = table.run(RED.at(channel), "/deal").await;
            let noted = format!("games WHERE state LIKE '%{}%'", deal.id());
            until("the deal is noted", async || table.database.count(&noted).await == 1).await;
            trips.push(relay.take_counts().0);
        }
        // Only the cheapest deal is checked. The others may include a sweep, or a connection's first use of a
        // statement, which has to be prepared.
        assert!(trips.iter().min() <= Some(&5), "{trips:?}");
        relay.set_distance(250);
    }
    let deal = table.run(RED, "/deal").await;
    table.troubled = false;
    table.win(BLUE, deal.says("Make 24")).await.says("**Blue** wins");
}

#[tokio::test]
async fn two_hundred_score_in_a_quiz_and_the_last_answer_costs_no_more_than_the_first() {
    let mut table = Table::lay(Database::new("table").await).await;
    let relay = table.relay_database().await;
    table.start_bot().await;
    table.configure("timer seconds:40").await;
    let deal = table.begin(RED, "/match rounds:2 mode:quiz").await;
    let (form, solution) = (table.press(RED, &deal, "Answer").await, deal.solution());
    match &relay {
        Some(relay) => relay.set_distance(20),
        None => count_writes(&table.database).await,
    }

    let (mut game_lengths, mut bytes) = (Vec::new(), Vec::new());
    for wave in 0..10 {
        table.troubled = true;
        take_bytes(&table.database, relay.as_deref()).await;
        for nth in 20 * wave..20 * (wave + 1) {
            let event = table.world().submit(guest(nth), &deal.message, &form.message, &solution);
            table.world().interact(&event);
        }
        for _ in 0..20 {
            table.expect("a verdict", |sent| sent.kind == Kind::Private).await.says("That's right");
        }
        bytes.push(take_bytes(&table.database, relay.as_deref()).await);
        game_lengths.push(table.database.pairs(LONGEST_GAME).await[0].1);
        table.troubled = false;
        table.wait(4 * SECOND).await;
    }
    // The stored game grows by one byte only, because its count of solvers has gained a digit.
    assert_eq!(game_lengths[9], game_lengths[0] + 1);
    assert!(bytes[0] > 0 && bytes[9] <= bytes[0] * 3 / 2, "{bytes:?}");

    table.wait(DELIVERY).await;
    table.expect_post("200 of 200 got it right").await;
    assert_eq!(table.database.count("results WHERE points > 0").await, 200);
    assert!(table.take_all().iter().any(|sent| sent.text().contains("Guest199 (+")));
}
