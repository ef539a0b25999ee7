//! Measures the round trips and the time of each action when Postgres is far away.

use std::time::{Duration, Instant};

use itertools::Itertools;
use tokio::time::sleep;

use crate::{
    figures::Figures,
    relay::Relay,
    subject::Subject,
    table::{BLUE, GREEN, RED, Sent, Table, guest},
};

const RUNS: u64 = 5;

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

pub async fn measure(subject: Subject<'_>, distance: u64) -> Figures {
    let (mut table, relay, _bot) = subject.far_away(distance).await;
    // Without this wait, the queries that the bot makes when it starts would be counted as part of the first deal.
    sleep(Duration::from_millis(1100)).await;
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
        for command in ["/leaderboard", "/stats", "/solve cards:1 1 1 1"] {
            costs.of(command, table.run(guest(nth), command)).await;
        }
        let invitation = costs.of("/daily", table.run(guest(nth), "/daily")).await;
        costs.of("its Start", table.press(guest(nth), &invitation, "Start")).await;
    }
    let mut figures = Figures::default();
    for action in costs.samples.iter().map(|&(action, _)| action).unique() {
        let (trips, times): (Vec<_>, Vec<_>) =
            costs.samples.iter().filter(|(other, _)| *other == action).map(|&(_, cost)| cost).unzip();
        // The lowest count is the action's own cost. Other runs may include the bot's regular sweep for due jobs, or
        // round trips to prepare statements that a connection has not run before.
        figures.add(format!("{action}, round trips"), *trips.iter().min().unwrap() as f64);
        figures.add_times(&format!("{action}, its first response"), &times, &[50]);
    }
    table.take_all();
    figures
}

async fn typed(table: &mut Table, text: &str) -> Sent {
    let message = table.say(BLUE, text).await;
    let is_reason = |sent: &Sent| sent.message["message_reference"]["message_id"] == *message.to_string();
    table.expect("a reason", is_reason).await
}
