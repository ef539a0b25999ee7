//! Runs the bot until it is told to stop.

use std::{
    io::{self, Write},
    pin::pin,
    sync::Arc,
    time::Instant,
};

use tracing::{Level, info, warn};
use tracing_subscriber::{filter::Targets, prelude::*};

use super::first_run;
use crate::{config::Variables, discord::Bot};

pub async fn run() -> anyhow::Result<()> {
    let variables = Variables::load()?;
    // Only make24's own messages are logged, because the libraries would log tokens and chat.
    let targets = Targets::new().with_target("make24", variables.log_level().unwrap_or(Level::INFO));
    tracing_subscriber::registry()
        .with(tracing_subscriber::fmt::layer().with_target(false).with_writer(io::stderr))
        .with(targets)
        .init();
    variables.warnings().iter().for_each(|warning| warn!("{warning}"));
    let config = first_run::config(variables).await?;
    info!("starting make24 {}", env!("CARGO_PKG_VERSION"));

    let mut stop = pin!(stop_signal()?);
    // The clock adds elapsed time to the time of the start, so that changing the host's clock cannot end a round.
    let (start, since) = (jiff::Timestamp::now().as_millisecond(), Instant::now());
    let clock = Arc::new(move || start + since.elapsed().as_millis() as i64);
    let mut bot = tokio::select! {
        bot = Bot::start(config, clock, rand::make_rng()) => bot?,
        () = &mut stop => return Ok(()),
    };
    // A failed write is ignored, so that the bot keeps running even if nobody reads its output.
    let _ = writeln!(io::stdout(), "{}", bot.links());
    let failure = tokio::select! {
        failure = bot.failure() => Some(failure),
        () = stop => None,
    };
    info!("stopping");
    bot.stop().await;
    failure.map_or(Ok(()), Err)
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
