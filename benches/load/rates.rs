//! Measures the bot under a fixed rate of events in many channels.

use std::time::Duration;

use crate::{
    Options,
    crowd::{Crowd, DEALS_PER_SECOND, Events, MESSAGES_PER_SECOND, Measured},
    figures::{Figures, percentile},
    relay::Relay,
    subject::Subject,
};

const TAPS_PER_SECOND: f64 = 1000.0;
/// The bot counts as keeping up with a rate if it answers every event, and its p99 latency stays under this time.
const HELD_P99: Duration = Duration::from_millis(50);
const RAMP: [f64; 12] = [0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 12.0, 16.0];
/// A channel is busy until its round's result, so the ramp needs this many idle ones to deal at its highest rate.
const SPARE_FOR_RAMP: u64 = (3.0 * 16.0 * DEALS_PER_SECOND) as u64;
/// The pool size for a distant Postgres. It is large because at 20 ms a connection makes only 50 round trips a second.
const DISTANT_POOL_SIZE: u32 = 60;

impl Figures {
    fn of_load(run: &Measured, options: &Options) -> Self {
        let mut figures = Self::default();
        figures.add_times("a verdict", &run.verdicts, &[50, 99]);
        figures.add_times("a deal", &run.deals, &[50, 99]);
        if !run.taps.is_empty() {
            figures.add_times("a tap", &run.taps, &[50, 99]);
        }
        figures.add("events missed", run.missed as f64);
        figures.add("CPU time, ms a second", run.cpu.as_secs_f64() * 1e3 / options.seconds as f64);
        figures.add("peak memory, MB", run.peak_megabytes);
        figures
    }
}

pub async fn steady(subject: Subject<'_>, options: &Options, with_taps: bool) -> Figures {
    let database = subject.database().await;
    let mut crowd =
        Crowd::gather(subject, &[("DATABASE_URL", database.url.clone())], options.channels, 0).await;
    let events =
        Events { taps_per_second: if with_taps { TAPS_PER_SECOND } else { 0.0 }, ..Events::MESSAGES };
    Figures::of_load(&crowd.play(events, 1.0, options.length()).await, options)
}

pub async fn steady_far_away(subject: Subject<'_>, options: &Options) -> Figures {
    let database = subject.database().await;
    let (relay, url) = Relay::start(&database.url).await.unwrap();
    let variables = [("DATABASE_URL", url), ("DATABASE_POOL_SIZE", DISTANT_POOL_SIZE.to_string())];
    let mut crowd = Crowd::gather(subject, &variables, options.channels, 0).await;
    relay.set_distance(options.distance);
    // The pool opens its connections during this first part, which is not measured.
    crowd.play(Events::MESSAGES, 1.0, Duration::from_secs(3)).await;
    Figures::of_load(&crowd.play(Events::MESSAGES, 1.0, options.length()).await, options)
}

/// Sends each kind of event by itself, at the rate that it has under `taps`, and divides the CPU time by its count.
pub async fn cpu(subject: Subject<'_>, options: &Options) -> Figures {
    let database = subject.database().await;
    let mut crowd =
        Crowd::gather(subject, &[("DATABASE_URL", database.url.clone())], options.channels, 0).await;
    let mut figures = Figures::default();
    for (name, events) in [
        ("a message of chat", Events { chat: true, ..Events::NONE }),
        ("a tap", Events { taps_per_second: TAPS_PER_SECOND, ..Events::NONE }),
        ("a wrong answer", Events { wrong_answers: true, ..Events::NONE }),
        ("a deal, its right answer and its result", Events { rounds: true, ..Events::NONE }),
    ] {
        let run = crowd.play(events, 1.0, options.length()).await;
        figures.add(format!("{name}, µs"), run.cpu.as_secs_f64() * 1e6 / run.sent as f64);
    }
    figures
}

pub async fn ramp(subject: Subject<'_>, options: &Options) -> Figures {
    let database = subject.database().await;
    let variables = [("DATABASE_URL", database.url.clone())];
    let (mut crowd, mut held) =
        (Crowd::gather(subject, &variables, options.channels, SPARE_FOR_RAMP).await, 0.0);
    for factor in RAMP {
        let run = crowd.play(Events::MESSAGES, factor, options.length()).await;
        if run.missed > 0 || percentile(&run.verdicts, 99).max(percentile(&run.deals, 99)) > HELD_P99 {
            break;
        }
        held = factor;
    }
    let mut figures = Figures::default();
    figures.add("highest rate held, messages a second", held * MESSAGES_PER_SECOND);
    figures
}
