//! The load benchmark. It runs the bot's binary against a stand-in for Discord. See docs/performance.md.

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
#[path = "../../tests/bot/table/mod.rs"]
mod table;

mod boards;
mod crowd;
mod crowds;
mod distant;
mod figures;
mod floor;
mod languages;
mod limits;
mod rates;
mod searches;
mod subject;

use std::time::Duration;

use clap::{Parser, ValueEnum};

use crate::{figures::Figures, subject::Subject};

#[derive(Parser)]
struct Options {
    /// What to measure. The default is everything
    #[arg(value_enum)]
    parts: Vec<Part>,
    #[arg(long, default_value_t = 3)]
    runs: usize,
    #[arg(long, default_value_t = 1000)]
    channels: u64,
    /// The length of a steady load, and of each step of the ramp
    #[arg(long, default_value_t = 10)]
    seconds: u64,
    /// The round trip to a distant Postgres, in milliseconds
    #[arg(long, default_value_t = 20)]
    distance: u64,
    /// Take turns with this binary, such as that of the last release, or with `floor`, a bot that only replies
    #[arg(long)]
    against: Option<String>,
    #[arg(long, hide = true)]
    floor: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Part {
    Steady,
    Taps,
    Cpu,
    Ramp,
    Crowds,
    Distant,
    DistantSteady,
    Boards,
    Searches,
    Languages,
    Limits,
}

impl Options {
    fn length(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }
}

impl Part {
    fn runs_on(self, postgres: bool) -> bool {
        match self {
            Self::Crowds | Self::Distant | Self::DistantSteady => postgres,
            Self::Searches | Self::Languages | Self::Limits => !postgres,
            _ => true,
        }
    }

    /// Returns true if the floor can play this part, which needs only replies to deals, answers and taps.
    fn suits_the_floor(self) -> bool {
        matches!(self, Self::Steady | Self::Taps | Self::Cpu | Self::Ramp)
    }

    async fn run(self, subject: Subject<'_>, options: &Options) -> Figures {
        match self {
            Self::Steady => rates::steady(subject, options, false).await,
            Self::Taps => rates::steady(subject, options, true).await,
            Self::Cpu => rates::cpu(subject, options).await,
            Self::Ramp => rates::ramp(subject, options).await,
            Self::Crowds => crowds::measure(subject, options.distance).await,
            Self::Distant => distant::measure(subject, options.distance).await,
            Self::DistantSteady => rates::steady_far_away(subject, options).await,
            Self::Boards => boards::measure(subject).await,
            Self::Searches => searches::measure(subject).await,
            Self::Languages => languages::measure(subject).await,
            Self::Limits => limits::measure(subject).await,
        }
    }
}

fn main() {
    let options = Options::parse();
    if options.floor {
        return floor::run();
    }
    // The benchmark runs on one thread, so that the stand-in leaves as much of the machine as possible to the bot.
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(measure(&options));
}

async fn measure(options: &Options) {
    let (binary, has_postgres) = (process::binary(), std::env::var("TEST_DATABASE_URL").is_ok());
    if !has_postgres {
        println!("Postgres is skipped: set TEST_DATABASE_URL, or run this through .ci/with-postgres");
    }
    let parts = if options.parts.is_empty() { Part::value_variants() } else { &options.parts };
    for (&part, on_postgres) in itertools::iproduct!(parts, [false, true]) {
        if !part.runs_on(on_postgres) || (on_postgres && !has_postgres) {
            continue;
        }
        let database = if on_postgres { "Postgres" } else { "SQLite" };
        println!("\n{part:?} on {database}: the median of {} runs, with its range", options.runs);
        let other = match options.against.as_deref() {
            Some("floor") => part.suits_the_floor().then_some(Subject { program: None, on_postgres }),
            program => program.map(|_| Subject { program, on_postgres }),
        };
        // The two programs take turns, so that a busy host slows both alike. They also swap places, because the one
        // that goes first may find Postgres cold.
        let (mut own, mut others) = (Vec::new(), Vec::new());
        for run in 0..options.runs {
            let mut turns =
                [(Some(Subject { program: Some(&binary), on_postgres }), &mut own), (other, &mut others)];
            turns.rotate_left(run % 2);
            for (subject, figures) in turns {
                if let Some(subject) = subject {
                    figures.push(part.run(subject, options).await);
                }
            }
        }
        figures::print(&own, &others);
    }
}
