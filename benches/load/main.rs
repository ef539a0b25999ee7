//! Drives the release binary through the stand-in, beside a bot that only replies. See docs/performance.md.

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/bot/database.rs"]
mod database;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/bot/process.rs"]
mod process;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/standin/mod.rs"]
mod standin;
#[allow(dead_code, unused_imports, reason = "shared with the tests")]
#[path = "../../tests/bot/table.rs"]
mod table;

mod boards;
mod crowd;
mod floor;

use std::time::Duration;

use clap::{Parser, ValueEnum};

use crate::{
    crowd::{Crowd, MESSAGES_PER_SECOND, Measured},
    database::Database,
};

/// A rate is held if everything is answered, and the p99 stays under this.
const HELD_P99: Duration = Duration::from_millis(50);
const RAMP_STEP: Duration = Duration::from_secs(10);

#[derive(Parser)]
struct Options {
    /// What to measure
    #[arg(value_enum, default_values = ["steady", "ramp", "boards"])]
    parts: Vec<Part>,
    #[arg(long, default_value_t = 1000)]
    channels: u64,
    /// The length of the steady run
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    #[arg(long, hide = true)]
    floor: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Steady,
    Ramp,
    Boards,
}

fn main() {
    let options = Options::parse();
    if options.floor {
        return floor::run();
    }
    // One thread, so that the stand-in leaves the bot as much of the machine as it can.
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(measure(&options));
}

async fn databases() -> Vec<(&'static str, Database)> {
    let mut databases = vec![("SQLite", Database::sqlite())];
    if std::env::var("TEST_DATABASE_URL").is_ok() {
        databases.push(("Postgres", Database::new("load").await));
    } else {
        println!("Postgres is skipped: set TEST_DATABASE_URL, or run this through .ci/with-postgres");
    }
    databases
}

async fn measure(options: &Options) {
    if options.parts.iter().any(|&part| part != Part::Boards) {
        let floor = drive("Floor", None, options, None).await;
        for (name, database) in databases().await {
            drive(name, Some(&database), options, floor).await;
        }
    }
    if options.parts.contains(&Part::Boards) {
        for (name, database) in databases().await {
            boards::measure(name, database).await;
        }
    }
}

/// Gives the p50 of a verdict in the steady run.
async fn drive(
    name: &str,
    database: Option<&Database>,
    options: &Options,
    floor: Option<Duration>,
) -> Option<Duration> {
    println!("\n{name}, {} channels", options.channels);
    let mut crowd = Crowd::gather(database, options.channels).await;
    let mut verdict_p50 = None;
    if options.parts.contains(&Part::Steady) {
        // The floor keeps no state that could grow, so a long run would tell nothing more.
        let seconds = if database.is_some() { options.seconds } else { options.seconds.min(60) };
        let run = crowd.play(1.0, Duration::from_secs(seconds)).await;
        report(&run, floor);
        verdict_p50 = Some(percentile(&run.verdicts, 50));
    }
    if options.parts.contains(&Part::Ramp) {
        let mut held = 0.0;
        for factor in [0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0] {
            let run = crowd.play(factor, RAMP_STEP).await;
            if run.missed > 0 || percentile(&run.verdicts, 99).max(percentile(&run.deals, 99)) > HELD_P99 {
                break;
            }
            held = factor;
        }
        println!(
            "  highest rate held: {} messages a second, with deals in proportion",
            held * MESSAGES_PER_SECOND
        );
    }
    verdict_p50
}

fn report(run: &Measured, floor: Option<Duration>) {
    for (what, times) in [("verdict", &run.verdicts), ("deal", &run.deals)] {
        println!(
            "  {what}: p50 {:.2?}, p99 {:.2?}, of {}",
            percentile(times, 50),
            percentile(times, 99),
            times.len()
        );
    }
    if let Some(floor) = floor {
        println!(
            "  verdict p50 against the floor's: {:.1}x",
            percentile(&run.verdicts, 50).div_duration_f64(floor)
        );
    }
    println!("  missed: {}", run.missed);
    println!("  requests per round: {:.1}", run.requests as f64 / run.deals.len() as f64);
    println!("  memory: peak {:.1} MB; at each tenth of the run {:.1?}", run.peak_megabytes, run.megabytes);
}

fn percentile(times: &[Duration], percent: usize) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted.get(sorted.len() * percent / 100).copied().unwrap_or(Duration::MAX)
}
