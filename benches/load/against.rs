//! Compares the bot with another build of it. The two take turns, so that a busy host slows both alike.

use std::time::Duration;

use crate::{Options, TAPS_PER_SECOND, crowd::Crowd, database::Database, percentile, process};

const RUNS: usize = 3;
const FIGURES: [&str; 6] =
    ["verdict p50, ms", "verdict p99, ms", "deal p50, ms", "tap p50, ms", "tap p99, ms", "peak memory, MB"];

pub async fn measure(other: &str, options: &Options) {
    let has_postgres = std::env::var("TEST_DATABASE_URL").is_ok();
    for on_postgres in [false].into_iter().chain(has_postgres.then_some(true)) {
        println!(
            "\n{}: the median of {RUNS} runs, with its range",
            if on_postgres { "Postgres" } else { "SQLite" }
        );
        let mut runs = Vec::new();
        for _ in 0..RUNS {
            runs.push((
                run(&process::binary(), on_postgres, options).await,
                run(other, on_postgres, options).await,
            ));
        }
        for (nth, figure) in FIGURES.iter().enumerate() {
            let own = spread(runs.iter().map(|(own, _)| own[nth]));
            let others = spread(runs.iter().map(|(_, others)| others[nth]));
            let ratio = spread(runs.iter().map(|(own, others)| own[nth] / others[nth]));
            println!("  {figure}: this build {own}, the other {others}, ratio {ratio}");
        }
    }
}

/// Runs `program` under the steady load, and then under the same load with keypad taps. Returns the `FIGURES`.
async fn run(program: &str, on_postgres: bool, options: &Options) -> [f64; FIGURES.len()] {
    let database = if on_postgres { Database::new("load").await } else { Database::sqlite() };
    let mut crowd =
        Crowd::gather_for(program, Some(&[("DATABASE_URL", database.url.clone())]), options.channels).await;
    let length = Duration::from_secs(options.seconds);
    let steady = crowd.play(1.0, length).await;
    crowd.taps_per_second = TAPS_PER_SECOND;
    let tapped = crowd.play(1.0, length).await;
    if steady.missed + tapped.missed > 0 {
        println!("  {program} missed {} events", steady.missed + tapped.missed);
    }
    let millis = |times: &[Duration], percent| percentile(times, percent).as_secs_f64() * 1e3;
    [
        millis(&steady.verdicts, 50),
        millis(&steady.verdicts, 99),
        millis(&steady.deals, 50),
        millis(&tapped.taps, 50),
        millis(&tapped.taps, 99),
        tapped.peak_megabytes,
    ]
}

fn spread(values: impl Iterator<Item = f64>) -> String {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    format!("{:.2} ({:.2} to {:.2})", values[values.len() / 2], values[0], values[values.len() - 1])
}
