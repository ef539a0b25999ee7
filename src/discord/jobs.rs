//! Background work: one task for each job at a time, tried again with back-off until it is done.

use std::{
    collections::HashMap,
    panic::AssertUnwindSafe,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use futures_util::FutureExt;
use tokio::time::sleep;
use tracing::warn;

use super::{App, courier, rest::Failure, timekeeper};
use crate::{
    game::{Millis, Place, SECOND, ServerId},
    service::{self, lock},
};

/// Games that are due this soon get an alarm. The next sweep finds the later ones.
pub const HORIZON: Millis = 2 * SECOND;
/// Younger mail is left to the process that wrote it.
const MAIL_GRACE: Millis = 5 * SECOND;
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE_FOR_DISCORD: Duration = Duration::from_secs(30);
const LONGEST_PAUSE_FOR_DATABASE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    Tend(Place),
    Deliver(Place),
    Announce(ServerId),
    Sweep,
    DeleteExpired,
}

#[derive(Debug, thiserror::Error)]
pub enum Setback {
    #[error(transparent)]
    Discord(#[from] Failure),
    #[error(transparent)]
    Service(#[from] service::Error),
}

#[derive(Default)]
pub struct Running {
    /// With whether each was asked for again while it ran.
    jobs: Mutex<HashMap<Job, bool>>,
    launched: AtomicU64,
}

impl Running {
    /// How many jobs have been asked for so far.
    pub fn launched(&self) -> u64 {
        self.launched.load(Ordering::SeqCst)
    }
}

impl Job {
    pub fn launch(self, app: &Arc<App>) {
        app.jobs.launched.fetch_add(1, Ordering::SeqCst);
        if *lock(&app.jobs.jobs).entry(self).and_modify(|again| *again = true).or_default() {
            return;
        }
        let shared = Arc::clone(app);
        app.tasks.spawn(async move {
            loop {
                // A panic is logged by its hook, and must not leave the job marked as running for ever.
                let _ =
                    AssertUnwindSafe(persist(&shared, |tries| self.run(&shared, tries))).catch_unwind().await;
                let mut jobs = lock(&shared.jobs.jobs);
                if jobs.insert(self, false) != Some(true) {
                    jobs.remove(&self);
                    return;
                }
            }
        });
    }

    pub async fn run(self, app: &Arc<App>, tries: u32) -> Result<(), Setback> {
        let (service, now) = (&app.service, app.service.now());
        match self {
            Self::Tend(place) => timekeeper::tend(app, place, tries).await?,
            Self::Deliver(place) => courier::deliver(app, place, tries).await?,
            Self::Announce(server) => service.announce_daily(server).await?,
            Self::Sweep => {
                for server in
                    service.sweep(|place| app.shards.hear(place), now + HORIZON, now - MAIL_GRACE).await?
                {
                    Self::Announce(server).launch(app);
                }
            }
            Self::DeleteExpired => service.delete_expired().await?,
        }
        Ok(())
    }
}

/// Tries until the work succeeds or the bot stops. The work is told how often Discord has failed it.
pub async fn persist<E: Into<Setback>, F: Future<Output = Result<(), E>>>(
    app: &App,
    work: impl Fn(u32) -> F,
) {
    app.stopping.run_until_cancelled(retry(app, work)).await;
}

async fn retry<E: Into<Setback>, F: Future<Output = Result<(), E>>>(app: &App, work: impl Fn(u32) -> F) {
    let (mut discord_failures, mut database_is_down) = (0, false);
    for tries in 0.. {
        // Starting over would repeat the work's requests to Discord, only to fail at saving again.
        let ready = if database_is_down { app.service.check_database().await } else { Ok(()) };
        let done = match ready {
            Ok(()) => work(discord_failures).await.map_err(Into::into),
            Err(error) => Err(error.into()),
        };
        database_is_down = matches!(done, Err(Setback::Service(_)));
        let longest = match done {
            Ok(()) => return,
            Err(Setback::Discord(failure)) => {
                warn!("will try again: {failure}");
                discord_failures += 1;
                LONGEST_PAUSE_FOR_DISCORD
            }
            Err(Setback::Service(error)) => {
                app.metrics.database_failed(&error);
                LONGEST_PAUSE_FOR_DATABASE
            }
        };
        // The jitter keeps jobs that failed together from coming back together.
        let pause = (FIRST_PAUSE * (1 << tries.min(10))).min(longest).mul_f64(rand::random_range(0.5..1.0));
        sleep(pause).await;
    }
}
