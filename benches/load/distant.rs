//! Measures the round trips and the time of each action, and times a large quiz, when Postgres is far away.

use std::time::{Duration, Instant};

use itertools::Itertools;
use tokio::time::sleep;

use crate::{
    database::Database,
    percentile,
    relay::Relay,
    table::{BLUE, GREEN, RED, SECOND, Sent, Table, guest},
};

const RUNS: u64 = 7;
const PUPILS: u64 = 200;
const QUIZ_SECONDS: u64 = 40;

/// Records, for each run of each action, its round trips to the database and the time to its first response.
struct Costs<'a> {
    relay: &'a Relay,
    /// How long to wait after an action's response, so that the queries which follow the response are counted too.
    quiet: Duration,
    samples: Vec<(&'static str, (u64, Duration))>,
}

impl Costs<'_> {
    async fn of(&mut self, action: &'static str, work: impl Future<Output = Sent>) -> Sent {
        self.relay.take_counts();
        let (began, sent) = (Instant::now(), work.await);
        sleep(self.quiet).await;
        self.samples.push((action, (self.relay.take_counts().0, sent.at.saturating_duration_since(began))));
        sent
    }
}

pub async fn measure(distance: u64) {
    println!("\nPostgres {distance} ms away: round trips in all, and the time to the first response");
    let mut table = Table::for_binary(Database::new("distant").await).await;
    let relay = table.relay_database().await.unwrap();
    let _bot = table.spawn(&mut table.binary()).await;
    // Without this wait, the queries that the bot makes when it starts would be counted as part of the first deal.
    sleep(Duration::from_millis(1100)).await;
    relay.set_distance(distance);
    let mut costs =
        Costs { relay: &relay, quiet: Duration::from_millis(5 * distance + 20), samples: Vec::new() };
    for nth in 0..RUNS {
        let deal = costs.of("/deal", table.run(RED, "/deal")).await;
        let (wrong, right) = (deal.blunder(), deal.solution());
        costs.of("a typed answer", typed(&mut table, &wrong)).await;
        costs.of("Hint", table.press(GREEN, &deal, "Hint")).await;
        costs.of("Keypad", table.press(RED, &deal, "Keypad")).await;
        let form = costs.of("Answer", table.press(GREEN, &deal, "Answer")).await;
        let submit = table.interact(|world| world.submit(GREEN, &deal.message, &form.message, &wrong));
        costs.of("its form", submit).await;
        table.say(BLUE, &right).await;
        // This waits until just before the round closes, so that the next measurement covers only its result.
        sleep(Duration::from_millis(2350)).await;
        costs.of("a result", table.expect_result(&deal)).await;
        for command in ["/leaderboard", "/stats", "/solve cards:1 1 1 1", "/daily"] {
            costs.of(command, table.run(guest(nth), command)).await;
        }
    }
    for action in costs.samples.iter().map(|&(action, _)| action).unique() {
        let (trips, times): (Vec<_>, Vec<_>) =
            costs.samples.iter().filter(|(other, _)| *other == action).map(|&(_, cost)| cost).unzip();
        // The lowest count is the action's own cost. Other runs may include the bot's regular sweep for due jobs, or
        // round trips to prepare statements that a connection has not run before.
        let (least, first) = (trips.iter().min().unwrap(), trips[0]);
        println!("  {action}: {least} ({first} the first time), p50 {:.0?}", percentile(&times, 50));
    }
    quiz(&mut table).await;
    table.take_all();
}

async fn typed(table: &mut Table, text: &str) -> Sent {
    let message = table.say(BLUE, text).await;
    let is_reason = |sent: &Sent| sent.message["message_reference"]["message_id"] == *message.to_string();
    table.expect("a reason", is_reason).await
}

async fn quiz(table: &mut Table) {
    table.configure(&format!("timer seconds:{QUIZ_SECONDS}")).await;
    let deal = table.run(RED, "/match rounds:1 mode:quiz").await;
    let (bell, form) = (deal.at + Duration::from_secs(QUIZ_SECONDS), table.press(RED, &deal, "Answer").await);
    let gap = Duration::from_millis(QUIZ_SECONDS * SECOND as u64 - 500) / PUPILS as u32;
    let mut asked = Vec::new();
    for nth in 0..PUPILS {
        tokio::time::sleep_until((deal.at + gap * (nth as u32 + 1)).into()).await;
        let event = table.world().submit(guest(nth), &deal.message, &form.message, &deal.solution());
        asked.push((table.world().interact(&event), Instant::now()));
    }
    let reveal = table.expect_post("got it right").await;
    let mut times = Vec::new();
    for (id, at) in asked {
        times.push(table.expect("a verdict", |sent| sent.interaction == Some(id)).await.at - at);
    }
    let (first, last) = times.split_at(times.len() / 2);
    println!(
        "  a quiz of {PUPILS} in {QUIZ_SECONDS} s: {} scored, revealed {:.1?} after the bell; a verdict's p50 is {:.0?} in the first half and {:.0?} in the second",
        table.database.count("results JOIN rounds USING (server_id, round) WHERE points > 0 AND round = (SELECT MAX(round) FROM rounds)").await,
        reveal.at - bell,
        percentile(first, 50),
        percentile(last, 50),
    );
}
