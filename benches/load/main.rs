//! The load benchmark. It runs the release binary against a stand-in for Discord, and compares it with a minimal bot
//! that only replies (the "floor"). See docs/performance.md.

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/bot/database.rs"]
mod database;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/bot/process.rs"]
mod process;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/bot/relay.rs"]
mod relay;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/standin/mod.rs"]
mod standin;
#[allow(dead_code, unused_imports, reason = "shared with the tests")]
#[path = "../../tests/bot/table.rs"]
mod table;

mod against;
mod boards;
mod crowd;
mod distant;
mod floor;
mod limits;
mod searches;

use std::time::Duration;

use clap::{Parser, ValueEnum};

use crate::{
    crowd::{Crowd, MESSAGES_PER_SECOND, Measured},
    database::Database,
    relay::Relay,
};

/// The bot counts as keeping up with a rate if it answers every event, and its p99 latency stays under this time.
const HELD_P99: Duration = Duration::from_millis(50);
/// The pool size for a distant Postgres. It is large because at 20 ms a connection makes only 50 round trips a second.
const DISTANT_POOL_SIZE: u32 = 60;
const TAPS_PER_SECOND: f64 = 1000.0;
const RAMP_STEP: Duration = Duration::from_secs(10);

#[derive(Parser)]
struct Options {
    /// What to measure
    #[arg(value_enum, default_values = ["steady", "taps", "ramp", "boards", "distant", "searches", "limits"])]
    parts: Vec<Part>,
    #[arg(long, default_value_t = 1000)]
    channels: u64,
    /// The length of the steady run
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// The round trip to a distant Postgres, in milliseconds
    #[arg(long, default_value_t = 20)]
    distance: u64,
    /// Instead of the parts, compare with this binary, such as that of the last release
    #[arg(long)]
    against: Option<String>,
    #[arg(long, hide = true)]
    floor: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Steady,
    Taps,
    Ramp,
    Boards,
    Distant,
    Searches,
    Limits,
}

fn main() {
    let options = Options::parse();
    if options.floor {
        return floor::run();
    }
    // The benchmark runs on one thread, so that the stand-in leaves as much of the machine as possible to the bot.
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
    if let Some(other) = &options.against {
        return against::measure(other, options).await;
    }
    let wants = |part| options.parts.contains(&part);
    let has_postgres = std::env::var("TEST_DATABASE_URL").is_ok();
    if wants(Part::Steady) || wants(Part::Taps) || wants(Part::Ramp) {
        let floor = drive("Floor", None, options, Medians::default()).await;
        for (name, database) in databases().await {
            drive(name, Some(&[("DATABASE_URL", database.url.clone())]), options, floor).await;
        }
    }
    if wants(Part::Distant) && has_postgres {
        distant::measure(options.distance).await;
        let database = Database::new("load").await;
        let (relay, url) = Relay::start(&database.url).await.unwrap();
        relay.set_distance(options.distance);
        println!(
            "\nPostgres {} ms away, {DISTANT_POOL_SIZE} connections, {} channels",
            options.distance, options.channels
        );
        let variables = [("DATABASE_URL", url), ("DATABASE_POOL_SIZE", DISTANT_POOL_SIZE.to_string())];
        let mut crowd = Crowd::gather(Some(&variables), options.channels).await;
        report(&crowd.play(1.0, Duration::from_secs(options.seconds)).await, None);
    }
    if wants(Part::Searches) {
        searches::measure().await;
    }
    if wants(Part::Limits) {
        limits::measure().await;
    }
    if wants(Part::Boards) {
        for (name, database) in databases().await {
            boards::measure(name, database).await;
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Medians {
    verdict: Option<Duration>,
    tap: Option<Duration>,
}

async fn drive(
    name: &str,
    database: Option<&[(&str, String)]>,
    options: &Options,
    floor: Medians,
) -> Medians {
    println!("\n{name}, {} channels", options.channels);
    let mut crowd = Crowd::gather(database, options.channels).await;
    let mut own = Medians::default();
    if options.parts.contains(&Part::Steady) {
        // The floor keeps no state that could grow, so a long run would tell nothing more.
        let seconds = if database.is_some() { options.seconds } else { options.seconds.min(60) };
        let run = crowd.play(1.0, Duration::from_secs(seconds)).await;
        report(&run, floor.verdict);
        own.verdict = Some(percentile(&run.verdicts, 50));
    }
    if options.parts.contains(&Part::Taps) {
        crowd.taps_per_second = TAPS_PER_SECOND;
        let run = crowd.play(1.0, Duration::from_secs(options.seconds)).await;
        crowd.taps_per_second = 0.0;
        let [p50, p99] = [50, 99].map(|percent| percentile(&run.taps, percent));
        println!(
            "  with {TAPS_PER_SECOND} taps a second, a tap: p50 {p50:.2?}, p99 {p99:.2?}, of {}; missed: {}",
            run.taps.len(),
            run.missed
        );
        floor
            .tap
            .inspect(|&floor| println!("  tap p50 against the floor's: {:.2}x", p50.div_duration_f64(floor)));
        own.tap = Some(p50);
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
    own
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
